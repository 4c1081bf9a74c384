"""The titled border around each of the four panes."""

from rich.text import Text
from textual import events
from textual.containers import Vertical
from textual.widget import Widget

from skillscan_tui.tui.app_context import app_context
from skillscan_tui.tui.widgets.line_list import LineList


class Pane(Vertical):
    def __init__(self, action: str, *children: Widget) -> None:
        """`action` is the id of the action that focuses this pane."""
        super().__init__(*children, id=f"{action}-pane")
        self.action = action
        self._title: tuple[Text, object] | None = None

    def set_title(self, name: Text, focused: bool) -> None:
        """Set the title after the pane's key. Focus inverts the key, so it shows without colour."""
        painter, key = app_context(self).painter, app_context(self).keys[self.action]
        badge = Text(f" {key} ", "accent.badge") if focused else Text(f" {key} ", "muted")
        # In the narrow layout the border has no corners and adds no space after the title.
        title = Text.assemble(
            badge, " " if focused else "", name, " " if self.screen.has_class("narrow") else ""
        )
        if (title, painter) != self._title:
            self._title = (title, painter)
            self.border_title = painter.content(title)

    def on_click(self, _: events.Click) -> None:
        self.query_one(LineList).focus()
