"""Renders lint's report as CSV: a row for each problem, and one for a unit that has none."""

from collections.abc import Iterator

from skillscan_tui.engine.model.lint import LintedUnit
from skillscan_tui.engine.reports.csv_writer import csv_header, csv_line
from skillscan_tui.engine.reports.lint.outcome import LintOutcome, fix_title, path_of
from skillscan_tui.engine.reports.options import ReportOptions

# The format's signature names the first five.
COLUMNS = (
    "name",
    "kind",
    "source",
    "level",
    "rule",
    "file",
    "line",
    "message",
    "fix",
    "tokens_always",
    "tokens_on_activation",
    "tokens_on_demand",
)


def render(outcome: LintOutcome, options: ReportOptions) -> Iterator[str]:
    yield csv_header(COLUMNS)
    for unit in outcome.units:
        tokens = unit.report.tokens
        shared: dict[str, object] = {
            "name": unit.name,
            "kind": unit.ref.kind,
            "source": unit.ref.source,
            "tokens_always": tokens.always,
            "tokens_on_activation": tokens.on_activation,
            "tokens_on_demand": tokens.on_demand,
        }
        yield "".join(_line(shared | cells) for cells in _problems(unit))
    for entry in options.left_out:
        yield _line({"source": entry.file, "level": "left out", "message": entry.reason})


def _line(cells: dict[str, object]) -> str:
    return csv_line(cells.get(column, "") for column in COLUMNS)


def _problems(unit: LintedUnit) -> Iterator[dict[str, object]]:
    for problem in unit.report.problems:
        yield {
            "level": problem.level,
            "rule": problem.rule,
            "file": path_of(unit.ref, problem.place.file),
            "line": problem.place.line,
            "message": problem.message,
            "fix": fix_title(unit.ref, problem),
        }
    for sentence in unit.report.unchecked:
        yield {"level": "unchecked", "message": sentence}
    if not (unit.report.problems or unit.report.unchecked):
        yield {"level": "ok", "message": "No problems."}
