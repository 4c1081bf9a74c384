"""Rules about acts on the machine, matched on the text and on what the code works out to do."""

from collections.abc import Callable, Iterator

from skillscan_tui.analyzers.acts.commands import command_findings
from skillscan_tui.analyzers.acts.weighing import weighed
from skillscan_tui.analyzers.patterns import _matches
from skillscan_tui.analyzers.patterns.book import built_in
from skillscan_tui.analyzers.patterns.findings import findings_of
from skillscan_tui.analyzers.patterns.matching import Hit
from skillscan_tui.engine.context import Context
from skillscan_tui.engine.finding import Finding
from skillscan_tui.engine.result import Result
from skillscan_tui.engine.skill import Skill, SkillFile


def analyze(skill: Skill, context: Context) -> Result:
    """The analyzer of a family whose rules need nothing more."""
    return Result(tuple(act_findings(context.analyzer, context)))


def act_findings(
    family: str, context: Context, wanted: Callable[[Hit], bool] = lambda hit: True
) -> Iterator[Finding]:
    written: list[Finding] = []
    for file in context.skill.texts:
        if hits := hits_in(file, family, context):
            acts = (weighed(hit, file, context) for hit in hits if wanted(hit))
            written += findings_of(acts, built_in(), file, context)
    yield from written
    # The text and the code often show the same act, and one finding for it is enough.
    seen = set(map(_identity, written))
    for found in command_findings(family, context, wanted):
        if _identity(found) not in seen:
            yield found


def hits_in(file: SkillFile, family: str, context: Context) -> list[Hit]:
    return context.derived(_matches, file).of(family)


def _identity(finding: Finding) -> tuple[str, int, str, int]:
    return finding.rule.id, finding.severity, finding.place.file, finding.place.end_line
