"""The record of what was analysed, what was not, and why."""

from dataclasses import dataclass
from enum import StrEnum


class Status(StrEnum):
    COMPLETED = "completed"
    PARTIAL = "partial"
    SKIPPED = "skipped"
    NOT_APPLICABLE = "not_applicable"
    FAILED = "failed"

    @property
    def is_gap(self) -> bool:
        """Whether it makes a skill incomplete. Skipping is the user's choice, so it does not."""
        return self is Status.PARTIAL or self is Status.FAILED


@dataclass(frozen=True, slots=True)
class LedgerEntry:
    status: Status
    reason: str
    file: str = ""
    # "load", or the analyzer's id, which the engine fills in.
    step: str = "load"
