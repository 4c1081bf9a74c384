"""Gives widgets typed access to the app's painter, keymap and themes, without importing it."""

from collections.abc import Mapping
from typing import Protocol, cast

from textual.dom import DOMNode

from skillscan_tui.themes.loader import Theme
from skillscan_tui.tui.keys import Keymap
from skillscan_tui.tui.paint import Painter


class AppContext(Protocol):
    """The part of WorkbenchApp that widgets and screens use."""

    painter: Painter
    keys: Keymap
    themes: Mapping[str, Theme]

    def choose_theme(self, name: str) -> None: ...


def app_context(node: DOMNode) -> AppContext:
    return cast(AppContext, node.app)
