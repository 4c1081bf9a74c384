"""The table of results: one row a skill. Every change to a row passes through here."""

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
    """Where the user's decisions come from."""

    def decisions(self, row: Row) -> Mapping[str, Decision]: ...

    def approval(self, row: Row) -> Approval | None: ...


class ResultTable:
    def __init__(self, emit: Callable[[Event], None], triage: TriageSource | None) -> None:
        self.rows: dict[str, Row] = {}
        self.emit = emit
        self._triage = triage
        self._busy: set[str] = set()
        # The score and findings of each edited skill before its last edit.
        self._before: dict[str, tuple[int, tuple[Finding, ...]]] = {}
        self._idle = asyncio.Event()
        self._idle.set()
        self._tasks: set[asyncio.Task[None]] = set()
        self._error: BaseException | None = None

    @property
    def busy(self) -> bool:
        return bool(self._busy)

    async def wait(self) -> None:
        """Until all work has ended. A fault in the engine or a listener is raised here."""
        while (self._busy or self._tasks) and not self._error:
            await (self._idle.wait() if self._busy else asyncio.wait(self._tasks))
        if self._error:
            raise self._error

    def spawn(self, work: Coroutine[Any, Any, None]) -> "asyncio.Task[None]":
        # Not `create_task`: on a loop with eager tasks, work would start before it is recorded.
        task = asyncio.Task(work)
        self._tasks.add(task)
        task.add_done_callback(self._reap)
        return task

    async def close(self) -> None:
        for task in self._tasks:
            task.cancel()
        await asyncio.gather(*self._tasks, return_exceptions=True)

    def put(self, row: Row) -> None:
        self.rows[row.id] = row
        self.emit(RowChanged(row))
        if row.busy:
            self._busy.add(row.id)
            self._idle.clear()
        elif row.id in self._busy:
            self.emit(SkillFinished(row))
            self._release(row.id)

    def remove(self, id: str) -> None:
        self._before.pop(id, None)
        self.emit(RowRemoved(self.rows.pop(id)))
        if id in self._busy:
            self._release(id)

    def mark(self, id: str, analyzers: Iterable[str], state: CellState) -> None:
        """Move cells to `state`. They keep their results until new ones come."""
        row = self.rows[id]
        cells = {a: replace(row.cells[a], state=state, progress=(0, 0)) for a in analyzers}
        self.show(id, cells)

    def show(self, id: str, cells: Mapping[str, Cell]) -> None:
        """Replace cells whose findings stay the same."""
        row = self.rows[id]
        self.put(replace(row, cells={**row.cells, **cells}))

    def record(self, id: str, cells: Mapping[str, Cell], info: SkillInfo | None = None) -> None:
        """Replace cells with their new results, and with `info` the snapshot that they describe."""
        old = self.rows[id]
        row = replace(old, cells={**old.cells, **cells})
        if info is not None:
            row = self._adopt(old, row, info, cells)
        found = any(_found(cell) != _found(old.cells[a]) for a, cell in cells.items())
        if info is not None or found or (row.static_done and not old.static_done):
            row = self._triaged(row)
        for cell in cells.values():
            if cell.state is CellState.DONE:
                self.emit(AnalyzerFinished(id, cell))
        self.put(replace(row, delta=self._delta(row)) if id in self._before else row)

    def retriage(self, id: str) -> None:
        self.put(self._triaged(self.rows[id]))

    def _adopt(self, old: Row, row: Row, info: SkillInfo, new: Mapping[str, Cell]) -> Row:
        row = replace(row, info=info, scanned_at=datetime.now(UTC).isoformat(timespec="seconds"))
        if old.info is None or old.info.digest == info.digest:
            return row
        self._before[row.id] = (old.verdict.score, old.findings)
        cells = {a: cell if a in new else _outdated(cell) for a, cell in row.cells.items()}
        return replace(row, cells=cells)

    def _triaged(self, row: Row) -> Row:
        if self._triage is None or row.info is None:
            return row
        decisions, approval = self._triage.decisions(row), self._triage.approval(row)
        return replace(row, decisions=decisions, approval=approval)

    def _delta(self, row: Row) -> EditDelta:
        score, before = self._before[row.id]
        now = {finding.fingerprint for finding in row.findings}
        known = {finding.fingerprint for finding in before}
        # Only an analyzer that has looked again can say that a finding is gone.
        looked = {a for a, c in row.cells.items() if c.result and not c.result.status.is_gap}
        # A chain that only found another partner is not fixed.
        standing = {_spot(finding) for finding in row.findings if finding.fingerprint not in known}
        gone = (f for f in before if f.fingerprint not in now and _spot(f) not in standing)
        fixed = tuple(finding for finding in gone if finding.analyzer in looked)
        return EditDelta(score, frozenset(now - known), fixed)

    def _release(self, id: str) -> None:
        self._busy.discard(id)
        if not self._busy:
            self._idle.set()
            self.emit(ScanFinished())

    def _reap(self, task: "asyncio.Task[None]") -> None:
        self._tasks.discard(task)
        if not task.cancelled() and (error := task.exception()):
            self._error = error
            self._idle.set()


def _spot(finding: Finding) -> tuple[str, str, str]:
    return finding.rule.id, finding.place.file, finding.place.digest


def _found(cell: Cell) -> tuple[Finding, ...]:
    return cell.result.findings if cell.result else ()


def _outdated(cell: Cell) -> Cell:
    """Surveys are cheap and run again. LLM results cost money, so they stay, marked as stale."""
    if cell.chosen and cell.spec.stage is Stage.SURVEY:
        return Cell(cell.spec)
    return replace(cell, stale=True) if cell.chosen and cell.result else cell
