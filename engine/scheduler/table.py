"""The result table, with one row per skill. Every change to a row passes through here."""

import asyncio
from collections.abc import Callable, Coroutine, Iterable, Mapping
from dataclasses import replace
from datetime import UTC, datetime
from typing import Any, Protocol

from skillscan_tui.engine.events import (
    AnalyzerFinished,
    Event,
    RowChanged,
    RowRemoved,
    ScanFinished,
    SkillFinished,
)
from skillscan_tui.engine.model.analyzer_spec import Stage
from skillscan_tui.engine.model.decision import Approval, Decision
from skillscan_tui.engine.model.finding import Finding
from skillscan_tui.engine.model.row import Cell, CellState, EditDelta, Row
from skillscan_tui.engine.model.skill import SkillInfo


class TriageSource(Protocol):
    """Supplies the user's triage decisions and approvals to the table."""

    def decisions(self, row: Row) -> Mapping[str, Decision]:
        """The decisions on the row's findings, by fingerprint."""

    def approval(self, row: Row) -> Approval | None:
        """The skill's approved snapshot, if it has one."""


class ResultTable:
    """Holds the rows, emits an event for each change, and tracks the tasks that fill them."""

    def __init__(self, emit: Callable[[Event], None], triage: TriageSource | None) -> None:
        self.rows: dict[str, Row] = {}
        self.emit = emit
        self._triage = triage
        self._busy: set[str] = set()
        # The score and findings of each edited skill before its last edit.
        self._before_edit: dict[str, tuple[int, tuple[Finding, ...]]] = {}
        self._idle = asyncio.Event()
        self._idle.set()
        self._tasks: set[asyncio.Task[None]] = set()
        self._error: BaseException | None = None

    @property
    def busy(self) -> bool:
        return bool(self._busy)

    async def wait(self) -> None:
        """Wait until all work has ended. Re-raises an exception from a task or a listener."""
        while (self._busy or self._tasks) and not self._error:
            await (self._idle.wait() if self._busy else asyncio.wait(self._tasks))
        if self._error:
            raise self._error

    def spawn(self, work: Coroutine[Any, Any, None]) -> "asyncio.Task[None]":
        """Start a task that `wait` waits for and `close` cancels."""
        # Not `create_task`: on a loop with eager tasks, work would start before it is recorded.
        task = asyncio.Task(work)
        self._tasks.add(task)
        task.add_done_callback(self._on_task_done)
        return task

    async def close(self) -> None:
        for task in self._tasks:
            task.cancel()
        await asyncio.gather(*self._tasks, return_exceptions=True)

    def put(self, row: Row) -> None:
        """Add or replace a row, and emit the events that follow from it."""
        self.rows[row.id] = row
        self.emit(RowChanged(row))
        if row.busy:
            self._busy.add(row.id)
            self._idle.clear()
        elif row.id in self._busy:
            self.emit(SkillFinished(row))
            self._mark_idle(row.id)

    def remove(self, id: str) -> None:
        self._before_edit.pop(id, None)
        self.emit(RowRemoved(self.rows.pop(id)))
        if id in self._busy:
            self._mark_idle(id)

    def set_state(self, id: str, analyzers: Iterable[str], state: CellState) -> None:
        """Move cells to `state`. They keep their results until new ones arrive."""
        row = self.rows[id]
        cells = {a: replace(row.cells[a], state=state, progress=(0, 0)) for a in analyzers}
        self.update_cells(id, cells)

    def update_cells(self, id: str, cells: Mapping[str, Cell]) -> None:
        """Replace cells whose findings have not changed, as for a progress update."""
        row = self.rows[id]
        self.put(replace(row, cells={**row.cells, **cells}))

    def record(self, id: str, cells: Mapping[str, Cell], info: SkillInfo | None = None) -> None:
        """Store cells with new results. `info`, if given, is the snapshot that they describe."""
        old = self.rows[id]
        row = replace(old, cells={**old.cells, **cells})
        if info is not None:
            row = self._with_snapshot(old, row, info, cells)
        findings_changed = any(
            _findings_of(cell) != _findings_of(old.cells[a]) for a, cell in cells.items()
        )
        if info is not None or findings_changed or (row.static_done and not old.static_done):
            row = self._with_triage(row)
        for cell in cells.values():
            if cell.state is CellState.DONE:
                self.emit(AnalyzerFinished(id, cell))
        self.put(replace(row, delta=self._edit_delta(row)) if id in self._before_edit else row)

    def retriage(self, id: str) -> None:
        self.put(self._with_triage(self.rows[id]))

    def _with_snapshot(self, old: Row, row: Row, info: SkillInfo, new: Mapping[str, Cell]) -> Row:
        """Set the row's snapshot. If the files changed, invalidate the cells not in `new`."""
        row = replace(row, info=info, scanned_at=datetime.now(UTC).isoformat(timespec="seconds"))
        if old.info is None or old.info.digest == info.digest:
            return row
        self._before_edit[row.id] = (old.verdict.score, old.findings)
        cells = {a: cell if a in new else _invalidate(cell) for a, cell in row.cells.items()}
        return replace(row, cells=cells)

    def _with_triage(self, row: Row) -> Row:
        if self._triage is None or row.info is None:
            return row
        decisions, approval = self._triage.decisions(row), self._triage.approval(row)
        return replace(row, decisions=decisions, approval=approval)

    def _edit_delta(self, row: Row) -> EditDelta:
        """Compare the row's findings with those from before the last edit."""
        score, before = self._before_edit[row.id]
        current = {finding.fingerprint for finding in row.findings}
        previous = {finding.fingerprint for finding in before}
        # A finding counts as fixed only if its analyzer has a complete result without it.
        completed = {a for a, c in row.cells.items() if c.result and not c.result.status.is_gap}
        # A finding is not fixed if its rule has a new one at the same place, as when a chain only
        # has a different other end.
        new_locations = {
            _location_key(finding)
            for finding in row.findings
            if finding.fingerprint not in previous
        }
        gone = (
            f
            for f in before
            if f.fingerprint not in current and _location_key(f) not in new_locations
        )
        fixed = tuple(finding for finding in gone if finding.analyzer in completed)
        return EditDelta(score, frozenset(current - previous), fixed)

    def _mark_idle(self, id: str) -> None:
        self._busy.discard(id)
        if not self._busy:
            self._idle.set()
            self.emit(ScanFinished())

    def _on_task_done(self, task: "asyncio.Task[None]") -> None:
        self._tasks.discard(task)
        if not task.cancelled() and (error := task.exception()):
            self._error = error
            self._idle.set()


def _location_key(finding: Finding) -> tuple[str, str, str]:
    return finding.rule.id, finding.place.file, finding.place.digest


def _findings_of(cell: Cell) -> tuple[Finding, ...]:
    return cell.result.findings if cell.result else ()


def _invalidate(cell: Cell) -> Cell:
    """The cell after an edit. Surveys are cheap, so they are queued again.

    Other results stay, marked as stale, because LLM results cost money to replace.
    """
    if cell.chosen and cell.spec.stage is Stage.SURVEY:
        return Cell(cell.spec)
    return replace(cell, stale=True) if cell.chosen and cell.result else cell
