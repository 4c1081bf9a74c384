"""A page of the details pane or of a dialog: lines, some of which lead to a place."""

from collections.abc import Callable
from typing import NamedTuple

from rich.text import Text

from skillscan_tui.engine.model.finding import Place
from skillscan_tui.tui.paint import Painter


class Line(NamedTuple):
    # Its number on the page.
    key: int
    text: Text
    place: Place | None = None


class Page:
    def __init__(self, painter: Painter, width: int, height: int = 0) -> None:
        self._painter = painter
        self.width = width
        self._height = height
        # Whether there is room for blank lines and context.
        self.roomy = height == 0 or height >= 14
        self.lines: list[Line] = []

    def fit(self, write: Callable[[], None]) -> None:
        """Write the page, and again more tightly if it would have to be scrolled."""
        write()
        if self.roomy and len(self.lines) > self._height:
            self.lines, self.roomy = [], False
            write()

    def elide(self, start: int, end: int) -> None:
        """On a tight page, drop the middle of `lines[start:end]` so that what follows shows."""
        over = len(self.lines) - self._height
        # One more line goes to make room for the note. The first two and the last two stay.
        dropped = min(over + 1, end - start - 4)
        if self.roomy or over <= 0 or dropped < 2:
            return
        at = start + (end - start - dropped) // 2
        note = Line(0, Text(f"··· {dropped} more lines", "muted"), self.lines[at].place)
        lines = [*self.lines[:at], note, *self.lines[at + dropped :]]
        self.lines = [line._replace(key=key) for key, line in enumerate(lines)]

    def line(self, text: Text, place: Place | None = None) -> None:
        self.lines.append(Line(len(self.lines), text, place))

    def paragraph(self, text: Text, lead: Text | None = None, place: Place | None = None) -> None:
        """Wrapped text, hanging from `lead`."""
        lead = lead or Text()
        for number, line in enumerate(self._painter.wrap(text, self.width - lead.cell_len)):
            self.line(Text.assemble(" " * lead.cell_len if number else lead, line), place)

    def gap(self) -> None:
        if self.roomy and self.lines and self.lines[-1].text:
            self.line(Text())

    def section(self, title: str, text: Text | None = None) -> None:
        """A heading, and its text below it; or beside it when lines are scarce."""
        self.gap()
        if text is None or self.roomy:
            self.line(Text(title, "heading"))
        elif text:
            text = Text.assemble((f"{title}: ", "heading"), text)
        if text:
            self.paragraph(text)
