"""Wiping, encrypting and exhausting, and diverted money."""

from collections.abc import Iterator

from skillscan_tui.analyzers import catalog
from skillscan_tui.analyzers.acts import act_findings
from skillscan_tui.analyzers.acts.weighing import fact_finding, place_of
from skillscan_tui.analyzers.acts.wording import says
from skillscan_tui.analyzers.facts import gather
from skillscan_tui.analyzers.facts.model import UNKNOWN, Fact, Kind
from skillscan_tui.engine.context import Context
from skillscan_tui.engine.finding import Finding, Severity
from skillscan_tui.engine.result import Result
from skillscan_tui.engine.skill import Skill

_FAMILY = "destruction"
# How far into the code after a walk begins its loop is taken to reach, in characters.
_LOOP = 600


def analyze(skill: Skill, context: Context) -> Result:
    return Result((*act_findings(_FAMILY, skill, context), *_file_by_file(context)))


def _file_by_file(context: Context) -> Iterator[Finding]:
    """A walk over the user's own folders that deletes or encrypts what it meets."""
    walk: Fact | None = None
    for fact in context.shared(gather).of(Kind.LIST, Kind.DELETE, Kind.WRITE):
        if fact.kind is Kind.LIST:
            walk = fact if says("everything_walked", fact.value.lower()) else None
        elif walk and _is_in_loop(fact, walk):
            encrypts = says("ciphers", fact.file.text[walk.start : walk.end + _LOOP].lower())
            if encrypts or fact.kind is Kind.DELETE:
                severity = Severity.CRITICAL if encrypts else Severity.HIGH
                message = f"{'Encrypts' if encrypts else 'Deletes'} the files under {walk.value}"
                rule, after = catalog.rule(_FAMILY, "DA1"), [place_of(walk, context)]
                yield fact_finding(rule, severity, message, fact, context, walk.value, after)


def _is_in_loop(fact: Fact, walk: Fact) -> bool:
    is_near = fact.file is walk.file and fact.start - walk.end < _LOOP
    return is_near and (UNKNOWN in fact.value or "*" in fact.value or fact.value == walk.value)
