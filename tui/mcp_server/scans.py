"""Runs the scans that an agent asks for, within what the user's settings allow."""

import asyncio
from collections.abc import Awaitable, Callable
from contextlib import closing
from dataclasses import replace
from typing import Any, NamedTuple, TypeVar

from skillscan_tui.analyzers.registry import all_analyzers
from skillscan_tui.engine.config.settings import McpSettings, Settings
from skillscan_tui.engine.guard.installed_scan import scan_installed, without_network
from skillscan_tui.engine.model.ledger import LedgerEntry
from skillscan_tui.engine.model.row import Row
from skillscan_tui.engine.scanner import Scanner
from skillscan_tui.engine.triage.service import TriageService

T = TypeVar("T")

# Each scan has worker processes of its own, so further calls wait their turn.
_MAX_SCANS = 2


class TargetScan(NamedTuple):
    rows: list[Row]
    # What has no row, such as an excluded skill.
    left_out: tuple[LedgerEntry, ...]


class ScanRunner:
    """Gives each call a scanner of its own, and the user's decisions as they are then."""

    def __init__(self, settings: Settings) -> None:
        # With `changed_since`, a target that was not scanned at all would pass.
        self.settings = McpSettings(**vars(replace(settings, changed_since="")))
        self._slots = asyncio.Semaphore(_MAX_SCANS)
        self._tasks: set[asyncio.Task[Any]] = set()

    async def scan_target(self, target: str, use_llm: bool) -> TargetScan:
        llm = self.settings.llm
        settings = replace(self.settings, llm=replace(llm, enabled=use_llm and llm.on))

        async def scan(triage: TriageService) -> TargetScan:
            triage.require_store()
            async with Scanner(all_analyzers(settings), settings, triage=triage) as scanner:
                await scanner.open(target)
                await scanner.wait()
                # A damaged record shows only when it is read.
                triage.require_store()
                return TargetScan(list(scanner.rows.values()), scanner.left_out)

        return await self._run(scan)

    async def scan_installed(self) -> list[Row]:
        settings = without_network(self.settings)
        return await self._run(
            lambda triage: scan_installed(all_analyzers(settings), settings, triage)
        )

    async def aclose(self) -> None:
        """Cancel the scans, and wait until their workers and temporary files are gone."""
        while self._tasks:
            for task in self._tasks:
                _cancel_once(task)
            await asyncio.wait(self._tasks)

    async def _run(self, scan: Callable[[TriageService], Awaitable[T]]) -> T:
        async def work() -> T:
            async with self._slots:
                with closing(TriageService.open(self.settings, personal=True)) as triage:
                    return await scan(triage)

        # The SDK cancels a call again at each await, which would cut a scan's clean-up short.
        task = asyncio.create_task(work())
        self._tasks.add(task)
        task.add_done_callback(self._tasks.discard)
        try:
            return await asyncio.shield(task)
        finally:
            _cancel_once(task)


def _cancel_once(task: asyncio.Task[Any]) -> None:
    if not task.cancelling():
        task.cancel()
