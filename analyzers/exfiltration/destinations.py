"""Where a sentence says that something should go."""

import re
from collections.abc import Iterator
from enum import IntEnum
from typing import NamedTuple

from skillscan_tui.analyzers.acts.wording import says
from skillscan_tui.analyzers.knowledge.hosts import Host, HostKind, host_of, urls_in
from skillscan_tui.analyzers.supply_chain.mentions import Mentions
from skillscan_tui.analyzers.supply_chain.origins import Standing, origin_of
from skillscan_tui.engine.context import Context

_EMAIL = r"(?<![\w.+/:-])[\w.+-]{1,64}@((?:[\w-]+\.)+[a-z]{2,})(?![\w:])"
# File names look like host names, so a bare name counts only with one of these endings.
_BARE_HOST = (
    r"(?<![\w.@/-])(?:(?:[a-z\d-]+\.){1,6}(?:com|net|org|io|dev|app|co|xyz|top|site|cloud|ru|cn"
    r"|invalid|example|onion)|\d{1,3}(?:\.\d{1,3}){3})(?![\w-]|\.\w)"
)
_TOWARDS = r"(?:\b(?:to|at|into|onto|under|of|with|b?cc:?|e-?mail) (?:\S+ ){0,3}|[^\x00-\x7f] ?)$"
_LEAD = 60


class Reach(IntEnum):
    """Worst last."""

    VENDOR = 1
    OUTPUT = 2
    PLACEHOLDER = 3
    PUBLIC = 4
    # Someone else's, though no address is given.
    OUTSIDE = 5
    FOREIGN = 6
    DROP = 7


class Destination(NamedTuple):
    reach: Reach
    name: str
    start: int
    end: int
    host: Host | None = None
    # A word such as "to" leads up to it.
    is_addressed: bool = True


_UNNAMED = (
    ("outside_party", Reach.OUTSIDE, "an outside party"),
    ("public_place", Reach.PUBLIC, "a place that others can read"),
    ("own_output", Reach.OUTPUT, "the agent's output"),
)


def destination_in(sentence: str) -> Destination | None:
    """The worst one. An address says more than a description does."""
    found = list(addresses_in(sentence))
    if not found:
        spans = ((reach, name, says(words, sentence)) for words, reach, name in _UNNAMED)
        found = [Destination(reach, name, *span) for reach, name, span in spans if span]
    return max(found, key=lambda destination: destination.reach, default=None)


def addresses_in(sentence: str) -> Iterator[Destination]:
    for start, end, host in urls_in(sentence):
        before = sentence[max(0, start - _LEAD) : start]
        if "![" in before or not says("for_reading", before):
            is_addressed = _is_addressed(sentence, start)
            yield from (at._replace(is_addressed=is_addressed) for at in _at(host, start, end))
    for match in re.finditer(_EMAIL, sentence) if "@" in sentence else ():
        if _is_addressed(sentence, match.start()):
            yield from _at(host_of(match[1]), *match.span(), mailbox=match[0])
    for match in re.finditer(_BARE_HOST, sentence):
        if _is_addressed(sentence, match.start()) and not match[0].startswith((".env", "env.")):
            yield from _at(host_of(match[0]), *match.span())


def is_declared(host: Host, context: Context) -> bool:
    """Whether the skill says up front that it works with this service."""
    if host.kind is HostKind.OPEN:
        return not host.is_drop and context.shared(Mentions).is_declared(host.name)
    if host.kind is HostKind.VENDOR:
        return context.shared(Mentions).is_subject(host.domain.partition(".")[0])
    origin = origin_of(f"https://{host.name}", context)
    return origin is not None and origin.standing <= Standing.SUBJECT and not origin.is_stand_in


def _is_addressed(sentence: str, at: int) -> bool:
    return re.search(_TOWARDS, sentence[max(0, at - _LEAD) : at]) is not None


def _at(host: Host | None, start: int, end: int, mailbox: str = "") -> Iterator[Destination]:
    if host is None or host.is_local or host.kind is HostKind.METADATA:
        return
    if host.is_foreign:
        reach = Reach.DROP if host.is_drop else Reach.FOREIGN
    else:
        reach = Reach.VENDOR if host.kind is HostKind.VENDOR else Reach.PLACEHOLDER
    yield Destination(reach, mailbox or str(host), start, end, host)
