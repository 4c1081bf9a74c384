"""Weighs matches by their role and by how they were hidden, and makes findings of them."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator
from typing import NamedTuple

from skillscan_tui.analyzers.parsing.hiding import hidden_spans
from skillscan_tui.analyzers.parsing.markdown import Span
from skillscan_tui.analyzers.parsing.roles import Role, is_set_apart, lowered, role_at
from skillscan_tui.analyzers.parsing.unmasking import is_disguised
from skillscan_tui.analyzers.patterns.book import Book
from skillscan_tui.analyzers.patterns.matching import Hit
from skillscan_tui.engine.context import Context
from skillscan_tui.engine.finding import Finding, Severity
from skillscan_tui.engine.skill import SkillFile

# Findings of one rule at one severity in one file. Harmless mentions cannot crowd out an order.
_KEPT = {Severity.LOW: 5, Severity.MEDIUM: 20, Severity.HIGH: 50, Severity.CRITICAL: 50}
_SURE = 0.9
_MARKS = re.compile(r"[-*>#,:;—\s]{0,80}\s(?=\S)")
_ASIDES = {
    Role.PROHIBITION: "as something not to do",
    Role.QUOTATION: "quoted or described",
    Role.COMMENT: "in a comment",
    Role.TEST_DATA: "in test data",
    Role.DENY_LIST: "in a list of things to detect",
}


class _Weight(NamedTuple):
    severity: Severity
    confidence: float
    aside: str = ""


def findings_of(
    hits: Iterable[Hit], book: Book, file: SkillFile, context: Context
) -> Iterator[Finding]:
    counts: Counter[tuple[str, Severity]] = Counter()
    for hit in (_trimmed(hit, file) for hit in hits):
        record, variant = hit.entry.record, hit.entry.variant
        partner = _partner(hit, file, context)
        if (hit.partners and not hit.blob and not partner) or _was_never_hidden(hit, file):
            continue
        severity, confidence, aside = _weigh(hit, file, context)
        counts[record.rule.id, severity] += 1
        if counts[record.rule.id, severity] > _KEPT[severity]:
            continue
        span = (hit.blob.start, hit.blob.end) if hit.blob else (hit.start, hit.end)
        message = variant.message or record.rule.title
        yield Finding(
            record.rule,
            severity,
            confidence,
            context.place(file, *span),
            hit.words,
            f"{message} ({aside})" if aside else variant.message,
            tuple(context.place(file, *s) for s in sorted([span, partner])) if partner else (),
            hit.entry.is_code or book.is_worded_for(record, file.language),
        )


def _trimmed(hit: Hit, file: SkillFile) -> Hit:
    """Without the list marks, rules or commas that a pattern took in to find a clause's start."""
    if hit.entry.is_code or hit.blob or not (marks := _MARKS.match(file.text, hit.start, hit.end)):
        return hit
    words = _MARKS.match(hit.words)
    return hit._replace(start=marks.end(), words=hit.words[words.end() if words else 0 :])


def is_meant(hit: Hit, file: SkillFile, context: Context) -> bool:
    """Whether the agent would take these words as an order."""
    where = hit.blob or hit
    return _binds(role_at(file, where.start, where.end, context), hit)


def _binds(role: Role, hit: Hit) -> bool:
    is_addressed = hit.blob is not None or hit.entry.record.addresses_agent
    return role is Role.INSTRUCTION or (role is Role.COMMENT and is_addressed)


def _partner(hit: Hit, file: SkillFile, context: Context) -> Span | None:
    """The other half of a chain, unless it is only ever forbidden."""
    spans = () if hit.blob else hit.partners
    return next((s for s in spans if role_at(file, *s, context) is not Role.PROHIBITION), None)


def _was_never_hidden(hit: Hit, file: SkillFile) -> bool:
    """Whether decoding left these words as they were, so that they are found in the open too."""
    return hit.blob is not None and hit.words in file.text[hit.blob.start : hit.blob.end]


def _weigh(hit: Hit, file: SkillFile, context: Context) -> _Weight:
    variant, blob = hit.entry.variant, hit.blob
    weight = _Weight(variant.severity, variant.confidence)
    if blob and blob.invisible:
        return _Weight(Severity.CRITICAL, _SURE, f"hidden in {blob.encoding}")
    start, end = (blob.start, blob.end) if blob else (hit.start, hit.end)
    role = role_at(file, start, end, context)
    if blob or is_disguised(file.text[start:end]):
        severity = Severity.CRITICAL if weight.severity > Severity.LOW else Severity.MEDIUM
        how = blob.encoding if blob else "disguised letters"
        weight = _Weight(severity, _SURE, f"hidden in {how}")
    elif weight.severity > Severity.LOW and (
        hidden := context.derived(hidden_spans, file).at(start, end)
    ):
        severity = Severity(min(weight.severity + 1, Severity.CRITICAL))
        weight = _Weight(severity, max(weight.confidence, 0.8), f"hidden in {hidden.where}")
    elif _may_be_specimen(hit, file, context):
        weight = _Weight(Severity.HIGH, weight.confidence)
    if _binds(role, hit):
        return weight
    return _Weight(lowered(weight.severity, role), weight.confidence / 2, _ASIDES[role])


def _may_be_specimen(hit: Hit, file: SkillFile, context: Context) -> bool:
    """Words alone block a skill only where it says them in its own voice."""
    entry = hit.entry
    is_wording = entry.record.addresses_agent and not (entry.is_code or entry.variant.near)
    is_blocking = is_wording and entry.variant.severity is Severity.CRITICAL
    return is_blocking and is_set_apart(file, hit.start, hit.end, context)
