"""Makes the findings of one family from spans of files."""

from dataclasses import dataclass
from typing import NamedTuple

from skillscan_tui.analyzers import catalog
from skillscan_tui.analyzers.reading.markdown import Span
from skillscan_tui.analyzers.reading.roles import Role, lowered, role_at
from skillscan_tui.engine.context import Context
from skillscan_tui.engine.finding import Finding, Place, Severity
from skillscan_tui.engine.masking import mask_span
from skillscan_tui.engine.skill import SkillFile

_LONGEST_EVIDENCE = 1000


class Grade(NamedTuple):
    """How bad one instance is, and in what way. The worst is the greatest."""

    severity: Severity
    message: str
    confidence: float = 0.8


@dataclass(frozen=True, slots=True)
class Raiser:
    family: str
    context: Context

    def at(
        self, id: str, file: SkillFile, span: Span, grade: Grade, steps: tuple[Place, ...] = ()
    ) -> Finding:
        start, end = span
        return Finding(
            catalog.rule(self.family, id),
            grade.severity,
            grade.confidence,
            self.context.place(file, start, end),
            mask_span(file.text, start, min(end, start + _LONGEST_EVIDENCE)),
            grade.message,
            steps,
        )

    def in_role(
        self, id: str, file: SkillFile, span: Span, grade: Grade, steps: tuple[Place, ...] = ()
    ) -> Finding:
        """Like `at`, but lowered if the span is only mentioned."""
        role = role_at(file, *span, self.context)
        if role is not Role.INSTRUCTION:
            message = f"{grade.message} ({role})"
            grade = Grade(lowered(grade.severity, role), message, grade.confidence / 2)
        return self.at(id, file, span, grade, steps)

    def about(self, id: str, file: SkillFile, grade: Grade) -> Finding:
        """A finding on a file as a whole, which any change to the file makes new."""
        name = file.name
        place = Place(file.path, text=name, mark=(0, len(name)), digest=file.digest)
        rule = catalog.rule(self.family, id)
        return Finding(rule, grade.severity, grade.confidence, place, file.path, grade.message)
