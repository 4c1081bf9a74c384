"""The base class of the action groups, with the helpers that they share."""

from collections.abc import Awaitable, Callable
from functools import partial
from typing import TypeVar

from skillscan_tui.engine.errors import ScanError
from skillscan_tui.engine.model.finding import Place
from skillscan_tui.engine.model.row import Row
from skillscan_tui.engine.model.skill import Skill
from skillscan_tui.engine.reports.wording import evidence_places
from skillscan_tui.tui.app_context import app_context
from skillscan_tui.tui.keys import Keymap
from skillscan_tui.tui.screens.dialogs import Dialog
from skillscan_tui.tui.screens.source import SourceScreen
from skillscan_tui.tui.screens.workbench import WorkbenchScreen
from skillscan_tui.tui.widgets.details import EVIDENCE

T = TypeVar("T")


class Actions:
    """A group of actions. Each public method named after an action's id performs that action.

    An action reports a problem by raising ScanError, and the screen shows the message.
    """

    def __init__(self, screen: WorkbenchScreen) -> None:
        self.screen = screen
        self.panes = screen.panes
        self.workspace = screen.workspace
        self.scanner = screen.workspace.scanner

    @property
    def keys(self) -> Keymap:
        return app_context(self.screen).keys

    @property
    def row(self) -> Row:
        """The selected skill."""
        if self.panes.row is None:
            raise ScanError("No skill is selected.")
        return self.panes.row

    def places(self) -> tuple[Place, ...]:
        """The source locations under the cursor.

        That is the details pane's line, or else the selected finding's places, or else the main
        file.
        """
        details, entry = self.panes.details, self.panes.entry
        if self.panes.active == "details" and details.tab != EVIDENCE:
            if place := details.place():
                return (place,)
        elif entry:
            return evidence_places(entry.finding)
        return (Place(self.row.info.main if self.row.info else ""),)

    async def snapshot(self, row: Row) -> Skill:
        """The skill's files as they were scanned."""
        if row.info is None:
            raise ScanError(f"{row.name} has not been read.")
        if skill := await self.workspace.fetch_snapshot(row):
            return skill
        raise ScanError(
            f"{row.name} has changed since the scan. Press {self.keys['rescan']} first."
        )

    async def ask(self, dialog: Dialog[T], then: Callable[[T], Awaitable[None] | None]) -> None:
        """Open a dialog, and call `then` with the answer unless the user cancels."""

        async def answered(answer: T | None) -> None:
            if answer is not None:
                await self.screen.run_handler(partial(then, answer))

        await self.screen.app.push_screen(dialog, answered)

    async def open_source(self) -> None:
        """Show the whole file at the location under the cursor."""
        row, places = self.row, self.places()
        await self.snapshot(row)
        source_of = partial(self.workspace.source, row)
        if source_of(places[0].file) is None:
            raise ScanError(f"{places[0].file} has no text to show.")
        sources = {place.file: source_of(place.file) for place in places}
        await self.screen.app.push_screen(SourceScreen(row, places, sources.get))
