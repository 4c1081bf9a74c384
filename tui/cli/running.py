"""Sets a scanner up, and runs one without a screen."""

import asyncio
import os
from collections.abc import Awaitable, Callable
from dataclasses import dataclass

from skillscan_tui.analyzers.registry import all_analyzers
from skillscan_tui.engine.row import Row
from skillscan_tui.engine.scanner import Scanner
from skillscan_tui.engine.settings import Settings
from skillscan_tui.engine.table import Triage
from skillscan_tui.engine.workers import WorkerPool
from skillscan_tui.tui.cli.progress import Progress
from skillscan_tui.tui.cli.signals import exit_on_signals, on_signals


@dataclass(frozen=True, slots=True)
class Outcome:
    rows: list[Row]
    single: bool


def new_scanner(settings: Settings, pool: WorkerPool, triage: Triage | None = None) -> Scanner:
    return Scanner(all_analyzers(settings), settings, pool=pool, triage=triage)


def scan_to_end(
    scanner: Scanner,
    targets: tuple[str, ...],
    then: Callable[[], Awaitable[None]] | None = None,
) -> Outcome:
    """`then` runs after the first scan, while the scanner is still open."""

    async def scan() -> Outcome:
        progress = Progress()
        async with scanner:
            scanner.subscribe(progress)
            try:
                await scanner.open(targets)
                await scanner.wait()
            finally:
                progress.erase()
            if then:
                await then()
            return Outcome(list(scanner.rows.values()), scanner.single)

    return asyncio.run(_until_signalled(scan()))


async def _until_signalled(work: Awaitable[Outcome]) -> Outcome:
    loop, task = asyncio.get_running_loop(), asyncio.ensure_future(work)
    codes: list[int] = []

    def stop(code: int) -> None:
        codes.append(code)
        loop.call_soon_threadsafe(task.cancel)

    on_signals(stop)
    try:
        return await task
    finally:
        exit_on_signals()
        if codes:
            # The scanner has cleaned up. An orderly exit would wait for threads that walk a tree.
            os._exit(codes[0])
