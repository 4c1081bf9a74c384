"""Actions that filter, sort and group the findings, and open the whole file."""

from dataclasses import replace

from skillscan_tui.tui.actions.base import ActionGroup, next_choice
from skillscan_tui.tui.model.finding_list import GROUPINGS, SORTS


class FilterActions(ActionGroup):
    def filter(self) -> None:
        self.screen.add_class("filtering")
        self.screen.set_focus(self.screen.filter, scroll_visible=False)
        self.screen.filter.action_end()

    def sort(self) -> None:
        options = self.panes.options
        self.panes.set_options(replace(options, sort=next_choice(options.sort, SORTS)))
        self.screen.show_status(f"Sorted by {self.panes.options.sort}.")

    def group(self) -> None:
        group = next_choice(self.panes.options.group, GROUPINGS)
        self.panes.set_options(replace(self.panes.options, group=group))
        self.screen.show_status(f"Grouped by {group}." if group else "Not grouped.")

    def all_skills(self) -> None:
        self.screen.focus_pane("findings")
        self.panes.findings.marked.clear()
        self.panes.set_options(self.panes.options, all_skills=not self.panes.findings.all_skills)

    def show_decided(self) -> None:
        decided = not self.panes.options.decided
        self.panes.set_options(replace(self.panes.options, decided=decided))
        self.screen.show_status(f"Decided findings are {'shown' if decided else 'hidden'}.")

    async def read_file(self) -> None:
        await self.open_source()
