"""The `baseline` command."""

from pathlib import Path

from skillscan_tui.engine.reports.wording import count
from skillscan_tui.engine.triage.baseline import Baseline, write_baseline
from skillscan_tui.engine.triage.desk import Desk
from skillscan_tui.engine.visible import visible
from skillscan_tui.engine.workers import WorkerPool
from skillscan_tui.tui.cli.destination import check_writable
from skillscan_tui.tui.cli.request import Request
from skillscan_tui.tui.cli.running import new_scanner, scan_to_end
from skillscan_tui.tui.cli.streams import say, write_stdout


def run(request: Request, path: Path, reason: str, pool: WorkerPool) -> None:
    check_writable(path)
    # Reading it now shows a mistake in it before the scan, not after.
    for warning in Baseline(path, writable=True).warnings:
        say(warning)
    # The file is left out of the scan, but it may not exist yet, so it is not applied.
    undecided = Desk(store=None, baseline=None)
    rows = scan_to_end(new_scanner(request, pool, undecided), request.targets)
    added = write_baseline(path, rows, reason)
    if incomplete := sum(not row.complete for row in rows):
        say(f"{count(incomplete, 'skill')} not fully analysed; a baseline cannot accept that")
    write_stdout([visible(f"Accepted {count(added, 'new finding')} in {path}."), "\n"])
