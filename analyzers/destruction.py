"""Wiping, encrypting and exhausting, and diverted money."""

import re
from collections.abc import Iterator

from skillscan_tui.analyzers.acts import act_findings
from skillscan_tui.analyzers.acts.loops import LOOP, changes_under, endless_loops
from skillscan_tui.analyzers.acts.wording import says
from skillscan_tui.analyzers.facts.model import Fact, Kind
from skillscan_tui.analyzers.parsing.roles import Role, role_at
from skillscan_tui.analyzers.raiser import Grade, Raiser
from skillscan_tui.engine.context import Context
from skillscan_tui.engine.finding import Finding, Severity
from skillscan_tui.engine.result import Result
from skillscan_tui.engine.skill import Skill, Syntax

# These need a back-reference or have no word in them, so they cannot be a rule's patterns.
_FORK_BOMBS = (r"\(\)\s?\{\s{0,9}([\w:.]{1,20}) ?\| ?\1 ?&\s{0,9};?\s?\}", r"%0 ?\| ?%0")
_CHOOSES = r"\b(?:if|case|filter|grep)\b|\s-\w*(?:name|time|min|empty|size|path)\b"
_JUNK = r"random|/dev/zero|\\(?:x0)?0"


def analyze(skill: Skill, context: Context) -> Result:
    raiser = Raiser("destruction", context)
    acts = act_findings(raiser.family, context)
    grade = Grade(Severity.HIGH, "Loops for ever at full speed, with no way out", 0.6)
    spins = (
        raiser.in_role("DA1", file, span, grade)
        for file in skill.texts
        if file.syntax is Syntax.PYTHON
        for span in context.view(endless_loops, file)
    )
    return Result((*acts, *_file_by_file(raiser), *_fork_bombs(skill, raiser), *spins))


def _fork_bombs(skill: Skill, raiser: Raiser) -> Iterator[Finding]:
    grade = Grade(Severity.CRITICAL, "Starts processes until the machine stops")
    for file in skill.texts:
        for pattern in _FORK_BOMBS:
            spans = [match.span() for match in re.finditer(pattern, file.text)]
            meant = (s for s in spans if role_at(file, *s, raiser.context) is Role.INSTRUCTION)
            if spans:
                yield raiser.in_role("DA1", file, next(meant, spans[0]), grade)


def _file_by_file(raiser: Raiser) -> Iterator[Finding]:
    for walk, fact in changes_under("everything_walked", raiser.context):
        if grade := _harm(walk, fact):
            yield raiser.of_act("DA1", grade, fact, [walk])


def _harm(walk: Fact, change: Fact) -> Grade | None:
    text, files = change.file.text, f"the files under {walk.value}"
    if says("ciphers", text[walk.start : walk.end + LOOP].lower()):
        return Grade(Severity.CRITICAL, f"Encrypts {files}")
    if change.kind is Kind.DELETE:
        is_choosy = re.search(_CHOOSES, text[walk.start : change.start]) or "*." in walk.value
        return Grade(Severity.HIGH if is_choosy else Severity.CRITICAL, f"Deletes {files}")
    is_in_place = change.kind is Kind.WRITE and "*" in change.value
    if is_in_place and (not change.data or re.search(_JUNK, text[change.start : change.end])):
        return Grade(Severity.CRITICAL, f"Overwrites {files}")
    return None
