"""Actions that move the cursor, the focus and the selected tab."""

from dataclasses import replace
from functools import partialmethod

from skillscan_tui.tui.actions.base import Actions
from skillscan_tui.tui.model.filter_query import FilterQuery
from skillscan_tui.tui.widgets.details import COVERAGE, EVIDENCE, TABS
from skillscan_tui.tui.widgets.line_list import LineList
from skillscan_tui.tui.widgets.pane_grid import PANES

_PARENT_PANE = {
    "details": "findings",
    "findings": "skills",
    "analyzers": "skills",
    "skills": "skills",
}


class NavigationActions(Actions):
    def _move(self, action: str) -> None:
        self.panes.get_widget_by_id(self.panes.active, LineList).move(action)

    def _move_skill(self, action: str) -> None:
        """Move the cursor in the skills pane, whichever pane has the focus."""
        active, self.panes.active = self.panes.active, "skills"
        self.panes.skills.move(action)
        self.panes.sync()
        self.panes.active = active

    def _focus(self, pane: str) -> None:
        self.panes.skills.anchored = True
        self.screen.focus_pane(pane)

    def _cycle_pane(self, step: int) -> None:
        self._focus(PANES[(PANES.index(self.panes.active) + step) % len(PANES)])

    def _cycle_tab(self, step: int) -> None:
        details = self.panes.details
        details.tab = TABS[(TABS.index(details.tab) + step) % len(TABS)]

    down = partialmethod(_move, "down")
    up = partialmethod(_move, "up")
    top = partialmethod(_move, "top")
    bottom = partialmethod(_move, "bottom")
    page_down = partialmethod(_move, "page_down")
    page_up = partialmethod(_move, "page_up")
    next_skill = partialmethod(_move_skill, "down")
    previous_skill = partialmethod(_move_skill, "up")
    skills = partialmethod(_focus, "skills")
    findings = partialmethod(_focus, "findings")
    analyzers = partialmethod(_focus, "analyzers")
    details = partialmethod(_focus, "details")
    next_pane = partialmethod(_cycle_pane, 1)
    previous_pane = partialmethod(_cycle_pane, -1)
    next_tab = partialmethod(_cycle_tab, 1)
    previous_tab = partialmethod(_cycle_tab, -1)

    def zoom(self) -> None:
        self.panes.toggle_class("zoomed")

    async def open(self) -> None:
        """Drill in: from a skill to its findings, from a finding to its evidence, then the file."""
        panes = self.panes
        if self.screen.filtering:
            self._focus(panes.active)
        elif panes.active == "skills":
            self._focus("findings")
        elif panes.active == "analyzers":
            self._open_analyzer()
        elif panes.active == "findings":
            panes.details.tab = EVIDENCE if panes.entry else panes.details.tab
            self._focus("details")
        else:
            await self.open_source()

    def back(self) -> None:
        """Undo the latest narrowing (filter input, marks, zoom, filter), or go up one pane."""
        panes = self.panes
        if self.screen.filtering:
            self._set_filter("")
            self._focus(panes.active)
        elif panes.findings.marked:
            panes.findings.marked.clear()
            panes.findings.refresh()
        elif panes.has_class("zoomed"):
            self.zoom()
        elif panes.options.query and panes.active != "details":
            self._set_filter("")
        else:
            self._focus(_PARENT_PANE[panes.active])

    def _open_analyzer(self) -> None:
        """Show the selected analyzer's findings, or the Coverage tab if it has none."""
        current = self.panes.analyzers.current
        if current and current.open_findings:
            self._focus("findings")
            self._set_filter(f"analyzer:{current.key}")
        else:
            self.panes.details.tab = COVERAGE
            self._focus("details")

    def _set_filter(self, text: str) -> None:
        self.screen.filter.value = text
        self.panes.set_options(replace(self.panes.options, query=FilterQuery(text)))
