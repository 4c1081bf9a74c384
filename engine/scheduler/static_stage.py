"""Shares static work out among worker processes, and survives them."""

import asyncio
import os
import sys
from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import partial

from skillscan_tui.engine.config.settings import LlmSettings, Settings
from skillscan_tui.engine.model.analyzer_spec import AnalyzerSpec
from skillscan_tui.engine.model.normalize import failed_result
from skillscan_tui.engine.model.row import CellState
from skillscan_tui.engine.scheduler.static_run import LoadError, StaticRun
from skillscan_tui.engine.scheduler.table import ResultTable
from skillscan_tui.engine.workers import protocol
from skillscan_tui.engine.workers.connection import WorkerConnection, WorkerDiedError
from skillscan_tui.engine.workers.pool import WorkerPool

# Starting a worker costs about as much as scanning this many skills.
_SKILLS_A_WORKER = 8
# A queue that has not drained in this time gets more workers, however short it is.
_PATIENCE = 0.5
# A superseded job has this long to stop by itself, which keeps its worker warm.
_ABORT_SECONDS = 1.0
# After a hang or crash the other analyzers go on in a new worker, this often and this long.
_RESTARTS = 2
_GRACE_SECONDS = 10.0


@dataclass
class _Lease:
    """The worker that a run is using. It changes when one has to be replaced."""

    channel: WorkerConnection
    skill: str


class StaticStage:
    def __init__(
        self,
        table: ResultTable,
        analyzers: tuple[AnalyzerSpec, ...],
        settings: Settings,
        pool: WorkerPool,
        finished: Callable[[str, bool, str], None],
    ) -> None:
        """`finished` gets a skill's id, whether its snapshot changed, and any loading error."""
        self._table = table
        self._pool = pool
        self._finished = finished
        self._settings = settings
        path = tuple(entry for entry in sys.path if os.path.isabs(entry))
        # Workers have no use for keys.
        self._setup = protocol.WorkerSetup(
            analyzers, replace(settings, llm=LlmSettings()), frozenset(), path
        )
        self.ids = tuple(spec.id for spec in analyzers)
        self.focus = ""
        # Each skill's cells say which analyzers are due; these say whether to skip the cache.
        self._queue: dict[str, bool] = {}
        self._running: dict[str, tuple[bool, asyncio.Task[None]]] = {}
        # Idle workers, each with the skill whose views it holds.
        self._idle: dict[WorkerConnection, str] = {}
        self._active = 0
        self._impatient = False
        self._timer: asyncio.TimerHandle | None = None

    @property
    def busy(self) -> bool:
        return bool(self._queue or self._running)

    def has(self, id: str) -> bool:
        return id in self._queue or id in self._running

    def set_peers(self, peers: frozenset[str]) -> None:
        if peers != self._setup.peers:
            self._setup = self._setup._replace(peers=peers)

    def submit(self, id: str, analyzers: tuple[str, ...], fresh: bool) -> None:
        """Queue these analyzers. Whatever is under way for the skill is dropped and redone."""
        # A dropped rescan loses the results that it held back, so they are all due again.
        analyzers = self.ids if id in self._running else analyzers
        self._queue[id] = self.drop(id) or fresh
        cells = self._table.rows[id].cells
        if unmarked := [a for a in analyzers if cells[a].state is not CellState.QUEUED]:
            self._table.mark(id, unmarked, CellState.QUEUED)
        if self._timer is None:
            loop = asyncio.get_running_loop()
            self._timer = loop.call_later(_PATIENCE, self._lose_patience)
        self._dispatch()

    def drop(self, id: str) -> bool:
        """Stop work on a skill, and say whether that work was to skip the cache."""
        if id in self._running:
            fresh, task = self._running.pop(id)
            task.cancel()
            return fresh
        return self._queue.pop(id, False)

    def cancel(self) -> None:
        self._queue.clear()
        for id in list(self._running):
            self.drop(id)

    def _lose_patience(self) -> None:
        self._timer, self._impatient = None, bool(self._queue)
        self._dispatch()

    def _dispatch(self) -> None:
        while self._queue and (self._idle or self._active < self._wanted()):
            id = self.focus if self.focus in self._queue else next(iter(self._queue))
            try:
                lease = _Lease(self._channel(id), id)
            except OSError as error:
                if self._active:
                    # The queue waits for the workers that there are.
                    return
                del self._queue[id]
                self._finished(id, False, _not_started(error))
                continue
            fresh = self._queue.pop(id)
            self._active += 1
            task = self._table.spawn(self._run(id, fresh, lease))
            # A callback, because a task cancelled before its first step runs none of its code.
            task.add_done_callback(partial(self._release, lease))
            self._running[id] = (fresh, task)

    def _wanted(self) -> int:
        if self._settings.workers:
            return self._settings.workers
        affinity = getattr(os, "sched_getaffinity", None)
        cores = len(affinity(0)) if affinity else os.cpu_count() or 1
        return cores if self._impatient else min(cores, 1 + len(self._queue) // _SKILLS_A_WORKER)

    def _channel(self, id: str) -> WorkerConnection:
        for channel in sorted(self._idle, key=lambda idle: self._idle[idle] != id):
            del self._idle[channel]
            if channel.alive:
                return channel
        return WorkerConnection(self._pool.take())

    def _release(self, lease: _Lease, _: object) -> None:
        self._active -= 1
        if lease.channel.alive:
            self._idle[lease.channel] = lease.skill
        self._impatient &= bool(self._queue)
        self._dispatch()

    async def _run(self, id: str, fresh: bool, lease: _Lease) -> None:
        cells = self._table.rows[id].cells
        due = tuple(a for a in self.ids if cells[a].state is not CellState.DONE)
        run = StaticRun(self._table, id, due, fresh)
        changed, error = False, ""
        try:
            await self._see_through(run, lease)
            changed = run.commit()
        except LoadError as problem:
            error = str(problem)
        del self._running[id]
        self._finished(id, changed, error)

    async def _see_through(self, run: StaticRun, lease: _Lease) -> None:
        seconds = limit = self._settings.timeout
        for restarts in range(_RESTARTS + 1):
            try:
                await self._follow(run, lease.channel, seconds)
                return
            except TimeoutError:
                lease.channel.kill()
                reason, spent = f"timed out after {limit:g} s", seconds
            except WorkerDiedError as died:
                reason, spent = str(died), 0.0
            if not run.loaded:
                raise LoadError(reason)
            for analyzer in run.waiting[: 1 if restarts < _RESTARTS else None]:
                run.finish(analyzer, failed_result(reason), spent)
            if not run.waiting:
                return
            seconds = min(limit, _GRACE_SECONDS) if spent else seconds
            try:
                lease.channel = WorkerConnection(self._pool.take())
            except OSError as error:
                for analyzer in list(run.waiting):
                    run.finish(analyzer, failed_result(_not_started(error)))
                return

    async def _follow(self, run: StaticRun, channel: WorkerConnection, seconds: float) -> None:
        channel.start(self._setup, run.job())
        try:
            async with asyncio.timeout(seconds):
                while not run.ended:
                    run.take(await channel.replies())
        except asyncio.CancelledError:
            await channel.abort(_ABORT_SECONDS)
            raise


def _not_started(error: OSError) -> str:
    return f"no worker process could be started: {error.strerror}"
