"""Keeps the four panes in step with the scanner's rows and each other."""

import time
from dataclasses import replace

from skillscan_tui.engine.model.row import Row
from skillscan_tui.tui.app_context import app_context
from skillscan_tui.tui.model.finding_list import FindingEntry, FindingListModel, ListOptions
from skillscan_tui.tui.model.selection import Selection
from skillscan_tui.tui.model.unit_state import has_verdict
from skillscan_tui.tui.model.workspace import Workspace
from skillscan_tui.tui.widgets import empty_states
from skillscan_tui.tui.widgets.details import CHANGES, LINT
from skillscan_tui.tui.widgets.pane_frame import PaneFrame
from skillscan_tui.tui.widgets.selection_loader import SelectionLoader
from skillscan_tui.tui.widgets.titles import findings_title, skills_title

# A scan that ends sooner does not open the analyzers pane, so that a save causes no flicker.
_LIVE_AFTER_SECONDS = 0.4


class PaneGrid(PaneFrame):
    def __init__(self, workspace: Workspace) -> None:
        super().__init__(workspace)
        self._workspace = workspace
        self._rows = workspace.scanner.rows
        self._tree = self.skills.unit_tree
        self._finding_model = FindingListModel(self._rows)
        self._loader = SelectionLoader(workspace, self, self.sync)
        # As last drawn. The scanner may have newer rows.
        self.selection = Selection()
        # The selection and what it is listed under. They keep their places until the cursor leaves.
        self._selected_branch: set[str] = set()
        # Those of them that have changed meanwhile, and so may be out of order.
        self._pinned: set[str] = set()
        # The number of units that match the filter. None without a filter.
        self._listed_count: int | None = None
        # The selected skill if it was just removed, and the (old, new) ids of the last rename.
        self._removed_row: Row | None = None
        self._last_move = ("", "")
        self._busy_since: float | None = None

    @property
    def row(self) -> Row | None:
        """The selected unit. In the list of all findings, the selected finding's unit."""
        return self._rows.get(self.selection.key)

    @property
    def entry(self) -> FindingEntry | None:
        """The selected finding."""
        return self.findings.current

    @property
    def entry_row(self) -> Row | None:
        """The unit that has the selected finding, or else the selected unit."""
        return self._rows.get(self.entry.skill) if self.entry else self.row

    @property
    def options(self) -> ListOptions:
        return self._finding_model.options

    def set_options(self, options: ListOptions, all_skills: bool | None = None) -> None:
        """Change the filter, sort order or grouping, and rebuild the lists."""
        if all_skills is not None:
            self.findings.all_skills = all_skills
        if options.query is not self.options.query:
            self._tree.start_filter(bool(options.query))
            self._tree.reveal(self.selection.key)
        self._finding_model.options = options
        self._list_skills(keep_selected=self.active != "skills")
        self._list_findings()
        self.sync()

    def set_filter(self, text: str) -> None:
        self.set_options(replace(self.options, query=self._workspace.parse_filter(text)))

    def findings_of(self, rows: list[Row]) -> list[FindingEntry]:
        """The findings that the pane would list for these units."""
        return [item for item in self._finding_model.items(rows) if isinstance(item, FindingEntry)]

    def update_rows(self, changed: list[str]) -> None:
        """Update the panes for the rows that changed or were removed."""
        reordered, old = False, self.selection
        for id in changed:
            if row := self._rows.get(id):
                is_pinned = id in self._selected_branch and self.skills.anchored
                (self._pinned.add if is_pinned else self._pinned.discard)(id)
                reordered |= self.skill_model.update(row, keep_position=is_pinned)
            else:
                self.skill_model.remove(id)
                reordered = True
        if reordered or self.options.query:
            self._list_skills(announce=True)
        involved = {*self._tree.covered(old.key), *(row.id for row in old.rows)}
        if not involved.isdisjoint(changed):
            self._select(old.key)
        if self.selection is not old or self.findings.all_skills:
            self._list_findings(announce=True)
        self._follow_move(old.row, changed)
        self.skills.anchored |= bool(self._rows) and not self._workspace.scanner.busy
        self.skills.refresh_units(set(changed))
        self.sync()

    def sync(self) -> None:
        """Make every pane show the selected skill and finding."""
        self._follow_cursor()
        workspace, selection, entry, row = (
            self._workspace,
            self.selection,
            self.entry,
            self.entry_row,
        )
        if entry and not self.findings.anchored:
            self.findings.anchored = all(map(has_verdict, selection.rows))
        if not self.findings.items:
            keys = app_context(self).keys
            text = empty_states.no_findings_text(workspace, selection, self.options, keys)
            self.findings.empty = text
            self.findings.refresh()
        self.skills.empty = empty_states.no_skills_text(workspace)
        self.verdict.follow(selection)
        self.details.follow(selection, entry, row, self.options.query)
        self.file_bar.update()
        self._follow_scan()
        self._loader.load_files(row)
        self._loader.load_changes(selection.rows if self.details.tab == CHANGES else ())
        self._loader.load_lint(selection.rows, self.details.tab == LINT)

    def was_moved(self, id: str) -> bool:
        """Whether the selected skill is the one that had this id before it was moved or renamed."""
        return self._last_move == (id, self.selection.key)

    def on_resize(self) -> None:
        # Handled here rather than on the screen. There, a message between two resize events makes
        # them repeat for ever.
        self.call_after_refresh(self.sync)

    def on_details_view_file_viewed(self) -> None:
        self.file_bar.update()

    def animate_progress(self) -> None:
        self.skills.refresh_spinners()
        if not self.analyzers.is_live:
            self._follow_scan()
        # The whole scan's progress is redrawn as rows arrive.
        if not self.analyzers.shows_scan:
            self.analyzers.refresh()
        if (row := self.selection.worst) and row.busy:
            self.verdict.update()

    def _follow_scan(self) -> None:
        """Open or fold the analyzers, and share out the height."""
        now = time.monotonic()
        self._busy_since = (self._busy_since or now) if self._workspace.scanner.busy else None
        live = now - (self._busy_since or now) >= _LIVE_AFTER_SECONDS
        self.analyzers.follow(self.selection, self.entry, self.active == "analyzers", live)
        self.share_height(self.selection.key)
        self.set_titles(
            skills_title(self.skills, self._listed_count, self.skill_model.counted),
            findings_title(self.findings, self.selection.name, self._in_view(), self.options),
        )

    def _follow_cursor(self) -> None:
        """Select the line under the cursor, and list its findings."""
        if self.findings.all_skills and self.entry and self.active != "skills":
            self.skills.reveal(self.entry.skill)
        key = self.skills.current.key if self.skills.current else ""
        if key == self.selection.key:
            return
        self._select(key)
        self._workspace.scanner.focus(key)
        released = list(filter(None, map(self._rows.get, self._pinned - self._selected_branch)))
        self._pinned &= self._selected_branch
        if sum(map(self.skill_model.update, released)):
            self._list_skills()
        if not self.findings.all_skills:
            self.findings.marked.clear()
            self._list_findings(reset=True)
        elif self.active == "skills":
            ids = set(self._tree.covered(key))
            entries = (item for item in self.findings.items if isinstance(item, FindingEntry))
            self.findings.select(next((e.key for e in entries if e.skill in ids), None))

    def _select(self, key: str) -> None:
        rows = tuple(filter(None, map(self._rows.get, self._tree.covered(key))))
        self.selection = Selection(key, self._rows.get(key), rows)
        if self.skills.anchored:
            self._tree.keep_open(key)
        self._selected_branch = {*self._tree.ancestors(key), *(row.id for row in rows)}

    def _list_skills(self, keep_selected: bool = True, announce: bool = False) -> None:
        """List the skills that match the filter. With `keep_selected`, also the selected one."""
        query, selected = self.options.query, self.selection.key
        if not query:
            self._listed_count = None
            self.skills.show_matches(query, None, announce)
            return
        ids = {id for id, row in self._rows.items() if self._matches(row)}
        # As in the top bar, a safe plugin counts through its members.
        listed = (
            {each for id in ids for each in self._tree.covered(id)}
            if query.asks_for_plugins
            else ids
        )
        self._listed_count = self.skill_model.count(listed)
        above = self._tree.ancestors(selected) if query.asks_for_plugins else ()
        if (keep_selected or not ids) and ids.isdisjoint([*self._tree.covered(selected), *above]):
            ids.update(self._tree.covered(selected)[:1])
        moves = not keep_selected and selected not in ids
        self.skills.show_matches(query, ids, announce, reset=moves)
        if moves:
            self.skills.select(next((i.key for i in self.skills.lines if i.is_match), None))
        self.skills.anchored = True

    def _matches(self, row: Row) -> bool:
        query = self.options.query
        if query.matches_unit(row):
            return True
        ids = self._tree.covered(row.id) if query.asks_for_plugins else [row.id]
        rows = filter(None, map(self._rows.get, ids))
        return query.admits(row) and any(map(self._finding_model.has_entries, rows))

    def _in_view(self) -> list[Row]:
        """The units whose findings are listed."""
        return list(self._rows.values() if self.findings.all_skills else self.selection.rows)

    def _list_findings(self, reset: bool = False, announce: bool = False) -> None:
        rows = self._in_view()
        key = self.selection.key if len(rows) > 1 else None
        self.findings.listed_for = "" if self.findings.all_skills else key
        self.findings.arrivals.show(self._finding_model.items(rows), announce, reset)

    def _follow_move(self, shown: Row | None, changed: list[str]) -> None:
        """Keep a renamed skill selected. It shows up as a new row with the same digest."""
        if shown and shown.id not in self._rows:
            self._removed_row = shown
        gone = self._removed_row
        for row in filter(None, map(self._rows.get, changed if gone else ())):
            if gone and gone.info and row.info and row.info.digest == gone.info.digest:
                self._removed_row, self._last_move = None, (gone.id, row.id)
                self.skills.reveal(row.id)
