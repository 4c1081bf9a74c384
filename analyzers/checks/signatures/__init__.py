"""Matches YARA signatures against every file, whether it is text or not."""

from collections.abc import Iterator
from dataclasses import replace

import yara_x

from skillscan_tui.analyzers.checks.signatures.rulesets import built_in, user_rules
from skillscan_tui.analyzers.facts.lexicon import in_characters
from skillscan_tui.analyzers.facts.model import Fact, FactKind
from skillscan_tui.analyzers.matching import catalog
from skillscan_tui.analyzers.matching.findings import FindingBuilder, family_findings
from skillscan_tui.analyzers.matching.schema import Condition, FactQuery, RuleRecord
from skillscan_tui.analyzers.parsing.decoding import decoded
from skillscan_tui.engine.context import Context
from skillscan_tui.engine.model.finding import Severity
from skillscan_tui.engine.model.ledger import LedgerEntry, Status
from skillscan_tui.engine.model.result import Result
from skillscan_tui.engine.model.skill import ContentType, Skill, SkillFile

_SECONDS_A_FILE = 20


def analyze(skill: Skill, context: Context) -> Result:
    ledger: list[LedgerEntry] = []
    found = list(_scan(built_in(), context, ledger))
    findings = family_findings(context, [fact for fact, _ in found])
    if folder := context.settings.yara_rules_dir:
        for fact, rule in _scan(user_rules(folder), context, ledger):
            findings += tuple(FindingBuilder([_users_record(rule)], [fact], context).findings())
    return Result(findings, ledger=tuple(ledger))


def _users_record(rule: yara_x.Rule) -> RuleRecord:
    """Its metadata may name one of our ids, a severity and a description."""
    meta = {key: str(value) for key, value in rule.metadata}
    records = catalog.family("signatures")
    severity = Severity.__members__.get(meta.get("severity", "").upper(), Severity.HIGH)
    message = meta.get("description")
    if not message:
        message = f"Matches the signature {rule.identifier}"
    elif meta.get("id") not in records:
        message = f"Matches {rule.identifier}: {message}"
    condition = Condition(severity, FactQuery((FactKind.CHECK,)), message)
    return replace(records.get(meta.get("id", ""), records["YR1"]), conditions=(condition,))


def _scan(
    rules: yara_x.Rules, context: Context, ledger: list[LedgerEntry]
) -> Iterator[tuple[Fact, yara_x.Rule]]:
    # A scanner must stay on the thread that made it, so none is kept.
    scanner = yara_x.Scanner(rules)
    scanner.set_timeout(_SECONDS_A_FILE)
    for file in context.skill.files:
        try:
            yield from _in_file(scanner, file, context)
        except (yara_x.TimeoutError, yara_x.ScanError) as error:
            ledger.append(LedgerEntry(Status.PARTIAL, f"YARA stopped: {error}", file.path))


def _in_file(
    scanner: yara_x.Scanner, file: SkillFile, context: Context
) -> Iterator[tuple[Fact, yara_x.Rule]]:
    is_text = file.content is ContentType.TEXT
    data = file.text.encode("utf-8", "replace") if is_text else file.data
    for rule in scanner.scan(data).matching_rules:
        matches = (match for pattern in rule.patterns for match in pattern.matches)
        spans = sorted((match.offset, match.offset + match.length) for match in matches)
        whole = Fact(FactKind.CHECK, "", file, 0, 0, label=rule.identifier)
        if not (is_text and spans):
            whole.data = data[slice(*spans[0])].decode("ascii", "replace") if spans else ""
            yield whole, rule
        for start, end in (in_characters(span, data, file.text) for span in spans if is_text):
            yield replace(whole, start=start, end=end, sentence=file.text[start:end]), rule
    for blob in context.view(decoded, file).blobs if is_text else ():
        for rule in scanner.scan(blob.text.encode("utf-8", "replace")).matching_rules:
            fact = Fact(FactKind.CHECK, "", file, blob.start, blob.end, label=rule.identifier)
            yield replace(fact, encoding=blob.encoding, sentence=blob.text), rule
