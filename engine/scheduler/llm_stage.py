"""Runs a skill's LLM passes, then its review, on the event loop."""

import asyncio
import time
from collections.abc import Awaitable, Callable, Set
from contextlib import nullcontext
from dataclasses import dataclass, replace
from typing import TYPE_CHECKING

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
_SKILLS_AT_ONCE = 32


@dataclass
class _Work:
    # Unfinished passes, and those of them that must bypass the cache.
    analyzers: set[str]
    fresh: Set[str]
    task: "asyncio.Task[None] | None" = None
    waiting_for_room: bool = False


class LlmStage:
    def __init__(
        self,
        table: ResultTable,
        gateway: "Gateway",
        settings: Settings,
        snapshot: Callable[[str], Awaitable[Skill | None]],
    ) -> None:
        self.gateway = gateway
        self._table = table
        self._settings = settings
        self._snapshot = snapshot
        self._room = asyncio.Semaphore(_SKILLS_AT_ONCE)
        self._work: dict[str, _Work] = {}
        self._focus = ""

    def unfinished(self, id: str) -> Set[str]:
        return self._work[id].analyzers if id in self._work else frozenset()

    def focus(self, id: str) -> None:
        self._focus = id
        self.gateway.focus(id)
        if id in self._work and self._work[id].waiting_for_room:
            self.submit(id, frozenset())

    def submit(
        self, id: str, analyzers: Set[str], fresh: Set[str] = frozenset(), delay: float = 0
    ) -> None:
        """Run these passes. Those under way start again, and the cache keeps their answers."""
        work = _Work(set(analyzers), fresh)
        if earlier := self.drop(id):
            work = _Work(work.analyzers | earlier.analyzers, {*fresh, *earlier.fresh})
        if not self._work:
            self.gateway.begin_scan()
        self._work[id] = work
        self._table.mark(id, work.analyzers, CellState.QUEUED)
        work.task = self._table.spawn(self._run(id, work, delay))

    def drop(self, id: str) -> _Work | None:
        work = self._work.pop(id, None)
        if work and work.task:
            work.task.cancel()
        return work

    def cancel(self) -> None:
        for id in list(self._work):
            self.drop(id)

    async def _run(self, id: str, work: _Work, delay: float) -> None:
        await asyncio.sleep(delay)
        work.waiting_for_room = True
        async with nullcontext() if id == self._focus else self._room:
            work.waiting_for_room = False
            skill = await self._snapshot(id)
            context = Context(skill, self._settings, gateway=self.gateway) if skill else None
            specs = [c.spec for a, c in self._table.rows[id].cells.items() if a in work.analyzers]
            for stage in Stage.LLM, Stage.REVIEW:
                passes = (self._pass(id, s, context, work) for s in specs if s.stage is stage)
                await asyncio.gather(*passes)
        if self._work.get(id) is work:
            del self._work[id]

    async def _pass(
        self, id: str, spec: AnalyzerSpec, context: Context | None, work: _Work
    ) -> None:
        def progress(done: int, total: int) -> None:
            if self._work.get(id) is work:
                cell = self._table.rows[id].cells[spec.id]
                self._table.show(id, {spec.id: replace(cell, progress=(done, total))})

        start = time.perf_counter()
        passes = [a for a, c in self._table.rows[id].cells.items() if c.spec.stage.uses_llm]
        if mistake := self._settings.llm.stray_models(passes):
            # Going on would send text to another model than the user meant.
            result = failed_result(mistake)
        elif context is None:
            result = failed_result("the files changed before it could run; rescan the skill")
        else:
            self._table.mark(id, [spec.id], CellState.RUNNING)
            context = replace(
                context,
                analyzer=spec.id,
                fresh=spec.id in work.fresh,
                progress=progress,
                findings=self._table.rows[id].findings,
            )
            try:
                result = normalize_result(await spec.load()(context.skill, context), spec.id)
            except Exception as error:
                result = failed_result(error)
        if self._work.get(id) is work:
            work.analyzers.discard(spec.id)
            cell = Cell(spec, CellState.DONE, result, time.perf_counter() - start)
            self._table.record(id, {spec.id: cell})
