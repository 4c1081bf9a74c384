"""Pane 2: the findings of the selected skill, or of all skills."""

from collections.abc import Mapping, Sequence

from rich.text import Text

from skillscan_tui.engine.model.row import Row
from skillscan_tui.tui.model.filter_query import decision_state, is_new
from skillscan_tui.tui.model.finding_list import FindingEntry, Heading
from skillscan_tui.tui.styled_text import (
    left_and_right,
    location,
    severity_style,
    truncate_left,
    untrusted,
)
from skillscan_tui.tui.widgets.line_list import LineList

_TAGS = {
    "accepted": Text("accepted", "safe"),
    "false_alarm": Text("false alarm", "safe"),
    "confirmed": Text("confirmed", "critical"),
    "changed": Text("changed since review", "high.strong"),
}


class FindingList(LineList[FindingEntry]):
    def __init__(self, rows: Mapping[str, Row]) -> None:
        super().__init__(id="findings")
        self._rows = rows
        self.marked: dict[tuple[str, str], FindingEntry] = {}
        self.all_skills = False

    def show(self, items: Sequence[FindingEntry | Heading], reset: bool = False) -> None:
        at_top = self.scroll_offset.y == 0
        was_fixed = self.current and self.current.fixed
        super().show(items, reset)
        # If an edit fixed the finding under the cursor, move up to an open one.
        while self.cursor and self.current and self.current.fixed and not was_fixed:
            self.move_to(self.cursor - 1, -1)
        if at_top and self.scroll_offset.y:
            self.scroll_to_line(0)
            self.scroll_to_cursor()
        if self.marked:
            # Unmark findings that are no longer listed, so that none is decided unseen.
            listed = {item.key for item in items if isinstance(item, FindingEntry)}
            self.marked = {key: entry for key, entry in self.marked.items() if key in listed}

    def draw(self, item: FindingEntry, width: int) -> Text:
        row, finding = self._rows.get(item.skill), item.finding
        if row is None:
            return Text()
        inactive = item.fixed or row.suppresses(finding)
        left = Text.assemble(
            ("● ", "accent") if item.key in self.marked else "  " if self.marked else "",
            (
                f"{finding.severity.name:<9}",
                "muted" if inactive else f"{severity_style(finding.severity)}.strong",
            ),
            untrusted(finding.rule.id, "muted" if inactive else "bold"),
            " " * max(1, 6 - len(finding.rule.id)),
            untrusted(finding.title, "gone" if item.fixed else "muted" if inactive else ""),
        )
        place = truncate_left(location(finding.place), width // (4 if self.all_skills else 3))
        if self.all_skills:
            name = untrusted(row.name, "name")
            name.truncate(width // 5, overflow="ellipsis")
            place = Text.assemble(name, " ", place)
        tag = _tag(row, item)
        return left_and_right(left, Text.assemble(tag, "  " if tag else " ", place), width)


def _tag(row: Row, entry: FindingEntry) -> Text:
    """A finding's status, such as "new", "fixed" or "accepted"."""
    finding = entry.finding
    if entry.fixed:
        return Text("fixed", "safe.strong")
    if tag := _TAGS.get(decision_state(row, finding)):
        return tag
    if row.cells[finding.analyzer].stale:
        return Text("stale", "medium")
    if is_new(row, finding):
        return Text("new", "accent.strong")
    opinion = row.opinions.get(finding.fingerprint)
    return Text("doubted", "muted") if opinion and not opinion.confirmed else Text()
