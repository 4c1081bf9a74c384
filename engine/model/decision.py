"""What a person said about a finding, and about a whole snapshot."""

from dataclasses import dataclass
from enum import StrEnum


class Ruling(StrEnum):
    ACCEPTED = "accepted"
    FALSE_ALARM = "false_alarm"
    CONFIRMED = "confirmed"


@dataclass(frozen=True, slots=True)
class Decision:
    ruling: Ruling
    reason: str = ""
    # "user" for the user's own store, "baseline" for an entry and "baseline rule" for a glob.
    origin: str = "user"
    # The evidence changed since the review, so the finding is open again.
    lapsed: bool = False

    @property
    def suppresses(self) -> bool:
        return not self.lapsed and self.ruling is not Ruling.CONFIRMED


@dataclass(frozen=True, slots=True)
class Approval:
    """What the approved snapshot was like. Its files stay in the store."""

    digest: str
    approved_at: str
    # (kind, value) pairs.
    capabilities: frozenset[tuple[str, str]]
    fingerprints: frozenset[str]
    # (field, value) pairs, masked.
    triggers: frozenset[tuple[str, str]] = frozenset()
