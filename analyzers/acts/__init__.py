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
    for file in context.skill.texts:
        if hits := hits_in(file, family, context):
            acts = (weighed(hit, file, context) for hit in hits if wanted(hit))
            yield from findings_of(acts, built_in(), file, context)
    yield from command_findings(family, context, wanted)


def hits_in(file: SkillFile, family: str, context: Context) -> list[Hit]:
    return context.derived(_matches, file).of(family)
