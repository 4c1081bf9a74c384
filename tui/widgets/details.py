"""Pane 4: evidence, capabilities, coverage and changes for what is selected."""

from functools import partial
from operator import is_

from rich.style import Style
from rich.text import Text
from textual.strip import Strip

from skillscan_tui.engine.model.finding import Place
from skillscan_tui.engine.model.row import Row
from skillscan_tui.engine.model.skill import Skill
from skillscan_tui.tui.app_context import app_context
from skillscan_tui.tui.model.finding_list import ListEntry
from skillscan_tui.tui.model.workspace import Workspace
from skillscan_tui.tui.page import Line, Page
from skillscan_tui.tui.tabs.capabilities import capabilities
from skillscan_tui.tui.tabs.changes import changes
from skillscan_tui.tui.tabs.coverage import coverage
from skillscan_tui.tui.tabs.evidence import evidence
from skillscan_tui.tui.tabs.overview import overview
from skillscan_tui.tui.widgets.page_view import PageView

TABS = EVIDENCE, CAPABILITIES, COVERAGE, CHANGES = (
    "Evidence",
    "Capabilities",
    "Coverage",
    "Changes",
)


class Details(PageView):
    def __init__(self, workspace: Workspace) -> None:
        super().__init__(self._fill, id="details")
        self._workspace = workspace
        self.tab = EVIDENCE
        self.row: Row | None = None
        self.entry: ListEntry | None = None
        # The (skill, digest) pairs whose changes have been on screen to their last line.
        self._read: set[tuple[str, str]] = set()
        self._changes: tuple[str, str] | None = None
        self._subject: object = None
        self._drawn: tuple[object, ...] = ()

    def follow(self, row: Row | None, entry: ListEntry | None) -> None:
        """Show these. The page keeps its scroll position unless its subject is another."""
        self.row, self.entry = row, entry
        about = {EVIDENCE: entry and entry.key, CHANGES: row and row.info and row.info.digest}
        subject = (self.tab, row and row.id, about.get(self.tab))
        drawn = (row, row and self._workspace.snapshot(row), app_context(self).painter)
        same = len(drawn) == len(self._drawn) and all(map(is_, drawn, self._drawn))
        if subject != self._subject or not same:
            self.has_cursor = self.tab in (CAPABILITIES, COVERAGE)
            self.rebuild(reset=subject != self._subject)
            self._subject, self._drawn = subject, drawn

    def has_shown_changes(self, skill: Skill) -> bool:
        return (skill.ref.id, skill.digest) in self._read

    def render_line(self, y: int) -> Strip:
        if self._changes and y + self.scroll_offset.y == len(self.items) - 1:
            self._read.add(self._changes)
        return super().render_line(y)

    def place(self) -> Place | None:
        """Under the cursor, or without one the first that is on screen."""
        start = self.cursor if self.has_cursor else self.scroll_offset.y
        lines = self.items[start : start + (1 if self.has_cursor else self.page)]
        return next((line.place for line in lines if isinstance(line, Line) and line.place), None)

    def tabs(self) -> Text:
        row = self.row
        alerts = {COVERAGE: row and row.gaps, CHANGES: row and row.changed_since_approval}
        titles = []
        for tab in TABS:
            title = Text(tab, "heading" if tab == self.tab else "muted")
            title.stylize(Style(underline=tab == self.tab, meta={"@click": f"screen.tab({tab!r})"}))
            titles.append(Text.assemble(title, (" !" if alerts.get(tab) else "", "high.strong")))
        return Text(" │ ", "border").join(titles)

    def _fill(self, page: Page) -> None:
        row, keys, workspace = self.row, app_context(self).keys, self._workspace
        self._changes = None
        if row is None:
            return
        if self.tab == CAPABILITIES:
            capabilities(page, row)
        elif self.tab == COVERAGE:
            coverage(page, row, keys)
        elif self.tab == CHANGES:
            skill = workspace.snapshot(row)
            changes(page, row, skill, workspace.triage, keys)
            self._changes = (row.id, skill.digest) if skill else None
        elif entry := self.entry:
            page.fit(lambda: evidence(page, row, entry, partial(workspace.source, row)))
        else:
            overview(page, row, keys)
