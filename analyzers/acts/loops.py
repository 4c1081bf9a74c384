"""What a script does to each file of a folder that it walks."""

from collections.abc import Iterator

from skillscan_tui.analyzers.acts.wording import says
from skillscan_tui.analyzers.facts import gather
from skillscan_tui.analyzers.facts.model import UNKNOWN, Fact, Kind
from skillscan_tui.engine.context import Context

# How far into the code after a walk begins its loop is taken to reach, in characters.
LOOP = 600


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
