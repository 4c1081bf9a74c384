"""The lines of the analyzers pane: all of them, only those worth a look, or the scan's progress."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

from skillscan_tui.engine.model.cell import Cell, CellState
from skillscan_tui.engine.model.finding import Severity
from skillscan_tui.engine.model.ledger import CANCELLED, Status
from skillscan_tui.engine.model.row import Row
from skillscan_tui.tui.model.skill_list import SkillListModel

# When a plugin's members differ, the status that comes last here stands for them all.
_STATUS_ORDER = (
    *(Status.NOT_APPLICABLE, Status.SKIPPED, Status.COMPLETED),
    *(Status.PARTIAL, Status.FAILED),
)
# Of the analyzers that found something, the folded pane lists this many, the most severe first.
_MAX_WITH_FINDINGS = 6
# What the folded pane says of the analyzers that it does not list.
_GROUPS = _FOUND, _CLEAN, _CANCELLED, _NOT_RUN, _WAITING = (
    "with findings",
    "found nothing",
    "cancelled",
    "not run",
    "waiting",
)


class AnalyzerEntry(NamedTuple):
    key: str
    cell: Cell
    # The number of its open findings, and the severity of the worst.
    findings: int = 0
    worst: Severity = Severity.LOW
    # Whether it has findings that are decided or dismissed.
    has_suppressed: bool = False

    @property
    def has_findings(self) -> bool:
        return bool(self.findings) or self.has_suppressed

    @property
    def has_gap(self) -> bool:
        """Whether it failed, in whole or in part, or is stale. One that was cancelled did not."""
        result = self.cell.result
        return self.cell.stale or bool(result and result.status.is_gap and not self.is_cancelled)

    @property
    def is_cancelled(self) -> bool:
        return self.cell.result is not None and self.cell.result.reason == CANCELLED


def analyzer_entries(rows: Sequence[Row]) -> list[AnalyzerEntry]:
    """Each analyzer's state over these units."""
    severities: dict[str, list[Severity]] = {}
    for row in rows:
        for finding in row.open_findings:
            severities.setdefault(finding.analyzer, []).append(finding.severity)
    with_suppressed = {finding.analyzer for row in rows for finding in row.suppressed}
    entries = []
    for id in _analyzer_ids(rows[0]) if rows else ():
        found = severities.get(id, [])
        cell = _merge([row.cells[id] for row in rows if id in row.cells])
        worst = max(found, default=Severity.LOW)
        entries.append(AnalyzerEntry(id, cell, len(found), worst, id in with_suppressed))
    return entries


def fold(
    entries: Sequence[AnalyzerEntry], keep: str, live: bool
) -> tuple[list[AnalyzerEntry], str]:
    """The entries worth a look, and a line on the rest. `live` adds each stage that is running."""
    running = {e.cell.spec.stage for e in entries if live and e.cell.state is not CellState.DONE}
    with_findings = sorted(
        (e for e in entries if e.has_findings), key=lambda e: (-e.worst, -e.findings)
    )
    shown = {keep, *(entry.key for entry in with_findings[:_MAX_WITH_FINDINGS])}
    listed, rest = [], Counter[str]()
    for entry in entries:
        if entry.key in shown or entry.has_gap or entry.cell.spec.stage in running:
            listed.append(entry)
        else:
            rest[_group_of(entry)] += 1
    parts = [f"{rest[group]} {group}" for group in _GROUPS if rest[group]]
    if listed and parts:
        parts[0] = parts[0].replace(" ", " more ", 1)
    return listed, ", ".join(parts)


def scan_progress(row: Row, model: SkillListModel) -> tuple[list[AnalyzerEntry], str]:
    """For each analyzer at work: how many units it has done, and flagged. `row` is any unit."""
    entries, total = [], len(model)
    for id in _analyzer_ids(row):
        if left := model.unfinished[id]:
            state = CellState.QUEUED if left == total else CellState.RUNNING
            cell = Cell(row.cells[id].spec, state, progress=(total - left, total))
            entries.append(AnalyzerEntry(id, cell, model.flagged[id]))
    entries.sort(key=lambda entry: (not entry.cell.spec.stage.uses_llm, not entry.findings))
    done = len(row.cells) - len(entries)
    return entries, f"{done} more finished" if done else ""


def _group_of(entry: AnalyzerEntry) -> str:
    if entry.has_findings:
        return _FOUND
    if entry.is_cancelled:
        return _CANCELLED
    if (result := entry.cell.result) is None:
        return _WAITING
    return _CLEAN if result.status is Status.COMPLETED else _NOT_RUN


def _analyzer_ids(row: Row) -> list[str]:
    # LLM passes come first, because they are slow enough to watch.
    return sorted(row.cells, key=lambda id: not row.cells[id].spec.stage.uses_llm)


def _merge(cells: list[Cell]) -> Cell:
    if len(cells) == 1:
        return cells[0]
    if (done := sum(cell.state is CellState.DONE for cell in cells)) < len(cells):
        return Cell(cells[0].spec, CellState.RUNNING, progress=(done, len(cells)))
    worst = max(
        cells,
        key=lambda c: (c.is_incomplete, _STATUS_ORDER.index(c.result.status) if c.result else 0),
    )
    return replace(worst, seconds=sum(cell.seconds for cell in cells))
