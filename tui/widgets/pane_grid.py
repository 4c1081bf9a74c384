"""The grid of four panes. It keeps them in step with the scanner's rows and each other."""

from textual.app import ComposeResult
from textual.containers import Container

from skillscan_tui.engine.model.row import Row
from skillscan_tui.tui.app_context import app_context
from skillscan_tui.tui.model.finding_list import FindingEntry, FindingListModel, ListOptions
from skillscan_tui.tui.model.skill_list import SkillListModel, has_verdict, is_analysing
from skillscan_tui.tui.model.workspace import Workspace
from skillscan_tui.tui.widgets import empty_states
from skillscan_tui.tui.widgets.analyzers import AnalyzerList
from skillscan_tui.tui.widgets.details import DetailsView
from skillscan_tui.tui.widgets.findings import FindingList
from skillscan_tui.tui.widgets.pane import Pane
from skillscan_tui.tui.widgets.skills import SkillList
from skillscan_tui.tui.widgets.titles import analyzers_title, findings_title, skills_title
from skillscan_tui.tui.widgets.verdict_bar import VerdictBar

PANES = ("skills", "findings", "analyzers", "details")


class PaneGrid(Container):
    def __init__(self, workspace: Workspace) -> None:
        super().__init__(classes="in-skills")
        self._workspace = workspace
        self._rows = rows = workspace.scanner.rows
        self.skill_model = SkillListModel()
        self._finding_model = FindingListModel()
        self.skills = SkillList(rows, self.skill_model)
        self.findings = FindingList(rows)
        self.analyzers = AnalyzerList()
        self.details = DetailsView(workspace)
        self._verdict = VerdictBar()
        self._panes = (
            Pane("skills", self.skills),
            Pane("findings", self._verdict, self.findings),
            Pane("analyzers", self.analyzers),
            Pane("details", self.details),
        )
        # The pane that has the focus, or had it before the filter took it.
        self.active = PANES[0]
        self._selected = ""
        self._listed_count = 0
        # The selected skill if it was just removed, and the (old, new) ids of the last rename.
        self._removed_row: Row | None = None
        self._last_move = ("", "")
        self._fetching: tuple[str, str] | None = None

    def compose(self) -> ComposeResult:
        yield from self._panes

    @property
    def row(self) -> Row | None:
        """The selected skill. In the list of all findings, the selected finding's skill."""
        return self._rows.get(self._selected)

    @property
    def entry(self) -> FindingEntry | None:
        """The selected finding."""
        return self.findings.current

    @property
    def options(self) -> ListOptions:
        return self._finding_model.options

    def set_options(self, options: ListOptions, all_skills: bool | None = None) -> None:
        """Change the filter, sort order or grouping, and rebuild the lists."""
        if all_skills is not None:
            self.findings.all_skills = all_skills
        self._finding_model.options = options
        self._list_skills(keep_selected=self.active != "skills")
        self._list_findings()
        self.sync()

    def update_rows(self, changed: list[str]) -> None:
        """Update the panes for the rows that changed or were removed."""
        reordered = False
        for id in changed:
            if row := self._rows.get(id):
                reordered |= self.skill_model.update(
                    row, keep_position=id == self._selected and self.skills.anchored
                )
            else:
                self.skill_model.remove(id)
                reordered = True
        if reordered or self.options.query:
            self._list_skills()
        if self._selected in changed or (changed and self.findings.all_skills):
            self._list_findings()
        self._follow_move(changed)
        self.skills.anchored |= bool(self._rows) and not self._workspace.scanner.busy
        self.skills.refresh()
        self.sync()

    def sync(self) -> None:
        """Make every pane show the selected skill and finding."""
        self._follow_cursor()
        row, entry, keys = self.row, self.entry, app_context(self).keys
        self.findings.anchored |= bool(entry and row and has_verdict(row))
        self.findings.empty = empty_states.no_findings_text(
            self._workspace, row, self.options, keys
        )
        self.skills.empty = empty_states.no_skills_text(self._workspace)
        if not self.findings.items:
            self.findings.refresh()
        self._verdict.row = row
        self._verdict.update()
        self.analyzers.show_row(row)
        if entry and self.active != "analyzers":
            self.analyzers.follow(entry)
        self.details.follow(row, entry)
        self._update_titles()
        if row and row.info and not self._workspace.snapshot(row):
            self._fetch(row, row.info.digest)

    def was_moved(self, id: str) -> bool:
        """Whether the selected skill is the one that had this id before it was moved or renamed."""
        return self._last_move == (id, self._selected)

    def on_resize(self) -> None:
        # Handled here rather than on the screen. There, a message between two resize events makes
        # them repeat for ever.
        self.call_after_refresh(self.sync)

    def animate_progress(self) -> None:
        self.skills.refresh()
        if self.row and is_analysing(self.row):
            self.analyzers.refresh()
            self._verdict.update()

    def activate(self, pane: str) -> None:
        self.analyzers.chosen_by_user |= pane == "analyzers"
        if pane != self.active:
            self.remove_class(f"in-{self.active}", update=False).add_class(f"in-{pane}")
            self.active = pane

    def _follow_cursor(self) -> None:
        """Select the skill under the cursor, and list its findings."""
        selected_id = self.skills.current.key if self.skills.current else ""
        if self.findings.all_skills and self.entry and self.active != "skills":
            selected_id = self.entry.skill
            self.skills.select(selected_id)
        if selected_id == self._selected:
            return
        previous, self._selected = self.row, selected_id
        self._workspace.scanner.focus(selected_id)
        if previous and self.skill_model.update(previous):
            self._list_skills()
        if not self.findings.all_skills:
            self.findings.marked.clear()
            self._list_findings(reset=True)
        elif self.active == "skills":
            entries = (item for item in self.findings.items if isinstance(item, FindingEntry))
            self.findings.select(next((e.key for e in entries if e.skill == selected_id), None))

    def _list_skills(self, keep_selected: bool = True) -> None:
        """List the skills that match the filter. With `keep_selected`, also the selected one."""
        query = self.options.query
        if not query:
            self._listed_count = len(self.skill_model)
            self.skills.show(self.skill_model.items())
            return
        ids = {
            id
            for id, r in self._rows.items()
            if query.matches_skill(r) or self._finding_model.has_entries(r)
        }
        self._listed_count = len(ids)
        if keep_selected or not ids:
            ids.add(self._selected)
        self.skills.show(self.skill_model.items(ids.__contains__), reset=self._selected not in ids)
        self.skills.anchored = True

    def _in_view(self) -> list[Row]:
        """The skills whose findings are listed."""
        return list(self._rows.values() if self.findings.all_skills else filter(None, [self.row]))

    def _list_findings(self, reset: bool = False) -> None:
        self.findings.show(self._finding_model.items(self._in_view()), reset)

    def _follow_move(self, changed: list[str]) -> None:
        """Keep a renamed skill selected. It shows up as a new row with the same digest."""
        shown = self.details.row
        if shown and shown.id not in self._rows:
            self._removed_row = shown
        gone = self._removed_row
        for row in filter(None, map(self._rows.get, changed if gone else ())):
            if gone and gone.info and row.info and row.info.digest == gone.info.digest:
                self._removed_row, self._last_move = None, (gone.id, row.id)
                self.skills.select(row.id)

    def _fetch(self, row: Row, digest: str) -> None:
        """Load the skill's files in the background, and repaint."""

        async def fetch() -> None:
            if await self._workspace.fetch_snapshot(row):
                self.sync()

        if self._fetching != (row.id, digest):
            self._fetching = (row.id, digest)
            self.run_worker(fetch(), group="snapshot", exclusive=True)

    def _update_titles(self) -> None:
        findings, current = self.findings, self.analyzers.current
        # The narrow layout collapses the analyzers pane, so its title names the analyzer to rerun.
        folded = self.screen.has_class("narrow") and self.active != "analyzers"
        titles = (
            skills_title(self._listed_count, len(self.skill_model)),
            findings_title(
                self._in_view(), findings.all_skills, self.options, len(findings.marked)
            ),
            analyzers_title(self.row, current.cell.spec.title if current and folded else ""),
            self.details.tabs(),
        )
        for pane, title in zip(self._panes, titles, strict=True):
            pane.set_title(title, pane.action == self.active)
