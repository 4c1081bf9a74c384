"""The base of the status bars: a widget that draws a few lines of styled text."""

from rich.text import Text
from textual.strip import Strip
from textual.widget import Widget

from skillscan_tui.tui.app_context import app_context


class Bar(Widget):
    ALLOW_SELECT = False

    def __init__(self) -> None:
        super().__init__()
        self._lines: list[Text] = []

    def draw(self, width: int) -> list[Text]:
        """The lines to show. Subclasses implement this."""
        raise NotImplementedError

    def update(self) -> None:
        """Repaint, if the text has changed."""
        if self.size.width and (lines := self.draw(self.size.width)) != self._lines:
            self._lines = lines
            self.refresh()

    def on_resize(self) -> None:
        self.update()

    def render_line(self, y: int) -> Strip:
        line = self._lines[y] if y < len(self._lines) else Text()
        return app_context(self).painter.strip(line, self.size.width, self.rich_style)
