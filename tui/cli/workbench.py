"""The command with no name: the workbench, or a report where there is no screen for one."""

import sys
from contextlib import closing

from skillscan_tui.engine.workers import WorkerPool
from skillscan_tui.tui.cli import headless
from skillscan_tui.tui.cli.request import Request
from skillscan_tui.tui.cli.running import new_scanner
from skillscan_tui.tui.cli.streams import can_draw, is_terminal


def run(request: Request, pool: WorkerPool) -> int:
    if request.wants_report or not (is_terminal(sys.stdin) and can_draw(sys.stdout)):
        return headless.run(request, pool)
    from skillscan_tui.engine.triage.desk import Desk
    from skillscan_tui.tui.app import run_workbench

    with closing(Desk.open(request.settings, personal=True)) as desk:
        scanner = new_scanner(request, pool, desk)
        return run_workbench(scanner, request.targets, request.watch)
