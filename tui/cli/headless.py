"""The `scan` command."""

from functools import partial
from typing import TYPE_CHECKING

from skillscan_tui.engine.reports import wording
from skillscan_tui.engine.reports.summary import summarize
from skillscan_tui.engine.settings import Settings
from skillscan_tui.engine.workers import WorkerPool
from skillscan_tui.tui.cli import gate
from skillscan_tui.tui.cli.destination import Destination
from skillscan_tui.tui.cli.request import Request
from skillscan_tui.tui.cli.running import new_scanner, scan_to_end
from skillscan_tui.tui.cli.streams import say

if TYPE_CHECKING:
    from skillscan_tui.engine.triage.desk import Desk


def run(request: Request, pool: WorkerPool) -> int:
    settings = request.settings
    destination = Destination(request)
    desk = _baseline(settings)
    scanner = new_scanner(request, pool, desk)
    check = partial(destination.check, scanner)
    if request.watch:
        from skillscan_tui.tui.cli.watching import keep_reporting

        report = partial(keep_reporting, scanner, destination, desk)
        rows = scan_to_end(scanner, request.targets, then=report, opened=check)
    else:
        rows = scan_to_end(scanner, request.targets, opened=check)
        destination.write(scanner)
    if desk and not settings.changed_since and (misfit := desk.misfit(rows)):
        say(misfit)
    summary = summarize(rows)
    if not rows:
        say(f"no skill has changed since {settings.changed_since}")
    if destination.path:
        say(f"wrote {destination.path}: {', '.join(wording.totals(summary))}")
    if objections := gate.objections(summary, request.fail_on, request.allow_incomplete):
        say(f"failed: {'; '.join(objections)}")
        return gate.FAILED
    return gate.PASSED


def _baseline(settings: Settings) -> "Desk | None":
    """Only the named baseline applies, so that the result is the same for everyone."""
    if not settings.baseline:
        return None
    from skillscan_tui.engine.triage.desk import Desk

    desk = Desk.open(settings, personal=False)
    for warning in desk.warnings:
        say(warning)
    return desk
