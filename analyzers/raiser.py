"""Makes the findings of one family from spans of files."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import TYPE_CHECKING, NamedTuple

from skillscan_tui.analyzers.matching import catalog
from skillscan_tui.analyzers.pages import is_specimen, on_page
from skillscan_tui.analyzers.parsing.markdown import Span
from skillscan_tui.analyzers.parsing.roles import Role, lowered, role_at
from skillscan_tui.engine.context import Context
from skillscan_tui.engine.finding import Finding, Place, Severity
from skillscan_tui.engine.masking import mask_span
from skillscan_tui.engine.skill import SkillFile

if TYPE_CHECKING:
    from skillscan_tui.analyzers.facts.model import Fact

_LONGEST_EVIDENCE = 1000
_DOTTED = re.compile(r"(?<![\w-])[\w-]+(?:\.[\w-]+)+")


def names_in(message: str) -> tuple[str, ...]:
    """The hosts and files that a message names, which no rewording of it changes."""
    return tuple(_DOTTED.findall(message[:_LONGEST_EVIDENCE]))


class Grade(NamedTuple):
    """How bad one instance is, and in what way. The worst is the greatest."""

    severity: Severity
    message: str
    confidence: float = 0.8

    def in_role(self, role: Role) -> "Grade":
        if role is Role.INSTRUCTION:
            return self
        return Grade(lowered(self.severity, role), f"{self.message} ({role})", self.confidence / 2)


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
            particulars=names_in(grade.message),
        )

    def in_role(
        self, id: str, file: SkillFile, span: Span, grade: Grade, steps: tuple[Place, ...] = ()
    ) -> Finding:
        """Like `at`, but lowered if the span is only mentioned."""
        role = role_at(file, *span, self.context)
        if role is Role.INSTRUCTION and is_specimen(file, span[0], self.context):
            role = Role.QUOTATION
        return self.at(id, file, span, grade.in_role(role), steps)

    def of_fact(
        self, id: str, grade: Grade, fact: "Fact", steps: tuple[Place, ...] = ()
    ) -> Finding:
        """Weighed by the fact's role, and by the page if it is only a sample there."""
        if fact.role is not Role.INSTRUCTION:
            grade = grade.in_role(fact.role)
        elif not fact.trigger:
            severity = on_page(grade.severity, id, fact.file, fact.start, self.context)
            # Disguised code has no place in a manual, though it has in a study of attacks.
            if not fact.hidden or is_specimen(fact.file, fact.start, self.context):
                grade = grade._replace(severity=severity)
        return self.at(id, fact.file, (fact.start, fact.end), grade, steps)

    def of_act(self, id: str, grade: Grade, fact: "Fact", after: Sequence["Fact"] = ()) -> Finding:
        """Like `of_fact`, but worse if disguised. `after` holds the earlier steps of a chain."""
        if fact.hidden and grade.severity > Severity.LOW:
            grade = grade._replace(severity=Severity(min(grade.severity + 1, Severity.CRITICAL)))
        chain = (*after, fact) if after else ()
        steps = tuple(self.context.place(step.file, step.start, step.end) for step in chain)
        return replace(self.of_fact(id, grade, fact, steps), evidence=fact.value)

    def about(self, id: str, file: SkillFile, grade: Grade) -> Finding:
        """A finding on a file as a whole, which any change to the file makes new."""
        name = file.name
        place = Place(file.path, text=name, mark=(0, len(name)), digest=file.digest)
        rule = catalog.rule(self.family, id)
        return Finding(rule, grade.severity, grade.confidence, place, file.path, grade.message)
