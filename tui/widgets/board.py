"""The four panes, kept in step with the scanner's rows and with each other."""

from rich.text import Text
from textual.app import ComposeResult
from textual.containers import Container

from skillscan_tui.engine.row import Row, State
from skillscan_tui.tui.look import look
from skillscan_tui.tui.model.listing import Entry, Heading, Listing, Options
from skillscan_tui.tui.model.ranking import Ranking, has_verdict
from skillscan_tui.tui.model.workspace import Workspace
from skillscan_tui.tui.pages import empty
from skillscan_tui.tui.widgets.analyzers import AnalyzerList
from skillscan_tui.tui.widgets.details import Details
from skillscan_tui.tui.widgets.findings import FindingList
from skillscan_tui.tui.widgets.pane import Pane
from skillscan_tui.tui.widgets.skills import SkillList
from skillscan_tui.tui.widgets.verdict_bar import VerdictBar
from skillscan_tui.tui.words import joined, said

PANES = ("skills", "findings", "analyzers", "details")


class Board(Container):
    def __init__(self, workspace: Workspace) -> None:
        super().__init__(classes="in-skills")
        self._workspace = workspace
        self._rows = rows = workspace.scanner.rows
        self.ranking = Ranking()
        self._listing = Listing()
        self.skills = SkillList(rows)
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
        self._fetching: tuple[str, str] | None = None

    def compose(self) -> ComposeResult:
        yield from self._panes

    @property
    def row(self) -> Row | None:
        """The selected skill. In the list of all findings, the selected finding's."""
        return self._rows.get(self._selected)

    @property
    def entry(self) -> Entry | None:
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
        self.skills.anchored |= bool(self._rows) and not self._workspace.scanner.busy
        self.skills.refresh()
        self.sync()

    def sync(self) -> None:
        """Bring every pane in line with the cursors."""
        self._follow_cursor()
        row, entry, keys = self.row, self.entry, look(self).keys
        self.findings.anchored |= bool(entry and row and has_verdict(row))
        self.findings.empty = empty.findings(self._workspace, row, self.options, keys)
        self.skills.empty = empty.skills(self._workspace)
        if not self.findings.items:
            self.findings.refresh()
        self._verdict.row = row
        self._verdict.update()
        self.analyzers.show_row(row)
        self.details.follow(row, entry)
        titles = (self._skills_title(), self._findings_title(), self._analyzers_title())
        for pane, title in zip(self._panes, (*titles, self.details.tabs()), strict=True):
            pane.entitle(title, pane.action == self.active)
        if row and row.info and not self._workspace.snapshot(row):
            self._fetch(row, row.info.digest)

    def animate_progress(self) -> None:
        self.skills.refresh()
        self.analyzers.refresh()
        self._verdict.update()

    def activate(self, pane: str) -> None:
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
            entries = (item for item in self.findings.items if isinstance(item, Entry))
            self.findings.select(next((e.key for e in entries if e.skill == picked), None))

    def _list_skills(self, keep_selected: bool = True) -> None:
        """The filter hides skills too, but never takes the selected one from under the cursor."""
        query = self.options.query
        if not query:
            self.skills.show(self.ranking.items())
            return
        ids = {id for id, r in self._rows.items() if query.names(r) or self._listing.has_any(r)}
        if keep_selected or not ids:
            ids.add(self._selected)
        self.skills.show(self.ranking.items(ids.__contains__), reset=self._selected not in ids)
        self.skills.anchored = True

    def _list_findings(self, reset: bool = False) -> None:
        rows = self._rows.values() if self.findings.all_skills else filter(None, [self.row])
        self.findings.show(self._listing.items(rows), reset)

    def _fetch(self, row: Row, digest: str) -> None:
        async def fetch() -> None:
            if await self._workspace.fetch_snapshot(row):
                self.sync()

        if self._fetching != (row.id, digest):
            self._fetching = (row.id, digest)
            self.run_worker(fetch(), group="snapshot", exclusive=True)

    def _skills_title(self) -> Text:
        filtered = self.options.query and sum(not isinstance(i, Heading) for i in self.skills.items)
        return joined(
            Text("Skills", "bold"), Text(f"{filtered:,} match", "muted") if filtered else None
        )

    def _findings_title(self) -> Text:
        options, everyone = self.options, self.findings.all_skills
        rows = list(self._rows.values() if everyone else filter(None, [self.row]))
        tally = [f"{sum(len(row.open_findings) for row in rows):,} open"] if rows else []
        if decided := sum(len(row.findings) - len(row.open_findings) for row in rows):
            tally.append(f"{decided:,} decided{'' if options.decided else ' (hidden)'}")
        if self.findings.marked:
            tally.append(f"{len(self.findings.marked):,} marked")
        return joined(
            Text("Findings", "bold"),
            Text("all skills") if everyone else said(rows[0].name[:40]) if rows else None,
            Text(", ".join(tally), "muted"),
            said(f"/{options.query.text}", "medium") if options.query else None,
            Text(f"by {options.sort}", "muted") if options.sort != Options.sort else None,
        )

    def _analyzers_title(self) -> Text:
        cells = self.row.cells.values() if self.row else ()
        done = sum(cell.state is State.DONE for cell in cells)
        gaps = sum(cell.state is State.DONE and cell.lacking for cell in cells)
        current = self.analyzers.current
        # Stacked panes fold this one away, so its title names the analyzer that a rerun would run.
        folded = current and not self.screen.has_class("wide") and self.active != "analyzers"
        return joined(
            Text.assemble(
                ("Analyzers", "bold"), (f" {done}/{len(cells)}" if cells else "", "muted")
            ),
            Text(f"{gaps} incomplete", "medium") if gaps else None,
            said(current.cell.spec.title, "muted") if current and folded else None,
        )
