"""Renders lint's report, and the diffs of its fixes, for a terminal."""

from collections.abc import Iterator, Sequence

from skillscan_tui.engine.model.lint import LintedUnit, LintLevel, LintProblem, TokenCost
from skillscan_tui.engine.reports import wording
from skillscan_tui.engine.reports.lint.outcome import (
    LintOutcome,
    describe_tokens,
    fix_title,
    path_of,
    shown_problems,
)
from skillscan_tui.engine.reports.options import ReportOptions
from skillscan_tui.engine.reports.terminal_layout import (
    BOLD,
    CYAN,
    DIM,
    GREEN,
    RED,
    YELLOW,
    TerminalLayout,
)
from skillscan_tui.engine.reports.unit_counts import kind_noun
from skillscan_tui.engine.reports.wording import as_lines
from skillscan_tui.engine.text.escaping import one_line

_LEVEL_STYLES = {LintLevel.ERROR: RED, LintLevel.WARNING: YELLOW}
_INDENT = len("  unchecked ")


def render(outcome: LintOutcome, options: ReportOptions) -> Iterator[str]:
    layout = TerminalLayout(options.color, options.width)
    yield as_lines(layout.paragraph(f"Linted {outcome.subject}", DIM))
    for line in wording.scan_exclusions((), options):
        yield as_lines(layout.paragraph(line, DIM))
    for unit in outcome.listed_units(options.verbose):
        yield "\n" + as_lines(_unit(layout, unit, options.verbose))
    yield "\n"
    for sentence in outcome.repeats(options.verbose):
        yield as_lines(layout.paragraph(sentence, YELLOW))
    if outcome.units[1:]:
        yield as_lines(layout.paragraph(f"Tokens in all: {describe_tokens(outcome.tokens)}", DIM))
    style = RED if outcome.count(LintLevel.ERROR) else GREEN if outcome.is_clean else YELLOW
    yield as_lines(layout.paragraph(outcome.totals.capitalize(), BOLD + style))


def render_diff(
    layout: TerminalLayout, path: str, titles: Sequence[str], diff: Sequence[str]
) -> Iterator[str]:
    for title in titles:
        yield layout.styled(one_line(f"Fixed {path}: {title}"), BOLD)
    yield from layout.diff(diff)
    yield ""


def _unit(layout: TerminalLayout, unit: LintedUnit, verbose: bool) -> Iterator[str]:
    where = one_line(f"{kind_noun(unit.ref)}, {unit.ref.source}")
    yield f"{layout.styled(one_line(unit.name), BOLD)}  {layout.styled(where, DIM)}"
    problems, more = shown_problems(unit, verbose)
    for problem in problems:
        yield from _problem(layout, unit, problem)
    for sentence in more:
        yield from layout.paragraph(sentence, DIM, indent=_INDENT)
    for sentence in unit.report.unchecked:
        yield from layout.field("unchecked ", sentence, YELLOW, indent=2)
    if unit.report.tokens != TokenCost():
        yield from layout.field("tokens    ", describe_tokens(unit.report.tokens), indent=2)


def _problem(layout: TerminalLayout, unit: LintedUnit, problem: LintProblem) -> Iterator[str]:
    place = problem.place
    level = layout.styled(f"  {problem.level}".ljust(_INDENT), _LEVEL_STYLES[problem.level])
    location = one_line(f"{path_of(unit.ref, place.file)}:{place.line}:{place.column}")
    yield f"{level}{layout.styled(location, CYAN)}  {layout.styled(problem.rule, DIM)}"
    yield from layout.paragraph(problem.message, indent=_INDENT)
    if fix := fix_title(unit.ref, problem):
        yield from layout.field("Fix: ", fix, indent=_INDENT)
