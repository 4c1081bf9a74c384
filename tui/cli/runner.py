"""Sets a scanner up, and runs one without a screen."""

import asyncio
import os
from collections.abc import Awaitable, Callable

from skillscan_tui.analyzers.registry import all_analyzers
from skillscan_tui.engine.intake.exclusions import exclude_matcher
from skillscan_tui.engine.model.row import Row
from skillscan_tui.engine.scanner import Scanner
from skillscan_tui.engine.scheduler.table import TriageSource
from skillscan_tui.engine.workers.pool import WorkerPool
from skillscan_tui.tui.cli.options import ScanRequest
from skillscan_tui.tui.cli.progress import Progress
from skillscan_tui.tui.signals import exit_on_signals, on_signals


def new_scanner(
    request: ScanRequest, pool: WorkerPool, triage: TriageSource | None = None
) -> Scanner:
    settings = request.settings
    # Only to report a bad pattern before anything is fetched.
    with settings.checking("exclude"):
        exclude_matcher(settings.exclude)
    return Scanner(all_analyzers(settings), settings, pool=pool, triage=triage)


def scan_to_end(
    scanner: Scanner,
    targets: tuple[str, ...],
    then: Callable[[], Awaitable[None]] | None = None,
    opened: Callable[[], None] = lambda: None,
) -> list[Row]:
    """`opened` runs once the skills are found, and `then` after the first scan."""

    async def scan() -> list[Row]:
        progress = Progress()
        async with scanner:
            scanner.subscribe(progress)
            try:
                await scanner.open(targets)
                opened()
                await scanner.wait()
            finally:
                progress.erase()
            if then:
                await then()
            return list(scanner.rows.values())

    return asyncio.run(_until_signalled(scan()))


async def _until_signalled(work: Awaitable[list[Row]]) -> list[Row]:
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
