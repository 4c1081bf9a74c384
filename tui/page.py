"""Builds a page of wrapped text for the details pane, the help or the LLM screen."""

from collections.abc import Callable
from typing import NamedTuple

from rich.text import Text

from skillscan_tui.engine.model.finding import Place
from skillscan_tui.tui.paint import Painter


class LineTarget(NamedTuple):
    """What a line of a page is about, for the keys that act on it."""

    # The id of a unit, and a place in its files that can be opened.
    unit: str
    place: Place
    # A capability, a lint problem, a changed file, or the index of a line in a diff.
    subject: object = None


class PageLine(NamedTuple):
    """One screen line."""

    # The line's index on the page.
    key: int
    text: Text
    target: LineTarget | None = None
    # False if the cursor skips it.
    is_stop: bool = True


class Page:
    """Collects lines at a fixed width. A `height` of 0 means that any length is fine."""

    def __init__(self, painter: Painter, width: int, height: int = 0) -> None:
        self._painter = painter
        self.width = width
        self._height = height
        # False on a compact page, which has no blank lines and no lines of context.
        self.spacious = height == 0 or height >= 14
        self.lines: list[PageLine] = []
        # How many lines `fit` saved by making the page compact.
        self._saved = 0

    @property
    def wanted_height(self) -> int:
        return len(self.lines) + self._saved

    def fit(self, write: Callable[[], None]) -> None:
        """Call `write`. If the page is too tall, write it again in compact form."""
        write()
        if self.spacious and (wanted := len(self.lines)) > self._height:
            self.lines, self.spacious = [], False
            write()
            self._saved = wanted - len(self.lines)

    def elide(self, start: int, end: int) -> None:
        """Cut the middle out of `lines[start:end]` if a compact page is still too tall."""
        excess = len(self.lines) - self._height
        # Drop one extra line to make space for the note. Keep the first two and the last two.
        dropped = min(excess + 1, end - start - 4)
        if self.spacious or excess <= 0 or dropped < 2:
            return
        at = start + (end - start - dropped) // 2
        note = PageLine(0, Text(f"··· {dropped} more lines", "muted"), self.lines[at].target)
        lines = [*self.lines[:at], note, *self.lines[at + dropped :]]
        self.lines = [line._replace(key=key) for key, line in enumerate(lines)]

    def line(self, text: Text, target: LineTarget | None = None, is_stop: bool = True) -> None:
        self.lines.append(PageLine(len(self.lines), text, target, is_stop))

    def paragraph(
        self, text: Text, prefix: Text | None = None, target: LineTarget | None = None
    ) -> None:
        """Add wrapped text. The first line starts with `prefix`, and the others are indented."""
        prefix = prefix or Text()
        for number, line in enumerate(self._painter.wrap(text, self.width - prefix.cell_len)):
            lead = " " * prefix.cell_len if number else prefix
            self.line(Text.assemble(lead, line), target, is_stop=not number)

    def note(self, text: Text) -> None:
        """Add wrapped text that the cursor skips."""
        for line in self._painter.wrap(text, self.width):
            self.line(line, is_stop=False)

    def blank_line(self) -> None:
        """Add a blank line, unless the page is compact or already ends with one."""
        if self.spacious and self.lines and self.lines[-1].text:
            self.line(Text(), is_stop=False)

    def section(self, title: str, text: Text | None = None) -> None:
        """Add a heading with its text below it, or beside it on a compact page."""
        self.blank_line()
        if text is None or self.spacious:
            self.line(Text(title, "heading"), is_stop=False)
        elif text:
            text = Text.assemble((f"{title}: ", "heading"), text)
        if text:
            self.paragraph(text)
