"""The four panes, kept in step with the scanner's rows and with each other."""

from textual.app import ComposeResult
from textual.containers import Container

from skillscan_tui.engine.model.row import Row
from skillscan_tui.tui.app_context import app_context
from skillscan_tui.tui.model.finding_list import ListEntry, Listing, Options
from skillscan_tui.tui.model.skill_list import Ranking, has_verdict, is_working
from skillscan_tui.tui.model.workspace import Workspace
from skillscan_tui.tui.widgets import empty_states
from skillscan_tui.tui.widgets.analyzers import AnalyzerList
from skillscan_tui.tui.widgets.details import Details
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
        self.ranking = Ranking()
        self._listing = Listing()
        self.skills = SkillList(rows, self.ranking)
        self.findings = FindingList(rows)
        self.analyzers = AnalyzerList()
        self.details = Details(workspace)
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
        self._listed = 0
        # The selected skill if it has just vanished, and the (old, new) ids of the last to move.
        self._gone: Row | None = None
        self._moved = ("", "")
        self._fetching: tuple[str, str] | None = None

    def compose(self) -> ComposeResult:
        yield from self._panes

    @property
    def row(self) -> Row | None:
        """The selected skill. In the list of all findings, the selected finding's."""
        return self._rows.get(self._selected)

    @property
    def entry(self) -> ListEntry | None:
        return self.findings.current

    @property
    def options(self) -> Options:
        return self._listing.options

    def relist(self, options: Options, all_skills: bool | None = None) -> None:
        """Filter, sort or group anew."""
        if all_skills is not None:
            self.findings.all_skills = all_skills
        self._listing.options = options
        self._list_skills(keep_selected=self.active != "skills")
        self._list_findings()
        self.sync()

    def absorb(self, changed: list[str]) -> None:
        """Take up rows that changed or went."""
        reordered = False
        for id in changed:
            if row := self._rows.get(id):
                reordered |= self.ranking.update(
                    row, hold=id == self._selected and self.skills.anchored
                )
            else:
                self.ranking.remove(id)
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
        """Bring every pane in line with the cursors."""
        self._follow_cursor()
        row, entry, keys = self.row, self.entry, app_context(self).keys
        self.findings.anchored |= bool(entry and row and has_verdict(row))
        self.findings.empty = empty_states.findings(self._workspace, row, self.options, keys)
        self.skills.empty = empty_states.skills(self._workspace)
        if not self.findings.items:
            self.findings.refresh()
        self._verdict.row = row
        self._verdict.update()
        self.analyzers.show_row(row)
        if entry and self.active != "analyzers":
            self.analyzers.follow(entry)
        self.details.follow(row, entry)
        self._entitle()
        if row and row.info and not self._workspace.snapshot(row):
            self._fetch(row, row.info.digest)

    def followed(self, id: str) -> bool:
        """Whether the selected skill is that one, moved."""
        return self._moved == (id, self._selected)

    def on_resize(self) -> None:
        # Not on the screen: a message between two of its resizes makes them alternate for ever.
        self.call_after_refresh(self.sync)

    def animate_progress(self) -> None:
        self.skills.refresh()
        if self.row and is_working(self.row):
            self.analyzers.refresh()
            self._verdict.update()

    def activate(self, pane: str) -> None:
        self.analyzers.picked |= pane == "analyzers"
        if pane != self.active:
            self.remove_class(f"in-{self.active}", update=False).add_class(f"in-{pane}")
            self.active = pane

    def _follow_cursor(self) -> None:
        picked = self.skills.current.key if self.skills.current else ""
        if self.findings.all_skills and self.entry and self.active != "skills":
            picked = self.entry.skill
            self.skills.select(picked)
        if picked == self._selected:
            return
        left, self._selected = self.row, picked
        self._workspace.scanner.focus(picked)
        if left and self.ranking.update(left):
            self._list_skills()
        if not self.findings.all_skills:
            self.findings.marked.clear()
            self._list_findings(reset=True)
        elif self.active == "skills":
            entries = (item for item in self.findings.items if isinstance(item, ListEntry))
            self.findings.select(next((e.key for e in entries if e.skill == picked), None))

    def _list_skills(self, keep_selected: bool = True) -> None:
        """The filter hides skills too, but never takes the selected one from under the cursor."""
        query = self.options.query
        if not query:
            self._listed = len(self.ranking)
            self.skills.show(self.ranking.items())
            return
        ids = {id for id, r in self._rows.items() if query.names(r) or self._listing.has_any(r)}
        self._listed = len(ids)
        if keep_selected or not ids:
            ids.add(self._selected)
        self.skills.show(self.ranking.items(ids.__contains__), reset=self._selected not in ids)
        self.skills.anchored = True

    def _in_view(self) -> list[Row]:
        return list(self._rows.values() if self.findings.all_skills else filter(None, [self.row]))

    def _list_findings(self, reset: bool = False) -> None:
        self.findings.show(self._listing.items(self._in_view()), reset)

    def _follow_move(self, changed: list[str]) -> None:
        """A skill that is renamed goes, and comes back as another with the same content."""
        shown = self.details.row
        if shown and shown.id not in self._rows:
            self._gone = shown
        gone = self._gone
        for row in filter(None, map(self._rows.get, changed if gone else ())):
            if gone and gone.info and row.info and row.info.digest == gone.info.digest:
                self._gone, self._moved = None, (gone.id, row.id)
                self.skills.select(row.id)

    def _fetch(self, row: Row, digest: str) -> None:
        async def fetch() -> None:
            if await self._workspace.fetch_snapshot(row):
                self.sync()

        if self._fetching != (row.id, digest):
            self._fetching = (row.id, digest)
            self.run_worker(fetch(), group="snapshot", exclusive=True)

    def _entitle(self) -> None:
        findings, current = self.findings, self.analyzers.current
        # Stacked panes fold the analyzers away, so their title names the one that a rerun runs.
        folded = self.screen.has_class("narrow") and self.active != "analyzers"
        titles = (
            skills_title(self._listed, len(self.ranking)),
            findings_title(
                self._in_view(), findings.all_skills, self.options, len(findings.marked)
            ),
            analyzers_title(self.row, current.cell.spec.title if current and folded else ""),
            self.details.tabs(),
        )
        for pane, title in zip(self._panes, titles, strict=True):
            pane.entitle(title, pane.action == self.active)
