"""The coverage ledger: a record of what was not fully analysed, and why."""

from enum import StrEnum

from skillscan_tui.engine.model.record import record

EXCLUDED = "left out by --exclude"
CANCELLED = "cancelled"


class Status(StrEnum):
    """How a piece of analysis ended. `partial` and `failed` make the skill incomplete."""

    COMPLETED = "completed"
    PARTIAL = "partial"
    SKIPPED = "skipped"
    NOT_APPLICABLE = "not_applicable"
    FAILED = "failed"

    @property
    def is_gap(self) -> bool:
        """Whether this status makes a skill incomplete. SKIPPED is deliberate, so it does not."""
        return self is Status.PARTIAL or self is Status.FAILED


@record
class LedgerEntry:
    """A note on coverage: what happened to a file or an analysis step, and why.

    An analyzer returns one in `Result.ledger` for anything that it could not read, so that unread
    content is never reported as clean.
    """

    status: Status
    reason: str
    # The path within the skill. Empty if the entry is not about one file.
    file: str = ""
    # "load" for the loader, or the analyzer's id, which the engine fills in.
    step: str = "load"
