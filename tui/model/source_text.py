"""Prepares a file for display: wraps, highlights, masks secrets and escapes invisible text."""

import re
from bisect import bisect_right
from collections.abc import Iterator, Sequence
from itertools import accumulate, takewhile
from typing import NamedTuple

from rich.cells import cell_len
from rich.text import Text

from skillscan_tui.engine.model.finding import Place
from skillscan_tui.engine.model.skill import Syntax
from skillscan_tui.engine.text.escaping import escape_invisible, is_invisible
from skillscan_tui.engine.text.masking import mask_span
from skillscan_tui.tui.model.highlight import StyleSpan, highlight

# Text is highlighted in chunks. A chunk ends at a blank line, where a lexer can start again.
_CHUNK = 2500
_MAX_CHUNK = 12_000
_BREAK = re.compile(r"\n\n(?=\S| {1,16}def )")
_TAB = "    "


class LineSegment(NamedTuple):
    """The part of a source line that fits on one screen row, by offsets into the file."""

    line: int
    start: int
    end: int
    first: bool


class SourceText:
    """A file's text, styled lazily so that a huge file opens at once."""

    def __init__(self, text: str, syntax: Syntax = Syntax.TEXT, first_line: int = 1) -> None:
        self._text = text
        self._syntax = syntax
        self.size = len(text)
        self.first_line = first_line
        lines = text.removesuffix("\n").split("\n")
        self._starts = list(accumulate((len(line) + 1 for line in lines), initial=0))
        self.last_line = first_line + len(lines) - 1
        self._edges = [0]
        while (edge := self._edges[-1]) < len(text):
            found = _BREAK.search(text, edge + _CHUNK, edge + _MAX_CHUNK)
            self._edges.append(found.end() if found else edge + _MAX_CHUNK)
        self._chunks: dict[int, tuple[str, list[StyleSpan]]] = {}

    def bounds(self, line: int) -> tuple[int, int]:
        """The start and end offsets of a line, without its line break."""
        index = max(0, min(line, self.last_line) - self.first_line)
        return self._starts[index], self._starts[index + 1] - 1

    def line_at(self, offset: int) -> int:
        index = max(0, bisect_right(self._starts, offset) - 1)
        return min(self.last_line, self.first_line + index)

    def span(self, place: Place) -> tuple[int, int]:
        """The start and end offsets of a place."""
        start, end = self.bounds(place.line)[0], self.bounds(place.end_line)[0]
        return start + place.column - 1, end + place.end_column - 1

    def segments(
        self, line: int, width: int, within: tuple[int, int] | None = None
    ) -> Iterator[LineSegment]:
        """Wrap a line to `width`, at spaces where possible. `within` limits it to those offsets."""
        start, end = self.bounds(line)
        if within:
            start, end = max(start, within[0]), min(end, within[1])
        first = True
        while first or start < end:
            stop = self._fit(start, end, max(width, 10))
            yield LineSegment(line, start, stop, first)
            start, first = stop, False

    def styled(self, segment: LineSegment, marks: Sequence[StyleSpan] = ()) -> Text:
        """A segment's text with syntax colours, and `marks` on top of them."""
        text = Text()
        start = segment.start
        while start < segment.end:
            index = bisect_right(self._edges, start) - 1
            offset, end = self._edges[index], min(segment.end, self._edges[index + 1])
            masked, spans = self._chunk(index)
            styles = [""] * (end - start)
            nearby = spans[max(0, bisect_right(spans, (start,)) - 1) : bisect_right(spans, (end,))]
            for left, right, style in (*nearby, *marks):
                left, right = max(left, start) - start, min(right, end) - start
                if left < right:
                    styles[left:right] = [style] * (right - left)
            _append_styled(text, masked[start - offset : end - offset], styles)
            start = end
        return text

    def _chunk(self, index: int) -> tuple[str, list[StyleSpan]]:
        """The masked text and the style spans of one chunk."""
        if index not in self._chunks:
            start = self._edges[index]
            masked = mask_span(self._text, start, self._edges[index + 1])
            self._chunks[index] = masked, highlight(masked, self._syntax, start)
        return self._chunks[index]

    def _fit(self, start: int, end: int, width: int) -> int:
        """The offset at which to wrap the row that begins at `start`."""
        head = self._text[start : min(end, start + width)]
        size = len(head)
        if not (head.isascii() and head.isprintable()):
            widths = accumulate(cell_len(_display_form(character)) for character in head)
            size = max(1, sum(1 for _ in takewhile(lambda total: total <= width, widths)))
        if start + size >= end:
            return end
        space = head.rfind(" ", size // 2, size)
        return start + (space + 1 if space > 0 else size)


def _display_form(character: str) -> str:
    return _TAB if character == "\t" else escape_invisible(character)


def _append_styled(text: Text, characters: str, styles: list[str]) -> None:
    if escape_invisible(characters) != characters:
        for index, character in enumerate(characters):
            if character != "\t" and is_invisible(character):
                styles[index] = "hidden"
    start = 0
    for index in range(1, len(characters) + 1):
        if index == len(characters) or styles[index] != styles[start]:
            text.append(
                escape_invisible(characters[start:index].replace("\t", _TAB)), styles[start] or None
            )
            start = index
