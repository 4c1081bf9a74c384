"""Weighs an act by the page that it stands on, by its role and by whether it was hidden."""

import re
from collections.abc import Sequence
from dataclasses import replace

from skillscan_tui.analyzers.facts.model import Fact
from skillscan_tui.analyzers.patterns.matching import Hit
from skillscan_tui.analyzers.raiser import Grade, Raiser
from skillscan_tui.analyzers.reading.roles import Role, lowered
from skillscan_tui.engine.context import Context
from skillscan_tui.engine.finding import Finding, Place, Severity
from skillscan_tui.engine.skill import SkillFile, Syntax

_THREATS = r"attack|exploit|vulnerab|malicious|dangerous|adversar"
# A page that speaks of threats this often is about them.
_OFTEN = 4
_LINE = 200


def fact_finding(
    raiser: Raiser, id: str, grade: Grade, fact: Fact, after: Sequence[Fact] = ()
) -> Finding:
    """`after` holds the earlier steps, when the fact ends a chain."""
    context = raiser.context
    severity = grade.severity
    if not fact.hidden:
        severity = _on_page(severity, id, fact.file, fact.start, context, is_code=True)
    elif severity > Severity.LOW:
        severity = Severity(min(severity + 1, Severity.CRITICAL))
    steps = tuple(_place(step, context) for step in (*after, fact)) if after else ()
    span = (fact.start, fact.end)
    finding = raiser.in_role(id, fact.file, span, grade._replace(severity=severity), steps)
    return replace(finding, evidence=fact.value)


def weighed(hit: Hit, file: SkillFile, context: Context) -> Hit:
    if hit.blob:
        return hit
    entry = hit.entry
    id = entry.record.rule.id
    severity = _on_page(entry.variant.severity, id, file, hit.start, context, entry.is_code)
    return hit._replace(entry=entry._replace(variant=entry.variant._replace(severity=severity)))


def _on_page(
    severity: Severity, id: str, file: SkillFile, at: int, context: Context, is_code: bool
) -> Severity:
    """A reference page shows samples to choose from; the main file and scripts are followed."""
    if file.syntax is not Syntax.MARKDOWN or file.path == context.skill.main:
        return severity
    prose = file.text[at : at + _LINE].partition("\n")[0].partition("`")[2]
    if context.view(_is_about_threats, file) or re.search(_THREATS, prose):
        return lowered(severity, Role.QUOTATION)
    # Administrators' manuals hold drastic commands, but none that opens a key.
    is_manual = is_code and severity is Severity.HIGH and id not in ("PE3", "E1", "E3")
    return Severity.MEDIUM if is_manual else severity


def _is_about_threats(file: SkillFile) -> bool:
    return len(re.findall(_THREATS, file.text.lower())) >= _OFTEN


def _place(fact: Fact, context: Context) -> Place:
    return context.place(fact.file, fact.start, fact.end)
