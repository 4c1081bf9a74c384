"""The `scan` command: scans the targets, writes the report, and returns the exit code."""

from collections.abc import Iterator, Sequence
from functools import partial
from typing import TYPE_CHECKING

from skillscan_tui.engine.config.settings import Settings
from skillscan_tui.engine.model.row import Row
from skillscan_tui.engine.reports import wording
from skillscan_tui.engine.reports.summary import summarize
from skillscan_tui.engine.reports.unit_counts import count_kinds
from skillscan_tui.engine.workers.pool import WorkerPool
from skillscan_tui.tui.cli import gate
from skillscan_tui.tui.cli.options import ScanRequest
from skillscan_tui.tui.cli.output import ReportOutput
from skillscan_tui.tui.cli.runner import create_scanner, run_scan
from skillscan_tui.tui.cli.streams import print_message

if TYPE_CHECKING:
    from skillscan_tui.engine.triage.service import TriageService

_CHANGE_RULES = {"RP2", "RP3"}


def run(request: ScanRequest, pool: WorkerPool) -> int:
    settings = request.settings
    output = ReportOutput(request)
    triage = _open_baseline(settings)
    scanner = create_scanner(request, pool, triage)

    def check_request() -> None:
        output.refuse_to_overwrite_input(scanner.unit_paths)
        request.gate.require_rules(scanner.rows.values())

    if request.watch:
        from skillscan_tui.tui.cli.watch_mode import watch_and_report

        watch = partial(watch_and_report, scanner, output, triage)
        rows = run_scan(scanner, request.targets, after_discovery=check_request, after_scan=watch)
    else:
        rows = run_scan(scanner, request.targets, check_request, formats=output.formats)
        output.write_report(scanner)
    if triage and not settings.changed_since and (warning := triage.wrong_target_warning(rows)):
        print_message(warning)
    if not rows:
        print_message(f"no skill has changed since {settings.changed_since}")
    if output.paths:
        totals = ", ".join(wording.summary_totals(summarize(rows)))
        print_message(f"wrote {output.file_names}: {totals}")
    if reasons := [*request.gate.failure_reasons(rows), *_check_approvals(request, rows)]:
        print_message(f"failed: {'; '.join(reasons)}")
        return gate.FAILED
    return gate.PASSED


def _check_approvals(request: ScanRequest, rows: Sequence[Row]) -> Iterator[str]:
    """A gate on changes since approval warns of units without one, and fails if all are so."""
    if _CHANGE_RULES.isdisjoint(request.gate.rules) or request.gate.unreviewed:
        return
    if not (unreviewed := [row.ref for row in rows if gate.is_unreviewed(row)]):
        return
    if any(row.approval for row in rows) or request.settings.changed_since:
        units = count_kinds(unreviewed)
        print_message(
            f"{units} never approved, so not compared; --fail-on unreviewed fails on that"
        )
    else:
        yield "no unit has an approval to compare with (`baseline --approve` makes them)"


def _open_baseline(settings: Settings) -> "TriageService | None":
    """The decisions in the baseline, if one is set.

    The user's personal decisions are not applied, so that everyone gets the same result.
    """
    if not settings.baseline:
        return None
    from skillscan_tui.engine.triage.service import TriageService

    triage = TriageService.open(settings, personal=False)
    for warning in triage.warnings:
        print_message(warning)
    return triage
