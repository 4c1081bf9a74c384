"""Migrates legacy decisions, stored by the first release, to the current fingerprints.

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
    excerpt,
    group_by_rule_and_file,
    sanitize,
    sibling_fingerprints,
)

# Two clipped excerpts come from the same line if they overlap by this many characters.
_MIN_OVERLAP = 40
# Evidence this long may have been clipped. Its whitespace was collapsed after clipping, so it can
# be shorter than EXCERPT_LENGTH.
_MIN_CLIPPED_LENGTH = EXCERPT_LENGTH * 2 // 3


class _LegacyEntry(NamedTuple):
    fingerprint: str
    entry: StoredDecision
    # Whether the skill is as it was when the entry was stored.
    unchanged: bool


def plan_migration(store: DecisionStore, row: Row) -> list[DecisionEdit]:
    """The edits that move the skill's legacy entries to the current fingerprints."""
    entries = store.entries(row)
    unmatched = {
        key for key, entry in entries.items() if entry.version is not FingerprintVersion.CURRENT
    }
    if unmatched:
        unmatched -= {finding.fingerprint for finding in row.findings}
    if not unmatched:
        return []
    legacy = defaultdict(list)
    for key in sorted(unmatched):
        entry = entries[key]
        unchanged = entry.version is FingerprintVersion.LEGACY and store.is_skill_unchanged(
            row, key
        )
        legacy[entry.rule, entry.file].append(_LegacyEntry(key, entry, unchanged))
    # Only static findings take part. An advisory or an LLM finding can be new on an unchanged line.
    groups = group_by_rule_and_file(
        finding for result in row.static_results for finding in result.findings
    )
    edits: dict[str, DecisionEdit] = {}
    for group_key, stored in legacy.items():
        findings = groups.get(group_key, ())
        siblings = sibling_fingerprints(findings)
        pairs = _pair_with_findings(stored, findings)
        for old, finding in sorted(pairs, key=lambda pair: _precedence(pair[0])):
            edits[old.fingerprint] = DecisionEdit(row, old.fingerprint, None)
            if finding.fingerprint not in entries:
                # The severity stays as reviewed, so a more severe finding lapses the decision.
                entry = replace(
                    old.entry,
                    evidence=excerpt(finding),
                    siblings=siblings,
                    version=FingerprintVersion.CURRENT,
                )
                edits[finding.fingerprint] = DecisionEdit(
                    row, finding.fingerprint, entry, old.fingerprint
                )
    return list(edits.values())


def apply_edits(
    entries: Mapping[str, StoredDecision], edits: Sequence[DecisionEdit]
) -> Mapping[str, StoredDecision]:
    """The entries as they would be after the edits."""
    if not edits:
        return entries
    merged = {**entries, **{edit.fingerprint: edit.entry for edit in edits}}
    return {fingerprint: entry for fingerprint, entry in merged.items() if entry}


def _precedence(old: _LegacyEntry) -> tuple[bool, int]:
    """A sort key. When several entries match one finding, the greatest wins."""
    return old.entry.ruling is Ruling.CONFIRMED, old.entry.severity


def _pair_with_findings(
    stored: Iterable[_LegacyEntry], findings: Iterable[Finding]
) -> Iterator[tuple[_LegacyEntry, Finding]]:
    """Pair the entries of one rule and file with its findings. An entry covers one line."""
    by_text, by_line = defaultdict(list), defaultdict(list)
    for finding in findings:
        by_text[excerpt(finding)].append(finding)
        by_line[finding.place.line].append(finding)
    entries_by_text = defaultdict(list)
    for old in stored:
        if old.entry.evidence in by_text:
            entries_by_text[old.entry.evidence].append(old)
        elif old.unchanged:
            shared = {
                text: _shared_length(old.entry.evidence, text, copies[0])
                for text, copies in by_text.items()
            }
            if any(shared.values()):
                entries_by_text[max(shared, key=shared.__getitem__)].append(old)
    for text, entries in entries_by_text.items():
        for old, match in _pair_with_copies(entries, by_text[text]):
            for finding in by_line[match.place.line]:
                # Identical text elsewhere on a very long line is a copy, and needs its own entry.
                is_copy = finding is not match and finding.place.text == match.place.text
                if not is_copy and _covers(old, finding):
                    yield old, finding


def _pair_with_copies(
    stored: Sequence[_LegacyEntry], copies: Sequence[Finding]
) -> Iterable[tuple[_LegacyEntry, Finding]]:
    """Pair entries with findings that all have the same text."""
    # Identical findings share a fingerprint, apart from a "-N" suffix that numbers the copies.
    if len({finding.fingerprint.partition("-")[0] for finding in copies}) == 1:
        numbered = {finding.fingerprint.partition("-")[2]: finding for finding in copies}
        numbers = ((old, old.fingerprint.partition("-")[2]) for old in stored)
        return [(old, numbered[number]) for old, number in numbers if number in numbered]
    # The same text does different things here, and an entry does not say which it was for.
    is_unanimous = len({old.entry.ruling for old in stored}) == 1
    if is_unanimous and len(stored) >= len(copies) and all(old.unchanged for old in stored):
        return zip(sorted(stored, key=_precedence, reverse=True), copies, strict=False)
    return ()


def _covers(old: _LegacyEntry, finding: Finding) -> bool:
    """Whether the entry's decision applies to this finding on the line that it was matched to."""
    if finding.fingerprint in old.entry.siblings:
        return False
    evidence, text = old.entry.evidence, excerpt(finding)
    if old.unchanged:
        return evidence == text or _shared_length(evidence, text, finding) > 0
    return evidence == text and finding.self_contained


def _shared_length(evidence: str, text: str, finding: Finding) -> int:
    """How many characters `evidence` shares with the finding's excerpt. 0 for different lines."""
    if not evidence or not text:
        return 0
    # The entry's line breaks were stored as spaces, so any space may be the end of a line.
    if f" {text} " in f" {evidence} ":
        return len(text)
    if evidence in text and _is_whole_lines(evidence, finding.place.text):
        return len(evidence)
    if len(finding.place.text) < _MIN_CLIPPED_LENGTH and len(evidence) < _MIN_CLIPPED_LENGTH:
        return 0
    return max(_overlap_length(evidence, text), _overlap_length(text, evidence))


def _is_whole_lines(evidence: str, source: str) -> bool:
    """Whether `evidence` is one or more whole, consecutive lines of `source`."""
    lines = [line for line in map(sanitize, source.split("\n")) if line]
    return any(
        " ".join(lines[start:end]) == evidence
        for start, line in enumerate(lines)
        if evidence.startswith(line)
        for end in range(start + 1, len(lines) + 1)
    )


def _overlap_length(first: str, second: str) -> int:
    """The length of the overlap if `second` starts inside `first` and agrees until one ends."""
    if len(second) < _MIN_OVERLAP:
        return 0
    start = -1
    while (start := first.find(second[:_MIN_OVERLAP], start + 1)) >= 0:
        length = min(len(first) - start, len(second))
        if first[start : start + length] == second[:length]:
            return length
    return 0
