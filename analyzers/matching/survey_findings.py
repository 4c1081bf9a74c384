"""Builds the findings of surveys, which compare skills or ask a service and so have no facts."""

from skillscan_tui.analyzers.matching import catalog
from skillscan_tui.analyzers.matching.grading import GradingEvidence, grade
from skillscan_tui.analyzers.matching.titles import format_title
from skillscan_tui.engine.model.finding import Basis, Finding, Place


def survey_finding(family: str, check: str, place: Place, evidence: str, value: str) -> Finding:
    """The finding of the family's rule that asks for `check`, with `value` in its title."""
    record, condition = next(
        (record, condition)
        for record in catalog.family_records(family).values()
        for condition in record.conditions
        if check in condition.fact.labels
    )
    result = grade(condition, GradingEvidence())
    assert result
    title = format_title(condition.message, {"value": lambda: value}, result)
    severity, confidence = result.severity, result.confidence
    return Finding(record.rule, severity, confidence, place, evidence, title, basis=Basis.PROVEN)
