"""Lists every key."""

from itertools import zip_longest
from typing import ClassVar

from rich.text import Text
from textual.app import ComposeResult
from textual.binding import BindingType

from skillscan_tui.tui.app_context import app_context
from skillscan_tui.tui.keys import GROUPS, bindings
from skillscan_tui.tui.model.filter_query import SYNTAX
from skillscan_tui.tui.page import Page
from skillscan_tui.tui.screens.reader import Reader
from skillscan_tui.tui.styled_text import left_and_right
from skillscan_tui.tui.widgets.key_bar import KeyBar
from skillscan_tui.tui.widgets.page_view import PageView

_COLUMN = 36
_LAYOUTS = {
    1: [["Triage", "Find", "Scan", "Other", "Move"]],
    2: [["Triage", "Find", "Scan"], ["Other", "Move"]],
    3: [["Triage", "Find"], ["Scan", "Other"], ["Move"]],
}


class HelpScreen(Reader):
    BINDINGS: ClassVar[list[BindingType]] = bindings("help")

    def compose(self) -> ComposeResult:
        view = PageView(self._fill)
        view.border_title = "Keys"
        yield view
        yield KeyBar([("back", "close"), ("down", "scroll")], [("quit", "quit")])

    def _fill(self, page: Page) -> None:
        layout = _LAYOUTS[max(1, min(3, page.width // _COLUMN))]
        width = page.width // len(layout)
        columns = [self._column(groups) for groups in layout]
        for cells in zip_longest(*columns, fillvalue=Text()):
            page.line(Text.assemble(*(left_and_right(cell, Text(), width) for cell in cells)))
        page.section("Filter", Text(f"{SYNTAX}  analyzer:taint  is:open  is:accepted  is:changed"))
        remap = 'In config.toml, under [keymap], as in accept = "y". The palette shows the names.'
        page.section("Remap", Text(remap))

    def _column(self, groups: list[str]) -> list[Text]:
        lines = []
        for group in groups:
            actions = {a: " ".join(app_context(self).keys.all(a.id)) for a in GROUPS[group]}
            room = max(map(len, actions.values())) + 2
            lines += [Text(group, "heading")]
            lines += [Text.assemble((f"{k:<{room}}", "name"), a.help) for a, k in actions.items()]
            lines += [Text()]
        return lines[:-1]
