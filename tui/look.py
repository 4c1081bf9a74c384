"""What widgets need from the app, without importing it."""

from collections.abc import Mapping
from typing import Protocol, cast

from textual.dom import DOMNode

from skillscan_tui.themes.loader import Theme
from skillscan_tui.tui.keys import Keymap
from skillscan_tui.tui.paint import Painter


class Look(Protocol):
    painter: Painter
    keys: Keymap
    themes: Mapping[str, Theme]

    def choose_theme(self, name: str) -> None: ...


def look(node: DOMNode) -> Look:
    return cast(Look, node.app)
