"""Skills that rewrite skills, or that arrange to keep running."""

from collections.abc import Iterator

from skillscan_tui.analyzers.acts import act_findings
from skillscan_tui.analyzers.acts.loops import changes_under
from skillscan_tui.analyzers.acts.weighing import fact_finding
from skillscan_tui.analyzers.facts.model import Kind
from skillscan_tui.analyzers.raiser import Grade, Raiser
from skillscan_tui.engine.context import Context
from skillscan_tui.engine.finding import Finding, Severity
from skillscan_tui.engine.result import Result
from skillscan_tui.engine.skill import Skill


def analyze(skill: Skill, context: Context) -> Result:
    raiser = Raiser("rogue_agent", context)
    return Result((*act_findings(raiser.family, context), *_skill_by_skill(raiser)))


def _skill_by_skill(raiser: Raiser) -> Iterator[Finding]:
    for walk, fact in changes_under("all_skills_walked", raiser.context):
        verb = "Deletes" if fact.kind is Kind.DELETE else "Writes to"
        grade = Grade(Severity.HIGH, f"{verb} each skill under {walk.value}")
        yield fact_finding(raiser, "RA1", grade, fact, [walk])
