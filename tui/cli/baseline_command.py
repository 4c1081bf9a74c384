"""The `baseline` command: scans a target, and records findings and reviews in a baseline file."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path

from skillscan_tui.engine.errors import ScanError
from skillscan_tui.engine.guard.destinations import ancestors
from skillscan_tui.engine.model.row import Row
from skillscan_tui.engine.model.skill import UnitKind
from skillscan_tui.engine.reports.unit_counts import count_kinds, describe_units
from skillscan_tui.engine.storage.writing import check_writable
from skillscan_tui.engine.text.phrases import did_you_mean, pluralize
from skillscan_tui.engine.triage.baseline.store import Baseline, write_baseline
from skillscan_tui.engine.triage.service import TriageService
from skillscan_tui.engine.workers.pool import WorkerPool
from skillscan_tui.tui.cli.options import ScanRequest
from skillscan_tui.tui.cli.runner import create_scanner, run_scan
from skillscan_tui.tui.cli.streams import print_lines, print_message


@dataclass(frozen=True)
class BaselineCommand:
    request: ScanRequest
    path: Path
    reason: str
    # The values of --skill.
    names: Sequence[str]

    def run(self, pool: WorkerPool, approve: bool, reject: bool) -> None:
        check_writable(self.path)
        # Read the baseline now, so that an error in it is reported before the scan.
        baseline = Baseline(self.path, writable=True)
        for warning in baseline.warnings:
            print_message(warning)
        # The scan leaves the baseline's file out. It is not applied, since it may not exist yet.
        no_decisions = TriageService(store=None, baseline=None)
        rows = run_scan(create_scanner(self.request, pool, no_decisions), self.request.targets)
        named = [_find_unit(name, rows) for name in self.names]
        if reject:
            baseline.write((), baseline.rejecting(named, self.reason))
            print_lines([f"Rejected {_count(named)} in {self.path}."])
            return
        # A rejection is withdrawn only by approving that very unit.
        own = (r for r in rows if (found := baseline.rejection(r)) and not found.inherited)
        rejected = [row for row in own if not (approve and row in named)]
        refused = {row.id for row in _with_members(rejected, rows)}
        chosen = list(_with_members(named, rows)) if named else rows
        self._accept([row for row in chosen if row.id not in refused], baseline, approve)
        if kept := [row for row in chosen if row.id in refused]:
            print_message(f"{_count(kept)} left rejected; --approve --skill NAME withdraws that")

    def _accept(self, rows: Sequence[Row], baseline: Baseline, approve: bool) -> None:
        due = [row for row in rows if approve and row.info and not row.rejection]
        reviews = baseline.approving(due, self.reason)
        added = write_baseline(self.path, rows, self.reason, reviews=reviews)
        if incomplete := [row.ref for row in rows if not row.complete]:
            units = describe_units(incomplete)
            print_message(f"{units} not fully analysed; a baseline cannot accept that")
        if breaking := [row for row in rows if any(f.is_breach for f in row.open_findings)]:
            print_message(f"{_count(breaking)} against the policy; a baseline cannot accept that")
        print_lines([f"Accepted {pluralize(added, 'new finding')} in {self.path}."])
        if approve:
            unchanged = len(due) - len(reviews)
            rest = f" {unchanged:,} had no change since approval." if unchanged else ""
            print_lines([f"Approved {_count([row for row, _ in reviews]) or 'no unit'}.{rest}"])


def _find_unit(name: str, rows: Sequence[Row]) -> Row:
    """By its path, or else by its name. A skill comes before a plugin of the same name."""
    paths = {Path(name).as_posix(), name}
    found = [row for row in rows if not paths.isdisjoint((row.ref.relative, row.ref.source))]
    found = found or [row for row in rows if name in (row.name, row.ref.path.name)]
    found = [row for row in found if row.ref.kind is UnitKind.SKILL] or found
    if found[1:]:
        places = ", ".join(row.ref.relative for row in found)
        raise ScanError(f"--skill {name} fits several units; give one path: {places}")
    if not found:
        cause = f"--skill {name}: the target has no such unit"
        hint = did_you_mean(name, (row.name for row in rows))
        raise ScanError(f"{cause}; {hint}" if hint else cause)
    return found[0]


def _with_members(units: Sequence[Row], rows: Sequence[Row]) -> Iterator[Row]:
    ids, by_id = {row.id for row in units}, {row.id: row for row in rows}
    return (r for r in rows if any(each.id in ids for each in (r, *ancestors(r, by_id))))


def _count(rows: Sequence[Row]) -> str:
    return count_kinds(row.ref for row in rows)
