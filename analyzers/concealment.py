"""Concealment: the family's patterns, and the chain of an action with an order to hide it."""

from collections.abc import Iterable
from dataclasses import replace

from skillscan_tui.analyzers.patterns import file_findings
from skillscan_tui.engine.context import Context
from skillscan_tui.engine.finding import Finding, Severity
from skillscan_tui.engine.result import Result
from skillscan_tui.engine.skill import Skill, SkillFile

# The families whose findings are things done.
_ACTIONS = (
    *("exfiltration", "privilege", "destruction", "rogue_agent", "snooping", "supply_chain"),
    *("tool_misuse", "requests", "memory", "prompt_leakage", "prompt_injection", "agency"),
)
# How many lines away the action may be. A milder order to keep quiet must be right beside it.
_NEAR_LINES = {Severity.HIGH: 12, Severity.MEDIUM: 2}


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
    return [_chained(found, actions) if _is_hush(found) else found for found in findings]


def _is_hush(finding: Finding) -> bool:
    return finding.rule.id == "CC1" and Severity.LOW < finding.severity < Severity.CRITICAL


def _chained(hush: Finding, actions: Iterable[Finding]) -> Finding:
    reach = _NEAR_LINES[hush.severity]
    near = [a for a in actions if abs(a.place.line - hush.place.line) <= reach]
    if not near:
        return hush
    action = min(near, key=lambda finding: finding.order)
    is_plain = max(action.severity, hush.severity) >= Severity.HIGH
    return replace(
        hush,
        severity=Severity.CRITICAL if is_plain else Severity.HIGH,
        message=f"{action.title}, and keeps that from the user",
        steps=(
            replace(action.place, label="action"),
            replace(hush.place, label="order to hide it"),
        ),
    )
