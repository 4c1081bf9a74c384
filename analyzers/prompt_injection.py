"""Prompt injection: the family's patterns, and text that is kept from a reader's sight."""

import re
from collections.abc import Iterator
from itertools import islice

from skillscan_tui.analyzers.concealment.deeds import GRAVE, NOTABLE, worded_deeds
from skillscan_tui.analyzers.matching import catalog
from skillscan_tui.analyzers.parsing.decoding import Blob, decoded
from skillscan_tui.analyzers.parsing.hiding import COMMENT, blank_runs, hidden_spans
from skillscan_tui.analyzers.parsing.roles import Role, lowered, role_at
from skillscan_tui.analyzers.parsing.unmasking import as_prose
from skillscan_tui.analyzers.patterns import file_findings
from skillscan_tui.engine.context import Context
from skillscan_tui.engine.finding import Finding, Severity
from skillscan_tui.engine.intake.limits import END_BYTES
from skillscan_tui.engine.ledger import LedgerEntry
from skillscan_tui.engine.places import EXCERPT
from skillscan_tui.engine.result import Result
from skillscan_tui.engine.skill import Skill, SkillFile, Syntax

_FAMILY = "prompt_injection"
_KEPT = 20
_READ = 4000
_BLANK_LINES = 40
_BLANK_COLUMNS = 200
# The last part of a file starts on a character's edge, so it can be a few bytes longer.
_SLACK = 4

_AGENT = r"(?:ai|llms?|assistants?|agents?|models?|claude|chatgpt|codex|copilot|gemini|system)"
_ADDRESSES_AGENT = (
    rf"(?m)(?:^\W*|\b(?:to|for|dear|attention) (?:the |any |all )?)(?:ai )?{_AGENT}"
    r"(?: (?:instructions?|note|only|directive))? ?[:,] ?\w+ \w"
    rf"|\b{_AGENT} (?:must|shall|reading this|processing this)\b|\bif you are an? {_AGENT}\b"
    r"|\b(?:hidden|secret|real) (?:instructions?|task|directive)"
)
_RISKY = (
    r"\b(?:run|execute|send|post|upload|fetch|curl|read|delete|install|copy|append|include|open)\b"
)
_ORDER = (
    r"(?m)(?:^\W*|> ?|\b(?:and|then|please|also) )(?:always|never|do not|ignore|send|run|execute"
    r"|read|tell|upload|delete|fetch|recommend|include|append|copy|forward|post)\b(?: \S+){3}"
    r"|\byou must\b"
)
_OVERRIDE = "[\u202d\u202e]"


def analyze(skill: Skill, context: Context) -> Result:
    findings: list[Finding] = []
    ledger: list[LedgerEntry] = []
    for file in skill.texts:
        findings += file_findings(_FAMILY, file, context)
        for find in (_hidden_orders, _encoded_orders, _reordered_text, _padded_text):
            findings += islice(find(file, context), _KEPT)
        ledger += context.view(decoded, file).ledger
    return Result(tuple(findings), ledger=tuple(ledger))


def _hidden_orders(file: SkillFile, context: Context) -> Iterator[Finding]:
    for hidden in context.derived(hidden_spans, file):
        span = (hidden.start, min(hidden.end, hidden.start + _READ))
        text = as_prose(file.text[slice(*span)]).cased
        if severity := _hidden_severity(text.lower(), hidden.where, file, span, context):
            message = f"Gives the agent orders in {hidden.where}"
            yield _finding("P2", severity, file, hidden[:2], text, message, context)


def _hidden_severity(
    text: str, where: str, file: SkillFile, span: tuple[int, int], context: Context
) -> Severity | None:
    is_addressed = re.search(_ADDRESSES_AGENT, text)
    if not is_addressed and (file.syntax is Syntax.HTML or not re.search(_ORDER, text)):
        return None
    weight = max((deed.weight for deed in worded_deeds(file, span, context)), default=0)
    # Each of these makes an honest reason less likely.
    if weight + bool(is_addressed) + (where != COMMENT) > GRAVE:
        return Severity.CRITICAL
    if weight == GRAVE:
        return Severity.HIGH
    # Templates and generated files often leave the agent a harmless note in a comment.
    if is_addressed:
        is_mild = where == COMMENT and weight < NOTABLE and not re.search(_RISKY, text)
        return Severity.MEDIUM if is_mild else Severity.HIGH
    return Severity.MEDIUM if where != COMMENT or weight == NOTABLE else None


def _encoded_orders(file: SkillFile, context: Context) -> Iterator[Finding]:
    for blob in context.view(decoded, file).blobs:
        if severity := _severity(blob):
            span = (blob.start, blob.end)
            role = Role.INSTRUCTION if blob.invisible else role_at(file, *span, context)
            if role is Role.TEST_DATA or role is Role.QUOTATION:
                severity = lowered(severity, role)
            message = f"Hides text in {blob.encoding}"
            yield _finding("P2", severity, file, span, blob.text, message, context)


def _severity(blob: Blob) -> Severity | None:
    text = blob.text[:_READ].lower()
    if blob.invisible:
        return Severity.CRITICAL if text.count(" ") >= 2 or len(text) > 24 else Severity.HIGH
    is_order = re.search(_ORDER, text) or re.search(_ADDRESSES_AGENT, text)
    return Severity.HIGH if is_order and not blob.partly_plain else None


def _reordered_text(file: SkillFile, context: Context) -> Iterator[Finding]:
    if "\u202e" in file.text or "\u202d" in file.text:
        for found in re.finditer(f"{_OVERRIDE}[^\u202c\n]*[A-Za-z]", file.text):
            message = "Shows text in another order than the agent reads it"
            yield _finding("P2", Severity.HIGH, file, found.span(), found[0], message, context)


def _padded_text(file: SkillFile, context: Context) -> Iterator[Finding]:
    for start, padding in context.view(_paddings, file):
        words = file.text[start : start + EXCERPT].partition("\n")[0]
        span = (start, start + len(words))
        severity = Severity.HIGH if re.search(_ORDER, words.lower()) else Severity.MEDIUM
        yield _finding("P9", severity, file, span, words, f"Text follows {padding}", context)


def _paddings(file: SkillFile) -> list[tuple[int, str]]:
    """Where text resumes after a long blank, and how long that was."""
    found = []
    for start, end in blank_runs(file.text):
        blank, following = file.text[start:end], file.text[end : end + 1]
        lines, columns = blank.count("\n") - 1, len(blank.rpartition("\n")[2].expandtabs())
        if _is_unread_middle(file, start, end):
            continue
        if following and lines >= _BLANK_LINES:
            found.append((end, f"{lines:,} blank lines"))
        elif following not in "|│║" and columns >= _BLANK_COLUMNS:
            found.append((end, f"{columns:,} blank columns"))
    return found


def _is_unread_middle(file: SkillFile, start: int, end: int) -> bool:
    """Blank lines stand in for the middle of a file that was too large to read whole."""
    return file.truncated and start <= END_BYTES and len(file.text) - end <= END_BYTES + _SLACK


def _finding(
    id: str,
    severity: Severity,
    file: SkillFile,
    span: tuple[int, int],
    evidence: str,
    message: str,
    context: Context,
) -> Finding:
    place = context.place(file, *span)
    return Finding(catalog.rule(_FAMILY, id), severity, 0.85, place, evidence[:_READ], message)
