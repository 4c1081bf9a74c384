"""`scan --watch`: the report, then what each save changed, as lines."""

import asyncio
import os
from collections.abc import Iterator
from datetime import datetime
from pathlib import Path
from typing import TYPE_CHECKING

from skillscan_tui.engine.errors import ScanError
from skillscan_tui.engine.events import Event, RowChanged, RowRemoved
from skillscan_tui.engine.model.finding import Finding
from skillscan_tui.engine.model.row import Row
from skillscan_tui.engine.reports import wording
from skillscan_tui.engine.reports.terminal_layout import (
    BOLD,
    DIM,
    GREEN,
    SEVERITY_STYLES,
    VERDICT_STYLES,
    YELLOW,
    TerminalLayout,
)
from skillscan_tui.engine.scanner import Scanner
from skillscan_tui.engine.text.escaping import one_line
from skillscan_tui.engine.watch import watch
from skillscan_tui.tui.cli.output import ReportOutput
from skillscan_tui.tui.cli.streams import print_message

if TYPE_CHECKING:
    from skillscan_tui.engine.triage.service import TriageService

_BASELINE_SECONDS = 0.5


async def keep_reporting(
    scanner: Scanner, destination: ReportOutput, triage: "TriageService | None"
) -> None:
    """Until it is cancelled, or nobody reads the output any more."""
    _refuse_loop(scanner, destination.path)
    events: asyncio.Queue[Event] = asyncio.Queue()
    scanner.subscribe(events.put_nowait)
    tasks = [asyncio.create_task(_report(scanner, destination, events))]
    tasks.append(asyncio.create_task(watch(scanner)))
    if triage:
        tasks.append(asyncio.create_task(_follow_baseline(scanner, triage)))
    try:
        done, _ = await asyncio.wait(tasks, return_when=asyncio.FIRST_COMPLETED)
        for task in done:
            task.result()
    finally:
        for task in tasks:
            task.cancel()
        await asyncio.gather(*tasks, return_exceptions=True)


async def _follow_baseline(scanner: Scanner, triage: "TriageService") -> None:
    while True:
        await asyncio.sleep(_BASELINE_SECONDS)
        told = triage.warnings
        if triage.refresh():
            for warning in triage.warnings:
                if warning not in told:
                    print_message(warning)
            for id in list(scanner.rows):
                scanner.retriage(id)


def _refuse_loop(scanner: Scanner, output: Path | None) -> None:
    for row in scanner.rows.values():
        if output and Path(os.path.realpath(output)).is_relative_to(row.ref.path):
            raise ScanError(
                f"{output} is inside the skill {row.name}, so each report would cause a rescan"
            )


async def _report(
    scanner: Scanner, destination: ReportOutput, events: asyncio.Queue[Event]
) -> None:
    shown, page, changed = dict(scanner.rows), destination.page, False
    heard = destination.write(scanner)
    print_message("watching for changes; ctrl+c stops")
    while heard:
        lines = []
        match await events.get():
            case RowChanged(row) if not row.busy:
                lines = list(changes(page, shown.get(row.id), row))
                shown[row.id] = row
            case RowRemoved(row) if shown.pop(row.id, None):
                lines = [f"{_opening(page, row)}  removed"]
        if lines:
            changed = True
            heard = destination.tell(lines)
        if heard and changed and events.empty() and not scanner.busy:
            changed = False
            heard = destination.refresh(scanner)


def changes(page: TerminalLayout, before: Row | None, row: Row) -> Iterator[str]:
    """What differs from the row last shown. `Row.delta` would miss edits that were overtaken."""
    old = {finding.fingerprint: finding for finding in before.open_findings} if before else {}
    now = {finding.fingerprint: finding for finding in row.open_findings}
    gaps = [gap for gap in row.gaps if before is None or gap not in before.gaps]
    if before and (before.info, before.verdict, old.keys()) == (row.info, row.verdict, now.keys()):
        return
    verdict = row.verdict
    score = f"{before.verdict.score} → {verdict.score}" if before else f"{verdict.score}, added"
    stamp = page.paint(wording.recommendation(row), VERDICT_STYLES[verdict.recommendation])
    yield f"{_opening(page, row)}  {stamp} {score}"
    for key, finding in now.items():
        if key not in old:
            yield _line(page, "new", SEVERITY_STYLES[finding.severity], finding)
    for key, finding in old.items():
        # Only an analyzer that has looked again can say that a finding is gone.
        if key not in now and not row.cells[finding.analyzer].lacking:
            yield _line(page, "decided" if key in row.decisions else "fixed", GREEN, finding)
    for text in wording.ledger_lines(gaps, verbose=False):
        yield f"  {page.paint('not analysed', YELLOW)}  {one_line(text)}"


def _opening(page: TerminalLayout, row: Row) -> str:
    return f"{page.paint(f'{datetime.now():%H:%M:%S}', DIM)} {page.paint(one_line(row.name), BOLD)}"


def _line(page: TerminalLayout, word: str, style: str, finding: Finding) -> str:
    what = one_line(f"{finding.rule.id} {finding.title}")
    where = page.paint(one_line(wording.file_and_line(finding.place)), DIM)
    return f"  {page.paint(f'{word:<7} {finding.severity.name:<8}', style)} {what}  {where}"
