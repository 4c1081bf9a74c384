"""What a caller can choose about a report."""

from dataclasses import dataclass
from enum import StrEnum
from pathlib import PurePath

from skillscan_tui.engine.model.ledger import LedgerEntry

# The most columns that the terminal format uses.
WIDTH = 120


class Format(StrEnum):
    TERMINAL = "terminal"
    JSON = "json"
    MARKDOWN = "markdown"
    SARIF = "sarif"

    @classmethod
    def of_file(cls, path: PurePath) -> "Format":
        """The format that a file's name suggests."""
        name = path.name.lower()
        return next((form for end, form in _ENDINGS.items() if name.endswith(end)), cls.TERMINAL)


_ENDINGS = {
    ".sarif": Format.SARIF,
    ".sarif.json": Format.SARIF,
    ".json": Format.JSON,
    ".md": Format.MARKDOWN,
}


@dataclass(frozen=True, kw_only=True, slots=True)
class ReportOptions:
    # The target was one skill, not a collection.
    single: bool = False
    # List suppressed findings instead of counting them. JSON always does, and SARIF never.
    show_suppressed: bool = False
    # Show SAFE skills of a collection in full, and every capability and ledger entry.
    verbose: bool = False
    # What the scan left out whole, and so has no row.
    left_out: tuple[LedgerEntry, ...] = ()
    # For the terminal format.
    color: bool = False
    width: int = WIDTH
