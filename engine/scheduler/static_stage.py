"""Schedules static analysis on worker processes, and restarts workers that hang or crash."""

import asyncio
import os
import sys
from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import partial

from skillscan_tui.engine.config.settings import LlmSettings, Settings
from skillscan_tui.engine.events import Notice
from skillscan_tui.engine.model.analyzer_spec import AnalyzerSpec
from skillscan_tui.engine.model.cell import CellState
from skillscan_tui.engine.model.normalize import failed_result
from skillscan_tui.engine.scheduler.static_run import LoadError, StaticRun
from skillscan_tui.engine.scheduler.table import ResultTable
from skillscan_tui.engine.storage.disk_errors import full_disk_cause
from skillscan_tui.engine.storage.folders import cache_folder
from skillscan_tui.engine.workers import protocol
from skillscan_tui.engine.workers.connection import WorkerConnection, WorkerDiedError
from skillscan_tui.engine.workers.pool import WorkerPool

# Starting a worker costs about as much as scanning this many skills.
_SKILLS_PER_WORKER = 8
# If the queue has not drained after this long, it gets one worker per core, however short it is.
_SCALE_UP_SECONDS = 0.5
# Seconds that a superseded job gets to stop before its worker, with its warm caches, is killed.
_ABORT_TIMEOUT = 1.0
# After a hang or crash, the remaining analyzers continue in a new worker, up to this many times.
_MAX_RESTARTS = 2
# Seconds that the new worker gets if the previous one used up the whole timeout.
_TIMEOUT_AFTER_HANG = 10.0


@dataclass
class _WorkerLease:
    """The worker reserved for one skill's run. `connection` is replaced after a restart."""

    connection: WorkerConnection
    skill: str


class StaticStage:
    """The queue of skills that await static analysis, and the workers that serve it."""

    def __init__(
        self,
        table: ResultTable,
        analyzers: tuple[AnalyzerSpec, ...],
        settings: Settings,
        pool: WorkerPool,
        on_finished: Callable[[str, bool, str], None],
    ) -> None:
        """`on_finished` gets a skill's id, whether its snapshot changed, and any loading error."""
        self._table = table
        self._pool = pool
        self._on_finished = on_finished
        self._settings = settings
        path = tuple(entry for entry in sys.path if os.path.isabs(entry))
        # Workers make no LLM calls, so they are not given the API keys.
        self._setup = protocol.WorkerSetup(
            analyzers, replace(settings, llm=LlmSettings()), frozenset(), path, table.policy
        )
        self.ids = tuple(spec.id for spec in analyzers)
        self.focus = ""
        # By skill id. The bool is `fresh`: whether to bypass the result cache. Which analyzers to
        # run is read from the row's cells.
        self._queue: dict[str, bool] = {}
        self._running: dict[str, tuple[bool, asyncio.Task[None]]] = {}
        # Idle workers, each with the id of the skill that it scanned last and has cached views of.
        self._idle: dict[WorkerConnection, str] = {}
        self._active_workers = 0
        self._watches_cache_disk = settings.cache
        self._scaled_up = False
        self._scale_up_timer: asyncio.TimerHandle | None = None

    @property
    def busy(self) -> bool:
        return bool(self._queue or self._running)

    def has_work(self, id: str) -> bool:
        return id in self._queue or id in self._running

    def set_unit_paths(self, unit_paths: frozenset[str]) -> None:
        if unit_paths != self._setup.unit_paths:
            self._setup = self._setup._replace(unit_paths=unit_paths)

    def set_analyzers(self, analyzers: tuple[AnalyzerSpec, ...]) -> None:
        """Use these analyzers and the table's policy from now on. Rows need a cell for each."""
        self._setup = self._setup._replace(analyzers=analyzers, policy=self._table.policy)
        self.ids = tuple(spec.id for spec in analyzers)

    def submit(self, id: str, analyzers: tuple[str, ...], fresh: bool) -> None:
        """Queue these analyzers for a skill. A run in progress is cancelled and started again."""
        # A cancelled rescan loses the results that it buffered, so every analyzer must run again.
        analyzers = self.ids if id in self._running else analyzers
        self._queue[id] = self.drop(id) or fresh
        cells = self._table.rows[id].cells
        if unmarked := [a for a in analyzers if cells[a].state is not CellState.QUEUED]:
            self._table.set_state(id, unmarked, CellState.QUEUED)
        if self._scale_up_timer is None:
            loop = asyncio.get_running_loop()
            self._scale_up_timer = loop.call_later(_SCALE_UP_SECONDS, self._scale_up)
        self._dispatch()

    def drop(self, id: str) -> bool:
        """Cancel a skill's queued or running work, and return its `fresh` flag."""
        if id in self._running:
            fresh, task = self._running.pop(id)
            task.cancel()
            return fresh
        return self._queue.pop(id, False)

    def cancel(self) -> None:
        self._queue.clear()
        for id in list(self._running):
            self.drop(id)

    def _scale_up(self) -> None:
        self._scale_up_timer, self._scaled_up = None, bool(self._queue)
        self._dispatch()

    def _dispatch(self) -> None:
        """Start queued skills, the focused one first, while a worker is idle or can be started."""
        while self._queue and (self._idle or self._active_workers < self._worker_limit()):
            id = self.focus if self.focus in self._queue else next(iter(self._queue))
            try:
                lease = _WorkerLease(self._acquire_worker(id), id)
            except OSError as error:
                if self._active_workers:
                    # The workers that are already running will serve the queue.
                    return
                del self._queue[id]
                self._on_finished(id, False, _start_failure_reason(error))
                continue
            fresh = self._queue.pop(id)
            self._active_workers += 1
            task = self._table.spawn(self._run(id, fresh, lease))
            # A callback, because a task cancelled before its first step runs none of its code.
            task.add_done_callback(partial(self._release_worker, lease))
            self._running[id] = (fresh, task)

    def _worker_limit(self) -> int:
        if self._settings.workers:
            return self._settings.workers
        affinity = getattr(os, "sched_getaffinity", None)
        cores = len(affinity(0)) if affinity else os.cpu_count() or 1
        return cores if self._scaled_up else min(cores, 1 + len(self._queue) // _SKILLS_PER_WORKER)

    def _acquire_worker(self, id: str) -> WorkerConnection:
        """An idle worker, preferably the one that last scanned this skill, or else a new one."""
        for connection in sorted(self._idle, key=lambda idle: self._idle[idle] != id):
            del self._idle[connection]
            if connection.alive:
                return connection
        return WorkerConnection(self._pool.get_process())

    def _release_worker(self, lease: _WorkerLease, _: object) -> None:
        self._active_workers -= 1
        if lease.connection.alive:
            self._idle[lease.connection] = lease.skill
        self._scaled_up &= bool(self._queue)
        self._dispatch()

    async def _run(self, id: str, fresh: bool, lease: _WorkerLease) -> None:
        cells = self._table.rows[id].cells
        unfinished = tuple(a for a in self.ids if cells[a].state is not CellState.DONE)
        run = StaticRun(self._table, id, unfinished, fresh)
        changed, error = False, ""
        try:
            await self._run_with_restarts(run, lease)
            changed = run.commit()
        except LoadError as load_error:
            error = str(load_error)
        del self._running[id]
        if not self.busy:
            self._report_full_cache()
        self._on_finished(id, changed, error)

    def _report_full_cache(self) -> None:
        """Say once if the disk that all caches share is full, since their writes fail silently."""
        folder = cache_folder()
        if self._watches_cache_disk and (cause := full_disk_cause(folder)):
            self._watches_cache_disk = False
            self._table.emit(Notice(f"results cannot be cached in {folder}: {cause}"))

    async def _run_with_restarts(self, run: StaticRun, lease: _WorkerLease) -> None:
        """Finish a run. An analyzer that hangs or crashes fails, and the rest get a new worker."""
        timeout = limit = self._settings.timeout
        for restarts in range(_MAX_RESTARTS + 1):
            try:
                await self._run_on_worker(run, lease.connection, timeout)
                return
            except TimeoutError:
                lease.connection.kill()
                reason, elapsed = f"timed out after {limit:g} s", timeout
            except WorkerDiedError as died:
                reason, elapsed = str(died), 0.0
            if not run.loaded:
                raise LoadError(reason)
            # The first one was running. With no restart left, the others fail with it.
            failed = run.pending[:1] if restarts < _MAX_RESTARTS else list(run.pending)
            for analyzer in failed:
                run.finish(analyzer, failed_result(reason), elapsed)
            if not run.pending:
                return
            timeout = min(limit, _TIMEOUT_AFTER_HANG) if elapsed else timeout
            try:
                lease.connection = WorkerConnection(self._pool.get_process())
            except OSError as error:
                for analyzer in list(run.pending):
                    run.finish(analyzer, failed_result(_start_failure_reason(error)))
                return

    async def _run_on_worker(
        self, run: StaticRun, connection: WorkerConnection, timeout: float
    ) -> None:
        connection.start_job(self._setup, run.remaining_job(is_in_batch=bool(self._queue)))
        try:
            async with asyncio.timeout(timeout):
                while not run.ended:
                    run.handle_replies(await connection.receive())
        except asyncio.CancelledError:
            await connection.abort_job(_ABORT_TIMEOUT)
            raise


def _start_failure_reason(error: OSError) -> str:
    return f"no worker process could be started: {error.strerror}"
