"""Actions that move the cursor, the focus and the selected tab, and that fold the tree."""

from functools import partialmethod

from skillscan_tui.engine.errors import ScanError
from skillscan_tui.engine.model.capability import Capability
from skillscan_tui.tui.actions.base import ActionGroup
from skillscan_tui.tui.model.change_review import ChangedFile
from skillscan_tui.tui.model.filter_query import FilterQuery, capability_filter
from skillscan_tui.tui.screens.dialogs import ChoiceDialog
from skillscan_tui.tui.styled_text import untrusted
from skillscan_tui.tui.widgets.details import CHANGES, COVERAGE, EVIDENCE
from skillscan_tui.tui.widgets.line_list import LineList
from skillscan_tui.tui.widgets.pane_layout import PANES

_PARENT_PANE = {
    "details": "findings",
    "findings": "skills",
    "analyzers": "skills",
    "skills": "skills",
}


class NavigationActions(ActionGroup):
    def _move(self, action: str) -> None:
        details = self.panes.details
        is_at_end = details.scroll_offset.y + details.page_height >= len(details.items)
        if self.panes.active == "details" and details.file and action == "page_down" and is_at_end:
            self._step_file(1)
        else:
            self.panes.get_widget_by_id(self.panes.active, LineList).move(action)

    def _move_skill(self, action: str) -> None:
        """Move the cursor in the skills pane, whichever pane has the focus."""
        self.panes.skills.move(action)
        self._follow_skill_cursor()

    def _follow_skill_cursor(self) -> None:
        active, self.panes.active = self.panes.active, "skills"
        self.panes.sync()
        self.panes.active = active

    def _focus(self, pane: str) -> None:
        self.panes.skills.anchored = True
        self.screen.focus_pane(pane)

    def _cycle_pane(self, step: int) -> None:
        self._focus(PANES[(PANES.index(self.panes.active) + step) % len(PANES)])

    def _cycle_tab(self, step: int) -> None:
        self.panes.details.cycle_tab(step)

    def _step_file(self, step: int) -> None:
        """Show the next or the previous changed file. The summary lies between last and first."""
        details = self.panes.details
        if not any(row.changed_since_approval for row in self.panes.selection.rows):
            raise ScanError("Nothing here has changed since an approval.")
        if details.tab == CHANGES:
            pages = [None, *range(len(details.files))]
            details.file_index = pages[(pages.index(details.file_index) + step) % len(pages)]
        details.chosen_tab = CHANGES
        self._focus("details")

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
    next_file = partialmethod(_step_file, 1)
    previous_file = partialmethod(_step_file, -1)

    def unfold(self) -> None:
        skills = self.panes.skills
        if (line := skills.current) and line.is_open is not None:
            if line.is_open:
                self._move_skill("down")
            else:
                skills.set_open(line.key, True)

    def fold(self) -> None:
        skills = self.panes.skills
        if line := skills.current:
            if line.is_open:
                skills.set_open(line.key, False)
            else:
                skills.select(next(iter(skills.unit_tree.ancestors(line.key)), line.key))
            self._follow_skill_cursor()

    def fold_all(self) -> None:
        skills = self.panes.skills
        if line := skills.current:
            is_any_open = skills.unit_tree.has_open_plugin(skills.lines)
            skills.unit_tree.set_all_open(not is_any_open)
            skills.refold(line.key)
            self._follow_skill_cursor()

    def zoom(self) -> None:
        self.panes.is_zoomed = not self.panes.is_zoomed

    async def open(self) -> None:
        """Drill in: from a skill to its findings, from a finding to its evidence, then the file."""
        panes = self.panes
        if self.screen.filtering:
            if not panes.options.query.error:
                self._focus(panes.active)
        elif panes.active == "skills":
            self._focus("findings")
        elif panes.active == "analyzers":
            self._open_analyzer()
        elif panes.active == "findings":
            if panes.entry:
                panes.details.chosen_tab = EVIDENCE
            self._focus("details")
        else:
            await self._open_target()

    def back(self) -> None:
        """Undo the latest narrowing (filter input, diff, zoom, filter, marks), or go up a pane."""
        panes = self.panes
        if self.screen.filtering:
            self._set_filter("")
            self._focus(panes.active)
        elif panes.active == "details" and (file := panes.details.file):
            panes.details.file_index = None
            panes.sync()
            panes.details.select_file(file)
        elif panes.findings.marked:
            panes.findings.marked.clear()
            panes.findings.refresh()
        elif panes.is_zoomed:
            self.zoom()
        elif panes.options.query.text and panes.active != "details":
            self._set_filter("")
        elif panes.skills.marked and panes.active == "skills":
            panes.skills.marked.clear()
            panes.skills.refresh()
        else:
            self._focus(_PARENT_PANE[panes.active])

    def _open_analyzer(self) -> None:
        """Show the selected analyzer's findings, or the Coverage tab if it has none."""
        current = self.panes.analyzers.current
        if current and current.findings:
            self._focus("findings")
            self._set_filter(f"analyzer:{current.key}")
        else:
            self.panes.details.chosen_tab = COVERAGE
            self._focus("details")

    async def _open_target(self) -> None:
        details = self.panes.details
        subject = target.subject if (target := details.target()) else None
        if isinstance(subject, ChangedFile):
            details.file_index = [file.label for file in details.files].index(subject.label)
        elif isinstance(subject, Capability) and len(self.scanner.rows) > 1:
            await self._offer_capability(subject)
        else:
            await self.open_source()

    async def _offer_capability(self, capability: Capability) -> None:
        text = capability_filter(capability)
        count = sum(map(FilterQuery(text).matches_unit, self.scanner.rows.values()))

        async def choose(choice: str) -> None:
            if choice == "line":
                await self.open_source()
            else:
                self._focus("skills")
                self._set_filter(text)

        options = {"line": "Go to its line", "list": f"List every skill that has it ({count:,})"}
        body = untrusted(capability.value, "bold")
        await self.ask(ChoiceDialog(capability.kind.heading, body, options), choose)

    def _set_filter(self, text: str) -> None:
        self.screen.filter.value = text
        self.panes.set_filter(text)
