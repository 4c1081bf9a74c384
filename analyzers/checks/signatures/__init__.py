"""Matches YARA signatures against every file, text or binary, and against decoded blobs."""

from collections.abc import Iterator
from dataclasses import replace

import yara_x

from skillscan_tui.analyzers.checks.signatures.rulesets import built_in_signatures, user_signatures
from skillscan_tui.analyzers.facts.lexicon import to_character_span
from skillscan_tui.analyzers.facts.model import Fact, FactKind
from skillscan_tui.analyzers.matching import catalog
from skillscan_tui.analyzers.matching.findings import FindingBuilder, family_findings
from skillscan_tui.analyzers.matching.rule_record import Condition, FactQuery, RuleRecord
from skillscan_tui.analyzers.parsing.encoded_text import find_encoded_text
from skillscan_tui.analyzers.rule_files import yara_rules
from skillscan_tui.engine.context import Context
from skillscan_tui.engine.model.finding import Severity
from skillscan_tui.engine.model.ledger import LedgerEntry, Status
from skillscan_tui.engine.model.result import Result
from skillscan_tui.engine.model.skill import ContentType, Skill, SkillFile

_TIMEOUT_SECONDS_PER_FILE = 20


def analyze(skill: Skill, context: Context) -> Result:
    ledger: list[LedgerEntry] = []
    found = list(_scan_skill(built_in_signatures(), context, ledger))
    findings = family_findings(context, [fact for fact, _ in found])
    if folder := context.settings.yara_rules_dir:
        rules = user_signatures(folder, context.shared(yara_rules))
        for fact, rule in _scan_skill(rules, context, ledger):
            findings += tuple(
                FindingBuilder([_record_for_user_rule(rule)], [fact], context).findings()
            )
    return Result(findings, ledger=tuple(ledger))


def _record_for_user_rule(rule: yara_x.Rule) -> RuleRecord:
    """Builds the rule record for a user's YARA rule.

    The YARA metadata may give the `id` of a built-in signature rule, a `severity` and a
    `description`.
    """
    meta = {key: str(value) for key, value in rule.metadata}
    records = catalog.family_records("signatures")
    severity = Severity.__members__.get(meta.get("severity", "").upper(), Severity.HIGH)
    message = meta.get("description")
    if not message:
        message = f"Matches the signature {rule.identifier}"
    elif meta.get("id") not in records:
        message = f"Matches {rule.identifier}: {message}"
    condition = Condition(severity, FactQuery((FactKind.CHECK,)), message)
    return replace(records.get(meta.get("id", ""), records["YR1"]), conditions=(condition,))


def _scan_skill(
    rules: yara_x.Rules, context: Context, ledger: list[LedgerEntry]
) -> Iterator[tuple[Fact, yara_x.Rule]]:
    """Yields the matches in all files, and adds each file whose scan failed to `ledger`."""
    # A scanner can only be used on the thread that created it, so it is not cached.
    scanner = yara_x.Scanner(rules)
    scanner.set_timeout(_TIMEOUT_SECONDS_PER_FILE)
    for file in context.skill.files:
        views = context.views.views_of(file)
        if (matches := views.get(rules)) is None:
            matches = []
            try:
                matches.extend(_scan_file(scanner, file, context))
                views[rules] = matches
            except (yara_x.TimeoutError, yara_x.ScanError) as error:
                ledger.append(LedgerEntry(Status.PARTIAL, f"YARA stopped: {error}", file.path))
        yield from matches


def _scan_file(
    scanner: yara_x.Scanner, file: SkillFile, context: Context
) -> Iterator[tuple[Fact, yara_x.Rule]]:
    is_text = file.content is ContentType.TEXT
    data = file.text.encode("utf-8", "replace") if is_text else file.data
    for rule in scanner.scan(data).matching_rules:
        matches = (match for pattern in rule.patterns for match in pattern.matches)
        spans = sorted((match.offset, match.offset + match.length) for match in matches)
        fact = Fact(FactKind.CHECK, "", file, 0, 0, label=rule.identifier)
        if is_text and spans:
            for span in spans:
                start, end = to_character_span(span, data, file.text)
                yield replace(fact, start=start, end=end, sentence=file.text[start:end]), rule
        else:
            # With no span of text to point at, the fact is about the whole file.
            fact.data = data[slice(*spans[0])].decode("ascii", "replace") if spans else ""
            yield fact, rule
    for blob in context.view(find_encoded_text, file).blobs if is_text else ():
        for rule in scanner.scan(blob.text.encode("utf-8", "replace")).matching_rules:
            fact = Fact(FactKind.CHECK, "", file, blob.start, blob.end, label=rule.identifier)
            yield replace(fact, encoding=blob.encoding, sentence=blob.text), rule
