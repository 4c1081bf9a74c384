"""Creates a scanner for a request, and runs a scan without the workbench."""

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
from skillscan_tui.tui.cli.progress import ProgressReporter
from skillscan_tui.tui.signals import exit_on_signals, on_exit_signal


def create_scanner(
    request: ScanRequest, pool: WorkerPool, triage: TriageSource | None = None
) -> Scanner:
    settings = request.settings
    # Compile the patterns now, so that a bad one is reported before anything is downloaded.
    with settings.checking("exclude"):
        exclude_matcher(settings.exclude)
    return Scanner(all_analyzers(settings), settings, pool=pool, triage=triage)


def run_scan(
    scanner: Scanner,
    targets: tuple[str, ...],
    after_discovery: Callable[[], None] = lambda: None,
    after_scan: Callable[[], Awaitable[None]] | None = None,
) -> list[Row]:
    """Scan `targets` with a progress bar, and return the rows.

    `after_discovery` is called once the skills are found. `after_scan` is awaited after the first
    scan, while the scanner is still open.
    """

    async def scan() -> list[Row]:
        progress = ProgressReporter()
        async with scanner:
            scanner.subscribe(progress)
            try:
                await scanner.open(targets)
                after_discovery()
                await scanner.wait()
            finally:
                progress.erase_bar()
            if after_scan:
                await after_scan()
            return list(scanner.rows.values())

    return asyncio.run(_run_until_signal(scan()))


async def _run_until_signal(work: Awaitable[list[Row]]) -> list[Row]:
    """Await `work`. On an exit signal, cancel it, let it clean up, and end the process."""
    loop, task = asyncio.get_running_loop(), asyncio.ensure_future(work)
    exit_codes: list[int] = []

    def stop(code: int) -> None:
        exit_codes.append(code)
        loop.call_soon_threadsafe(task.cancel)

    on_exit_signal(stop)
    try:
        return await task
    finally:
        exit_on_signals()
        if exit_codes:
            # The scanner has cleaned up. A normal exit would wait for threads that scan folders.
            os._exit(exit_codes[0])
