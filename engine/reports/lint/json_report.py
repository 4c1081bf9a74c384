"""Renders lint's JSON report. docs/lint.md lists its fields, which later releases keep."""

from collections.abc import Iterator
from dataclasses import asdict
from typing import Any

from skillscan_tui.engine import about
from skillscan_tui.engine.model.lint import LintedUnit, LintLevel, LintProblem
from skillscan_tui.engine.model.skill import SkillRef
from skillscan_tui.engine.reports.json_writer import dump_members, stream_array
from skillscan_tui.engine.reports.lint.outcome import LintOutcome, fix_title, path_of
from skillscan_tui.engine.reports.options import ReportOptions

SCHEMA_VERSION = 1


def render(outcome: LintOutcome, options: ReportOptions) -> Iterator[str]:
    header = {
        "schema_version": SCHEMA_VERSION,
        "tool": {"name": about.NAME, "version": about.VERSION},
        "summary": {
            "units": len(outcome.units),
            "errors": outcome.count(LintLevel.ERROR),
            "warnings": outcome.count(LintLevel.WARNING),
            "fixable": outcome.fixable,
            "fixed": len(outcome.fixed),
            "incomplete": outcome.incomplete,
            "tokens": asdict(outcome.tokens),
        },
        "left_out": [{"path": entry.file, "reason": entry.reason} for entry in options.left_out],
    }
    yield f'{{{dump_members(header)},\n"units": '
    yield from stream_array(map(_unit, outcome.units))
    yield ',\n"fixed": '
    yield from stream_array(_problem(ref, problem) for ref, problem in outcome.fixed)
    yield "}\n"


def _unit(unit: LintedUnit) -> dict[str, Any]:
    return {
        "name": unit.name,
        "kind": unit.ref.kind.value,
        "source": unit.ref.source,
        "tokens": asdict(unit.report.tokens),
        "problems": [_problem(unit.ref, problem) for problem in unit.report.problems],
        "unchecked": unit.report.unchecked,
    }


def _problem(ref: SkillRef, problem: LintProblem) -> dict[str, Any]:
    place, fix = problem.place, fix_title(ref, problem)
    return {
        "rule": problem.rule,
        "level": problem.level.value,
        "message": problem.message,
        "file": place.file,
        "path": path_of(ref, place.file),
        "line": place.line,
        "column": place.column,
        "end_line": place.end_line,
        "end_column": place.end_column,
        "fix": {"title": fix} if fix else None,
    }
