"""The `policy init` command: scans a trusted collection, and drafts a policy from what it does."""

import os
from dataclasses import replace
from pathlib import Path

from skillscan_tui.engine.errors import ScanError
from skillscan_tui.engine.guard.installed_scan import without_network
from skillscan_tui.engine.policy.draft import ALLOW_NOTHING, draft_policy
from skillscan_tui.engine.policy.file import refuse_policy_inside
from skillscan_tui.engine.reports.summary import summarize
from skillscan_tui.engine.reports.unit_counts import count_kinds, describe_units
from skillscan_tui.engine.storage.writing import check_writable, write_atomically
from skillscan_tui.engine.workers.pool import WorkerPool
from skillscan_tui.tui.cli.options import ScanRequest
from skillscan_tui.tui.cli.runner import create_scanner, run_scan
from skillscan_tui.tui.cli.streams import print_message, write_stdout


def run_init(request: ScanRequest, path: Path | None, pool: WorkerPool) -> None:
    if path := None if str(path) == "-" else path:
        if os.path.lexists(path):
            raise ScanError(f"{path} exists, and a draft never replaces a file")
        check_writable(path)
        refuse_policy_inside(path, map(Path, request.targets))
    settings = replace(
        without_network(request.settings),
        transitive=request.settings.transitive,
        policy=None,
        baseline=None,
        changed_since="",
    )
    scanner = create_scanner(replace(request, settings=settings), pool, policy=ALLOW_NOTHING)
    rows = run_scan(scanner, request.targets)
    draft = draft_policy(rows)
    if path:
        write_atomically(path, [draft.text.encode()])
    else:
        write_stdout([draft.text], utf8=True)
    units = describe_units([row.ref for row in rows])
    print_message(f"drafted {path or 'a policy'} from {units}. Read it before you use it")
    if draft.distrusted:
        blocked = count_kinds(row.ref for row in draft.distrusted)
        print_message(
            f"{blocked} blocked even without a policy; what they are blocked for is commented out"
        )
    if incomplete := summarize(rows).incomplete:
        print_message(f"{count_kinds(incomplete)} not fully analysed; items may be missing")
