"""The pattern engine: runs the `patterns` and `code` of rule records over a skill."""

from skillscan_tui.analyzers.patterns.book import built_in
from skillscan_tui.analyzers.patterns.findings import findings_of
from skillscan_tui.analyzers.patterns.matching import Matches
from skillscan_tui.engine.context import Context
from skillscan_tui.engine.finding import Finding
from skillscan_tui.engine.result import Result
from skillscan_tui.engine.skill import Skill, SkillFile


def analyze(skill: Skill, context: Context) -> Result:
    """The analyzer of a family that is patterns only."""
    return Result(tuple(pattern_findings(context.analyzer, skill, context)))


def pattern_findings(family: str, skill: Skill, context: Context) -> list[Finding]:
    return [finding for file in skill.texts for finding in file_findings(family, file, context)]


def file_findings(family: str, file: SkillFile, context: Context) -> list[Finding]:
    hits = context.derived(_matches, file).of(family)
    return list(findings_of(hits, built_in(), file, context)) if hits else []


def _matches(file: SkillFile, context: Context) -> Matches:
    return Matches(built_in(), file, context)
