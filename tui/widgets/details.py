"""Pane 4: the tabs that describe the selection and the selected finding."""

from functools import partial

from rich.style import Style
from rich.text import Text
from textual.message import Message
from textual.strip import Strip

from skillscan_tui.engine.model.fix import Fix
from skillscan_tui.engine.model.row import Row
from skillscan_tui.tui.app_context import app_context
from skillscan_tui.tui.model.change_review import ChangedFile
from skillscan_tui.tui.model.filter_query import FilterQuery
from skillscan_tui.tui.model.finding_list import FindingEntry
from skillscan_tui.tui.model.selection import Selection
from skillscan_tui.tui.model.workspace import Workspace
from skillscan_tui.tui.page import LineTarget, Page, PageLine
from skillscan_tui.tui.styled_text import untrusted
from skillscan_tui.tui.tabs.capabilities import write_capabilities
from skillscan_tui.tui.tabs.changes import write_change_summary, write_file_diff
from skillscan_tui.tui.tabs.coverage import write_coverage
from skillscan_tui.tui.tabs.evidence import write_evidence
from skillscan_tui.tui.tabs.lint import LEVEL_STYLES, write_lint
from skillscan_tui.tui.tabs.overview import write_overview
from skillscan_tui.tui.widgets.page_view import PageView

TABS = EVIDENCE, OVERVIEW, CAPABILITIES, LINT, COVERAGE, CHANGES = (
    "Evidence",
    "Overview",
    "Capabilities",
    "Lint",
    "Coverage",
    "Changes",
)


class DetailsView(PageView):
    class FileViewed(Message):
        """The last unseen line of a changed file has been drawn."""

    def __init__(self, workspace: Workspace) -> None:
        super().__init__(self._write_page, id="details")
        self._workspace = workspace
        self.chosen_tab = EVIDENCE
        self._selection = Selection()
        self._entry: FindingEntry | None = None
        self._entry_row: Row | None = None
        self._query = FilterQuery()
        # The fix for the selected finding.
        self.fix: Fix | None = None
        self._fix_source: tuple[object, object] = (None, None)
        # In the Changes tab: the selection's files, and the one on screen. None for the summary.
        self.files: list[ChangedFile] = []
        self.file_index: int | None = None
        # For each line of the diff on screen: its rows that have not been drawn.
        self._undrawn: dict[int, set[int]] = {}
        self._subject: tuple[object, ...] = ()
        self._drawn_from: tuple[object, ...] = ()

    @property
    def tab(self) -> str:
        """The tab on screen. Overview stands in for Evidence while no finding is selected."""
        return OVERVIEW if self.chosen_tab == EVIDENCE and not self._entry else self.chosen_tab

    @property
    def file(self) -> ChangedFile | None:
        """The changed file on screen."""
        index = self.file_index
        return self.files[index] if self.tab == CHANGES and index is not None else None

    def cycle_tab(self, step: int) -> None:
        tabs = TABS if self._entry else TABS[1:]
        tab = tabs[(tabs.index(self.tab) + step) % len(tabs)]
        self.chosen_tab = EVIDENCE if tab == tabs[0] else tab

    def follow(
        self, selection: Selection, entry: FindingEntry | None, row: Row | None, query: FilterQuery
    ) -> None:
        """Show this selection, and this finding of `row`. A new subject starts at its top."""
        workspace = self._workspace
        if selection.key != self._selection.key:
            self.file_index = None
        self._selection, self._entry, self._entry_row, self._query = selection, entry, row, query
        self._find_fix()
        tab = self.tab
        if tab == CHANGES:
            self._list_files()
        file = self.file
        about = {EVIDENCE: entry and entry.key, CHANGES: file and (file.label, file.change)}
        subject = (tab, selection.key, about.get(tab))
        sources = {
            EVIDENCE: (row, row and workspace.snapshots.get(row)),
            OVERVIEW: (selection, workspace.lint.generation),
            CAPABILITIES: (selection, query),
            LINT: (selection, workspace.lint.generation, workspace.watching),
            COVERAGE: (selection,),
            CHANGES: () if file else (selection, workspace.review.generation),
        }
        drawn = (*sources[tab], app_context(self).painter)
        if subject != self._subject or not all(map(_is_same, drawn, self._drawn_from)):
            self.has_cursor = tab not in (EVIDENCE, OVERVIEW) and not file
            self.rebuild(reset=subject != self._subject)
            self._subject, self._drawn_from = subject, drawn

    def rebuild(self, reset: bool = False) -> None:
        super().rebuild(reset)
        self._undrawn = {}
        for line in self._lines() if self.file else ():
            if line.target and isinstance(line.target.subject, int):
                self._undrawn.setdefault(line.target.subject, set()).add(line.key)

    def render_line(self, y: int) -> Strip:
        """A line of a diff counts as seen once each of its rows has been drawn."""
        file, index = self.file, y + self.scroll_offset.y
        if file and self._subject[-1] == (file.label, file.change):
            for line in self._lines(index, index + 1):
                subject = line.target.subject if line.target else None
                if isinstance(subject, int) and subject not in file.seen:
                    self._undrawn[subject].discard(index)
                    file.seen.update(() if self._undrawn[subject] else (subject,))
                    if file.is_all_seen:
                        self.post_message(self.FileViewed())
        return super().render_line(y)

    def target(self) -> LineTarget | None:
        """The target under the cursor or, on a page with no cursor, the first one on screen."""
        start = self.cursor if self.has_cursor else self.scroll_offset.y
        lines = self._lines(start, start + (1 if self.has_cursor else self.page_height))
        return next((line.target for line in lines if line.target), None)

    def select_file(self, file: ChangedFile) -> None:
        """In the summary of changes, move the cursor to a file."""
        for line in self._lines():
            subject = line.target.subject if line.target else None
            if isinstance(subject, ChangedFile) and subject.label == file.label:
                self.move_to(line.key)

    def tabs(self, width: int) -> Text:
        """The tab titles, for the pane's border."""
        rows, lint = self._selection.rows, self._workspace.lint
        problems = [(lint.count(rows, level), style) for level, style in LEVEL_STYLES.items()]
        total = sum(count for count, _ in problems)
        alerts = {
            LINT: next((Text(f" {total:,}", style) for count, style in problems if count), None),
            COVERAGE: Text(" !" if any(row.gaps for row in rows) else "", "high.strong"),
            CHANGES: Text(
                " !" if any(row.changed_since_approval for row in rows) else "", "high.strong"
            ),
        }
        titles = []
        for tab in TABS:
            title = Text(tab, "heading" if tab == self.tab else "muted")
            title.stylize(Style(underline=tab == self.tab, meta={"@click": f"screen.tab({tab!r})"}))
            titles.append(Text.assemble(title, alerts.get(tab) or ""))
        joined = [Text(gap, "border").join(titles) for gap in (" │ ", "│")]
        return joined[joined[0].cell_len > width]

    def _lines(self, start: int = 0, end: int | None = None) -> list[PageLine]:
        return [line for line in self.items[start:end] if isinstance(line, PageLine)]

    def _list_files(self) -> None:
        """List the changed files again, and keep the one on screen."""
        shown, review = self.file, self._workspace.review
        if shown and any(map(review.is_pending, self._selection.rows)):
            return
        self.files = review.files(self._selection.rows)
        labels = [file.label for file in self.files]
        self.file_index = labels.index(shown.label) if shown and shown.label in labels else None

    def _find_fix(self) -> None:
        entry, row = self._entry, self._entry_row
        skill = self._workspace.snapshots.get(row) if row else None
        if entry is self._fix_source[0] and skill is self._fix_source[1]:
            return
        self.fix, self._fix_source = None, (entry, skill)
        if row and skill and entry and not entry.fixed:
            # Imported late: the first frame has no finding on it.
            from skillscan_tui.analyzers.finding_fixes import fix_for_finding

            is_stale = row.cells[entry.finding.analyzer].stale
            self.fix = None if is_stale else fix_for_finding(skill, entry.finding)

    def _write_page(self, page: Page) -> None:
        selection, keys, workspace = self._selection, app_context(self).keys, self._workspace
        row, tab = selection.row, self.tab
        if not selection.rows:
            return
        if tab == EVIDENCE and (entry := self._entry) and (owner := self._entry_row):
            source_of = partial(workspace.snapshots.source, owner)
            title = untrusted(self.fix.title if self.fix else "", "accent")
            hint = Text.assemble((keys["fix"], "key"), " ", title) if title else None
            page.fit(lambda: write_evidence(page, owner, entry, source_of, hint))
        elif tab == CAPABILITIES:
            write_capabilities(page, selection, self._query)
        elif tab == LINT:
            write_lint(page, selection, workspace.lint, keys, workspace.watching)
        elif tab == COVERAGE:
            write_coverage(page, selection, workspace.scanner.left_out, keys)
        elif file := self.file:
            write_file_diff(page, file)
        elif tab == CHANGES:
            write_change_summary(page, selection, workspace.review, self.files, keys)
        else:
            parent = workspace.scanner.rows.get(row.ref.parent) if row else None
            page.fit(lambda: write_overview(page, selection, parent, workspace.lint))


def _is_same(one: object, other: object) -> bool:
    """Counters are compared by value. Rows and snapshots are large, so they go by identity."""
    return one == other if isinstance(one, int) else one is other
