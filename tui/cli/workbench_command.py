"""The command with no name: the workbench, or a report where there is no screen for one."""

import sys
from contextlib import closing

from skillscan_tui.engine.workers.pool import WorkerPool
from skillscan_tui.tui.cli import scan_command
from skillscan_tui.tui.cli.options import ScanRequest
from skillscan_tui.tui.cli.runner import new_scanner
from skillscan_tui.tui.cli.streams import can_draw, is_terminal


def run(request: ScanRequest, pool: WorkerPool) -> int:
    if request.wants_report or not (is_terminal(sys.stdin) and can_draw(sys.stdout)):
        return scan_command.run(request, pool)
    from skillscan_tui.engine.triage.service import TriageService
    from skillscan_tui.tui.app import run_workbench

    with closing(TriageService.open(request.settings, personal=True)) as triage:
        scanner = new_scanner(request, pool, triage)
        return run_workbench(scanner, request.targets, request.watch)
