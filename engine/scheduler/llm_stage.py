"""Runs a skill's LLM passes, then its review, on the event loop."""

import asyncio
import time
from collections.abc import Awaitable, Callable, Set
from contextlib import nullcontext
from dataclasses import dataclass, replace
from typing import TYPE_CHECKING

from skillscan_tui.engine.analyzer import LlmAnalyzer
from skillscan_tui.engine.config.settings import Settings
from skillscan_tui.engine.context import Context
from skillscan_tui.engine.model.analyzer_spec import AnalyzerSpec, Stage
from skillscan_tui.engine.model.normalize import failed_result, normalize_result
from skillscan_tui.engine.model.row import Cell, CellState
from skillscan_tui.engine.model.skill import Skill
from skillscan_tui.engine.scheduler.table import ResultTable

if TYPE_CHECKING:
    from skillscan_tui.engine.llm.gateway import Gateway

# Enough skills to keep the gateway busy, and few enough that their snapshots fit in memory.
_MAX_CONCURRENT_SKILLS = 32


@dataclass
class _LlmJob:
    """The LLM passes that are queued or running for one skill."""

    # The ids of the unfinished passes, and of those that must bypass the reply cache.
    analyzers: set[str]
    fresh: Set[str]
    task: "asyncio.Task[None] | None" = None
    waiting_for_slot: bool = False


class LlmStage:
    """Schedules LLM analyzers, with one task per skill, and records their results in the table."""

    def __init__(
        self,
        table: ResultTable,
        gateway: "Gateway",
        settings: Settings,
        load_snapshot: Callable[[str], Awaitable[Skill | None]],
    ) -> None:
        self.gateway = gateway
        self._table = table
        self._settings = settings
        self._load_snapshot = load_snapshot
        self._slots = asyncio.Semaphore(_MAX_CONCURRENT_SKILLS)
        self._jobs: dict[str, _LlmJob] = {}
        self._focus = ""

    def unfinished(self, id: str) -> Set[str]:
        """The ids of the passes that are queued or running for this skill."""
        return self._jobs[id].analyzers if id in self._jobs else frozenset()

    def focus(self, id: str) -> None:
        """Give this skill priority. If it is waiting for a slot, it restarts without one."""
        self._focus = id
        self.gateway.focus(id)
        if id in self._jobs and self._jobs[id].waiting_for_slot:
            self.submit(id, frozenset())

    def submit(
        self, id: str, analyzers: Set[str], fresh: Set[str] = frozenset(), delay: float = 0
    ) -> None:
        """Run these passes on a skill after `delay` seconds, bypassing the cache for `fresh` ones.

        The skill's unfinished passes are restarted with them. Replies that have already arrived are
        then served from the reply cache.
        """
        job = _LlmJob(set(analyzers), fresh)
        if earlier := self.drop(id):
            job = _LlmJob(job.analyzers | earlier.analyzers, {*fresh, *earlier.fresh})
        if not self._jobs:
            self.gateway.begin_scan()
        self._jobs[id] = job
        self._table.set_state(id, job.analyzers, CellState.QUEUED)
        job.task = self._table.spawn(self._run(id, job, delay))

    def drop(self, id: str) -> _LlmJob | None:
        """Cancel a skill's job and return it, if it has one."""
        job = self._jobs.pop(id, None)
        if job and job.task:
            job.task.cancel()
        return job

    def cancel(self) -> None:
        for id in list(self._jobs):
            self.drop(id)

    async def _run(self, id: str, job: _LlmJob, delay: float) -> None:
        await asyncio.sleep(delay)
        job.waiting_for_slot = True
        async with nullcontext() if id == self._focus else self._slots:
            job.waiting_for_slot = False
            skill = await self._load_snapshot(id)
            context = Context(skill, self._settings, gateway=self.gateway) if skill else None
            specs = [c.spec for a, c in self._table.rows[id].cells.items() if a in job.analyzers]
            for stage in Stage.LLM, Stage.REVIEW:
                passes = (self._run_pass(id, s, context, job) for s in specs if s.stage is stage)
                await asyncio.gather(*passes)
        if self._jobs.get(id) is job:
            del self._jobs[id]

    async def _run_pass(
        self, id: str, spec: AnalyzerSpec, context: Context | None, job: _LlmJob
    ) -> None:
        def progress(done: int, total: int) -> None:
            if self._jobs.get(id) is job:
                cell = self._table.rows[id].cells[spec.id]
                self._table.update_cells(id, {spec.id: replace(cell, progress=(done, total))})

        start = time.perf_counter()
        passes = [a for a, c in self._table.rows[id].cells.items() if c.spec.stage.uses_llm]
        if config_error := self._settings.llm.stray_models(passes):
            # Continuing would send text to a different model than the user intended.
            result = failed_result(config_error)
        elif context is None:
            result = failed_result("the files changed before it could run; rescan the skill")
        else:
            self._table.set_state(id, [spec.id], CellState.RUNNING)
            context = replace(
                context,
                analyzer=spec.id,
                fresh=spec.id in job.fresh,
                progress=progress,
                findings=self._table.rows[id].findings,
            )
            try:
                analyze: LlmAnalyzer = spec.load()
                result = normalize_result(await analyze(context.skill, context), spec.id)
            except Exception as error:
                result = failed_result(error)
        if self._jobs.get(id) is job:
            job.analyzers.discard(spec.id)
            cell = Cell(spec, CellState.DONE, result, time.perf_counter() - start)
            self._table.record(id, {spec.id: cell})
