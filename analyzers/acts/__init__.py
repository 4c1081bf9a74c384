"""Rules about acts on the machine, matched on the text and on what the code works out to do."""

from skillscan_tui.analyzers.acts.commands import command_findings
from skillscan_tui.analyzers.patterns import pattern_findings
from skillscan_tui.engine.context import Context
from skillscan_tui.engine.finding import Finding
from skillscan_tui.engine.result import Result
from skillscan_tui.engine.skill import Skill


def analyze(skill: Skill, context: Context) -> Result:
    """The analyzer of a family whose rules need nothing more."""
    return Result(tuple(act_findings(context.analyzer, skill, context)))


def act_findings(family: str, skill: Skill, context: Context) -> list[Finding]:
    return [*pattern_findings(family, skill, context), *command_findings(family, context)]
