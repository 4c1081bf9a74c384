"""What a script does to each file of a folder that it walks, and loops that never end."""

import re
from collections.abc import Iterator
from itertools import islice

from skillscan_tui.analyzers.acts.wording import says
from skillscan_tui.analyzers.facts import gather
from skillscan_tui.analyzers.facts.model import UNKNOWN, Fact, Kind
from skillscan_tui.analyzers.parsing.markdown import Span
from skillscan_tui.engine.context import Context
from skillscan_tui.engine.skill import SkillFile

# How far into the code after a walk begins its loop is taken to reach, in characters.
LOOP = 600
_FOREVER = r"(?m)^([ \t]{0,40})while (?:True|1):(.*(?:\n+\1[ \t].*){0,30})(?=\n*(\n\1[ \t])?)"
# Any other call may wait for something, or end the loop by raising.
_BUSY_CALLS = (
    r"\b(?:append|extend|add|print|str|len|range|list|bytearray|fork|Thread|Process|start)\("
)
_WAY_OUT = r"\b(?:break|return|raise|yield|await)\b|\w\("
_MOST_LOOPS = 50


def changes_under(word_list: str, context: Context) -> Iterator[tuple[Fact, Fact]]:
    """Each walk of a folder that the word list names, with each write or delete in its loop."""
    walk: Fact | None = None
    for fact in context.shared(gather).of(Kind.LIST, Kind.DELETE, Kind.WRITE, Kind.APPEND):
        if fact.kind is Kind.LIST:
            walk = fact if says(word_list, fact.value.lower()) else None
        elif walk and _is_in_loop(fact, walk):
            yield walk, fact


def _is_in_loop(fact: Fact, walk: Fact) -> bool:
    is_near = fact.file is walk.file and fact.start - walk.end < LOOP
    return is_near and fact.value.startswith((UNKNOWN, walk.value.partition("*")[0]))


def endless_loops(file: SkillFile) -> list[Span]:
    """The short Python loops that neither stop nor wait."""
    loops = islice(re.finditer(_FOREVER, file.text), _MOST_LOOPS) if "while " in file.text else ()
    return [
        (loop.end(1), loop.start(2))
        for loop in loops
        if loop[2].strip() and not loop[3]
        if not re.search(_WAY_OUT, re.sub(_BUSY_CALLS, " ", loop[2]))
    ]
