"""The options that every report format takes."""

from dataclasses import dataclass

from skillscan_tui.engine.model.ledger import LedgerEntry

# The terminal report is never wider than this many columns.
MAX_WIDTH = 120


@dataclass(frozen=True, kw_only=True, slots=True)
class ReportOptions:
    """How much a report shows, and the facts about the scan that its rows do not hold."""

    # The target was one skill, not a collection.
    single: bool = False
    # List suppressed findings instead of counting them. JSON always does, and SARIF never.
    show_suppressed: bool = False
    # Show SAFE skills of a collection in full, and every capability and ledger entry.
    verbose: bool = False
    # What the scan skipped entirely, such as an excluded skill. These have no row.
    left_out: tuple[LedgerEntry, ...] = ()
    # Only the terminal format uses these two.
    color: bool = False
    width: int = MAX_WIDTH
