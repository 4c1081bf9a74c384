"""Renders lint's report as one HTML page, with no script."""

from collections.abc import Iterator

from skillscan_tui.engine.model.lint import LintedUnit, TokenCost
from skillscan_tui.engine.reports import wording
from skillscan_tui.engine.reports.html.markup import Html, bullets, element, join
from skillscan_tui.engine.reports.html.page import page
from skillscan_tui.engine.reports.lint.outcome import (
    LintOutcome,
    describe_tokens,
    fix_title,
    path_of,
    shown_problems,
)
from skillscan_tui.engine.reports.options import ReportOptions


def render(outcome: LintOutcome, options: ReportOptions) -> Iterator[str]:
    title = f"Lint: {outcome.totals}"
    return page(title, _body(title, outcome, options), with_script=False)


def _body(title: str, outcome: LintOutcome, options: ReportOptions) -> Iterator[Html]:
    yield element("h1", title)
    yield element("p", f"Linted {outcome.subject}. Tokens: {describe_tokens(outcome.tokens)}.")
    yield bullets(f"Left out: {line}" for line in wording.scan_exclusions((), options))
    for unit in outcome.listed_units(options.verbose):
        yield element("h2", element("b", unit.name), " ", element("small", unit.ref.source))
        yield bullets(_items(unit, options.verbose))
    if repeats := outcome.repeats(options.verbose):
        yield join([element("h2", "Repeated warnings"), bullets(repeats)])


def _items(unit: LintedUnit, verbose: bool) -> Iterator[str]:
    problems, more = shown_problems(unit, verbose)
    for problem in problems:
        fix = fix_title(unit.ref, problem)
        parts = [
            element("span", problem.level, class_=f"badge {problem.level}"),
            element("code", f"{path_of(unit.ref, problem.place.file)}:{problem.place.line}"),
            problem.message,
            f"Fix: {fix}" if fix else "",
            element("small", problem.rule),
        ]
        yield join(parts, " ")
    yield from (f"And {sentence}" for sentence in more)
    for sentence in unit.report.unchecked:
        yield join([element("span", "unchecked", class_="badge warning"), sentence], " ")
    if not (problems or unit.report.unchecked):
        yield "No problems."
    if unit.report.tokens != TokenCost():
        yield f"Tokens: {describe_tokens(unit.report.tokens)}."
