"""The source screen: shows a whole file, and steps through a flow from source to sink."""

from collections.abc import Callable, Sequence
from typing import ClassVar

from rich.text import Text
from textual.app import ComposeResult
from textual.binding import BindingType

from skillscan_tui.engine.model.finding import Place
from skillscan_tui.engine.model.row import Row
from skillscan_tui.engine.reports.wording import evidence_places
from skillscan_tui.tui.app_context import app_context
from skillscan_tui.tui.keys import bindings
from skillscan_tui.tui.model.source_text import SourceText
from skillscan_tui.tui.screens.read_only import ReadOnlyScreen
from skillscan_tui.tui.styled_text import dot_joined, severity_style, untrusted
from skillscan_tui.tui.widgets.key_bar import KeyBar
from skillscan_tui.tui.widgets.source_view import SourceView

_STEPS = {"next_tab": 1, "open": 1, "previous_tab": -1}


class SourceScreen(ReadOnlyScreen):
    BINDINGS: ClassVar[list[BindingType]] = bindings(*_STEPS, "read_file")

    def __init__(
        self, row: Row, places: Sequence[Place], source_of: Callable[[str], SourceText | None]
    ) -> None:
        super().__init__()
        self._row = row
        self._places = places
        self._source_of = source_of
        self._step = 0
        self._view = SourceView()

    def compose(self) -> ComposeResult:
        steps = [("next_tab", "next step"), ("previous_tab", "previous step")]
        yield self._view
        hints = [("back", "back"), *(steps if len(self._places) > 1 else [])]
        yield KeyBar([*hints, ("down", "down"), ("page_down", "page")], [("quit", "quit")])

    def on_mount(self) -> None:
        self._show()

    def action_do(self, id: str) -> None:
        if id in _STEPS:
            self._step = (self._step + _STEPS[id]) % len(self._places)
            self._show()
        else:
            super().action_do(id)

    def _show(self) -> None:
        place = self._places[self._step]
        source = self._source_of(place.file) or SourceText("")
        marks = [
            (*source.span(step), f"{severity_style(finding.severity)}.span")
            for finding in reversed(self._row.open_findings)
            for step in evidence_places(finding)
            if step.file == place.file and not self._row.cells[finding.analyzer].stale
        ]
        self._view.open(
            source, [*marks, (*source.span(place), "accent.span")], source.span(place)[0]
        )
        step = f"step {self._step + 1} of {len(self._places)}" if len(self._places) > 1 else ""
        title = dot_joined(
            untrusted(self._row.name),
            untrusted(place.file, "heading"),
            Text(step),
            untrusted(place.label),
        )
        self._view.border_title = app_context(self).painter.content(title)
