"""Renders lint's report as Markdown, for a pull request or a job summary."""

from collections.abc import Iterator

from skillscan_tui.engine import about
from skillscan_tui.engine.model.lint import LintedUnit, LintLevel, TokenCost
from skillscan_tui.engine.reports import wording
from skillscan_tui.engine.reports.lint.outcome import (
    LintOutcome,
    describe_tokens,
    fix_title,
    path_of,
    shown_problems,
)
from skillscan_tui.engine.reports.markdown_escaping import code_span, escape_prose
from skillscan_tui.engine.reports.options import ReportOptions
from skillscan_tui.engine.reports.wording import as_lines


def render(outcome: LintOutcome, options: ReportOptions) -> Iterator[str]:
    emoji = "❌" if outcome.count(LintLevel.ERROR) else "✅" if outcome.is_clean else "⚠️"
    yield f"## {emoji} {about.NAME}: {outcome.totals}\n\n"
    yield f"Linted {outcome.subject}. Tokens: {describe_tokens(outcome.tokens)}.\n"
    for line in wording.scan_exclusions((), options):
        yield f"\nLeft out: {escape_prose(line)}\n"
    for unit in outcome.listed_units(options.verbose):
        yield f"\n### {code_span(unit.name)} in {code_span(unit.ref.source)}\n\n"
        yield as_lines(_items(unit, options.verbose))
    for sentence in outcome.repeats(options.verbose):
        yield f"\n{escape_prose(sentence)}\n"


def _items(unit: LintedUnit, verbose: bool) -> Iterator[str]:
    problems, more = shown_problems(unit, verbose)
    for problem in problems:
        location = code_span(f"{path_of(unit.ref, problem.place.file)}:{problem.place.line}")
        item = f"- **{problem.level}** `{problem.rule}` {location} {escape_prose(problem.message)}"
        if fix := fix_title(unit.ref, problem):
            item += f" Fix: {escape_prose(fix)}"
        yield item
    yield from (f"- And {sentence}" for sentence in more)
    yield from (f"- **unchecked** {escape_prose(sentence)}" for sentence in unit.report.unchecked)
    if not (problems or unit.report.unchecked):
        yield "- No problems."
    if unit.report.tokens != TokenCost():
        yield f"- Tokens: {describe_tokens(unit.report.tokens)}."
