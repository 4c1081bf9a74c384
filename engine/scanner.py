"""The scanner: keeps a table of results current, and tells its listeners about each change."""

import asyncio
import os
import time
from collections.abc import AsyncIterator, Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from typing import TYPE_CHECKING, Self

from skillscan_tui.engine.config.settings import Settings
from skillscan_tui.engine.errors import NoSkillsError, ScanError
from skillscan_tui.engine.events import Event, ScanFinished, StaticFinished
from skillscan_tui.engine.intake.targets.target_set import TargetSet
from skillscan_tui.engine.intake.urls import redact_url
from skillscan_tui.engine.model.analyzer_spec import AnalyzerSpec, Stage
from skillscan_tui.engine.model.ledger import LedgerEntry, Status
from skillscan_tui.engine.model.normalize import failed_result
from skillscan_tui.engine.model.row import Cell, CellState, Row
from skillscan_tui.engine.model.skill import Skill, SkillRef, UnitKind
from skillscan_tui.engine.scheduler.llm_stage import LlmStage
from skillscan_tui.engine.scheduler.selection import AnalyzerSelection
from skillscan_tui.engine.scheduler.snapshot_cache import SnapshotCache
from skillscan_tui.engine.scheduler.static_stage import StaticStage
from skillscan_tui.engine.scheduler.survey_stage import SurveyStage
from skillscan_tui.engine.scheduler.table import ResultTable, TriageSource
from skillscan_tui.engine.workers.pool import WorkerPool

if TYPE_CHECKING:
    from skillscan_tui.engine.llm.gateway import Gateway

Target = str | os.PathLike[str]


@dataclass(frozen=True, slots=True)
class _Next:
    """What follows a skill's static run."""

    # Run every LLM pass that lacks a current, whole result, after this many seconds.
    catch_up: bool = False
    delay: float = 0
    # LLM passes that the user asked to rerun.
    rerun: frozenset[str] = frozenset()


class Scanner:
    """Use it with `async with`: leaving ends its workers and removes its temporary files."""

    def __init__(
        self,
        analyzers: Sequence[AnalyzerSpec],
        settings: Settings | None = None,
        *,
        pool: WorkerPool | None = None,
        triage: TriageSource | None = None,
    ) -> None:
        self.settings = settings = settings or Settings()
        if triage is None and settings.baseline:
            from skillscan_tui.engine.triage.service import TriageService

            triage = TriageService.open(settings, personal=False)
        self.triage = triage
        # No file was read before this moment, by the clock that stamps files.
        self.started_ns = time.time_ns()
        self._lineup = lineup = AnalyzerSelection(analyzers, settings)
        if not any(cell.chosen for cell in lineup.cells(settings.llm.on).values()):
            raise ScanError("--only and --skip leave only LLM analyzers, and the LLM is off")
        self._listeners: list[Callable[[Event], None]] = []
        self._table = table = ResultTable(self.emit, triage)
        self._pool = pool or WorkerPool()
        static = lineup.chosen(Stage.STATIC)
        self._static = StaticStage(table, static, settings, self._pool, self._after_static)
        self._surveys = SurveyStage(table, lineup.chosen(Stage.SURVEY), settings)
        self._snapshots = SnapshotCache(settings)
        self._targets = TargetSet((), settings, self.emit)
        self._typed: list[str] = []
        self._discovering = asyncio.Lock()
        self._next: dict[str, _Next] = {}
        # The stage outlives being switched off, so that its budget and its keys' states hold.
        self._llm = self._llm_stage = self._new_llm_stage() if settings.llm.on else None

    async def __aenter__(self) -> Self:
        return self

    async def __aexit__(self, *_: object) -> None:
        self._stop()
        try:
            self._pool.close()
            await self._table.close()
            if self._llm_stage:
                await self._llm_stage.gateway.close()
        finally:
            self._targets.close()

    @property
    def rows(self) -> Mapping[str, Row]:
        """By skill id, in the order of discovery."""
        return self._table.rows

    @property
    def busy(self) -> bool:
        return self._table.busy

    @property
    def single(self) -> bool:
        """Whether the target was one skill rather than a collection."""
        if len(self._typed) != 1 or len(self.rows) != 1:
            return False
        ref = next(iter(self.rows.values())).ref
        return ref.relative == "." and ref.kind is not UnitKind.PLUGIN

    @property
    def roots(self) -> list[Path]:
        """The local folders and files whose changes matter."""
        return self._targets.roots

    @property
    def unit_paths(self) -> frozenset[str]:
        """The real path of every unit, with those that have not changed."""
        return self._targets.peers

    @property
    def left_out(self) -> tuple[LedgerEntry, ...]:
        """What has no row: excluded skills, and archives that could not be searched for any."""
        return self._targets.left_out

    @property
    def gateway(self) -> "Gateway | None":
        return self._llm.gateway if self._llm else None

    def subscribe(self, listener: Callable[[Event], None]) -> None:
        """Call `listener` on the event loop with each event. It should return quickly."""
        self._listeners.append(listener)

    def emit(self, event: Event) -> None:
        for listener in self._listeners:
            listener(event)

    async def events(self) -> AsyncIterator[Event]:
        """The events from now until the scan is finished."""
        queue: asyncio.Queue[Event] = asyncio.Queue()
        self._listeners.append(queue.put_nowait)
        try:
            while self.busy or not queue.empty():
                yield (event := await queue.get())
                if isinstance(event, ScanFinished):
                    return
        finally:
            self._listeners.remove(queue.put_nowait)

    async def open(self, targets: Target | Iterable[Target] = ()) -> None:
        """Find the skills and start scanning them. With no target, take the installed ones."""
        several = [targets] if isinstance(targets, str | os.PathLike) else targets
        self._typed = [os.fspath(target) for target in several]
        self._targets.close()
        self._targets = TargetSet(self._typed, self.settings, self.emit)
        await self._targets.fetch()
        await self.refresh()
        empty = self._targets.empty
        if not empty and (self.rows or self.settings.changed_since):
            return
        if not empty and any(entry.status is Status.SKIPPED for entry in self.left_out):
            raise NoSkillsError("--exclude leaves no skill to scan")
        where = f"in {', '.join(map(redact_url, empty))}" if empty else "for your agents"
        error = ScanError if self.rows else NoSkillsError
        raise error(f"no skills found {where}: a skill is a folder with a SKILL.md")

    async def refresh(self) -> None:
        """Look for skills again: scan the new ones, and drop those that are gone."""
        # One at a time, or an older listing could arrive last.
        async with self._discovering:
            found = await asyncio.to_thread(self._targets.discover)
        sole = len(self._typed) <= 1
        refs = {ref.id: ref if sole else replace(ref, sole_target=False) for ref in found}
        self._snapshots.peers = self._targets.peers
        self._static.set_peers(self._targets.peers)
        new = [ref for id, ref in refs.items() if id not in self.rows or self.rows[id].ref != ref]
        for ref in new:
            self._add(ref)
        for id in self.rows.keys() - refs.keys():
            self._drop(id)
            self._table.remove(id)
            self._surveys.submit(())
        ordered = {id: self.rows[id] for id in refs}
        self._table.rows.clear()
        self._table.rows.update(ordered)
        for ref in new:
            self.rescan(ref.id)
        self._start_surveys()

    async def wait(self) -> None:
        """Until nothing is left to do."""
        await self._table.wait()

    def focus(self, id: str) -> None:
        """Serve this skill first."""
        self._static.focus = id
        if self._llm:
            self._llm.focus(id)

    def rescan(self, id: str, *, fresh: bool = False, llm_delay: float = 0) -> None:
        """Read a skill again and bring its whole row up to date. `fresh` skips the result cache."""
        self._next[id] = replace(self._next.get(id, _Next()), catch_up=True, delay=llm_delay)
        self._submit(id, self._static.ids, fresh)

    def rerun(self, id: str, analyzer: str) -> None:
        """Run one analyzer again, past every cache.

        If the files have changed, the other static analyzers run too, and LLM results go stale.
        """
        cell = self.rows[id].cells[analyzer]
        if not cell.chosen:
            raise ScanError(f"{cell.spec.title} is left out by --only or --skip")
        if cell.spec.stage.uses_llm:
            earlier = self._next.get(id, _Next())
            self._next[id] = replace(earlier, rerun=earlier.rerun | {analyzer})
        self._table.mark(id, [analyzer], CellState.QUEUED)
        self._submit(id, (analyzer,) if cell.spec.stage is Stage.STATIC else (), fresh=True)

    def retriage(self, id: str) -> None:
        """Take up the decisions and the approval that the triage now has for this skill."""
        approval = self.rows[id].approval
        self._table.retriage(id)
        if self.rows[id].approval != approval:
            self._queue_surveys(id)
            self._surveys.submit([id])
            self._start_surveys()

    def cancel(self) -> None:
        """Stop at once. What was not finished is marked so, and its skill is incomplete."""
        self._stop()
        for row in list(self.rows.values()):
            if row.busy:
                unfinished = {a: c for a, c in row.cells.items() if c.state is not CellState.DONE}
                self._table.record(row.id, {a: _cancelled(c) for a, c in unfinished.items()})

    async def snapshot(self, id: str) -> Skill | None:
        """The files that the row describes, or None if they have changed and were not kept."""
        return await self._snapshots.of(self.rows[id], keep=True)

    async def is_outdated(self, id: str) -> bool:
        """Whether the files now differ from those that the row describes."""
        row = self.rows[id]
        return await self._snapshots.digest_now(row) != (row.info.digest if row.info else None)

    def set_llm(self, on: bool) -> None:
        """Add the LLM passes to every row, or take them away."""
        if on and self.settings.llm.enabled is False:
            raise ScanError("the LLM is off because of --no-llm")
        if on == bool(self._llm):
            return
        self._llm_stage = self._llm_stage or self._new_llm_stage()
        self._llm_stage.cancel()
        self._llm = self._llm_stage if on else None
        self.focus(self._static.focus)
        for row in list(self.rows.values()):
            cells = {a: row.cells.get(a, cell) for a, cell in self._lineup.cells(on).items()}
            self._table.put(replace(row, cells=cells))
            if on:
                self._next[row.id] = _Next(catch_up=True)
                if not self._static.has(row.id):
                    self._submit(row.id, (), fresh=False)

    def _new_llm_stage(self) -> LlmStage:
        # A static scan should not pay for these imports.
        from skillscan_tui.engine.llm.gateway import Gateway

        gateway = Gateway(replace(self.settings.llm, enabled=True))
        return LlmStage(
            self._table, gateway, self.settings, lambda id: self._snapshots.of(self.rows[id], False)
        )

    def _add(self, ref: SkillRef) -> None:
        old = self.rows.get(ref.id)
        row = replace(old, ref=ref) if old else Row(ref, self._lineup.cells(bool(self._llm)))
        self._table.put(row)

    def _submit(self, id: str, analyzers: tuple[str, ...], fresh: bool) -> None:
        # Surveys follow every static run. Queued now, they keep the row busy in between.
        self._queue_surveys(id)
        self._static.submit(id, analyzers, fresh)

    def _queue_surveys(self, id: str) -> None:
        cells = self.rows[id].cells
        if done := [a for a in self._surveys.ids if cells[a].state is CellState.DONE]:
            self._table.mark(id, done, CellState.QUEUED)

    def _after_static(self, id: str, changed: bool, error: str) -> None:
        plan = self._next.pop(id, _Next())
        if error:
            self._drop(id)
            self._table.put(_unreadable(self.rows[id], error))
        else:
            self._surveys.submit([id])
            if self._llm:
                self._start_llm(self._llm, self.rows[id], plan, changed)
        self.emit(StaticFinished(self.rows[id]))
        self._start_surveys()

    def _start_llm(self, stage: LlmStage, row: Row, plan: _Next, changed: bool) -> None:
        lacking = {a for a, c in row.cells.items() if c.spec.stage.uses_llm and c.lacking}
        wanted = plan.rerun | (lacking if plan.catch_up else frozenset())
        unfinished = stage.unfinished(row.id)
        if plan.rerun or wanted - unfinished or (changed and unfinished):
            stage.submit(row.id, wanted, plan.rerun, plan.delay)

    def _start_surveys(self) -> None:
        if not self._static.busy:
            self._surveys.start()

    def _drop(self, id: str) -> None:
        self._next.pop(id, None)
        self._static.drop(id)
        if self._llm:
            self._llm.drop(id)

    def _stop(self) -> None:
        self._next.clear()
        self._static.cancel()
        self._surveys.cancel()
        if self._llm:
            self._llm.cancel()


async def scan(
    targets: Target | Iterable[Target],
    analyzers: Sequence[AnalyzerSpec],
    settings: Settings | None = None,
) -> list[Row]:
    """Scan the targets to the end, and return one row a skill."""
    async with Scanner(analyzers, settings) as scanner:
        await scanner.open(targets)
        await scanner.wait()
        return list(scanner.rows.values())


def _cancelled(cell: Cell) -> Cell:
    if cell.result:
        return replace(cell, state=CellState.DONE, stale=True)
    return Cell(cell.spec, CellState.DONE, failed_result("cancelled"))


def _unreadable(row: Row, error: str) -> Row:
    failed = failed_result(f"could not be loaded: {error}")
    cells = {
        a: Cell(c.spec, CellState.DONE, failed) if c.chosen else c for a, c in row.cells.items()
    }
    return Row(row.ref, cells)
