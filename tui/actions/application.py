"""The "Other" group of keys: edit, copy, export, theme, palette, help and quit."""

from textual.command import CommandPalette

from skillscan_tui.engine.errors import ScanError
from skillscan_tui.engine.reports.wording import evidence_places, file_and_line
from skillscan_tui.engine.text.escaping import one_line
from skillscan_tui.tui.actions.base import ActionGroup, next_choice
from skillscan_tui.tui.actions.export import ExportActions
from skillscan_tui.tui.app_context import app_context
from skillscan_tui.tui.screens.help import HelpScreen


class ApplicationActions(ActionGroup):
    async def edit(self) -> None:
        row, (*_, place) = self.places()
        await self.open_editor(row, place.file, place.line)

    def copy(self) -> None:
        row, entry = self.panes.entry_row, self.panes.entry
        if row is None or entry is None:
            raise ScanError("No finding is selected.")
        finding = entry.finding
        lines = [
            f"{finding.severity.name} {finding.rule.id} in {row.name}: {finding.title}",
            *(f"{file_and_line(place)}: {place.text}" for place in evidence_places(finding)),
            f"Why: {finding.rule.why}",
            f"Fix: {finding.rule.fix}",
        ]
        self.screen.app.copy_to_clipboard("\n".join(map(one_line, lines)))
        self.screen.show_status(f"Copied {finding.rule.id} at {file_and_line(finding.place)}.")

    async def export(self) -> None:
        await ExportActions(self.screen).start()

    def theme(self) -> None:
        app = app_context(self.screen)
        name = next_choice(self.screen.app.theme, list(app.themes))
        app.choose_theme(name)
        self.screen.show_status(f"Theme: {name}.")

    async def palette(self) -> None:
        await self.screen.app.push_screen(CommandPalette(placeholder="Search for an action…"))

    async def help(self) -> None:
        await self.screen.app.push_screen(HelpScreen())

    def quit(self) -> None:
        self.screen.app.exit()
