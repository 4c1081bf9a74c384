"""The `scan` command."""

from skillscan_tui.engine.reports import wording
from skillscan_tui.engine.reports.summary import summarize
from skillscan_tui.engine.workers import WorkerPool
from skillscan_tui.tui.cli import gate
from skillscan_tui.tui.cli.destination import Destination
from skillscan_tui.tui.cli.request import Request
from skillscan_tui.tui.cli.session import new_scanner, scan_to_end
from skillscan_tui.tui.cli.streams import say


def run(request: Request, pool: WorkerPool) -> int:
    settings = request.settings
    destination = Destination(request)
    outcome = scan_to_end(new_scanner(settings, pool), request.targets)
    destination.write(outcome.rows, outcome.single)
    summary = summarize(outcome.rows)
    if not outcome.rows:
        say(f"no skill has changed since {settings.changed_since}")
    if destination.path:
        say(f"wrote {destination.path}: {', '.join(wording.totals(summary))}")
    if objections := gate.objections(summary, request.fail_on, request.allow_incomplete):
        say(f"failed: {'; '.join(objections)}")
        return gate.FAILED
    return gate.PASSED
