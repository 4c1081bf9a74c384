"""Finds credentials written into a skill."""

from skillscan_tui.analyzers.facts.model import Fact, FactKind
from skillscan_tui.analyzers.matching.findings import family_findings
from skillscan_tui.engine.context import Context
from skillscan_tui.engine.model.result import Result
from skillscan_tui.engine.model.skill import Skill, SkillFile
from skillscan_tui.engine.text import masking

# These are known by where they stand, and not by a vendor's format.
_GENERIC = (masking.ASSIGNED, masking.URL_PASSWORD, masking.WEB_TOKEN)


def analyze(skill: Skill, context: Context) -> Result:
    facts = [fact for file in skill.files for fact in context.view(_secrets, file)]
    return Result(family_findings(context, facts))


def _secrets(file: SkillFile) -> list[Fact]:
    return [
        Fact(
            FactKind.CHECK,
            kind,
            file,
            start,
            end,
            label="generic" if kind in _GENERIC else "vendor",
        )
        for kind, start, end in masking.find_secrets(file.text)
    ]
