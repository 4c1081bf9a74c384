"""Lays text out for a terminal. Importing rich would take longer than a small scan."""

from collections.abc import Iterator
from dataclasses import dataclass

from skillscan_tui.engine.model.finding import Severity
from skillscan_tui.engine.model.verdict import Recommendation
from skillscan_tui.engine.reports.excerpt import cells, fitting
from skillscan_tui.engine.reports.options import WIDTH
from skillscan_tui.engine.text.escaping import one_line

# The terminal's own colours, so that they suit its theme.
BOLD, DIM, UNDERLINE = "1", "2", "4"
RED, GREEN, YELLOW, BLUE, CYAN = "31", "32", "33", "34", "36"
SEVERITY_STYLES = {
    Severity.CRITICAL: f"{BOLD};{RED}",
    Severity.HIGH: RED,
    Severity.MEDIUM: YELLOW,
    Severity.LOW: BLUE,
}
VERDICT_STYLES = {
    Recommendation.DO_NOT_INSTALL: f"{BOLD};{RED}",
    Recommendation.CAUTION: f"{BOLD};{YELLOW}",
    Recommendation.SAFE: GREEN,
}
_NARROWEST = 24


@dataclass(frozen=True, slots=True)
class TerminalLayout:
    color: bool = False
    width: int = WIDTH

    def paint(self, text: str, style: str) -> str:
        return f"\x1b[{style}m{text}\x1b[0m" if self.color and text and style else text

    def room(self, indent: int) -> int:
        return max(_NARROWEST, self.width - indent)

    def hang(self, *lead: tuple[str, str], text: str, style: str = "") -> Iterator[str]:
        """Styled pieces of our own, then untrusted `text` wrapped in the column after them."""
        indent = sum(cells(piece) for piece, _ in lead)
        margin = "".join(self.paint(piece, its_style) for piece, its_style in lead)
        for line in _wrap(one_line(text), self.room(indent)):
            yield margin + self.paint(line, style)
            margin = " " * indent

    def field(self, indent: int, label: str, text: str, style: str = DIM) -> Iterator[str]:
        return self.hang((" " * indent, ""), (label, style), text=text)


def _wrap(text: str, width: int) -> Iterator[str]:
    """textwrap counts characters, not columns, and is slow on thousands of findings."""
    start = 0
    while True:
        end = start + fitting(text[start : start + width], width)
        if end >= len(text):
            yield text[start:]
            return
        space = text.rfind(" ", start, end + 1)
        yield text[start : space if space > start else end]
        start = space + 1 if space > start else end
