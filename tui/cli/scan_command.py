"""The `scan` command."""

from functools import partial
from typing import TYPE_CHECKING

from skillscan_tui.engine.config.settings import Settings
from skillscan_tui.engine.reports import wording
from skillscan_tui.engine.reports.summary import summarize
from skillscan_tui.engine.workers.pool import WorkerPool
from skillscan_tui.tui.cli import gate
from skillscan_tui.tui.cli.options import ScanRequest
from skillscan_tui.tui.cli.output import ReportOutput
from skillscan_tui.tui.cli.runner import new_scanner, scan_to_end
from skillscan_tui.tui.cli.streams import print_message

if TYPE_CHECKING:
    from skillscan_tui.engine.triage.service import TriageService


def run(request: ScanRequest, pool: WorkerPool) -> int:
    settings = request.settings
    destination = ReportOutput(request)
    triage = _baseline(settings)
    scanner = new_scanner(request, pool, triage)
    check = partial(destination.check, scanner)
    if request.watch:
        from skillscan_tui.tui.cli.watch_mode import keep_reporting

        report = partial(keep_reporting, scanner, destination, triage)
        rows = scan_to_end(scanner, request.targets, then=report, opened=check)
    else:
        rows = scan_to_end(scanner, request.targets, opened=check)
        destination.write(scanner)
    if triage and not settings.changed_since and (misfit := triage.misfit(rows)):
        print_message(misfit)
    summary = summarize(rows)
    if not rows:
        print_message(f"no skill has changed since {settings.changed_since}")
    if destination.path:
        print_message(f"wrote {destination.path}: {', '.join(wording.totals(summary))}")
    if objections := gate.objections(summary, request.fail_on, request.allow_incomplete):
        print_message(f"failed: {'; '.join(objections)}")
        return gate.FAILED
    return gate.PASSED


def _baseline(settings: Settings) -> "TriageService | None":
    """Only the named baseline applies, so that the result is the same for everyone."""
    if not settings.baseline:
        return None
    from skillscan_tui.engine.triage.service import TriageService

    triage = TriageService.open(settings, personal=False)
    for warning in triage.warnings:
        print_message(warning)
    return triage
