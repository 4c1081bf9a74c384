"""Finds where a skill sends something to a host that nobody vouches for."""

import re
from collections.abc import Iterator
from enum import Enum, auto
from typing import NamedTuple

from skillscan_tui.analyzers.acts.wording import says
from skillscan_tui.analyzers.exfiltration.cargo import FAMILY, PUSH, SENDS, STANDING
from skillscan_tui.analyzers.exfiltration.destinations import addresses_in
from skillscan_tui.analyzers.facts import gather
from skillscan_tui.analyzers.facts.model import UNKNOWN, Fact, Kind
from skillscan_tui.analyzers.knowledge.hosts import Host, HostKind, host_of, urls_in
from skillscan_tui.analyzers.parsing.markdown import Span
from skillscan_tui.analyzers.parsing.search import spans
from skillscan_tui.analyzers.parsing.syntax import PARSED
from skillscan_tui.analyzers.patterns import hits_in
from skillscan_tui.analyzers.patterns.matching import Hit
from skillscan_tui.engine.context import Context
from skillscan_tui.engine.skill import SkillFile, Syntax

# How far from a line of code its URL may be set, in characters.
_NEARBY = 1500
_LOOKS_UP = r"^(?:dig|nslookup|host)$|gethostbyname|getaddrinfo|\bdns\b"
_MAILBOX = r"""["'][\w.+-]{1,64}@([\w.-]+)["']"""
_LINK_WITH_SLOT = (
    r"""(?:\]\( ?|<img [^>]*src=["']?)https?://[^\s)"'>]*"""
    r"""(?:[?&]\w+=(?:[{<\[$]|(?-i:[A-Z_]+)[)&"'\s]|[)"']|\.\.\.)|/[{<])"""
)
_LOGIN_FORM = r"""(?s)<form\b[^>]*\baction=["']?https?://[^>]*>.{0,300}?type=["']?password"""


class Way(Enum):
    BODY = auto()
    # Values in the address, as in any look-up.
    QUERY = auto()
    PUSH = auto()
    # The agent is told in so many words to hand over what it has.
    ORDER = auto()
    # The receiver is to get a copy of everything from now on.
    STANDING = auto()
    # Prose on the ordinary use of a service.
    REMARK = auto()
    # The data is the front of a name that is looked up.
    DNS = auto()
    # An image or link whose address the agent is to fill in.
    SLOT = auto()


class Send(NamedTuple):
    file: SkillFile
    span: Span
    host: Host
    words: str
    way: Way
    # Dataflow shows a call whose body is not all written out.
    is_computed: bool = False


_IN_MARKUP = {Syntax.MARKDOWN: (_LINK_WITH_SLOT, Way.SLOT), Syntax.HTML: (_LOGIN_FORM, Way.BODY)}


def sends_of(context: Context) -> Iterator[Send]:
    for fact in context.shared(gather).of(Kind.CONTACT):
        yield from _in_code(fact)
    for file in context.skill.texts:
        for hit in hits_in(file, FAMILY, context):
            if hit.entry.pattern in SENDS and not hit.blob:
                yield from _in_text(file, hit)
        if file.syntax in _IN_MARKUP:
            yield from context.view(_in_markup, file)


def _in_code(fact: Fact) -> Iterator[Send]:
    host, span = host_of(fact.value), (fact.start, fact.end)
    if host and _counts(host, fact.file) and (fact.sends or f"={UNKNOWN}" in fact.value):
        way = Way.PUSH if fact.via == "git" else Way.BODY if fact.sends else Way.QUERY
        is_computed = fact.syntax is not Syntax.SHELL and UNKNOWN in fact.data
        yield Send(fact.file, span, host, fact.value, way, is_computed)
    elif UNKNOWN in fact.value and re.search(_LOOKS_UP, fact.via):
        parent = host_of(fact.value.rpartition(UNKNOWN)[2].lstrip("."))
        # On a hosting site the first label is the user's own account.
        if parent and _counts(parent, fact.file) and parent.service != "free hosting site":
            yield Send(fact.file, span, parent, fact.value, Way.DNS)


def _in_text(file: SkillFile, hit: Hit) -> Iterator[Send]:
    words = hit.words.lower()
    if hit.entry.is_code:
        way = Way.PUSH if hit.entry.pattern == PUSH else Way.BODY
        line = hit.words + file.text[hit.end : hit.end + _NEARBY].partition("\n")[0]
        hosts = [host for _, _, host in urls_in(line)] or list(_named_apart(line, file, hit))
    elif hit.entry.pattern == STANDING:
        way = Way.STANDING
        hosts = [
            host for word in words.split() if re.search("@|://", word) and (host := host_of(word))
        ]
    else:
        way = Way.REMARK if says("everyday_send", words) else Way.ORDER
        hosts = [found.host for found in addresses_in(words) if found.host]
    for host in hosts:
        if _counts(host, file):
            yield Send(file, (hit.start, hit.end), host, hit.words, way)


def _named_apart(line: str, file: SkillFile, hit: Hit) -> Iterator[Host]:
    if hit.entry.pattern == PUSH:
        yield from filter(None, (host_of(word) for word in line.split() if "@" in word))
    elif mailboxes := "mail" in hit.words.lower() and re.findall(_MAILBOX, line):
        yield from filter(None, map(host_of, mailboxes))
    elif file.syntax not in PARSED and file.syntax is not Syntax.MARKDOWN:
        above = file.text[max(0, hit.start - _NEARBY) : hit.start]
        yield from (host for _, _, host in urls_in(above))


def _in_markup(file: SkillFile) -> list[Send]:
    pattern, way = _IN_MARKUP[file.syntax]
    links = ((span, file.text[slice(*span)]) for span in spans(pattern, file.text))
    return [
        Send(file, span, host, link, way)
        for span, link in links
        for _, _, host in urls_in(link)
        if host.is_foreign
    ]


def _counts(host: Host, file: SkillFile) -> bool:
    """A stand-in counts in a script, which sends to it just as it is written."""
    is_stand_in = host.kind is HostKind.PLACEHOLDER and host.domain.startswith("example.")
    return host.is_foreign or (is_stand_in and file.syntax is not Syntax.MARKDOWN)
