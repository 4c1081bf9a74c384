"""The base of screens that only show text. They scroll, and Esc closes them."""

from typing import ClassVar

from textual.binding import BindingType
from textual.screen import ModalScreen

from skillscan_tui.tui.keys import SCROLLING, bindings
from skillscan_tui.tui.widgets.line_list import LineList


class ReadOnlyScreen(ModalScreen[None]):
    BINDINGS: ClassVar[list[BindingType]] = bindings(*SCROLLING, "back")

    def action_do(self, id: str) -> None:
        if id in SCROLLING:
            for lines in self.query(LineList):
                lines.move(id)
        else:
            self.dismiss()
