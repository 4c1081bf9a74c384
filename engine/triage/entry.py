"""Decisions as they are stored, and how they are matched to today's findings."""

from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Protocol

from skillscan_tui.engine.finding import Finding, Severity
from skillscan_tui.engine.masking import mask
from skillscan_tui.engine.row import Row
from skillscan_tui.engine.triage.decision import Decision, Ruling
from skillscan_tui.engine.visible import one_line, visible


@dataclass(frozen=True, slots=True)
class Entry:
    """A decision, and the finding as it was when decided. Its text is masked and visible."""

    rule: str
    file: str
    severity: Severity
    evidence: str
    ruling: Ruling
    reason: str = ""
    # Findings of this rule and file that were there too, so none of them is this one changed.
    siblings: tuple[str, ...] = field(default=(), compare=False)

    @classmethod
    def of(
        cls, finding: Finding, ruling: Ruling, reason: str, siblings: tuple[str, ...] = ()
    ) -> "Entry":
        rule, file = kind(finding)
        evidence = _excerpt(finding)
        return cls(rule, file, finding.severity, evidence, ruling, plain(reason), siblings)


@dataclass(frozen=True, slots=True)
class Edit:
    row: Row
    fingerprint: str
    # None removes the decision.
    entry: Entry | None


class Book(Protocol):
    """Where decisions are kept."""

    # The `Decision.origin` of its entries.
    origin: str

    def entries(self, row: Row) -> Mapping[str, Entry]:
        """The skill's decisions, by fingerprint."""

    def write(self, edits: Sequence[Edit]) -> None:
        """Save all of the edits, or raise ScanError and save none."""


def plain(text: str) -> str:
    return one_line(mask(text))


def kind(finding: Finding) -> tuple[str, str]:
    return visible(finding.rule.id), visible(mask(finding.place.file))


def all_findings(row: Row) -> list[Finding]:
    """Unlike `row.findings`, these do not depend on what was decided."""
    return [finding for result in row.results for finding in result.findings]


def standing(
    findings: Sequence[Finding], entries: Mapping[str, Entry], origin: str
) -> dict[str, Decision]:
    """The decision on each finding that has one, lapsed or not."""
    decisions = {}
    for finding in findings:
        if entry := entries.get(finding.fingerprint):
            lapsed = finding.severity > entry.severity
            decisions[finding.fingerprint] = Decision(entry.ruling, entry.reason, origin, lapsed)
    for fingerprint, earlier in predecessors(findings, entries).items():
        entry = entries[earlier]
        decisions[fingerprint] = Decision(entry.ruling, entry.reason, origin, lapsed=True)
    return decisions


def predecessors(findings: Sequence[Finding], entries: Mapping[str, Entry]) -> dict[str, str]:
    """For each finding that took the place of a decided one, the fingerprint of that one."""
    gone = entries.keys() - {finding.fingerprint for finding in findings}
    if not gone:
        return {}
    undecided = by_kind(finding for finding in findings if finding.fingerprint not in entries)
    earlier: dict[str, str] = {}
    for fingerprint in sorted(gone):
        entry = entries[fingerprint]
        heirs = [
            finding
            for finding in undecided.get((entry.rule, entry.file), ())
            if finding.fingerprint not in earlier and finding.fingerprint not in entry.siblings
        ]
        if heirs:
            earlier[_most_alike(entry, heirs).fingerprint] = fingerprint
    return earlier


def by_kind(findings: Iterable[Finding]) -> Mapping[tuple[str, str], Sequence[Finding]]:
    groups = defaultdict(list)
    for finding in findings:
        groups[kind(finding)].append(finding)
    return groups


def _most_alike(entry: Entry, findings: Sequence[Finding]) -> Finding:
    if len(findings) == 1:
        return findings[0]
    from rapidfuzz.fuzz import ratio  # Rarely needed, and slow to import.

    return max(findings, key=lambda finding: ratio(entry.evidence, finding.place.text))


def _excerpt(finding: Finding) -> str:
    return plain(finding.place.text or finding.evidence)
