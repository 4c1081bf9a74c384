"""Makes a finding of a fact, weighed by its role and by whether it was hidden."""

from collections.abc import Sequence

from skillscan_tui.analyzers.facts.model import Fact
from skillscan_tui.analyzers.reading.roles import Role, lowered, role_at
from skillscan_tui.engine.context import Context
from skillscan_tui.engine.finding import Finding, Place, Rule, Severity

_CONFIDENCE = 0.8


def fact_finding(
    rule: Rule,
    severity: Severity,
    message: str,
    fact: Fact,
    context: Context,
    evidence: str = "",
    after: Sequence[Place] = (),
) -> Finding:
    """`after` holds the earlier steps, when the fact ends a chain."""
    role = role_at(fact.file, fact.start, fact.end, context)
    if severity > Severity.LOW and fact.hidden:
        severity = Severity(min(severity + 1, Severity.CRITICAL))
    place = place_of(fact, context)
    return Finding(
        rule,
        lowered(severity, role),
        _CONFIDENCE if role is Role.INSTRUCTION else _CONFIDENCE / 2,
        place,
        evidence or fact.value,
        message if role is Role.INSTRUCTION else f"{message or rule.title} ({role})",
        (*after, place) if after else (),
    )


def place_of(fact: Fact, context: Context) -> Place:
    return context.place(fact.file, fact.start, fact.end)
