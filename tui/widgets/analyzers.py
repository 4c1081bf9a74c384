"""Pane 3: the analyzers' state, progress, findings and time. It folds while it is idle."""

from rich.text import Text

from skillscan_tui.engine.model.cell import CellState
from skillscan_tui.engine.model.ledger import Status
from skillscan_tui.tui.model.analyzer_list import (
    AnalyzerEntry,
    analyzer_entries,
    fold,
    scan_progress,
)
from skillscan_tui.tui.model.finding_list import FindingEntry
from skillscan_tui.tui.model.selection import Selection
from skillscan_tui.tui.model.skill_list import SkillListModel
from skillscan_tui.tui.model.unit_state import is_analysing
from skillscan_tui.tui.styled_text import (
    format_duration,
    left_and_right,
    progress_bar,
    severity_style,
    spinner,
    status_label,
    untrusted,
)
from skillscan_tui.tui.widgets.line_list import LineList

# Enough for most skills, so that the pane seldom moves as the cursor does.
_MIN_HEIGHT = 4


class AnalyzerList(LineList[AnalyzerEntry]):
    def __init__(self, model: SkillListModel) -> None:
        super().__init__(id="analyzers")
        self._model = model
        self._selection = Selection()
        self._entries: list[AnalyzerEntry] | None = None
        # The analyzer that the user last had the cursor on. Empty until the pane is focused.
        self._chosen = ""
        self._of_finding = ""
        self._is_open = False
        # True while it shows the progress of the whole scan, and not the selection's analyzers.
        self.shows_scan = False
        # True while it shows progress of either kind.
        self.is_live = False

    @property
    def entries(self) -> list[AnalyzerEntry]:
        """All of the selection's analyzers, listed or not."""
        if self._entries is None:
            self._entries = analyzer_entries(self._selection.rows)
        return self._entries

    @property
    def target(self) -> AnalyzerEntry | None:
        """The analyzer to rerun: the user's choice, or else the selected finding's."""
        key = self._chosen or self._of_finding
        return next((e for e in self.entries if e.key == key), next(iter(self.entries), None))

    def follow(
        self, selection: Selection, entry: FindingEntry | None, is_open: bool, live: bool
    ) -> None:
        """`live` says that a scan has run for long enough to be worth watching."""
        if selection is not self._selection:
            self._selection, self._entries = selection, None
        if self._is_open and self.current:
            self._chosen = self.current.key
        self._of_finding = entry.finding.analyzer if entry else self._of_finding
        rows, self._is_open = selection.rows, is_open
        was_scan = self.shows_scan
        is_own_scan = len(rows) == 1 and is_analysing(rows[0])
        self.shows_scan = bool(live and rows and self._model.analysing) and not (
            is_open or is_own_scan
        )
        self.is_live = self.shows_scan or (live and is_own_scan)
        if self.shows_scan:
            listed, rest = scan_progress(rows[0], self._model)
        elif is_open:
            listed, rest = self.entries, ""
        else:
            listed, rest = fold(self.entries, self._chosen, live and is_own_scan)
        footer = Text(rest, "muted")
        if listed != self.items or footer != self.footer:
            self.footer = self.empty = footer
            self.show(listed)
        if self.shows_scan and not was_scan:
            self.scroll_to_line(0)
        target = None if self.shows_scan else self.target
        index = self.find(target.key) if target else None
        if self.has_cursor != (index is not None):
            self.has_cursor = index is not None
            self.refresh()
        if index is not None and (index != self.cursor or not self.anchored):
            self.move_to(index)

    def wanted_height(self, width: int) -> int:
        return max(_MIN_HEIGHT, super().wanted_height(width))

    def draw(self, item: AnalyzerEntry, width: int) -> Text:
        cell, result = item.cell, item.cell.result
        title = untrusted(cell.spec.title)
        if cell.state is CellState.RUNNING:
            done, total = cell.progress
            state = (
                Text.assemble(progress_bar(done, total, 6), f" {done:>{len(str(total))}}/{total}")
                if total
                else Text("running")
            )
            found = Text(f"{item.findings:,}  " if item.findings else "", "bold")
            right = Text.assemble(found, Text.assemble(state, style="accent"))
            return left_and_right(Text.assemble(spinner(), " ", title), right, width)
        if cell.state is CellState.QUEUED or result is None:
            return left_and_right(
                Text.assemble("· ", title, style="muted"), Text("queued", "muted"), width
            )
        sign, word, style = (
            ("!", "stale", "medium") if cell.stale else status_label(result.status, result.reason)
        )
        note = Text(f"{word:>7}", style)
        if result.status is Status.COMPLETED and not cell.stale:
            note = Text(f"{format_duration(cell.seconds):>7}", "muted")
        if item.findings:
            count = Text(f"{item.findings:,}", f"{severity_style(item.worst)}.strong")
            note = Text.assemble(count, " ", note)
        elif item.has_suppressed:
            note = Text.assemble(("0 open ", "muted"), note)
        title.style = "muted" if style == "muted" else ""
        return left_and_right(Text.assemble((sign, style), " ", title), note, width)
