"""The fix action: shows the diff of a mechanical fix, writes it, and takes it back."""

import asyncio
from contextlib import suppress
from functools import partial
from typing import TYPE_CHECKING

from rich.text import Text

from skillscan_tui.engine.errors import FileChangedError, ScanError
from skillscan_tui.engine.model.fix import Fix
from skillscan_tui.engine.model.lint import LintProblem
from skillscan_tui.engine.model.row import Row
from skillscan_tui.engine.model.verdict import lower_first
from skillscan_tui.tui.actions.base import ActionGroup
from skillscan_tui.tui.diff_text import styled_diff
from skillscan_tui.tui.screens.dialogs import ListDialog
from skillscan_tui.tui.screens.workbench import WorkbenchScreen
from skillscan_tui.tui.styled_text import untrusted
from skillscan_tui.tui.widgets.details import LINT

if TYPE_CHECKING:
    from skillscan_tui.engine.fixes import PreparedFix

_MAX_WAIT_SECONDS = 5


class FixActions(ActionGroup):
    def __init__(self, screen: WorkbenchScreen) -> None:
        super().__init__(screen)
        self._last_fixed = ""

    async def start(self) -> None:
        # Imported late: the first frame needs no loader and no diff.
        from skillscan_tui.engine.fixes import prepare_fix

        await self._wait_for_rescan()
        row, fix = await self._selected_fix()
        where = _file_name(row, fix)
        try:
            prepared = prepare_fix(row.ref, fix)
        except FileChangedError:
            self.rescan_file(row, fix.file)
            raise

        def write(_: bool) -> None:
            try:
                prepared.apply()
            finally:
                self.rescan_file(row, fix.file)
            self._last_fixed = row.id
            self.workspace.file_undo.add(partial(self._undo, row, prepared))
            self.screen.show_status(f"Wrote {where}. {self.keys['undo']} undoes.")

        body = Text.assemble(untrusted(fix.title, "bold"), "\n", untrusted(where, "muted"))
        lines = ((line.prefix, line.text) for line in styled_diff(prepared.diff))
        await self.ask(ListDialog("Write this fix?", body, "write", lines), write)

    async def _undo(self, row: Row, prepared: "PreparedFix") -> None:
        prepared.undo()
        self.rescan_file(row, prepared.fix.file)
        where, title = _file_name(row, prepared.fix), lower_first(prepared.fix.title)
        self.screen.show_status(f"Undid the fix to {where}: {title}.")

    async def _wait_for_rescan(self) -> None:
        """Let the last fix be scanned and linted, so that the key can be pressed again at once."""
        with suppress(TimeoutError):
            async with asyncio.timeout(_MAX_WAIT_SECONDS):
                while (row := self.scanner.rows.get(self._last_fixed)) and not row.static_done:
                    await asyncio.sleep(0.01)
                self.screen.sync()
                if row and self.panes.details.tab == LINT:
                    await self.workspace.lint.update([row], self.screen.sync)

    async def _selected_fix(self) -> tuple[Row, Fix]:
        """The fix for the lint problem under the cursor or, in other tabs, for the finding."""
        details = self.panes.details
        if details.tab == LINT and (target := details.target()):
            row, problem = self.scanner.rows.get(target.unit), target.subject
            if row and isinstance(problem, LintProblem) and problem.fix:
                return row, problem.fix
        elif details.tab != LINT and self.panes.entry:
            await self.snapshot(self.row)
            self.panes.sync()
            if details.fix:
                return self.row, details.fix
        else:
            raise ScanError("Select a finding, or a problem in the Lint tab, to fix.")
        raise ScanError(f"That has no mechanical fix. {self.keys['edit']} opens it in your editor.")


def _file_name(row: Row, fix: Fix) -> str:
    """The file's path with its unit's folder, since every skill has a SKILL.md."""
    return f"{row.ref.folder.name}/{fix.file}"
