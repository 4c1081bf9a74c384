"""What widgets need from the app, without importing it."""

from collections.abc import Mapping
from typing import Protocol, cast

from textual.dom import DOMNode

from skillscan_tui.themes.loader import Theme
from skillscan_tui.tui.keys import Keymap
from skillscan_tui.tui.paint import Painter


class AppContext(Protocol):
    painter: Painter
    keys: Keymap
    themes: Mapping[str, Theme]

    def choose_theme(self, name: str) -> None: ...


def app_context(node: DOMNode) -> AppContext:
    return cast(AppContext, node.app)
