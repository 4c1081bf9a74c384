"""Triage records: a decision on a finding, and the approval or rejection of a whole unit."""

from enum import StrEnum
from typing import ClassVar

from skillscan_tui.engine.model.record import record

# The origins of a decision: the user's own store, and the team's baseline.
USER = "user"
BASELINE = "baseline"

_REJECTED_BY = {
    USER: "You rejected",
    BASELINE: "The baseline rejects",
    "policy": "The policy's skills.reject lists",
}


class Ruling(StrEnum):
    """What a reviewer decided about a finding. `accepted` and `false_alarm` suppress it."""

    ACCEPTED = "accepted"
    FALSE_ALARM = "false_alarm"
    CONFIRMED = "confirmed"


@record
class Decision:
    """A ruling on one finding, with its reason and where it is stored."""

    ruling: Ruling
    reason: str = ""
    # "user" for the user's own store, "baseline" for an entry, "baseline rule" for a glob, and
    # "policy" for a unit that the policy allows.
    origin: str = USER
    # True if the evidence has changed since the decision, which reopens the finding.
    lapsed: bool = False

    @property
    def suppresses(self) -> bool:
        return not self.lapsed and self.ruling is not Ruling.CONFIRMED


@record
class Approval:
    """A summary of the snapshot that was approved. Only the user's own store keeps its files."""

    digest: str
    approved_at: str
    # (kind, value) pairs.
    capabilities: frozenset[tuple[str, str]]
    fingerprints: frozenset[str]
    # (field, value) pairs, with secrets masked.
    triggers: frozenset[tuple[str, str]] = frozenset()
    # For a plugin that was approved together with its skills: their paths in it. Otherwise None.
    skills: frozenset[str] | None = None
    # True if it is a plugin's approval, for a member that the plugin has gained since.
    predates_unit: bool = False
    # Where `install` took the unit from. Empty if it was installed in another way.
    source: str = ""
    # True if the approved files are those that `install` wrote.
    is_from_source: bool = False
    reason: str = ""
    # "user" or "baseline".
    origin: str = USER

    def describe(self) -> str:
        """Words such as "you approved it on 2027-06-30"."""
        start = "you approved it" if self.origin == USER else "your team approved it"
        return f"{start} on {self.approved_at[:10]}" if self.approved_at else start


@record
class Rejection:
    """The refusal of a whole unit. Only a policy's changes the verdict."""

    reason: str
    # Empty if a baseline or a policy gives no date.
    rejected_at: str
    # True if what was rejected is the plugin that brings the unit.
    inherited: bool = False
    # "user", "baseline" or "policy".
    origin: str = USER
    # For a policy's: its file and line, and the last day on which it applies, if it has one.
    clause: str = ""
    expires: str = ""

    def describe(self) -> str:
        subject = _REJECTED_BY[self.origin]
        start = f"{subject} {'its plugin' if self.inherited else 'it'}"
        if self.origin == USER:
            start += f" on {self.rejected_at[:10]}"
        return f"{start}: {self.reason}" if self.reason else f"{start}."


@record
class Allowance:
    """A policy's exception for a whole unit, which accepts all its findings."""

    reason: str
    # Its file and line.
    clause: str
    # The day on which it was decided, and the last on which it applies. Either may be empty.
    allowed_at: str = ""
    expires: str = ""
    origin: ClassVar[str] = "policy"

    def describe(self) -> str:
        until = f" until {self.expires}" if self.expires else ""
        return f"The policy allows it{until} ({self.clause}): {self.reason}"
