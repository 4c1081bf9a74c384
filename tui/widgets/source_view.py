"""A widget that shows a whole file, wrapped and highlighted, with findings marked."""

from bisect import bisect_right
from typing import NamedTuple

from rich.text import Text

from skillscan_tui.tui.model.highlight import StyleSpan
from skillscan_tui.tui.model.source_text import LineSegment, SourceText
from skillscan_tui.tui.tabs.evidence import with_line_number
from skillscan_tui.tui.widgets.line_list import LineList

# Only this many characters on each side of the cursor are wrapped, so any file opens at once.
_WINDOW = 30_000


class SourceLine(NamedTuple):
    # The segment's offset in the file.
    key: int
    segment: LineSegment


class SourceView(LineList[SourceLine]):
    def __init__(self) -> None:
        super().__init__()
        self._source = SourceText("")
        self._marks: list[StyleSpan] = []
        self._offset = 0

    def open(self, source: SourceText, marks: list[StyleSpan], offset: int) -> None:
        """Show `source`, with the cursor at `offset`."""
        self._source, self._marks, self._offset = source, marks, offset
        self._wrap_window(self.page_height // 3)

    def move(self, action: str) -> None:
        if action in ("top", "bottom"):
            self._offset = 0 if action == "top" else self._source.size
            self._wrap_window(self.page_height)
            return
        super().move(action)
        if self.current and abs(self.current.key - self._offset) > _WINDOW // 2:
            self.on_resize()

    def draw(self, item: SourceLine, width: int) -> Text:
        segment = item.segment
        marks = [mark for mark in self._marks if mark[0] < segment.end and mark[1] > segment.start]
        body = self._source.styled(segment, marks)
        return with_line_number(segment, body, self._digits, "bold" if marks else "muted")

    def on_resize(self) -> None:
        self._offset = self.current.key if self.current else self._offset
        self._wrap_window(
            self.cursor - self.scroll_offset.y if self.current else self.page_height // 3
        )

    @property
    def _digits(self) -> int:
        return max(3, len(str(self._source.last_line)))

    def _wrap_window(self, height: int) -> None:
        """Wrap the text around the cursor, and scroll so that the cursor is on row `height`."""
        if not self.size.width:
            return
        source, width = self._source, self.size.width - self._digits - 6
        window = (self._offset - _WINDOW, self._offset + _WINDOW)
        lines = range(source.line_at(window[0]), source.line_at(window[1]) + 1)
        segments = [segment for line in lines for segment in source.segments(line, width, window)]
        self.show([SourceLine(segment.start, segment) for segment in segments], reset=True)
        self.move_to(bisect_right(segments, self._offset, key=lambda segment: segment.start) - 1)
        self.scroll_to_line(self.cursor - min(height, self.page_height - 1))
