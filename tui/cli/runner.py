"""Creates a scanner for a request, and runs a scan without the workbench."""

import asyncio
from collections.abc import Awaitable, Callable, Iterable
from contextlib import suppress
from itertools import islice

from skillscan_tui.analyzers.registry import all_analyzers
from skillscan_tui.engine.intake.exclusions import exclude_matcher
from skillscan_tui.engine.model.analyzer_spec import Stage
from skillscan_tui.engine.model.policy import Policy
from skillscan_tui.engine.model.row import Row
from skillscan_tui.engine.reports.formats import Format
from skillscan_tui.engine.reports.render import load_renderer
from skillscan_tui.engine.scanner import Scanner
from skillscan_tui.engine.scheduler.table import TriageSource
from skillscan_tui.engine.workers.pool import WorkerPool
from skillscan_tui.tui.cli.interrupts import run_until_signal
from skillscan_tui.tui.cli.options import ScanRequest
from skillscan_tui.tui.cli.progress import ProgressReporter


def create_scanner(
    request: ScanRequest,
    pool: WorkerPool,
    triage: TriageSource | None = None,
    policy: Policy | None = None,
) -> Scanner:
    settings = request.settings
    # Compile the patterns now, so that a bad one is reported before anything is downloaded.
    with settings.checking("exclude"):
        exclude_matcher(settings.exclude)
    return Scanner(all_analyzers(settings), settings, pool=pool, triage=triage, policy=policy)


def run_scan(
    scanner: Scanner,
    targets: tuple[str, ...],
    after_discovery: Callable[[], None] = lambda: None,
    after_scan: Callable[[], Awaitable[None]] | None = None,
    formats: Iterable[Format] = (),
) -> list[Row]:
    """Scan `targets` with a progress bar, and return the rows.

    `after_discovery` is called once the skills are found. `after_scan` is awaited after the first
    scan, while the scanner is still open. `formats` are those that the rows will be reported in.
    """

    async def scan() -> list[Row]:
        progress = ProgressReporter()
        async with scanner:
            scanner.subscribe(progress)
            try:
                await scanner.open(targets)
                after_discovery()
                # Let the first jobs go out.
                await asyncio.sleep(0)
                _import_later_steps(scanner, formats)
                await scanner.wait()
            finally:
                progress.erase_bar()
            if after_scan:
                await after_scan()
            return list(scanner.rows.values())

    return asyncio.run(run_until_signal(scan()))


def _import_later_steps(scanner: Scanner, formats: Iterable[Format]) -> None:
    """Import the surveys and the renderers while the workers are busy, instead of after them."""
    for format in formats:
        load_renderer(format)
    for row in islice(scanner.rows.values(), 1):
        for cell in row.cells.values():
            if cell.chosen and cell.spec.stage is Stage.SURVEY:
                # A survey that cannot be imported says so when it runs.
                with suppress(Exception):
                    cell.spec.load()
