"""The Lint tab: what the author should mend before publishing, and the cost in tokens."""

from collections.abc import Sequence

from rich.text import Text

from skillscan_tui.engine.model.lint import LintLevel, LintProblem, LintReport, TokenCost
from skillscan_tui.engine.model.row import Row
from skillscan_tui.engine.text.phrases import pluralize
from skillscan_tui.tui.keys import Keymap
from skillscan_tui.tui.model.lint_results import LintResults
from skillscan_tui.tui.model.selection import Selection
from skillscan_tui.tui.page import LineTarget, Page
from skillscan_tui.tui.styled_text import (
    compact_number,
    dot_joined,
    left_and_right,
    location,
    untrusted,
)

LEVEL_STYLES = {LintLevel.ERROR: "critical", LintLevel.WARNING: "medium"}
_MAX_PROBLEMS = 500


def write_lint(
    page: Page, selection: Selection, results: LintResults, keys: Keymap, watching: bool
) -> None:
    reports = [(row, report) for row in selection.rows if (report := results.report(row))]
    page.note(_headline(selection, results, [report for _, report in reports], keys))
    if cost := token_cost(results.tokens(selection.rows)):
        page.note(cost)
    room = _MAX_PROBLEMS
    for row, report in sorted(reports, key=lambda each: not each[1].count(LintLevel.ERROR)):
        if room <= 0 or not (report.problems or report.unchecked):
            continue
        page.blank_line()
        if selection.rows[1:]:
            page.note(untrusted(row.name, "name"))
        for problem in report.problems[:room]:
            _write_problem(page, row, problem, keys)
        for sentence in report.unchecked:
            page.paragraph(untrusted(sentence), Text("unchecked ", "medium"))
        room -= len(report.problems)
    if room <= 0:
        page.note(Text("The list ends here. `skillscan-tui lint` prints all of it.", "muted"))
    if not watching and not any(row.ref.temporary for row in selection.rows):
        page.blank_line()
        page.note(Text(f"{keys['watch']} turns on watching, to lint every save.", "muted"))


def token_cost(cost: TokenCost) -> Text:
    parts = {
        "always loaded": cost.always,
        "on activation": cost.on_activation,
        "on demand": cost.on_demand,
    }
    amounts = (Text.assemble(compact_number(n), (f" {when}", "muted")) for when, n in parts.items())
    if not any(parts.values()):
        return Text()
    return Text.assemble(("Tokens: ", "muted"), dot_joined(*amounts))


def problem_counts(results: LintResults, rows: Sequence[Row]) -> Text:
    counts = ((results.count(rows, level), level, style) for level, style in LEVEL_STYLES.items())
    return dot_joined(*(Text(pluralize(n, level), f"{s}.strong") for n, level, s in counts if n))


def _headline(
    selection: Selection, results: LintResults, reports: list[LintReport], keys: Keymap
) -> Text:
    counts = [problem_counts(results, selection.rows)]
    if fixable := sum(bool(problem.fix) for report in reports for problem in report.problems):
        counts.append(Text.assemble((keys["fix"], "key"), (f" fixes {fixable:,}", "muted")))
    if len(reports) < len(selection.rows):
        is_coming = any(row.busy or results.is_outdated(row) for row in selection.rows)
        note = "Checking…" if is_coming else "Not checked: its files changed or cannot be read."
        return dot_joined(*counts, Text(note, "muted" if is_coming else "medium"))
    if any(report.unchecked for report in reports):
        return dot_joined(*counts, Text("Not fully checked", "medium"))
    return dot_joined(*counts) or Text("Clean: no errors and no warnings.", "safe.strong")


def _write_problem(page: Page, row: Row, problem: LintProblem, keys: Keymap) -> None:
    target = LineTarget(row.id, problem.place, problem)
    level = Text(f"{problem.level:<8}", f"{LEVEL_STYLES[problem.level]}.strong")
    key = Text(keys["fix"] if problem.fix else " " * len(keys["fix"]), "key")
    prefix, text = Text.assemble(level, key, " "), untrusted(problem.message)
    line, place = Text.assemble(prefix, text), location(problem.place)
    for right in dot_joined(untrusted(problem.rule, "muted"), place), place:
        if line.cell_len + 2 + right.cell_len <= page.width:
            page.line(left_and_right(line, right, page.width), target)
            return
    page.paragraph(Text.assemble(text, "  ", place), prefix, target)
