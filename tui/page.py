"""Builds a page of wrapped text for the details pane, the help or the LLM screen."""

from collections.abc import Callable
from typing import NamedTuple

from rich.text import Text

from skillscan_tui.engine.model.finding import Place
from skillscan_tui.tui.paint import Painter


class PageLine(NamedTuple):
    """One screen line. With a `place`, the user can open the source there."""

    # The line's index on the page.
    key: int
    text: Text
    place: Place | None = None


class Page:
    """Collects lines at a fixed width. A `height` of 0 means that any length is fine."""

    def __init__(self, painter: Painter, width: int, height: int = 0) -> None:
        self._painter = painter
        self.width = width
        self._height = height
        # False on a compact page, which has no blank lines and no lines of context.
        self.spacious = height == 0 or height >= 14
        self.lines: list[PageLine] = []

    def fit(self, write: Callable[[], None]) -> None:
        """Call `write`. If the page is too tall, write it again in compact form."""
        write()
        if self.spacious and len(self.lines) > self._height:
            self.lines, self.spacious = [], False
            write()

    def elide(self, start: int, end: int) -> None:
        """Cut the middle out of `lines[start:end]` if a compact page is still too tall."""
        excess = len(self.lines) - self._height
        # Drop one extra line to make space for the note. Keep the first two and the last two.
        dropped = min(excess + 1, end - start - 4)
        if self.spacious or excess <= 0 or dropped < 2:
            return
        at = start + (end - start - dropped) // 2
        note = PageLine(0, Text(f"··· {dropped} more lines", "muted"), self.lines[at].place)
        lines = [*self.lines[:at], note, *self.lines[at + dropped :]]
        self.lines = [line._replace(key=key) for key, line in enumerate(lines)]

    def line(self, text: Text, place: Place | None = None) -> None:
        self.lines.append(PageLine(len(self.lines), text, place))

    def paragraph(self, text: Text, prefix: Text | None = None, place: Place | None = None) -> None:
        """Add wrapped text. The first line starts with `prefix`, and the others are indented."""
        prefix = prefix or Text()
        for number, line in enumerate(self._painter.wrap(text, self.width - prefix.cell_len)):
            self.line(Text.assemble(" " * prefix.cell_len if number else prefix, line), place)

    def blank_line(self) -> None:
        """Add a blank line, unless the page is compact or already ends with one."""
        if self.spacious and self.lines and self.lines[-1].text:
            self.line(Text())

    def section(self, title: str, text: Text | None = None) -> None:
        """Add a heading with its text below it, or beside it on a compact page."""
        self.blank_line()
        if text is None or self.spacious:
            self.line(Text(title, "heading"))
        elif text:
            text = Text.assemble((f"{title}: ", "heading"), text)
        if text:
            self.paragraph(text)
