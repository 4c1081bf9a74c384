"""A whole file, wrapped and highlighted, with places marked."""

from bisect import bisect_right
from typing import NamedTuple

from rich.text import Text

from skillscan_tui.tui.model.highlight import Span
from skillscan_tui.tui.model.source_text import LinePiece, Source
from skillscan_tui.tui.tabs.evidence import numbered
from skillscan_tui.tui.widgets.line_list import LineList

# Only this many characters on each side of the cursor are wrapped, so any file opens at once.
_WINDOW = 30_000


class Shown(NamedTuple):
    # The offset of the piece.
    key: int
    piece: LinePiece


class SourceView(LineList[Shown]):
    def __init__(self) -> None:
        super().__init__()
        self._source = Source("")
        self._marks: list[Span] = []
        self._offset = 0

    def open(self, source: Source, marks: list[Span], offset: int) -> None:
        """Show `source`, with the cursor at `offset`."""
        self._source, self._marks, self._offset = source, marks, offset
        self._lay_out(self.page // 3)

    def move(self, action: str) -> None:
        if action in ("top", "bottom"):
            self._offset = 0 if action == "top" else self._source.size
            self._lay_out(self.page)
            return
        super().move(action)
        if self.current and abs(self.current.key - self._offset) > _WINDOW // 2:
            self.on_resize()

    def draw(self, item: Shown, width: int) -> Text:
        piece = item.piece
        marks = [mark for mark in self._marks if mark[0] < piece.end and mark[1] > piece.start]
        body = self._source.styled(piece, marks)
        return numbered(piece, body, self._digits, "bold" if marks else "muted")

    def on_resize(self) -> None:
        self._offset = self.current.key if self.current else self._offset
        self._lay_out(self.cursor - self.scroll_offset.y if self.current else self.page // 3)

    @property
    def _digits(self) -> int:
        return max(3, len(str(self._source.last_line)))

    def _lay_out(self, height: int) -> None:
        """`height` is how far down the screen the cursor should be."""
        if not self.size.width:
            return
        source, width = self._source, self.size.width - self._digits - 6
        window = (self._offset - _WINDOW, self._offset + _WINDOW)
        lines = range(source.line_at(window[0]), source.line_at(window[1]) + 1)
        pieces = [piece for line in lines for piece in source.pieces(line, width, window)]
        self.show([Shown(piece.start, piece) for piece in pieces], reset=True)
        self.move_to(bisect_right(pieces, self._offset, key=lambda piece: piece.start) - 1)
        self.scroll_to_line(self.cursor - min(height, self.page - 1))
