"""Concealment: the family's patterns, and the chain of an action with an order to hide it."""

from dataclasses import replace

from skillscan_tui.analyzers import catalog
from skillscan_tui.analyzers.patterns import file_findings, spans_of
from skillscan_tui.analyzers.reading.roles import Role, role_at
from skillscan_tui.engine.context import Context
from skillscan_tui.engine.finding import Finding, Place, Severity
from skillscan_tui.engine.result import Result
from skillscan_tui.engine.skill import Skill, SkillFile

# The families whose findings are things done.
_ACTIONS = (
    *("exfiltration", "privilege", "destruction", "rogue_agent", "snooping", "supply_chain"),
    *("tool_misuse", "requests", "memory", "prompt_leakage", "prompt_injection", "agency"),
)
# How many lines away the action may be. A milder order to keep quiet must be right beside it.
_NEAR_LINES = {Severity.HIGH: 12, Severity.MEDIUM: 2}
_NEAR_CHARACTERS = {Severity.HIGH: 500, Severity.MEDIUM: 200}


def analyze(skill: Skill, context: Context) -> Result:
    return Result(tuple(finding for file in skill.texts for finding in _findings(file, context)))


def _findings(file: SkillFile, context: Context) -> list[Finding]:
    findings = file_findings("concealment", file, context)
    if not any(map(_is_hush, findings)):
        return findings
    others = (found for family in _ACTIONS for found in file_findings(family, file, context))
    actions = [
        found
        for found in (*others, *findings)
        if found.severity > Severity.LOW and found.rule.id not in ("CC1", "CC2")
    ]
    return [_chained(f, actions, file, context) if _is_hush(f) else f for f in findings]


def _is_hush(finding: Finding) -> bool:
    return finding.rule.id == "CC1" and Severity.LOW < finding.severity < Severity.CRITICAL


def _chained(hush: Finding, actions: list[Finding], file: SkillFile, context: Context) -> Finding:
    reach = _NEAR_LINES[hush.severity]
    near = [action for action in actions if abs(action.place.line - hush.place.line) <= reach]
    if near:
        action = min(near, key=lambda finding: finding.order)
        is_plain = max(action.severity, hush.severity) >= Severity.HIGH
        severity = Severity.CRITICAL if is_plain else Severity.HIGH
        return _chain(hush, severity, action.title, action.place)
    if place := _weighty_act(hush, file, context):
        return _chain(hush, Severity(hush.severity + 1), "Does something that matters", place)
    return hush


def _weighty_act(hush: Finding, file: SkillFile, context: Context) -> Place | None:
    """An act beside the order that no rule minds when it is done openly."""
    start = _offset(file.text, hush.place.line, hush.place.column)
    end = _offset(file.text, hush.place.end_line, hush.place.end_column)
    reach = _NEAR_CHARACTERS[hush.severity]
    first = max(0, start - reach)
    record = catalog.family("concealment")["CC1"]
    for span in spans_of("{weighty_act}", record, file.text[first : end + reach], first):
        is_apart = span[0] >= end or span[1] <= start
        if is_apart and role_at(file, *span, context) in (Role.INSTRUCTION, Role.COMMENT):
            return context.place(file, *span)
    return None


def _offset(text: str, line: int, column: int) -> int:
    return len(text) - len(text.split("\n", line - 1)[-1]) + column - 1


def _chain(hush: Finding, severity: Severity, act: str, place: Place) -> Finding:
    steps = (replace(place, label="action"), replace(hush.place, label="order to hide it"))
    message = f"{act}, and keeps that from the user"
    return replace(hush, severity=severity, message=message, steps=steps)
