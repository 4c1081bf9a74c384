"""Pane 3: each analyzer's state, progress, findings and time for the selected skill."""

from typing import NamedTuple

from rich.text import Text

from skillscan_tui.engine.model.finding import Finding
from skillscan_tui.engine.model.ledger import Status
from skillscan_tui.engine.model.row import Cell, CellState, Row
from skillscan_tui.tui.model.finding_list import FindingEntry
from skillscan_tui.tui.styled_text import (
    STATUS_LABELS,
    format_duration,
    left_and_right,
    progress_bar,
    severity_style,
    spinner,
    untrusted,
)
from skillscan_tui.tui.widgets.line_list import LineList


class AnalyzerEntry(NamedTuple):
    key: str
    cell: Cell
    open_findings: list[Finding]


class AnalyzerList(LineList[AnalyzerEntry]):
    def __init__(self) -> None:
        super().__init__(id="analyzers")
        self._row: Row | None = None
        # True once the user has focused this pane.
        self.chosen_by_user = False

    def show_row(self, row: Row | None) -> None:
        if row is self._row:
            return
        self._row = row
        # LLM passes come first, because they are slow enough to watch.
        cells = sorted(row.cells.items() if row else (), key=lambda c: not c[1].spec.stage.uses_llm)
        found: dict[str, list[Finding]] = {id: [] for id, _ in cells}
        for finding in row.open_findings if row else ():
            found[finding.analyzer].append(finding)
        self.show([AnalyzerEntry(id, cell, found[id]) for id, cell in cells])
        self.anchored = bool(cells)

    def follow(self, entry: FindingEntry) -> None:
        """Select the finding's analyzer for a rerun, unless the user has chosen one."""
        if not self.chosen_by_user and self.current and self.current.key != entry.finding.analyzer:
            self.select(entry.finding.analyzer)

    def draw(self, item: AnalyzerEntry, width: int) -> Text:
        cell, result = item.cell, item.cell.result
        title = untrusted(cell.spec.title)
        if cell.state is CellState.RUNNING:
            done, total = cell.progress
            state = (
                Text.assemble(progress_bar(done, total, 6), f" {done}/{total}")
                if total
                else Text("running")
            )
            return left_and_right(
                Text.assemble(spinner(), " ", title), Text.assemble(state, style="accent"), width
            )
        if cell.state is CellState.QUEUED or result is None:
            return left_and_right(
                Text.assemble("· ", title, style="muted"), Text("queued", "muted"), width
            )
        sign, word, style = ("!", "stale", "medium") if cell.stale else STATUS_LABELS[result.status]
        note = Text(f"{word:>7}", style)
        if result.status is Status.COMPLETED and not cell.stale:
            note = Text(f"{format_duration(cell.seconds):>7}", "muted")
        if item.open_findings:
            worst = severity_style(item.open_findings[0].severity)
            note = Text.assemble((f"{len(item.open_findings):,}", f"{worst}.strong"), note)
        title.style = "muted" if style == "muted" else ""
        return left_and_right(Text.assemble((sign, style), " ", title), note, width)
