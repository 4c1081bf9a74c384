"""The `baseline` command."""

from pathlib import Path

from skillscan_tui.engine.reports.wording import count
from skillscan_tui.engine.storage.writing import check_writable
from skillscan_tui.engine.text.escaping import escape_invisible
from skillscan_tui.engine.triage.baseline.store import Baseline, write_baseline
from skillscan_tui.engine.triage.service import TriageService
from skillscan_tui.engine.workers.pool import WorkerPool
from skillscan_tui.tui.cli.options import ScanRequest
from skillscan_tui.tui.cli.runner import new_scanner, scan_to_end
from skillscan_tui.tui.cli.streams import print_message, write_stdout


def run(request: ScanRequest, path: Path, reason: str, pool: WorkerPool) -> None:
    check_writable(path)
    # Reading it now shows a mistake in it before the scan, not after.
    for warning in Baseline(path, writable=True).warnings:
        print_message(warning)
    # The file is left out of the scan, but it may not exist yet, so it is not applied.
    undecided = TriageService(store=None, baseline=None)
    rows = scan_to_end(new_scanner(request, pool, undecided), request.targets)
    added = write_baseline(path, rows, reason)
    if incomplete := sum(not row.complete for row in rows):
        print_message(
            f"{count(incomplete, 'skill')} not fully analysed; a baseline cannot accept that"
        )
    write_stdout([escape_invisible(f"Accepted {count(added, 'new finding')} in {path}."), "\n"])
