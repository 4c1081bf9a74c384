"""Moving the cursor and the focus."""

from dataclasses import replace
from functools import partialmethod

from skillscan_tui.tui.actions.base import Actions
from skillscan_tui.tui.model.filter_query import Query
from skillscan_tui.tui.widgets.details import COVERAGE, EVIDENCE, TABS
from skillscan_tui.tui.widgets.line_list import LineList
from skillscan_tui.tui.widgets.pane_grid import PANES

_BEFORE = {"details": "findings", "findings": "skills", "analyzers": "skills", "skills": "skills"}


class NavigationActions(Actions):
    def _move(self, action: str) -> None:
        self.board.get_widget_by_id(self.board.active, LineList).move(action)

    def _move_skill(self, action: str) -> None:
        active, self.board.active = self.board.active, "skills"
        self.board.skills.move(action)
        self.board.sync()
        self.board.active = active

    def _go(self, pane: str) -> None:
        self.board.skills.anchored = True
        self.screen.go_to(pane)

    def _step_pane(self, step: int) -> None:
        self._go(PANES[(PANES.index(self.board.active) + step) % len(PANES)])

    def _step_tab(self, step: int) -> None:
        details = self.board.details
        details.tab = TABS[(TABS.index(details.tab) + step) % len(TABS)]

    down = partialmethod(_move, "down")
    up = partialmethod(_move, "up")
    top = partialmethod(_move, "top")
    bottom = partialmethod(_move, "bottom")
    page_down = partialmethod(_move, "page_down")
    page_up = partialmethod(_move, "page_up")
    next_skill = partialmethod(_move_skill, "down")
    previous_skill = partialmethod(_move_skill, "up")
    skills = partialmethod(_go, "skills")
    findings = partialmethod(_go, "findings")
    analyzers = partialmethod(_go, "analyzers")
    details = partialmethod(_go, "details")
    next_pane = partialmethod(_step_pane, 1)
    previous_pane = partialmethod(_step_pane, -1)
    next_tab = partialmethod(_step_tab, 1)
    previous_tab = partialmethod(_step_tab, -1)

    def zoom(self) -> None:
        self.board.toggle_class("zoomed")

    async def open(self) -> None:
        board = self.board
        if self.screen.filtering:
            self._go(board.active)
        elif board.active == "skills":
            self._go("findings")
        elif board.active == "analyzers":
            self._open_analyzer()
        elif board.active == "findings":
            board.details.tab = EVIDENCE if board.entry else board.details.tab
            self._go("details")
        else:
            await self.read()

    def back(self) -> None:
        board = self.board
        if self.screen.filtering:
            self._set_filter("")
            self._go(board.active)
        elif board.findings.marked:
            board.findings.marked.clear()
            board.findings.refresh()
        elif board.has_class("zoomed"):
            self.zoom()
        elif board.options.query and board.active != "details":
            self._set_filter("")
        else:
            self._go(_BEFORE[board.active])

    def _open_analyzer(self) -> None:
        """Its findings if it has any, or else its part of the ledger."""
        current = self.board.analyzers.current
        if current and current.open_findings:
            self._go("findings")
            self._set_filter(f"analyzer:{current.key}")
        else:
            self.board.details.tab = COVERAGE
            self._go("details")

    def _set_filter(self, text: str) -> None:
        self.screen.filter.value = text
        self.board.relist(replace(self.board.options, query=Query(text)))
