"""Actions on whole units: reject, quarantine, restore and install."""

import asyncio
import os
from functools import partial
from typing import TYPE_CHECKING

from rich.text import Text

from skillscan_tui.engine.errors import FileChangedError, ScanError
from skillscan_tui.engine.model.row import Row
from skillscan_tui.engine.model.skill import UnitKind
from skillscan_tui.engine.reports.unit_counts import describe_units
from skillscan_tui.engine.text.escaping import one_line
from skillscan_tui.tui.actions.base import ActionGroup
from skillscan_tui.tui.screens.dialogs import ChoiceDialog, ConfirmDialog, ListDialog, TextDialog
from skillscan_tui.tui.styled_text import untrusted

if TYPE_CHECKING:
    from skillscan_tui.engine.guard.quarantine import HeldUnit


class ProtectionActions(ActionGroup):
    """It imports `engine.guard` late, since the first frame needs none of it."""

    async def reject(self) -> None:
        """Reject the units or, if all are rejected, offer to take that back."""
        triage, rows = self.workspace.triage, self._whole_units()
        if waiting := next((row for row in rows if row.info is None and row.busy), None):
            raise ScanError(f"{waiting.name} has not been scanned yet.")
        name = _name_of(rows)

        def finish(outcome: str) -> None:
            self.panes.skills.marked.clear()
            self.screen.retriage_rejections()
            self.screen.show_status(f"{outcome} {name}. {self.keys['undo']} undoes.")

        def reject(reason: str) -> None:
            triage.reject(rows, reason)
            finish("Rejected")

        def withdraw(_: bool) -> None:
            triage.withdraw_rejections(rows)
            finish("No longer rejected:")

        if (rejection := triage.rejection(rows[0])) and all(map(triage.rejection, rows)):
            body = Text.assemble(untrusted(name, "bold"), "\n", untrusted(rejection.describe()))
            await self.ask(ConfirmDialog("Withdraw the rejection?", body, "withdraw"), withdraw)
        else:
            effect = "The guard will deny it, and its files stay. Why do you reject it?"
            if triage.shares_reviews:
                effect = f"It is saved in the baseline, so CI fails on it. {effect}"
            body = Text.assemble(untrusted(name, "bold"), "\n", effect)
            await self.ask(TextDialog("Reject?", body, "reject"), reject)

    async def quarantine(self) -> None:
        from skillscan_tui.engine.guard import quarantine
        from skillscan_tui.engine.guard.shared_files import entry_line, is_shared_file
        from skillscan_tui.engine.intake.discovery.install_places import display_path

        rows = self._whole_units()
        if shared := next((row for row in rows if is_shared_file(row.ref)), None):
            if rows[1:]:
                raise ScanError(f"{shared.name} holds settings, so it is not moved. Unmark it.")
            entry = self.panes.entry
            line = entry_line(shared, entry.finding if entry else None)
            await self.open_editor(shared, shared.info.main if shared.info else shared.name, line)
            self.screen.show_status(f"{shared.name} holds other settings too, so it is not moved.")
            return
        paths = [await asyncio.to_thread(quarantine.paths_to_hold, [row.ref]) for row in rows]

        async def move(_: bool) -> None:
            held: list[HeldUnit] = []
            try:
                for row, each in zip(rows, paths, strict=True):
                    reason = row.rejection.reason if row.rejection else ""
                    reason = reason or row.verdict.reason
                    held.append(await asyncio.to_thread(quarantine.hold, row.name, each, reason))
            finally:
                if held:
                    self.workspace.file_undo.add(partial(self._undo_quarantine, held))
                await self._rediscover()
            self.screen.show_status(f"Quarantined {_name_of(rows)}. {self.keys['undo']} undoes.")

        effect = f"These move out of every agent's reach. {self.keys['restore']} brings them back."
        body = Text.assemble(untrusted(_name_of(rows), "bold"), "\n", effect)
        lines = (
            Text.assemble(
                untrusted(display_path(path)), ("  link" if os.path.islink(path) else "", "muted")
            )
            for each in paths
            for path in each
        )
        await self.ask(ListDialog("Quarantine?", body, "move", lines), move)

    async def restore(self) -> None:
        from skillscan_tui.engine.guard import quarantine

        units, errors = quarantine.list_held()
        for error in errors:
            self.screen.show_warning(error)
        if not units:
            raise ScanError("Nothing is in quarantine.")
        held = {unit.id: unit for unit in reversed(units)}

        async def restore(id: str) -> None:
            await asyncio.to_thread(quarantine.restore, held[id])
            await self._rediscover()
            self.screen.show_status(f"Restored {held[id].name}.")

        width = max(map(len, held))
        options = {id: f"{id:<{width}}  {one_line(unit.describe())}" for id, unit in held.items()}
        body = Text("The one that you choose goes back to where it was.")
        await self.ask(ChoiceDialog("Restore from quarantine", body, options), restore)

    async def install(self) -> None:
        from skillscan_tui.tui.actions.installing import InstallActions

        await InstallActions(self.screen).start()

    def _whole_units(self) -> list[Row]:
        """The targets, without the members of those among them."""
        if not self.panes.skills.marked and self.panes.selection.row is None:
            raise ScanError("Select a skill or a plugin, or mark several.")
        if self.panes.findings.all_skills and self.panes.active != "skills":
            return [self.row]
        rows = [row for row in self.targets if row.ref.kind is not UnitKind.MARKETPLACE]
        ids = {row.id for row in rows}
        if rows := [row for row in rows if ids.isdisjoint(row.ref.parents)]:
            return rows
        raise ScanError("This marketplace has none of its plugins here.")

    async def _undo_quarantine(self, units: "list[HeldUnit]") -> None:
        from skillscan_tui.engine.guard import quarantine

        try:
            for unit in units:
                if unit not in quarantine.list_held()[0]:
                    raise ScanError(f"{unit.name} is no longer in quarantine.")
                await asyncio.to_thread(quarantine.restore, unit)
        except ScanError as error:
            raise FileChangedError(str(error)) from None
        finally:
            await self._rediscover()
        self.screen.show_status(f"Restored {', '.join(unit.name for unit in units)}.")

    async def _rediscover(self) -> None:
        self.panes.skills.marked.clear()
        await self.scanner.refresh()


def _name_of(rows: list[Row]) -> str:
    return rows[0].name if len(rows) == 1 else describe_units([row.ref for row in rows])
