"""Words a finding's title from its condition's message."""

import re
from collections.abc import Callable, Mapping

from skillscan_tui.analyzers.matching import catalog
from skillscan_tui.analyzers.matching.grading import Evidence, Grade, grade
from skillscan_tui.engine.model.finding import Basis, Finding, Place
from skillscan_tui.engine.model.verdict import lower_first

_FIELD = re.compile(r"\{(\w+)\}")
_LONGEST_FIELD = 120


def title_of(message: str, fields: Mapping[str, Callable[[], str]], found: Grade) -> str:
    """Each `{name}` that is a field is filled in. Other braces stay."""

    def filled(field: re.Match[str]) -> str:
        text = " ".join(fields[field[1]]().split()) if field[1] in fields else field[0]
        return text if len(text) <= _LONGEST_FIELD else text[: _LONGEST_FIELD - 1] + "…"

    title = _FIELD.sub(filled, message)
    return f"{found.qualifier} {lower_first(title)}" if found.qualifier else title


def survey_finding(family: str, check: str, place: Place, evidence: str, value: str) -> Finding:
    """The finding for a check that compares skills or asks a service, and so has no facts."""
    record, condition = next(
        (record, condition)
        for record in catalog.family(family).values()
        for condition in record.conditions
        if check in condition.fact.labels
    )
    found = grade(condition, Evidence())
    assert found
    title = title_of(condition.message, {"value": lambda: value}, found)
    severity, confidence = found.severity, found.confidence
    return Finding(record.rule, severity, confidence, place, evidence, title, basis=Basis.PROVEN)
