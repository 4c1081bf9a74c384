"""Pane 2: the findings of the selected skill and its members, or of all skills."""

from collections.abc import Mapping, Sequence

from rich.text import Text

from skillscan_tui.engine.model.row import Row
from skillscan_tui.tui.model.finding_list import FindingEntry, Heading
from skillscan_tui.tui.model.unit_state import decision_state, is_new
from skillscan_tui.tui.styled_text import (
    described_at,
    left_and_right,
    location,
    severity_style,
    unit_label,
    untrusted,
)
from skillscan_tui.tui.widgets.arrivals import Arrivals
from skillscan_tui.tui.widgets.line_list import LineList

_TAGS = {
    "accepted": Text("accepted", "safe"),
    "false_alarm": Text("false alarm", "safe"),
    "confirmed": Text("confirmed", "critical"),
    "dismissed": Text("dismissed", "accent"),
    "changed": Text("changed since review", "high.strong"),
}
_SHORT_TAGS = {**_TAGS, "changed": Text("changed", "high.strong")}
_MIN_WIDTH_FOR_LONG_TAGS = 100


class FindingList(LineList[FindingEntry]):
    def __init__(self, rows: Mapping[str, Row]) -> None:
        super().__init__(id="findings")
        self._rows = rows
        self.marked: dict[tuple[str, str], FindingEntry] = {}
        self.all_skills = False
        # If the list has several units' findings, each line names its unit, and this is the key
        # of what they are listed for. Otherwise it is None.
        self.listed_for: str | None = None
        self.arrivals = Arrivals(self, self._severity)
        self._widths = (0, 0)
        self._measured_for: object = None

    def show(self, items: Sequence[FindingEntry | Heading], reset: bool = False) -> None:
        at_top = self.scroll_offset.y == 0
        was_fixed = self.current and self.current.fixed
        self._measured_for = None
        super().show(items, reset)
        # If an edit fixed the finding under the cursor, move up to an open one.
        while self.current and self.current.fixed and not was_fixed:
            cursor = self.cursor
            self.move_to(cursor - 1, -1)
            if self.cursor == cursor:
                break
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
        tag, (tag_width, name_width) = self._tag(item, width), self._columns(width)
        name = left_and_right(self._unit_name(row), Text(), name_width) if name_width else Text()
        gap = " " * (tag_width + 2 - tag.cell_len) if tag_width else ""
        right = Text.assemble("  " if name else "", name, gap, tag)
        place = location(finding.place)
        return Text.assemble(described_at(left, place, width - right.cell_len), right)

    def _columns(self, width: int) -> tuple[int, int]:
        """The widths of the tags and of the units' names, among the lines on screen."""
        top = self.scroll_offset.y
        view = (top, self.page_height, width)
        if self._measured_for != view:
            lines = self.items[top : top + self.page_height]
            entries = [item for item in lines if isinstance(item, FindingEntry)]
            rows = filter(None, (self._rows.get(e.skill) for e in entries))
            tags = max((self._tag(entry, width).cell_len for entry in entries), default=0)
            names = max((self._unit_name(row).cell_len for row in rows), default=0)
            self._widths, self._measured_for = (tags, min(names, width // 5)), view
        return self._widths

    def _unit_name(self, row: Row) -> Text:
        return Text() if self.listed_for is None else unit_label(row, self.listed_for)

    def _tag(self, entry: FindingEntry, width: int) -> Text:
        """A finding's status, such as "new", "fixed" or "accepted"."""
        row, finding = self._rows.get(entry.skill), entry.finding
        if row is None or entry.fixed:
            return Text("fixed" if entry.fixed else "", "safe.strong")
        tags = _TAGS if width >= _MIN_WIDTH_FOR_LONG_TAGS else _SHORT_TAGS
        if tag := tags.get(decision_state(row, finding)):
            return tag
        if (cell := row.cells.get(finding.analyzer)) and cell.stale:
            return Text("stale", "medium")
        if is_new(row, finding):
            return Text("new", "accent.strong")
        opinion = row.opinions.get(finding.fingerprint)
        return Text("doubted", "muted") if opinion and not opinion.confirmed else Text()

    def _severity(self, entry: FindingEntry) -> int:
        row = self._rows.get(entry.skill)
        is_open = row and not entry.fixed and not row.suppresses(entry.finding)
        return entry.finding.severity if is_open else 0
