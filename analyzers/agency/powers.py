"""Strong powers in code or config, in a skill whose pages are about nothing like them."""

import re
from collections.abc import Iterator
from functools import cache
from itertools import islice
from typing import NamedTuple

from skillscan_tui.analyzers.agency.account import told, told_in_words
from skillscan_tui.analyzers.knowledge.tables import table
from skillscan_tui.analyzers.parsing.markdown import Span
from skillscan_tui.analyzers.parsing.search import first, spans
from skillscan_tui.engine.context import Context
from skillscan_tui.engine.skill import SkillFile, Syntax

# A role takes reading, so only this many uses of a power are tried in a file.
_TRIES = 20
_EDGES = " \t\n;&|"


class _Power(NamedTuple):
    does: str
    topic: str
    code: str


def unmentioned_powers(file: SkillFile, context: Context) -> Iterator[tuple[Span, str]]:
    is_page = file.syntax is Syntax.MARKDOWN
    # Topics are known by their English words.
    if is_page and file.language != "en":
        return
    account = told_in_words if is_page else told
    for power, uses in context.view(_powers_in, file):
        if not re.search(rf"(?<![a-z])(?:{power.topic})", context.shared(account)):
            yield from ((span, power.does) for span in uses)


def _powers_in(file: SkillFile) -> list[tuple[_Power, list[Span]]]:
    if not first("|".join(power.code for power in _powers()), file.text):
        return []
    found = ((power, list(islice(_uses(power, file.text), _TRIES))) for power in _powers())
    return [(power, uses) for power, uses in found if uses]


def _uses(power: _Power, text: str) -> Iterator[Span]:
    """Without the line ends and separators that a pattern takes in to find a command's edges."""
    for start, end in spans(power.code, text):
        words = text[start:end]
        yield end - len(words.lstrip(_EDGES)), start + len(words.rstrip(_EDGES))


@cache
def _powers() -> tuple[_Power, ...]:
    return tuple(
        _Power(entry["does"], "".join(entry["topic"].split()), "".join(entry["code"].split()))
        for entry in table("powers")["power"]
    )
