"""Matches the first release's decisions to findings whose fingerprints have changed since.

A legacy entry is matched by rule, file and the text of its lines. If the skill is unchanged, the
two spans need only overlap. If it was edited, the lines must be the same, and the finding must
depend on nothing outside them.
"""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import replace
from typing import NamedTuple

from skillscan_tui.engine.model.decision import Ruling
from skillscan_tui.engine.model.finding import Finding
from skillscan_tui.engine.model.locator import EXCERPT_LENGTH
from skillscan_tui.engine.model.row import Row
from skillscan_tui.engine.triage.stored_decision import (
    DecisionEdit,
    DecisionStore,
    FingerprintVersion,
    StoredDecision,
    by_kind,
    excerpt,
    plain,
    siblings,
)

# Two clipped excerpts are of one line if they share this many characters.
_MIN_SHARED = 40
# An entry this long may be clipped. Its spaces were folded, so it can be shorter than EXCERPT.
_MAYBE_CLIPPED = EXCERPT_LENGTH * 2 // 3


class _Legacy(NamedTuple):
    fingerprint: str
    entry: StoredDecision
    # Whether the skill is as it was when the entry was stored.
    unchanged: bool


def carry_over(book: DecisionStore, row: Row) -> list[DecisionEdit]:
    """The edits that move the skill's legacy entries to today's fingerprints."""
    entries = book.entries(row)
    unmatched = {
        key for key, entry in entries.items() if entry.scheme is not FingerprintVersion.CURRENT
    }
    if unmatched:
        unmatched -= {finding.fingerprint for finding in row.findings}
    if not unmatched:
        return []
    legacy = defaultdict(list)
    for key in sorted(unmatched):
        entry = entries[key]
        unchanged = entry.scheme is FingerprintVersion.LEGACY and book.is_unchanged(row, key)
        legacy[entry.rule, entry.file].append(_Legacy(key, entry, unchanged))
    # An advisory or an LLM's finding can be new on an unchanged line, so neither takes part.
    alike = by_kind(finding for result in row.static_results for finding in result.findings)
    edits: dict[str, DecisionEdit] = {}
    for kind, stored in legacy.items():
        findings = alike.get(kind, ())
        others = siblings(findings)
        for old, finding in sorted(_matches(stored, findings), key=lambda m: _precedence(m[0])):
            edits[old.fingerprint] = DecisionEdit(row, old.fingerprint, None)
            if finding.fingerprint not in entries:
                # The severity stays as reviewed, so a graver finding lapses the decision.
                entry = replace(
                    old.entry,
                    evidence=excerpt(finding),
                    siblings=others,
                    scheme=FingerprintVersion.CURRENT,
                )
                edits[finding.fingerprint] = DecisionEdit(
                    row, finding.fingerprint, entry, old.fingerprint
                )
    return list(edits.values())


def applied(
    entries: Mapping[str, StoredDecision], edits: Sequence[DecisionEdit]
) -> Mapping[str, StoredDecision]:
    """The entries as they would be after the edits."""
    if not edits:
        return entries
    merged = {**entries, **{edit.fingerprint: edit.entry for edit in edits}}
    return {fingerprint: entry for fingerprint, entry in merged.items() if entry}


def _precedence(old: _Legacy) -> tuple[bool, int]:
    """Of several entries for one finding, the greatest counts."""
    return old.entry.ruling is Ruling.CONFIRMED, old.entry.severity


def _matches(
    stored: Iterable[_Legacy], findings: Iterable[Finding]
) -> Iterator[tuple[_Legacy, Finding]]:
    """Pairs the entries and findings of one rule and file. An entry covers one line."""
    by_text, by_line = defaultdict(list), defaultdict(list)
    for finding in findings:
        by_text[excerpt(finding)].append(finding)
        by_line[finding.place.line].append(finding)
    claims = defaultdict(list)
    for old in stored:
        if old.entry.evidence in by_text:
            claims[old.entry.evidence].append(old)
        elif old.unchanged:
            shared = {t: _shared(old.entry.evidence, t, same[0]) for t, same in by_text.items()}
            if any(shared.values()):
                claims[max(shared, key=shared.__getitem__)].append(old)
    for text, claimants in claims.items():
        for old, match in _among_copies(claimants, by_text[text]):
            for finding in by_line[match.place.line]:
                # Identical text elsewhere on a huge line is another copy.
                is_copy = finding is not match and finding.place.text == match.place.text
                if not is_copy and _covers(old, finding):
                    yield old, finding


def _among_copies(
    stored: Sequence[_Legacy], copies: Sequence[Finding]
) -> Iterable[tuple[_Legacy, Finding]]:
    """Which entry belongs to which of several findings with the same text."""
    if len({finding.fingerprint.partition("-")[0] for finding in copies}) == 1:
        numbered = {finding.fingerprint.partition("-")[2]: finding for finding in copies}
        numbers = ((old, old.fingerprint.partition("-")[2]) for old in stored)
        return [(old, numbered[number]) for old, number in numbers if number in numbered]
    # The same text does different things here, and an entry does not say which it was for.
    is_unanimous = len({old.entry.ruling for old in stored}) == 1
    if is_unanimous and len(stored) >= len(copies) and all(old.unchanged for old in stored):
        return zip(sorted(stored, key=_precedence, reverse=True), copies, strict=False)
    return ()


def _covers(old: _Legacy, finding: Finding) -> bool:
    if finding.fingerprint in old.entry.siblings:
        return False
    evidence, text = old.entry.evidence, excerpt(finding)
    if old.unchanged:
        return evidence == text or _shared(evidence, text, finding) > 0
    return evidence == text and finding.self_contained


def _shared(evidence: str, text: str, finding: Finding) -> int:
    """How many characters an entry's evidence shares with a finding's excerpt, if on one line."""
    if not evidence or not text:
        return 0
    # The entry's line breaks were folded into spaces, so only its words can be told apart.
    if f" {text} " in f" {evidence} ":
        return len(text)
    if evidence in text and _is_whole_lines(evidence, finding.place.text):
        return len(evidence)
    if len(finding.place.text) < _MAYBE_CLIPPED and len(evidence) < _MAYBE_CLIPPED:
        return 0
    return max(_overlap(evidence, text), _overlap(text, evidence))


def _is_whole_lines(evidence: str, source: str) -> bool:
    lines = [line for line in map(plain, source.split("\n")) if line]
    return any(
        " ".join(lines[start:end]) == evidence
        for start, line in enumerate(lines)
        if evidence.startswith(line)
        for end in range(start + 1, len(lines) + 1)
    )


def _overlap(first: str, second: str) -> int:
    """How far `second` repeats `first` from somewhere within it, until either ends."""
    if len(second) < _MIN_SHARED:
        return 0
    at = -1
    while (at := first.find(second[:_MIN_SHARED], at + 1)) >= 0:
        length = min(len(first) - at, len(second))
        if first[at : at + length] == second[:length]:
            return length
    return 0
