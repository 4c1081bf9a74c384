"""Matches YARA signatures against every file, whether it is text or not."""

from collections.abc import Iterator
from dataclasses import replace

import yara_x

from skillscan_tui.analyzers.checks.signatures.rulesets import built_in, user_rules
from skillscan_tui.analyzers.parsing.decoding import decoded
from skillscan_tui.analyzers.parsing.markdown import markdown
from skillscan_tui.analyzers.parsing.roles import Role
from skillscan_tui.analyzers.raiser import Grade, Raiser
from skillscan_tui.engine.context import Context
from skillscan_tui.engine.finding import Finding, Severity
from skillscan_tui.engine.ledger import LedgerEntry, Status
from skillscan_tui.engine.result import Result
from skillscan_tui.engine.skill import Content, Skill, SkillFile, Syntax

_IDS = ("YR1", "YR2", "YR3", "YR4")
_WEB_SHELL = "YR2"
# A rule of the user's counts as malware unless its metadata names another id.
_DEFAULT_ID = "YR1"
_SECONDS_A_FILE = 20
_MATCHES_A_PATTERN = 50


def analyze(skill: Skill, context: Context) -> Result:
    settings = context.settings
    rulesets = [built_in()]
    if settings.yara_rules_dir:
        rulesets.append(user_rules(settings.yara_rules_dir))
    raiser = Raiser("signatures", context)
    findings: list[Finding] = []
    ledger = []
    for rules in rulesets:
        # A scanner must stay on the thread that made it, so none is kept.
        scanner = yara_x.Scanner(rules)
        scanner.set_timeout(_SECONDS_A_FILE)
        scanner.max_matches_per_pattern(_MATCHES_A_PATTERN)
        for file in skill.files:
            try:
                is_text = file.content is Content.TEXT
                findings += (_in_text if is_text else _in_bytes)(scanner, file, raiser)
            except (yara_x.TimeoutError, yara_x.ScanError) as error:
                ledger.append(LedgerEntry(Status.PARTIAL, f"YARA stopped: {error}", file.path))
    return Result(tuple(findings), ledger=tuple(ledger))


def _in_text(scanner: yara_x.Scanner, file: SkillFile, raiser: Raiser) -> Iterator[Finding]:
    data = file.text.encode("utf-8", "replace")
    for id, grade, spans in _matches(scanner, data):
        if not spans:
            yield raiser.about(id, file, grade)
        for start, end in spans:
            if len(data) != len(file.text):
                start, end = (len(data[:edge].decode(errors="ignore")) for edge in (start, end))
            is_sample = id == _WEB_SHELL and _is_inline_code(file, start, raiser.context)
            weighed = grade.in_role(Role.QUOTATION) if is_sample else grade
            yield raiser.in_role(id, file, (start, end), weighed)
    for blob in raiser.context.view(decoded, file).blobs:
        for id, grade, _ in _matches(scanner, blob.text.encode("utf-8", "replace")):
            hidden = grade._replace(message=f"{grade.message} (hidden in {blob.encoding})")
            yield replace(
                raiser.in_role(id, file, (blob.start, blob.end), hidden), evidence=blob.text
            )


def _is_inline_code(file: SkillFile, at: int, context: Context) -> bool:
    """No web server runs a phrase of a sentence."""
    code = context.view(markdown, file).code_at(at) if file.syntax is Syntax.MARKDOWN else None
    return code is not None and code.inline


def _in_bytes(scanner: yara_x.Scanner, file: SkillFile, raiser: Raiser) -> Iterator[Finding]:
    for id, grade, spans in _matches(scanner, file.data):
        finding = raiser.about(id, file, grade)
        matched = file.data[slice(*spans[0])].decode("ascii", "replace") if spans else ""
        yield replace(finding, evidence=matched or finding.evidence)


def _matches(
    scanner: yara_x.Scanner, data: bytes
) -> Iterator[tuple[str, Grade, list[tuple[int, int]]]]:
    for rule in scanner.scan(data).matching_rules:
        meta = {key: str(value) for key, value in rule.metadata}
        id = meta["id"] if meta.get("id") in _IDS else _DEFAULT_ID
        severity = Severity.__members__.get(meta.get("severity", "").upper(), Severity.HIGH)
        message = meta.get("description", "Matches a signature")
        if id != meta.get("id"):
            message = f"{rule.identifier}: {message}"
        found = (match for pattern in rule.patterns for match in pattern.matches)
        yield id, Grade(severity, message), sorted((m.offset, m.offset + m.length) for m in found)
