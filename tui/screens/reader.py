"""A screen over the workbench that is only read: it scrolls, and Esc closes it."""

from typing import ClassVar

from textual.binding import BindingType
from textual.screen import ModalScreen

from skillscan_tui.tui.keys import SCROLLING, bindings
from skillscan_tui.tui.widgets.line_list import LineList


class Reader(ModalScreen[None]):
    BINDINGS: ClassVar[list[BindingType]] = bindings(*SCROLLING, "back")

    def action_do(self, id: str) -> None:
        if id in SCROLLING:
            for lines in self.query(LineList):
                lines.move(id)
        else:
            self.dismiss()
