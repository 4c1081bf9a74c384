"""What the groups of actions share. A method named like an action's id performs it."""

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
    def __init__(self, screen: WorkbenchScreen) -> None:
        self.screen = screen
        self.board = screen.board
        self.workspace = screen.workspace
        self.scanner = screen.workspace.scanner

    @property
    def keys(self) -> Keymap:
        return app_context(self.screen).keys

    @property
    def row(self) -> Row:
        if self.board.row is None:
            raise ScanError("No skill is selected.")
        return self.board.row

    def places(self) -> tuple[Place, ...]:
        """What the cursor points at: a line of the details pane, a finding, or the main file."""
        details, entry = self.board.details, self.board.entry
        if self.board.active == "details" and details.tab != EVIDENCE:
            if place := details.place():
                return (place,)
        elif entry:
            return evidence_places(entry.finding)
        return (Place(self.row.info.main if self.row.info else ""),)

    async def snapshot(self, row: Row) -> Skill:
        if row.info is None:
            raise ScanError(f"{row.name} has not been read.")
        if skill := await self.workspace.fetch_snapshot(row):
            return skill
        raise ScanError(
            f"{row.name} has changed since the scan. Press {self.keys['rescan']} first."
        )

    async def ask(self, dialog: Dialog[T], then: Callable[[T], Awaitable[None] | None]) -> None:
        """Open a dialog, and unless it is cancelled, go on with its answer."""

        async def answered(answer: T | None) -> None:
            if answer is not None:
                await self.screen.attempt(partial(then, answer))

        await self.screen.app.push_screen(dialog, answered)

    async def read(self) -> None:
        row, places = self.row, self.places()
        await self.snapshot(row)
        source_of = partial(self.workspace.source, row)
        if source_of(places[0].file) is None:
            raise ScanError(f"{places[0].file} has no text to show.")
        sources = {place.file: source_of(place.file) for place in places}
        await self.screen.app.push_screen(SourceScreen(row, places, sources.get))
