"""Shows a page, and builds it again whenever its width changes."""

from collections.abc import Callable

from rich.text import Text

from skillscan_tui.tui.app_context import app_context
from skillscan_tui.tui.page import Line, Page
from skillscan_tui.tui.widgets.line_list import LineList


class PageView(LineList[Line]):
    def __init__(self, build: Callable[[Page], None], id: str | None = None) -> None:
        super().__init__(id=id)
        self._build = build
        self._built_for = self.size
        self.has_cursor = False

    def rebuild(self, reset: bool = False) -> None:
        self._built_for = size = self.size
        if size.width:
            # Room for the cursor's edge, a margin and the scroll bar.
            page = Page(app_context(self).painter, size.width - 3, size.height)
            self._build(page)
            self.show(page.lines, reset)

    def draw(self, item: Line, width: int) -> Text:
        return item.text

    def on_resize(self) -> None:
        if self.size != self._built_for:
            self.rebuild()
