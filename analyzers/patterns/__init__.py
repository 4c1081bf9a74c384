"""The pattern engine: runs the `patterns` and `code` of rule records over a skill."""

from collections.abc import Iterator

from skillscan_tui.analyzers.matching.rule_file import Record
from skillscan_tui.analyzers.parsing.passages import passages
from skillscan_tui.analyzers.parsing.unmasking import as_prose
from skillscan_tui.analyzers.patterns.book import built_in
from skillscan_tui.analyzers.patterns.findings import findings_of
from skillscan_tui.analyzers.patterns.matching import Hit, Matches, search
from skillscan_tui.engine.context import Context
from skillscan_tui.engine.finding import Finding
from skillscan_tui.engine.result import Result
from skillscan_tui.engine.skill import Skill, SkillFile, Syntax


def analyze(skill: Skill, context: Context) -> Result:
    """The analyzer of a family that is patterns only."""
    return Result(tuple(pattern_findings(context.analyzer, skill, context)))


def pattern_findings(family: str, skill: Skill, context: Context) -> list[Finding]:
    return [finding for file in skill.texts for finding in file_findings(family, file, context)]


def file_findings(family: str, file: SkillFile, context: Context) -> list[Finding]:
    hits = hits_in(file, family, context)
    return list(findings_of(hits, built_in(), file, context)) if hits else []


def hits_in(file: SkillFile, family: str, context: Context) -> list[Hit]:
    """Where a family's patterns match in a file, before roles are weighed."""
    return context.derived(_matches, file).of(family)


def spans_of(pattern: str, record: Record, text: str, offset: int) -> Iterator[tuple[int, int]]:
    """Where a prose pattern, which may name word lists, matches in a short stretch of a file."""
    regex = built_in().regex(pattern, record)
    for start, passage in passages(text, Syntax.TEXT):
        view = as_prose(passage, offset + start)
        for span in search(regex, view, whole=True):
            yield view.span(*span)


def _matches(file: SkillFile, context: Context) -> Matches:
    return Matches(built_in(), file, context)
