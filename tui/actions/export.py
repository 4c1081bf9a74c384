"""The export action: asks for a format and a path, then writes a report or a baseline."""

import asyncio
import os
from functools import partial
from pathlib import Path

from rich.text import Text

from skillscan_tui.engine.errors import ScanError
from skillscan_tui.engine.reports.formats import Format
from skillscan_tui.engine.reports.options import ReportOptions
from skillscan_tui.engine.reports.render import render
from skillscan_tui.engine.reports.unit_counts import describe_units
from skillscan_tui.engine.storage.disk_errors import describe_error
from skillscan_tui.engine.storage.writing import check_writable, write_atomically
from skillscan_tui.tui.actions.base import ActionGroup
from skillscan_tui.tui.screens.dialogs import ChoiceDialog, ConfirmDialog, TextDialog
from skillscan_tui.tui.styled_text import untrusted

# Markdown is offered first, and plain text last.
_FORMATS = sorted(Format, key=lambda f: (f is not Format.MARKDOWN, f is Format.TERMINAL))
# The title and the suggested file name of each kind of export.
_EXPORTS = {
    **{f.value: (f.spec.title, f"skillscan-report{f.spec.suffixes[0]}") for f in _FORMATS},
    "baseline": ("Baseline of your decisions", "skillscan-baseline.yaml"),
    "accept_all": ("Baseline that also accepts every open finding", "skillscan-baseline.yaml"),
}


class ExportActions(ActionGroup):
    async def start(self) -> None:
        self._check_finished()
        units = describe_units([row.ref for row in self.scanner.rows.values()])
        body = Text(f"Of {units}, whatever the filter.", "muted")
        options = {kind: title for kind, (title, _) in _EXPORTS.items()}
        await self.ask(ChoiceDialog("Export", body, options), self._ask_path)

    def _check_finished(self) -> None:
        if not self.scanner.rows:
            raise ScanError("There are no skills to report on.")
        if self.scanner.busy:
            raise ScanError(f"Export needs a finished scan. {self.keys['cancel']} cancels it.")

    async def _ask_path(self, kind: str, typed: str = "", problem: str = "") -> None:
        """Ask where to save. After a bad path, ask again with `typed` and the `problem` shown."""
        title, name = _EXPORTS[kind]
        body = (
            untrusted(problem, "medium")
            if problem
            else untrusted(f"Save in {Path.cwd()} as:", "muted")
        )
        if (skill := self._enclosing_skill(Path.cwd())) and kind in tuple(Format):
            name = os.path.join(os.path.relpath(skill.parent), name)
        await self.ask(TextDialog(title, body, "save", typed or name), partial(self._confirm, kind))

    def _enclosing_skill(self, folder: Path) -> Path | None:
        """The path of the outermost scanned skill that contains `folder`, if any."""
        real = Path(os.path.realpath(folder))
        skills = (row.ref.path for row in self.scanner.rows.values())
        return min(filter(real.is_relative_to, skills), default=None)

    async def _confirm(self, kind: str, typed: str) -> None:
        path = Path(os.path.expanduser(typed))
        try:
            check_writable(path)
        except ScanError as error:
            await self._ask_path(kind, typed, str(error))
            return
        # Only a report needs confirming. A baseline is merged with the existing file, and scans
        # that use it skip it.
        if kind in tuple(Format) and (question := self._confirmation_needed(path)):
            await self.ask(question, lambda _: self._write(kind, path))
        else:
            await self._write(kind, path)

    def _confirmation_needed(self, report: Path) -> ConfirmDialog | None:
        """A dialog to show first, if the report would replace a file or land inside a skill."""
        if os.path.exists(report):
            return ConfirmDialog("Replace the file?", untrusted(f"{report} exists."), "replace")
        if skill := self._enclosing_skill(report.parent):
            risk = f"It would be scanned as part of {skill.name}, and change its findings."
            return ConfirmDialog("Save inside the skill?", untrusted(risk), "save")
        return None

    async def _write(self, kind: str, path: Path) -> None:
        self._check_finished()
        rows = list(self.scanner.rows.values())
        try:
            if kind in tuple(Format):
                options = ReportOptions(
                    single=self.scanner.single, show_suppressed=True, left_out=self.scanner.left_out
                )
                data = (c.encode("utf-8", "backslashreplace") for c in render(kind, rows, options))
                await asyncio.to_thread(write_atomically, path, data)
            else:
                # Imported late: YAML is not needed for the first frame.
                from skillscan_tui.engine.triage.baseline.store import write_baseline

                await asyncio.to_thread(write_baseline, path, rows, decided_only=kind == "baseline")
        except OSError as error:
            raise ScanError(f"Cannot write {path}: {describe_error(error)}.") from None
        self.screen.show_status(f"Wrote {path}.")
