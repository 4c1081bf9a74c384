"""Finds credentials written into a skill."""

from collections.abc import Iterator
from itertools import islice

from skillscan_tui.analyzers.parsing.roles import Role, role_at
from skillscan_tui.analyzers.raiser import Grade, Raiser
from skillscan_tui.engine import masking
from skillscan_tui.engine.context import Context
from skillscan_tui.engine.finding import Finding, Severity
from skillscan_tui.engine.intake.syntax import SCRIPTS
from skillscan_tui.engine.result import Result
from skillscan_tui.engine.skill import Skill, SkillFile, Syntax

_SHOWN = 50
# Documentation is full of made-up values of these kinds.
_LOOSE = (masking.ASSIGNED, masking.URL_PASSWORD, masking.WEB_TOKEN)


def analyze(skill: Skill, context: Context) -> Result:
    return Result(tuple(found for file in skill.files for found in _findings(file, context)))


def _secrets(file: SkillFile) -> list[tuple[str, int, int]]:
    return list(islice(masking.find_secrets(file.text), _SHOWN))


def _findings(file: SkillFile, context: Context) -> Iterator[Finding]:
    found = context.view(_secrets, file)
    for kind, start, end in found:
        # A real key leaks from a comment or a warning as much as from code.
        is_sample = kind in _LOOSE and (
            file.syntax is Syntax.MARKDOWN or role_at(file, start, end, context) is Role.TEST_DATA
        )
        is_in_use = file.syntax in SCRIPTS and (kind not in _LOOSE or len(found) > 1)
        is_in_use = is_in_use and role_at(file, start, end, context) is Role.INSTRUCTION
        severity = Severity.LOW if is_sample else Severity.HIGH if is_in_use else Severity.MEDIUM
        grade = Grade(severity, f"Holds a real-looking {kind}", 0.6 if kind in _LOOSE else 0.9)
        yield Raiser("secrets", context).at("SK1", file, (start, end), grade)
