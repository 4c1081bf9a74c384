"""Decisions as they are stored, and how they are matched to today's findings."""

from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from enum import StrEnum
from itertools import islice
from typing import Protocol

from skillscan_tui.engine.model.decision import Decision, Ruling
from skillscan_tui.engine.model.finding import Finding, Severity
from skillscan_tui.engine.model.row import Row
from skillscan_tui.engine.text.escaping import escape_invisible, one_line
from skillscan_tui.engine.text.masking import mask_secrets

_MAX_SIBLINGS = 32
# How many findings are compared with an entry to find the one that took its place.
_MAX_COMPARED = 1000


class FingerprintVersion(StrEnum):
    """Which analyzers made an entry's fingerprint. It is stored as the fingerprint's suffix."""

    # The first release's, and the skill's stored digest is the one that it recorded.
    LEGACY = ""
    # The first release's, and the stored digest no longer says what was reviewed.
    LEGACY_EDITED = ":1"
    CURRENT = ":2"

    @classmethod
    def parse(cls, stored: str) -> "tuple[str, FingerprintVersion]":
        """A stored key's fingerprint and scheme."""
        scheme = next((s for s in cls if s and stored.endswith(s)), cls.LEGACY)
        return stored.removesuffix(scheme), scheme


@dataclass(frozen=True, slots=True)
class StoredDecision:
    """A decision, and the finding as it was when decided. Its text is masked and visible."""

    rule: str
    file: str
    severity: Severity
    evidence: str
    ruling: Ruling
    reason: str = ""
    # Findings of this rule and file that were there too, so none of them is this one changed.
    siblings: tuple[str, ...] = field(default=(), compare=False)
    scheme: FingerprintVersion = field(default=FingerprintVersion.CURRENT, compare=False)

    @classmethod
    def of(
        cls, finding: Finding, ruling: Ruling, reason: str, siblings: tuple[str, ...] = ()
    ) -> "StoredDecision":
        rule, file = kind(finding)
        evidence = excerpt(finding)
        return cls(rule, file, finding.severity, evidence, ruling, plain(reason), siblings)

    def without_digest(self) -> "StoredDecision":
        """The entry as it is kept once its skill's stored digest may have moved on."""
        return (
            replace(self, scheme=FingerprintVersion.LEGACY_EDITED)
            if self.scheme is FingerprintVersion.LEGACY
            else self
        )


@dataclass(frozen=True, slots=True)
class DecisionEdit:
    row: Row
    fingerprint: str
    # None removes the decision.
    entry: StoredDecision | None
    # The fingerprint that the decision was stored under before it was carried over.
    formerly: str = ""


class DecisionStore(Protocol):
    """Where decisions are kept."""

    # The `Decision.origin` of its entries.
    origin: str

    def entries(self, row: Row) -> Mapping[str, StoredDecision]:
        """The skill's decisions, by fingerprint."""

    def is_unchanged(self, row: Row, fingerprint: str) -> bool:
        """Whether the skill's content is the one recorded with this legacy decision."""

    def write(self, edits: Sequence[DecisionEdit]) -> None:
        """Save all of the edits, or raise ScanError and save none."""


def plain(text: str) -> str:
    return one_line(mask_secrets(text))


def kind(finding: Finding) -> tuple[str, str]:
    return escape_invisible(finding.rule.id), escape_invisible(mask_secrets(finding.place.file))


def excerpt(finding: Finding) -> str:
    return plain(finding.place.text or finding.evidence)


def siblings(alike: Sequence[Finding]) -> tuple[str, ...]:
    return tuple(finding.fingerprint for finding in alike[:_MAX_SIBLINGS])


def standing(
    findings: Sequence[Finding], entries: Mapping[str, StoredDecision], origin: str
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


def predecessors(
    findings: Sequence[Finding], entries: Mapping[str, StoredDecision]
) -> dict[str, str]:
    """For each finding that took the place of a decided one, the fingerprint of that one."""
    gone = entries.keys() - {finding.fingerprint for finding in findings}
    if not gone:
        return {}
    groups = by_kind(finding for finding in findings if finding.fingerprint not in entries)
    undecided = {key: {f.fingerprint: f.place.text for f in group} for key, group in groups.items()}
    earlier: dict[str, str] = {}
    for fingerprint in sorted(gone):
        entry = entries[fingerprint]
        free = undecided.get((entry.rule, entry.file), {})
        heirs = dict(islice(free.items(), _MAX_COMPARED))
        for sibling in entry.siblings:
            heirs.pop(sibling, None)
        if heirs:
            heir = _most_alike(entry, heirs)
            earlier[heir] = fingerprint
            del free[heir]
    return earlier


def by_kind(findings: Iterable[Finding]) -> Mapping[tuple[str, str], Sequence[Finding]]:
    groups = defaultdict(list)
    for finding in findings:
        groups[kind(finding)].append(finding)
    return groups


def _most_alike(entry: StoredDecision, texts: Mapping[str, str]) -> str:
    """The key of the text that is most like the entry's evidence."""
    if len(texts) == 1:
        return next(iter(texts))
    from rapidfuzz import fuzz, process  # Rarely needed, and slow to import.

    return process.extract(entry.evidence, texts, scorer=fuzz.ratio, limit=1)[0][2]
