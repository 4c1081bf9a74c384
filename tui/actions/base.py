"""The base class of the action groups, with the helpers that they share."""

from collections.abc import Awaitable, Callable, Sequence
from functools import partial
from typing import TypeVar

from textual.app import SuspendNotSupported

from skillscan_tui.engine.errors import ScanError
from skillscan_tui.engine.model.finding import Place
from skillscan_tui.engine.model.row import Row
from skillscan_tui.engine.model.skill import Skill
from skillscan_tui.engine.reports.wording import evidence_places
from skillscan_tui.engine.text.phrases import pluralize
from skillscan_tui.tui.app_context import app_context
from skillscan_tui.tui.editor import editor_command, run_editor
from skillscan_tui.tui.keys import Keymap
from skillscan_tui.tui.screens.dialogs import Dialog
from skillscan_tui.tui.screens.source import SourceScreen
from skillscan_tui.tui.screens.workbench import WorkbenchScreen
from skillscan_tui.tui.widgets.details import EVIDENCE, LINT

T = TypeVar("T")


class ActionGroup:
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
    def targets(self) -> list[Row]:
        """The units that an action covers: the marked or the selected ones, with their members."""
        skills = self.panes.skills
        ids = [id for key in skills.marked for id in skills.unit_tree.covered(key)]
        rows = [row for id in dict.fromkeys(ids) if (row := self.scanner.rows.get(id))]
        if rows := rows or [r for r in self.panes.selection.rows if r.id in self.scanner.rows]:
            return rows
        raise ScanError("No skill is selected.")

    @property
    def targets_name(self) -> str:
        """What `targets` are, for a message."""
        if marked := self.panes.skills.marked:
            return f"{len(marked):,} marked"
        members = sum(row is not self.panes.selection.row for row in self.panes.selection.rows)
        name = self.panes.selection.name
        return f"{name} and its {pluralize(members, 'member')}" if members else name

    @property
    def row(self) -> Row:
        """The unit that has the selected finding, or else the selected one."""
        if row := self.panes.entry_row:
            return row
        raise ScanError("No skill is selected.")

    def places(self) -> tuple[Row, tuple[Place, ...]]:
        """The unit and the source locations under the cursor.

        That is the details pane's line, or else the selected finding's places, or else the main
        file.
        """
        details, entry = self.panes.details, self.panes.entry
        on_details = self.panes.active == "details" or details.tab == LINT
        if on_details and details.tab != EVIDENCE:
            target = details.target()
            if target and (row := self.scanner.rows.get(target.unit)):
                return row, (target.place,)
        elif entry:
            return self.row, evidence_places(entry.finding)
        row = self.panes.row or self.row
        return row, (Place(row.info.main if row.info else ""),)

    async def snapshot(self, row: Row) -> Skill:
        """The skill's files as they were scanned."""
        if row.info is None:
            raise ScanError(f"{row.name} has not been read.")
        if skill := await self.workspace.snapshots.fetch(row):
            return skill
        raise ScanError(
            f"{row.name} has changed since the scan. Press {self.keys['rescan']} first."
        )

    def rescan_file(self, unit: Row, file: str) -> None:
        """Rescan a unit after an edit to one of its files, and the others that have that file."""
        path = unit.ref.folder / file
        for row in list(self.scanner.rows.values()):
            folder = row.ref.folder
            name = path.relative_to(folder).as_posix() if path.is_relative_to(folder) else ""
            has_it = bool(row.info and any(each.path == name for each in row.info.components))
            if row.id == unit.id or has_it or folder == unit.ref.plugin_folder == row.ref.path:
                self.scanner.rescan(row.id)

    async def ask(self, dialog: Dialog[T], then: Callable[[T], Awaitable[None] | None]) -> None:
        """Open a dialog, and call `then` with the answer unless the user cancels."""

        async def answered(answer: T | None) -> None:
            if answer is not None:
                await self.screen.run_handler(partial(then, answer))

        await self.screen.app.push_screen(dialog, answered)

    async def open_editor(self, row: Row, file: str, line: int) -> None:
        """Hand the terminal to the user's editor, then rescan the skill."""
        # Imported late: the first frame needs no loader.
        from skillscan_tui.engine.fixes import editable_path

        command = editor_command(editable_path(row.ref, file), line)
        app = self.screen.app
        try:
            # The scan keeps running. `batch_update` stops it from drawing over the editor.
            with app.batch_update(), app.suspend():
                problem = await run_editor(command)
        except SuspendNotSupported:
            raise ScanError("This terminal cannot be handed to an editor.") from None
        app.refresh(layout=True)
        self.rescan_file(row, file)
        if problem:
            raise ScanError(problem)

    async def open_source(self) -> None:
        """Show the whole file at the location under the cursor."""
        row, places = self.places()
        await self.snapshot(row)
        source_of = partial(self.workspace.snapshots.source, row)
        if source_of(places[0].file) is None:
            raise ScanError(f"{places[0].file} has no text to show.")
        sources = {place.file: source_of(place.file) for place in places}
        await self.screen.app.push_screen(SourceScreen(row, places, sources.get))


def next_choice(current: str, choices: Sequence[str]) -> str:
    """The choice after `current`, wrapping around at the end."""
    return choices[(choices.index(current) + 1) % len(choices)]
