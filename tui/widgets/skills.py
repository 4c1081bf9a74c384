"""Pane 1: the folding tree of units, worst first."""

from collections.abc import Mapping, Set

from rich.text import Text
from textual import events

from skillscan_tui.engine.model.cell import CellState
from skillscan_tui.engine.model.row import Row
from skillscan_tui.engine.model.skill import InstallState, UnitKind
from skillscan_tui.engine.model.verdict import MAX_CAUTION_SCORE, MAX_SAFE_SCORE
from skillscan_tui.tui.model.filter_query import FilterQuery
from skillscan_tui.tui.model.skill_tree import SkillTree, TreeLine, agent_name
from skillscan_tui.tui.model.unit_state import (
    awaits_members,
    has_verdict,
    is_analysing,
    is_new_member,
)
from skillscan_tui.tui.styled_text import (
    VERDICT_LABELS,
    left_and_right,
    score_change,
    spinner,
    truncate_left,
    unit_label,
    untrusted,
)
from skillscan_tui.tui.widgets.arrivals import Arrivals
from skillscan_tui.tui.widgets.line_list import LineList

_MAX_DEPTH = 4
_VERDICT_WIDTH = len("CAUTION ")
_COUNT_WIDTH = 3
_MIN_NOTE_WIDTH = 8
_MIN_NAME_WIDTH = 14
_ARROWS = {True: "▾ ", False: "▸ ", None: "  "}
# Shown after a name, if there is room.
_KIND_TAGS: Mapping[UnitKind, str] = {
    kind: kind.value
    for kind in UnitKind
    if kind not in (UnitKind.SKILL, UnitKind.FILE) and not kind.is_config
}


class SkillList(LineList[TreeLine]):
    def __init__(self, rows: Mapping[str, Row], unit_tree: SkillTree) -> None:
        super().__init__(id="skills")
        self._rows = rows
        self.unit_tree = unit_tree
        self.arrivals = Arrivals(self, _severity)
        # The keys of the marked lines.
        self.marked: dict[str, None] = {}
        self._query = FilterQuery()
        self._matches: set[str] | None = None
        self._has_folds = False
        self.lines: list[TreeLine] = []

    def show_matches(
        self, query: FilterQuery, matches: set[str] | None, announce: bool, reset: bool = False
    ) -> None:
        """List these units, or all. A mark stays, even if the filter hides it."""
        self._query, self._matches = query, matches
        old, self.lines = self.lines, self.unit_tree.lines(matches, query.asks_for_plugins)
        had_folds, self._has_folds = self._has_folds, any(x.is_open is not None for x in self.lines)
        end = max(self.cursor + 1, self.scroll_offset.y + self.page_height)
        is_same_size = len(old) == len(self.lines) and had_folds == self._has_folds
        if announce and not reset and is_same_size and old[:end] == self.lines[:end]:
            # Only lines below the screen have moved, as they do all through a long scan.
            self.items = self.lines
        else:
            self.arrivals.show(self.lines, announce, reset)
        self.marked = {key: None for key in self.marked if self.unit_tree.covered(key)}

    def refresh_units(self, ids: Set[str]) -> None:
        """Draw again the lines on screen that stand for any of these units."""
        top = self.scroll_offset.y
        for index, line in enumerate(self.lines[top : top + self.page_height], top):
            if not ids.isdisjoint(self.unit_tree.covered(line.key)):
                self.refresh_line(index)

    def refresh_spinners(self) -> None:
        top = self.scroll_offset.y
        for index, line in enumerate(self.lines[top : top + self.page_height], top):
            row = self._rows.get(line.key)
            if row is None or is_analysing(row) or awaits_members(row):
                self.refresh_line(index)

    def refold(self, keep: str) -> None:
        """List the tree again after folding, with the cursor on `keep` or on what now hides it."""
        self.anchored = True
        self.show_matches(self._query, self._matches, announce=False)
        keys = (keep, *self.unit_tree.ancestors(keep))
        self.select(next((key for key in keys if self.find(key) is not None), None))

    def set_open(self, key: str, is_open: bool) -> None:
        self.unit_tree.set_open(key, is_open)
        self.refold(key)

    def reveal(self, key: str) -> None:
        """Move the cursor to a unit, and unfold what hides it."""
        if (index := self.find(key)) is not None:
            self.move_to(index)
        elif self._matches is None or self._matches & {key, *self.unit_tree.ancestors(key)}:
            self.unit_tree.reveal(key)
            self.refold(key)

    def on_click(self, event: events.Click) -> None:
        """A click on an arrow folds or unfolds. `LineList` then moves the cursor."""
        offset = event.get_content_offset(self)
        index = offset.y + self.scroll_offset.y if offset is not None else len(self.lines)
        line = self.lines[index] if index < len(self.lines) else None
        if offset is not None and line and line.is_open is not None:
            arrow = self._lead(line, Text(" " * _VERDICT_WIDTH)).cell_len - 1
            if offset.x in (arrow, arrow + 1):
                self.set_open(line.key, not line.is_open)
                event.prevent_default()
                self.post_message(self.Clicked(double=False))

    def draw(self, item: TreeLine, width: int) -> Text:
        row = self._rows.get(item.key)
        rows = [r for id in self.unit_tree.covered(item.key) if (r := self._rows.get(id))]
        if not rows:
            return Text()
        shown = row or max(rows, key=lambda each: each.verdict.score)
        lead = self._lead(item, _verdict(shown))
        name = untrusted(row.name) if row else untrusted(agent_name(item.key), "heading")
        if row and (item.rank.is_unused or not item.is_match or not has_verdict(row)):
            name.stylize("muted")
        elif item.is_open is not None:
            name.stylize("bold")
        line = Text.assemble(lead, name)
        badges = _badges(shown, rows, width - lead.cell_len - min(name.cell_len, _MIN_NAME_WIDTH))
        room = width - line.cell_len - badges.cell_len - 3
        if row and (note := self._note(item, row, room)):
            line = Text.assemble(line, "  ", note)
        return left_and_right(line, badges, width)

    def _lead(self, item: TreeLine, verdict: Text) -> Text:
        mark = ("● ", "accent") if item.key in self.marked else "  " if self.marked else ""
        arrow = _ARROWS[item.is_open] if self._has_folds else ""
        return Text.assemble(mark, verdict, "  " * min(item.depth, _MAX_DEPTH), (arrow, "muted"))

    def _note(self, item: TreeLine, row: Row, room: int) -> Text | None:
        """What follows the name: why the filter lists it, what tells it apart, or its kind."""
        if room >= _MIN_NOTE_WIDTH and (matched := self._query.matched_capabilities(row)):
            note = untrusted(matched[0].value, "accent")
            note.truncate(room, overflow="ellipsis")
            return note
        is_old_version = row.ref.kind is UnitKind.PLUGIN and row.ref.state is InstallState.STALE
        # An old version's folder is named for its version.
        if folder := (row.ref.path.name if is_old_version else item.folder):
            return truncate_left(untrusted(folder, "muted"), room) if room > 1 else None
        if row.ref.kind.is_config and not row.ref.parent and unit_label(row).plain != row.name:
            return truncate_left(untrusted(row.ref.path.parent.name, "muted"), max(2, room))
        kind = _KIND_TAGS.get(row.ref.kind, "")
        return Text(kind, "muted") if len(kind) <= room else None


def _severity(line: TreeLine) -> int:
    return (-line.rank.order > MAX_SAFE_SCORE) + (-line.rank.order > MAX_CAUTION_SCORE)


def _verdict(row: Row) -> Text:
    has_bad_member = row.members and row.verdict.score > MAX_SAFE_SCORE
    if has_bad_member or (has_verdict(row) and not awaits_members(row)):
        word, style = VERDICT_LABELS[row.verdict.recommendation]
        return Text(f"{word:<{_VERDICT_WIDTH}}", f"{style}.strong")
    if row.members or any(cell.state is CellState.RUNNING for cell in row.cells.values()):
        return Text.assemble(spinner(), " " * (_VERDICT_WIDTH - 1))
    return Text(f"{'queued':<{_VERDICT_WIDTH}}", "muted")


def _badges(row: Row, rows: list[Row], room: int) -> Text:
    """The states that fit in `room`, and then the number of open findings in its column."""
    count = sum(len(each.open_findings) for each in rows)
    tally = Text("1k+" if count > 999 else str(count or ""), "muted")
    if has_verdict(row) and is_analysing(row):
        tally = spinner()
    tally.pad_left(_COUNT_WIDTH - tally.cell_len)
    states = [state for state in _states(row, rows) if state]
    while states[1:] and sum(state.cell_len + 1 for state in states) + _COUNT_WIDTH >= room:
        states.pop()
    return Text(" ").join([*reversed(states), tally])


def _states(row: Row, rows: list[Row]) -> list[Text]:
    """The most important comes first. `row` is the unit or, for an agent, its worst one."""
    is_own = row is rows[0]
    change = "new" if is_own and is_new_member(row) else "changed"
    is_unused = is_own and row.ref.state is not InstallState.ACTIVE
    dismissed = sum(len(each.dismissed) for each in rows)
    states = [
        (is_own and row.rejection, "rejected", "critical.strong"),
        (any(each.changed_since_approval for each in rows), change, "high.strong"),
        (all(each.is_approved for each in rows), "✓", "safe"),
        (any(each.gaps for each in rows), "partial", "medium"),
        (row.verdict.by_acceptance, "accepted", "medium"),
        (dismissed, f"{dismissed:,} dismissed", "accent"),
        (is_unused, row.ref.state.value, "muted"),
    ]
    return [*(Text(word, style) for holds, word, style in states if holds), score_change(row)]
