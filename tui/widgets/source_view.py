"""A whole file, wrapped and highlighted, with places marked."""

from bisect import bisect_right
from typing import NamedTuple

from rich.text import Text

from skillscan_tui.tui.model.highlight import Span
from skillscan_tui.tui.model.source import Piece, Source
from skillscan_tui.tui.pages.evidence import numbered
from skillscan_tui.tui.widgets.line_list import LineList


class Shown(NamedTuple):
    # The offset of the piece.
    key: int
    piece: Piece


class SourceView(LineList[Shown]):
    def __init__(self) -> None:
        super().__init__()
        self._source = Source("")
        self._marks: list[Span] = []
        self._starts: list[int] = []
        self._offset = self._width = 0

    def open(self, source: Source, marks: list[Span], offset: int) -> None:
        """Show `source`, with the cursor at `offset`."""
        if source is not self._source:
            self._width = 0
        self._source, self._marks, self._offset = source, marks, offset
        self._lay_out()

    def draw(self, item: Shown, width: int) -> Text:
        piece = item.piece
        marks = [mark for mark in self._marks if mark[0] < piece.end and mark[1] > piece.start]
        body = self._source.styled(piece, marks)
        return numbered(piece, body, self._digits, "bold" if marks else "muted")

    def on_resize(self) -> None:
        self._offset = self.current.key if self.current else self._offset
        self._lay_out()

    @property
    def _digits(self) -> int:
        return max(3, len(str(self._source.last_line)))

    def _lay_out(self) -> None:
        if not self.size.width:
            return
        width = self.size.width - self._digits - 6
        if width != self._width:
            source, self._width = self._source, width
            lines = range(source.first_line, source.last_line + 1)
            shown = [Shown(piece.start, piece) for n in lines for piece in source.pieces(n, width)]
            self._starts = [item.key for item in shown]
            self.show(shown, reset=True)
        self.move_to(bisect_right(self._starts, self._offset) - 1)
        self.scroll_to_line(self.cursor - self.page // 3)
        self.refresh()
