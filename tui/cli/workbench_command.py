"""The default command: opens the workbench, or runs `scan` for a report or with no terminal."""

import gc
import sys
from contextlib import closing

from skillscan_tui.engine.workers.pool import WorkerPool
from skillscan_tui.tui.cli.options import ScanRequest
from skillscan_tui.tui.cli.runner import create_scanner
from skillscan_tui.tui.cli.streams import is_terminal, supports_ansi


def run(request: ScanRequest, pool: WorkerPool) -> int:
    is_interactive = is_terminal(sys.stdin) and supports_ansi(sys.stdout)
    if request.wants_report or not is_interactive:
        from skillscan_tui.tui.cli import scan_command

        return scan_command.run(request, pool)
    # Modules live as long as the process, and collecting them would delay the first frame.
    gc.disable()
    from skillscan_tui.engine.triage.service import TriageService
    from skillscan_tui.tui.app import run_workbench

    gc.freeze()
    gc.enable()
    shares = bool(request.targets)
    with closing(TriageService.open(request.settings, True, shares_reviews=shares)) as triage:
        scanner = create_scanner(request, pool, triage)
        return run_workbench(scanner, request.targets, request.watch)
