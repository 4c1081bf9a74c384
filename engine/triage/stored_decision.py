"""The stored form of a decision, and how stored decisions are matched to a scan's findings."""

from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import field, replace
from enum import StrEnum
from itertools import islice
from typing import Protocol

from skillscan_tui.engine.model.decision import Decision, Ruling
from skillscan_tui.engine.model.finding import Finding, Severity
from skillscan_tui.engine.model.record import record
from skillscan_tui.engine.model.row import Row
from skillscan_tui.engine.text.escaping import escape_invisible, one_line
from skillscan_tui.engine.text.masking import mask_secrets

_MAX_SIBLINGS = 32
# How many findings are compared with an entry, to find the one that replaced its finding.
_MAX_COMPARED = 1000


class FingerprintVersion(StrEnum):
    """Which release's analyzers made a stored fingerprint. The value is stored as its suffix."""

    # From the first release. The skill's stored digest is still the one that release recorded.
    LEGACY = ""
    # From the first release. The stored digest may not be that of the content that was reviewed.
    LEGACY_EDITED = ":1"
    CURRENT = ":2"

    @classmethod
    def parse(cls, stored: str) -> "tuple[str, FingerprintVersion]":
        """Split a stored fingerprint into the fingerprint itself and its version."""
        version = next((suffix for suffix in cls if suffix and stored.endswith(suffix)), cls.LEGACY)
        return stored.removesuffix(version), version


@record
class StoredDecision:
    """A decision, and the finding as it was when decided. Stores call this an entry.

    Its text has secrets masked and invisible characters escaped. The user store saves its fields
    by name, apart from `version`.
    """

    rule: str
    file: str
    severity: Severity
    evidence: str
    ruling: Ruling
    reason: str = ""
    # Fingerprints of the findings that this rule had in this file at the time. None of them can
    # be a changed form of the decided finding.
    siblings: tuple[str, ...] = field(default=(), compare=False)
    version: FingerprintVersion = field(default=FingerprintVersion.CURRENT, compare=False)

    @classmethod
    def from_finding(
        cls, finding: Finding, ruling: Ruling, reason: str, siblings: tuple[str, ...] = ()
    ) -> "StoredDecision":
        rule, file = rule_and_file(finding)
        evidence = excerpt(finding)
        return cls(rule, file, finding.severity, evidence, ruling, sanitize(reason), siblings)

    def distrust_digest(self) -> "StoredDecision":
        """The entry to save when the stored digest may not be that of the reviewed content."""
        if self.version is FingerprintVersion.LEGACY:
            return replace(self, version=FingerprintVersion.LEGACY_EDITED)
        return self


@record
class DecisionEdit:
    """Sets or removes the stored decision for one fingerprint of one skill."""

    row: Row
    fingerprint: str
    # None removes the decision.
    entry: StoredDecision | None
    # The fingerprint of the entry that this one replaces, if it had another.
    old_fingerprint: str = ""


class DecisionStore(Protocol):
    """Where decisions are kept: the user store or a baseline."""

    # The `Decision.origin` of its entries.
    origin: str

    def entries(self, row: Row) -> Mapping[str, StoredDecision]:
        """The skill's decisions, by fingerprint."""

    def is_skill_unchanged(self, row: Row, fingerprint: str) -> bool:
        """Whether the skill's content is the one recorded with this legacy decision."""

    def write(self, edits: Sequence[DecisionEdit]) -> None:
        """Save all of the edits, or raise ScanError and save none."""


def sanitize(text: str) -> str:
    """`text` on one line, with secrets masked and invisible characters escaped."""
    return one_line(mask_secrets(text))


def rule_and_file(finding: Finding) -> tuple[str, str]:
    """The finding's rule id and file, as an entry stores them."""
    return escape_invisible(finding.rule.id), escape_invisible(mask_secrets(finding.place.file))


def excerpt(finding: Finding) -> str:
    """The finding's text, as an entry stores it in `evidence`."""
    return sanitize(finding.place.text or finding.evidence)


def sibling_fingerprints(group: Sequence[Finding]) -> tuple[str, ...]:
    return tuple(finding.fingerprint for finding in group[:_MAX_SIBLINGS])


def match_decisions(
    findings: Sequence[Finding], entries: Mapping[str, StoredDecision], origin: str
) -> dict[str, Decision]:
    """The decision on each finding that has one, lapsed or not, by fingerprint."""
    decisions = {}
    for finding in findings:
        if entry := entries.get(finding.fingerprint):
            lapsed = finding.severity > entry.severity
            decisions[finding.fingerprint] = Decision(entry.ruling, entry.reason, origin, lapsed)
    for fingerprint, predecessor in find_predecessors(findings, entries).items():
        entry = entries[predecessor]
        decisions[fingerprint] = Decision(entry.ruling, entry.reason, origin, lapsed=True)
    return decisions


def find_predecessors(
    findings: Sequence[Finding], entries: Mapping[str, StoredDecision]
) -> dict[str, str]:
    """Map the fingerprint of each changed finding to that of the entry it had before.

    An entry whose finding is gone is paired with the most similar undecided finding of the same
    rule and file.
    """
    orphaned = entries.keys() - {finding.fingerprint for finding in findings}
    if not orphaned:
        return {}
    groups = group_by_rule_and_file(
        finding for finding in findings if finding.fingerprint not in entries
    )
    undecided = {key: {f.fingerprint: f.place.text for f in group} for key, group in groups.items()}
    predecessors: dict[str, str] = {}
    for fingerprint in sorted(orphaned):
        entry = entries[fingerprint]
        unclaimed = undecided.get((entry.rule, entry.file), {})
        candidates = dict(islice(unclaimed.items(), _MAX_COMPARED))
        for sibling in entry.siblings:
            candidates.pop(sibling, None)
        if candidates:
            successor = _most_similar(entry, candidates)
            predecessors[successor] = fingerprint
            del unclaimed[successor]
    return predecessors


def group_by_rule_and_file(
    findings: Iterable[Finding],
) -> Mapping[tuple[str, str], Sequence[Finding]]:
    groups = defaultdict(list)
    for finding in findings:
        groups[rule_and_file(finding)].append(finding)
    return groups


def _most_similar(entry: StoredDecision, texts: Mapping[str, str]) -> str:
    """The key of the text that is most like the entry's evidence."""
    if len(texts) == 1:
        return next(iter(texts))
    from rapidfuzz import fuzz, process  # Rarely needed, and slow to import.

    return process.extract(entry.evidence, texts, scorer=fuzz.ratio, limit=1)[0][2]
