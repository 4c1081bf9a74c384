"""A team's approval or rejection of a whole unit, as a baseline keeps it."""

from dataclasses import replace
from datetime import date
from typing import Self

from skillscan_tui.engine.model.capability import Capability, CapabilityKind
from skillscan_tui.engine.model.decision import BASELINE, Approval, Rejection
from skillscan_tui.engine.model.record import record
from skillscan_tui.engine.model.row import Row
from skillscan_tui.engine.model.skill import UnitKind
from skillscan_tui.engine.text.masking import mask_secrets
from skillscan_tui.engine.text.redaction import shareable_form
from skillscan_tui.engine.triage.approvals import skill_folders
from skillscan_tui.engine.triage.baseline.schema import ReviewSchema
from skillscan_tui.engine.triage.stored_decision import sanitize

_Pairs = frozenset[tuple[str, str]]


@record
class Review:
    is_approved: bool
    reason: str
    # YYYY-MM-DD, or empty.
    date: str
    digest: str
    capabilities: _Pairs = frozenset()
    triggers: _Pairs = frozenset()
    # For a plugin: the paths of its skills.
    skills: frozenset[str] | None = None

    @classmethod
    def rejecting(cls, row: Row, reason: str) -> Self:
        # A plugin's digest leaves out its skills, so plugins with no manifest may share one.
        digest = row.info.digest if row.info and row.info.main else ""
        return cls(False, sanitize(reason), date.today().isoformat(), digest)

    @classmethod
    def approving(cls, row: Row, reason: str) -> Self:
        assert row.info
        return replace(
            cls.rejecting(row, reason),
            is_approved=True,
            digest=row.info.digest,
            capabilities=frozenset(map(_stored_form, row.capabilities)),
            triggers=frozenset((t.field, mask_secrets(t.value)) for t in row.info.triggers),
            skills=frozenset(skill_folders(row.ref)) if row.ref.kind is UnitKind.PLUGIN else None,
        )

    @classmethod
    def from_schema(cls, review: ReviewSchema) -> Self:
        capabilities, triggers = (
            frozenset((key, value) for key, _, value in (item.partition(": ") for item in items))
            for items in (review.capabilities, review.triggers)
        )
        skills = None if review.skills is None else frozenset(review.skills)
        is_approved, day = review.decision == "approved", str(review.date or "")
        return cls(is_approved, review.reason, day, review.digest, capabilities, triggers, skills)

    def approves_the_same_as(self, other: "Review") -> bool:
        return other.is_approved and (other.digest, other.skills) == (self.digest, self.skills)

    def approval(self, row: Row, fingerprints: frozenset[str]) -> Approval:
        """`fingerprints` are those of the findings that count as known."""
        known = (
            (c.kind, c.value) for c in row.capabilities if _stored_form(c) in self.capabilities
        )
        return Approval(
            self.digest,
            self.date,
            self.capabilities.union(known),
            fingerprints,
            self.triggers,
            self.skills,
            reason=self.reason,
            origin=BASELINE,
        )

    def rejection(self) -> Rejection:
        return Rejection(self.reason, self.date, origin=BASELINE)


def _stored_form(capability: Capability) -> tuple[str, str]:
    """What runs by itself is a whole command, which may hold a password."""
    kind, value = capability.kind, capability.value
    return kind, shareable_form(value) if kind is CapabilityKind.AUTORUN else value
