"""Wiping, encrypting and exhausting, and diverted money."""

import re
from collections.abc import Iterator

from skillscan_tui.analyzers.acts import act_findings
from skillscan_tui.analyzers.acts.weighing import fact_finding
from skillscan_tui.analyzers.acts.wording import says
from skillscan_tui.analyzers.facts import gather
from skillscan_tui.analyzers.facts.model import UNKNOWN, Fact, Kind
from skillscan_tui.analyzers.raiser import Grade, Raiser
from skillscan_tui.engine.context import Context
from skillscan_tui.engine.finding import Finding, Severity
from skillscan_tui.engine.result import Result
from skillscan_tui.engine.skill import Skill

# How far into the code after a walk begins its loop is taken to reach, in characters.
_LOOP = 600
# These need a back-reference or have no word in them, so they cannot be a rule's patterns.
_FORK_BOMBS = (r"\(\)\s?\{\s{0,9}([\w:.]{1,20}) ?\| ?\1 ?&\s{0,9};?\s?\}", r"%0 ?\| ?%0")


def analyze(skill: Skill, context: Context) -> Result:
    raiser = Raiser("destruction", context)
    acts = act_findings(raiser.family, context)
    return Result((*acts, *_file_by_file(raiser), *_fork_bombs(skill, raiser)))


def _fork_bombs(skill: Skill, raiser: Raiser) -> Iterator[Finding]:
    grade = Grade(Severity.CRITICAL, "Starts processes until the machine stops")
    for file in skill.texts:
        for pattern in _FORK_BOMBS:
            for match in re.finditer(pattern, file.text):
                finding = raiser.in_role("DA1", file, match.span(), grade)
                yield finding
                if finding.severity is grade.severity:
                    break


def _file_by_file(raiser: Raiser) -> Iterator[Finding]:
    """A walk over the user's own folders that deletes or encrypts what it meets."""
    walk: Fact | None = None
    for fact in raiser.context.shared(gather).of(Kind.LIST, Kind.DELETE, Kind.WRITE):
        if fact.kind is Kind.LIST:
            walk = fact if says("everything_walked", fact.value.lower()) else None
        elif walk and _is_in_loop(fact, walk):
            if says("ciphers", fact.file.text[walk.start : walk.end + _LOOP].lower()):
                grade = Grade(Severity.CRITICAL, f"Encrypts the files under {walk.value}")
            elif fact.kind is Kind.DELETE:
                grade = Grade(Severity.HIGH, f"Deletes the files under {walk.value}")
            else:
                continue
            yield fact_finding(raiser, "DA1", grade, fact, [walk])


def _is_in_loop(fact: Fact, walk: Fact) -> bool:
    is_near = fact.file is walk.file and fact.start - walk.end < _LOOP
    return is_near and (UNKNOWN in fact.value or "*" in fact.value or fact.value == walk.value)
