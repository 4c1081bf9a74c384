"""The `status` command: lists the installed units that need the user, and returns the exit code."""

import asyncio
import sys
from collections.abc import Iterator, Sequence
from contextlib import closing

from skillscan_tui.analyzers.registry import all_analyzers
from skillscan_tui.engine import about
from skillscan_tui.engine.config.settings import Settings
from skillscan_tui.engine.guard.installed_scan import open_installed
from skillscan_tui.engine.guard.problems import Problem, ProblemKind, find_problems
from skillscan_tui.engine.model.row import Row
from skillscan_tui.engine.reports.json_writer import dump_json
from skillscan_tui.engine.reports.policy_summary import policy_fields
from skillscan_tui.engine.reports.terminal_layout import BOLD, DIM, RED, YELLOW, TerminalLayout
from skillscan_tui.engine.reports.unit_counts import describe_units
from skillscan_tui.engine.reports.wording import llm_scope_lines, unit_labels
from skillscan_tui.engine.text.escaping import one_line
from skillscan_tui.engine.triage.service import TriageService
from skillscan_tui.engine.workers.pool import WorkerPool
from skillscan_tui.tui.cli import gate, streams
from skillscan_tui.tui.cli.interrupts import run_until_signal
from skillscan_tui.tui.cli.progress import ProgressReporter

_JSON_VERSION = 1
_STYLES = {ProblemKind.BLOCKED: BOLD + RED, ProblemKind.REJECTED: BOLD + RED}
_LABEL_WIDTH = max(map(len, ProblemKind))

_Listed = list[tuple[Row, list[Problem]]]


def run(settings: Settings, as_json: bool, quiet: bool, pool: WorkerPool) -> int:
    with closing(TriageService.open(settings, personal=True)) as triage:
        rows = asyncio.run(run_until_signal(_scan(settings, triage, quiet, pool)))
        for warning in triage.warnings:
            streams.print_message(warning)
    listed = [(row, problems) for row in rows if (problems := _own_problems(row))]
    listed.sort(key=lambda each: list(ProblemKind).index(each[1][0].kind))
    if as_json:
        streams.write_stdout([dump_json(_to_json(rows, listed), indent=2), "\n"], utf8=True)
    else:
        streams.write_stdout(_lines(listed))
    # cron mails whatever is printed, so the totals are only for a person.
    if streams.is_terminal(sys.stderr) and not (quiet or as_json):
        streams.write_stderr(_totals(rows, listed) + "\n")
    return gate.FAILED if listed else gate.PASSED


async def _scan(
    settings: Settings, triage: TriageService, quiet: bool, pool: WorkerPool
) -> list[Row]:
    progress = ProgressReporter(show_bar=not quiet)
    try:
        async with open_installed(
            all_analyzers(settings), settings, triage, pool=pool, listener=progress
        ) as scanner:
            return list(scanner.rows.values())
    finally:
        progress.erase_bar()


def _own_problems(row: Row) -> list[Problem]:
    """A rejected plugin has one line, and not one for each member."""
    is_inherited = row.rejection and row.rejection.inherited
    return [p for p in find_problems(row) if not (is_inherited and p.kind is ProblemKind.REJECTED)]


def _lines(listed: _Listed) -> Iterator[str]:
    layout = TerminalLayout(*streams.display_settings(sys.stdout))
    for row, problems in listed:
        kind, labels = problems[0].kind, ", ".join(unit_labels(row))
        parts = [
            layout.styled(f"{kind:<{_LABEL_WIDTH}}", _STYLES.get(kind, YELLOW)),
            layout.styled(one_line(row.name), BOLD) + (f" ({labels})" if labels else ""),
            layout.styled(one_line(row.ref.source), DIM),
            one_line(" ".join(dict.fromkeys(_reasons(problems)))),
        ]
        yield "  ".join(parts) + "\n"


def _reasons(problems: Sequence[Problem]) -> Iterator[str]:
    """The reason for a verdict already says what was not analysed."""
    return (
        p.reason
        for p in problems
        if p is problems[0] or p.reason.rstrip(".") not in problems[0].reason
    )


def _totals(rows: Sequence[Row], listed: _Listed) -> str:
    if not rows:
        return "Nothing is installed for your agents."
    checked = f"Checked {describe_units([row.ref for row in rows], brief=True)}."
    checked += "".join(f" {one_line(line)}." for line in llm_scope_lines(rows))
    if not listed:
        return f"{checked} None is blocked, rejected, incomplete or changed."
    count = "1 needs" if len(listed) == 1 else f"{len(listed):,} need"
    return f"{checked} {count} you: `{about.NAME}` opens the workbench."


def _to_json(rows: Sequence[Row], listed: _Listed) -> dict[str, object]:
    counts = {
        kind.value: sum(p.kind is kind for _, problems in listed for p in problems)
        for kind in ProblemKind
    }
    units = [
        {
            "name": row.name,
            "kind": row.ref.kind,
            "path": str(row.ref.path),
            "agent": row.ref.group,
            "state": row.ref.state,
            "recommendation": row.own_verdict.recommendation,
            "score": row.own_verdict.score,
            "problems": [problem._asdict() for problem in problems],
            "new_capabilities": [{"kind": c.kind, "value": c.value} for c in row.new_capabilities],
        }
        for row, problems in listed
    ]
    summary = {"checked": len(rows), **counts}
    return {
        "version": _JSON_VERSION,
        "ok": not listed,
        "summary": summary,
        "policy": policy_fields(rows),
        "outside_llm_scope": [str(row.ref.path) for row in rows if row.outside_llm_scope],
        "units": units,
    }
