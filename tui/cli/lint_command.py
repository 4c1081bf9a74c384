"""The `lint` command: lints the targets, makes fixes if asked, and returns the exit code."""

import asyncio
import os
from collections.abc import Sequence
from dataclasses import replace

from skillscan_tui.analyzers.lint.linter import lint_in_worker
from skillscan_tui.analyzers.lint.rules import LintRule
from skillscan_tui.engine.errors import ScanError
from skillscan_tui.engine.intake.exclusions import exclude_matcher
from skillscan_tui.engine.intake.targets.target_set import TargetSet
from skillscan_tui.engine.intake.urls import is_remote, redact_url
from skillscan_tui.engine.model.lint import LintedUnit, LintLevel
from skillscan_tui.engine.model.skill import SkillRef
from skillscan_tui.engine.reports.lint import render_lint
from skillscan_tui.engine.reports.lint.outcome import LintOutcome
from skillscan_tui.engine.reports.options import ReportOptions
from skillscan_tui.engine.reports.unit_counts import count_kinds
from skillscan_tui.engine.workers.caller import WorkerCaller
from skillscan_tui.engine.workers.pool import WorkerPool
from skillscan_tui.tui.cli import gate
from skillscan_tui.tui.cli.interrupts import run_until_signal
from skillscan_tui.tui.cli.lint_fixes import FixWriter
from skillscan_tui.tui.cli.options import ScanRequest
from skillscan_tui.tui.cli.output import ReportOutput
from skillscan_tui.tui.cli.progress import ProgressReporter
from skillscan_tui.tui.cli.streams import print_message

# Starting a worker takes as long as linting about this many units.
_UNITS_PER_WORKER = 30
# One fix can uncover another, but not without end.
_MAX_FIX_ROUNDS = 10


def run(request: ScanRequest, fix: bool, pool: WorkerPool) -> int:
    with request.settings.checking("exclude"):
        exclude_matcher(request.settings.exclude)
    command = _LintCommand(request, pool)
    outcome = asyncio.run(run_until_signal(command.run(fix)))
    output = command.output
    output.write(lambda f, options: render_lint(f, outcome, options), command.report_options)
    if output.paths:
        print_message(f"wrote {output.file_names}: {outcome.totals}")
    if failed := [unit.ref for unit in outcome.units if not unit.digest]:
        print_message(f"{count_kinds(failed)} could not be linted")
        return gate.COULD_NOT_SCAN
    return gate.FAILED if outcome.count(LintLevel.ERROR) else gate.PASSED


class _LintCommand:
    def __init__(self, request: ScanRequest, pool: WorkerPool) -> None:
        self.output = ReportOutput(request)
        self._request, self._pool = request, pool
        self._progress = ProgressReporter()
        self._targets = TargetSet(request.targets, request.settings, self._progress)
        self._callers: list[WorkerCaller] = []

    @property
    def report_options(self) -> ReportOptions:
        return ReportOptions(left_out=self._targets.left_out)

    async def run(self, fix: bool) -> LintOutcome:
        if fix and any(map(is_remote, self._request.targets)):
            raise _cannot_fix()
        try:
            await self._targets.fetch()
            refs = await self._discover()
            if fix and any(ref.temporary for ref in refs):
                raise _cannot_fix()
            units, writer = await self._lint(refs), FixWriter(self.output)
            for _ in range(_MAX_FIX_ROUNDS if fix else 0):
                if not writer.write_fixes(units):
                    break
                # A fix to a manifest can bring in more members.
                units = await self._lint(await self._discover())
        finally:
            self._progress.erase_bar()
            for caller in self._callers:
                await caller.close()
            self._pool.close()
            self._targets.close()
        return LintOutcome(units, {rule.id: rule.summary for rule in LintRule}, writer.fixed)

    async def _discover(self) -> list[SkillRef]:
        refs = await asyncio.to_thread(self._targets.discover)
        if empty := self._targets.empty_targets:
            raise ScanError(
                f"nothing to lint in {', '.join(map(redact_url, empty))}: it has no SKILL.md, "
                "plugin, hook, MCP config or instruction file"
            )
        if not refs and not self._request.settings.changed_since:
            raise ScanError("--exclude leaves nothing to lint")
        self.output.refuse_to_overwrite_input(self._targets.peers)
        return refs

    async def _lint(self, refs: Sequence[SkillRef]) -> list[LintedUnit]:
        settings = self._request.settings
        needed = min(os.cpu_count() or 1, 1 + len(refs) // _UNITS_PER_WORKER)
        while len(self._callers) < min(len(refs), settings.workers or needed):
            self._callers.append(WorkerCaller(self._pool, settings))
        pending, units = iter(refs), {}

        async def work(caller: WorkerCaller) -> None:
            for ref in pending:
                units[ref.id] = await lint_in_worker(caller, ref, self._targets.peers)
                self._progress.show_count(len(units), len(refs))

        await asyncio.gather(*map(work, self._callers))
        self._progress.erase_bar()
        return _without_repeats([units[ref.id] for ref in refs])


def _cannot_fix() -> ScanError:
    return ScanError("--fix cannot edit a download or an archive: clone or unpack it first")


def _without_repeats(units: Sequence[LintedUnit]) -> list[LintedUnit]:
    """Leaves each problem with the first unit that has it. Units may share a script or a page."""
    seen: set[tuple[str, str, int, int, str]] = set()
    result = []
    for unit in units:
        kept = []
        for problem in unit.report.problems:
            place = problem.place
            path = os.path.realpath(unit.ref.folder / place.file)
            if (key := (path, problem.rule, place.line, place.column, problem.message)) not in seen:
                seen.add(key)
                kept.append(problem)
        result.append(replace(unit, report=replace(unit.report, problems=tuple(kept))))
    return result
