"""Filtering, sorting and grouping the findings, and reading the file."""

from collections.abc import Sequence
from dataclasses import replace

from skillscan_tui.tui.actions.base import Actions
from skillscan_tui.tui.model.finding_list import GROUPS, SORTS


class FilterActions(Actions):
    def filter(self) -> None:
        self.screen.add_class("filtering")
        self.screen.set_focus(self.screen.filter, scroll_visible=False)
        self.screen.filter.action_end()

    def sort(self) -> None:
        options = self.board.options
        self.board.relist(replace(options, sort=after(options.sort, SORTS)))
        self.screen.say(f"Sorted by {self.board.options.sort}.")

    def group(self) -> None:
        group = after(self.board.options.group, GROUPS)
        self.board.relist(replace(self.board.options, group=group))
        self.screen.say(f"Grouped by {group}." if group else "Not grouped.")

    def all_skills(self) -> None:
        self.screen.go_to("findings")
        self.board.findings.marked.clear()
        self.board.relist(self.board.options, all_skills=not self.board.findings.all_skills)

    def show_decided(self) -> None:
        decided = not self.board.options.decided
        self.board.relist(replace(self.board.options, decided=decided))
        self.screen.say(f"Decided findings are {'shown' if decided else 'hidden'}.")

    async def read_file(self) -> None:
        await self.read()


def after(current: str, choices: Sequence[str]) -> str:
    return choices[(choices.index(current) + 1) % len(choices)]
