"""Modal dialogs: a confirmation, with or without a list, a text input, and a choice from a list."""

from collections.abc import Iterable, Mapping
from typing import ClassVar, TypeVar

from rich.text import Text
from textual.app import ComposeResult
from textual.binding import BindingType
from textual.containers import Vertical
from textual.screen import ModalScreen
from textual.widget import Widget
from textual.widgets import OptionList, Static
from textual.widgets.option_list import Option

from skillscan_tui.tui.app_context import app_context
from skillscan_tui.tui.keys import SCROLLING, bindings
from skillscan_tui.tui.page import Page
from skillscan_tui.tui.widgets.key_bar import KeyBar
from skillscan_tui.tui.widgets.page_view import PageView
from skillscan_tui.tui.widgets.text_input import TextInput

T = TypeVar("T")
_MOVES = {"down": "cursor_down", "up": "cursor_up", "top": "first", "bottom": "last"}
_MAX_ITEMS = 2000
_MAX_LIST_HEIGHT = 20
_FRAME_HEIGHT = 7


class Dialog(ModalScreen[T | None]):
    """The base dialog. Enter returns `answer()`, and Esc returns None."""

    BINDINGS: ClassVar[list[BindingType]] = bindings("open", "back")

    def __init__(self, title: str, body: Text, verb: str, *fields: Widget) -> None:
        super().__init__()
        self._heading, self._body, self._verb, self._fields = title, body, verb, fields

    def on_mount(self) -> None:
        # Focus at once, or a fast typist's first keys would be lost.
        self.set_focus(next(iter(self._fields), None), scroll_visible=False)

    def answer(self) -> T:
        raise NotImplementedError

    def compose(self) -> ComposeResult:
        painter = app_context(self).painter
        with Vertical() as box:
            box.border_title = painter.content(Text(self._heading, "heading"))
            yield Static(painter.content(self._body))
            yield from self._fields
            yield KeyBar([("open", self._verb), ("back", "cancel")])

    async def action_do(self, id: str) -> None:
        if isinstance(self.focused, TextInput):
            await self.focused.wait_for_input()
        self.dismiss(self.answer() if id == "open" else None)


class ConfirmDialog(Dialog[bool]):
    def answer(self) -> bool:
        return True


class ListDialog(ConfirmDialog):
    """A confirmation that lists what it is about. A long list scrolls."""

    BINDINGS: ClassVar[list[BindingType]] = bindings(*SCROLLING)

    def __init__(
        self, title: str, body: Text, verb: str, items: Iterable[Text | tuple[Text, Text]]
    ) -> None:
        """An item may be a prefix and a text, which is then indented where it wraps."""
        self._items = list(items)
        self._list = PageView(self._write_page)
        fields = [self._list] if self._items else []
        super().__init__(title, body, verb, *fields)

    def _write_page(self, page: Page) -> None:
        for item in self._items[:_MAX_ITEMS]:
            prefix, text = item if isinstance(item, tuple) else (None, item)
            page.paragraph(text, prefix)
        if more := self._items[_MAX_ITEMS:]:
            page.note(Text(f"and {len(more):,} more", "muted"))
        # The title, the text, the keys and the border need the rest of the screen.
        room = self.size.height - self.query_one(Static).outer_size.height - _FRAME_HEIGHT
        self._list.styles.height = max(1, min(len(page.lines), room, _MAX_LIST_HEIGHT))

    async def action_do(self, id: str) -> None:
        if id in SCROLLING:
            self._list.move(id)
        else:
            await super().action_do(id)


class TextDialog(Dialog[str]):
    def __init__(self, title: str, body: Text, verb: str, value: str = "") -> None:
        self._input = TextInput(value, compact=True)
        super().__init__(title, body, verb, self._input)

    def answer(self) -> str:
        return self._input.value.strip()


class ChoiceDialog(Dialog[str]):
    BINDINGS: ClassVar[list[BindingType]] = bindings(*_MOVES)

    def __init__(self, title: str, body: Text, options: Mapping[str, str]) -> None:
        self._ids = list(options)
        self._list = OptionList(*map(Option, options.values()), markup=False, compact=True)
        super().__init__(title, body, "choose", self._list)

    def answer(self) -> str:
        return self._ids[self._list.highlighted or 0]

    async def action_do(self, id: str) -> None:
        if id in _MOVES:
            await self._list.run_action(_MOVES[id])
        else:
            await super().action_do(id)

    def on_option_list_option_selected(self) -> None:
        self.dismiss(self.answer())
