"""Colours and word-wraps terminal text with rich.

Text stays in plain strings, so rich never reads it as markup or emoji codes, nor highlights it.

Only rich's low-level parts are used, which take 5 ms of CPU time to import. `Text.wrap` and
`Table.grid` need a `Console`, which takes 23 to 33 ms, against 300 ms for a scan of one skill. A
verbose report of 2,862 skills renders in 0.7 s this way, and in 12 s with `Table.grid`.
"""

from collections.abc import Iterable, Iterator, Sequence
from itertools import pairwise

# The function behind `Text.wrap`. Its module is private, but Textual imports it too.
from rich._wrap import divide_line
from rich.cells import cell_len
from rich.style import Style

from skillscan_tui.engine.model.finding import Severity
from skillscan_tui.engine.model.record import record
from skillscan_tui.engine.model.verdict import Recommendation
from skillscan_tui.engine.reports.options import MAX_WIDTH
from skillscan_tui.engine.text.escaping import escape_invisible, one_line

PLAIN = Style.null()
BOLD = Style(bold=True)
DIM = Style(dim=True)
UNDERLINE = Style(underline=True)
# Named ANSI colours, so that they follow the terminal's theme.
RED = Style(color="red")
GREEN = Style(color="green")
YELLOW = Style(color="yellow")
BLUE = Style(color="blue")
CYAN = Style(color="cyan")
SEVERITY_STYLES = {
    Severity.CRITICAL: BOLD + RED,
    Severity.HIGH: RED,
    Severity.MEDIUM: YELLOW,
    Severity.LOW: BLUE,
}
VERDICT_STYLES = {
    Recommendation.DO_NOT_INSTALL: BOLD + RED,
    Recommendation.CAUTION: BOLD + YELLOW,
    Recommendation.SAFE: GREEN,
}
_DIFF_STYLES = {"+": GREEN, "-": RED, "@": DIM}
_MIN_TEXT_WIDTH = 24


@record
class TerminalLayout:
    """Formats lines for a terminal of a given width, with or without colour."""

    color: bool = False
    width: int = MAX_WIDTH

    def styled(self, text: str, style: Style) -> str:
        """`text` with ANSI codes if colour is on. The caller must escape untrusted text first."""
        return style.render(text) if self.color else text

    def width_after(self, indent: int) -> int:
        """The columns left for text after `indent` columns."""
        return max(_MIN_TEXT_WIDTH, self.width - indent)

    def hanging_indent(
        self, prefix: Sequence[tuple[str, Style]], text: str, style: Style = PLAIN
    ) -> Iterator[str]:
        """`prefix`, then `text` wrapped in the column to its right. Only `text` is escaped."""
        indent = sum(cell_len(part) for part, _ in prefix)
        margin = "".join(self.styled(part, part_style) for part, part_style in prefix)
        for line in _wrap(one_line(text), self.width_after(indent)):
            yield margin + self.styled(line, style)
            margin = " " * indent

    def paragraph(self, text: str, style: Style = PLAIN, *, indent: int = 0) -> Iterator[str]:
        """`text`, escaped and wrapped."""
        return self.hanging_indent([(" " * indent, PLAIN)], text, style)

    def diff(self, lines: Iterable[str]) -> Iterator[str]:
        """The lines of a unified diff, escaped and not wrapped."""
        for line in lines:
            yield self.styled(escape_invisible(line, keep="\t"), _DIFF_STYLES.get(line[:1], PLAIN))

    def field(
        self, label: str, text: str, label_style: Style = DIM, *, indent: int
    ) -> Iterator[str]:
        """`label`, then `text` escaped and wrapped beside it."""
        return self.hanging_indent([(" " * indent, PLAIN), (label, label_style)], text)


def _wrap(text: str, width: int) -> list[str]:
    # Most text fits, and measuring it whole is much faster than word by word.
    if cell_len(text) <= width:
        return [text]
    breaks = [0, *divide_line(text, width), len(text)]
    return [line for start, end in pairwise(breaks) if (line := text[start:end].strip())]
