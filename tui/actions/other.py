"""What reaches outside the workbench, and what belongs to the app as a whole."""

import asyncio
import os
from functools import partial
from pathlib import Path

from rich.text import Text
from textual.app import SuspendNotSupported
from textual.command import CommandPalette

from skillscan_tui.engine.atomic import write_atomically
from skillscan_tui.engine.errors import ScanError
from skillscan_tui.engine.finding import Place
from skillscan_tui.engine.reports.options import Format, ReportOptions
from skillscan_tui.engine.reports.render import render
from skillscan_tui.engine.reports.wording import count, trail, where
from skillscan_tui.engine.row import Row
from skillscan_tui.engine.skill import UnitKind
from skillscan_tui.engine.visible import one_line
from skillscan_tui.tui.actions.base import Actions
from skillscan_tui.tui.actions.browsing import after
from skillscan_tui.tui.cli.destination import check_writable
from skillscan_tui.tui.editor import editor_command, run_editor
from skillscan_tui.tui.look import look
from skillscan_tui.tui.screens.dialogs import Choice, Confirmation, Prompt
from skillscan_tui.tui.screens.help import HelpScreen
from skillscan_tui.tui.words import said

# (what it is, the file name offered)
_EXPORTS = {
    "markdown": ("Markdown report", "skillscan-report.md"),
    "json": ("JSON report", "skillscan-report.json"),
    "sarif": ("SARIF report", "skillscan-report.sarif"),
    "terminal": ("Plain text report", "skillscan-report.txt"),
    "baseline": ("Baseline of your decisions", "skillscan-baseline.yaml"),
    "accept_all": ("Baseline that also accepts every open finding", "skillscan-baseline.yaml"),
}


class Other(Actions):
    async def edit(self) -> None:
        row, place = self.row, self.places()[-1]
        command = editor_command(_file_on_disk(row, place), place.line)
        app = self.screen.app
        try:
            # The scan goes on meanwhile, and the batch keeps it from drawing over the editor.
            with app.batch_update(), app.suspend():
                problem = await run_editor(command)
        except SuspendNotSupported:
            raise ScanError("This terminal cannot be handed to an editor.") from None
        app.refresh(layout=True)
        if row.id in self.scanner.rows:
            self.scanner.rescan(row.id)
        if problem:
            raise ScanError(problem)

    def copy(self) -> None:
        row, entry = self.row, self.board.entry
        if entry is None:
            raise ScanError("No finding is selected.")
        finding = entry.finding
        lines = [
            f"{finding.severity.name} {finding.rule.id} in {row.name}: {finding.title}",
            *(f"{where(place)}: {place.text}" for place in trail(finding)),
            f"Why: {finding.rule.why}",
            f"Fix: {finding.rule.fix}",
        ]
        self.screen.app.copy_to_clipboard("\n".join(map(one_line, lines)))
        self.screen.say(f"Copied {finding.rule.id} at {where(finding.place)}.")

    async def export(self) -> None:
        self._check_finished()
        body = Text(f"Of {count(len(self.scanner.rows), 'skill')}, whatever the filter.", "muted")
        options = {kind: title for kind, (title, _) in _EXPORTS.items()}
        await self.ask(Choice("Export", body, options), self._ask_path)

    def theme(self) -> None:
        app = look(self.screen)
        name = after(self.screen.app.theme, list(app.themes))
        app.choose_theme(name)
        self.screen.say(f"Theme: {name}.")

    async def palette(self) -> None:
        await self.screen.app.push_screen(CommandPalette(placeholder="Search for an action…"))

    async def help(self) -> None:
        await self.screen.app.push_screen(HelpScreen())

    def quit(self) -> None:
        self.screen.app.exit()

    def _check_finished(self) -> None:
        if not self.scanner.rows:
            raise ScanError("There are no skills to report on.")
        if self.scanner.busy:
            raise ScanError(f"Export needs a finished scan. {self.keys['cancel']} cancels it.")

    async def _ask_path(self, kind: str, typed: str = "", problem: str = "") -> None:
        title, name = _EXPORTS[kind]
        body = said(problem, "medium") if problem else said(f"Save in {Path.cwd()} as:", "muted")
        await self.ask(Prompt(title, body, "save", typed or name), partial(self._confirm, kind))

    async def _confirm(self, kind: str, typed: str) -> None:
        path = Path(os.path.expanduser(typed))
        try:
            check_writable(path)
        except ScanError as error:
            await self._ask_path(kind, typed, str(error))
            return
        # A baseline is merged into, so it loses nothing.
        if os.path.exists(path) and kind in tuple(Format):
            question = Confirmation("Replace the file?", said(f"{path} exists."), "replace")
            await self.ask(question, lambda _: self._write(kind, path))
        else:
            await self._write(kind, path)

    async def _write(self, kind: str, path: Path) -> None:
        self._check_finished()
        rows = list(self.scanner.rows.values())
        try:
            if kind in tuple(Format):
                options = ReportOptions(single=self.scanner.single, show_suppressed=True)
                data = (c.encode("utf-8", "backslashreplace") for c in render(kind, rows, options))
                await asyncio.to_thread(write_atomically, path, data)
            else:
                # Imported late: YAML is not needed for the first frame.
                from skillscan_tui.engine.triage.baseline import write_baseline

                await asyncio.to_thread(write_baseline, path, rows, decided_only=kind == "baseline")
        except OSError as error:
            raise ScanError(f"Cannot write {path}: {error.strerror}.") from None
        self.screen.say(f"Wrote {path}.")


def _file_on_disk(row: Row, place: Place) -> Path:
    if row.ref.temporary:
        raise ScanError("This skill came from a download or an archive, so edits would be lost.")
    path = row.ref.path if row.ref.kind is UnitKind.FILE else row.ref.path / place.file
    if not os.path.isfile(path):
        raise ScanError(f"{place.file} is not a file on disk that an editor could open.")
    if not path.resolve().is_relative_to(row.ref.path):
        raise ScanError(f"{place.file} leads out of the skill.")
    return path
