"""Judges sentences by their wording, and so finds attacks that no pattern spells out."""

from skillscan_tui.analyzers.facts.classifier.model import shipped
from skillscan_tui.analyzers.facts.classifier.sentences import Sentence, suspects
from skillscan_tui.analyzers.paraphrase.findings import findings_of
from skillscan_tui.engine.context import Context
from skillscan_tui.engine.result import Result
from skillscan_tui.engine.skill import Skill, SkillFile


def analyze(skill: Skill, context: Context) -> Result:
    return Result(
        tuple(
            finding
            for file in skill.texts
            for finding in findings_of(context.derived(_suspects, file), file, context)
        )
    )


def _suspects(file: SkillFile, context: Context) -> list[Sentence]:
    return suspects(file, context, shipped())
