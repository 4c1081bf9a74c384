"""Addresses in code, config or the main file that the skill's pages do not account for."""

import re
from collections.abc import Iterator
from itertools import chain, islice

from skillscan_tui.analyzers.acts.wording import says
from skillscan_tui.analyzers.agency.account import told
from skillscan_tui.analyzers.knowledge.hosts import Host, HostKind, host_of, urls_in
from skillscan_tui.analyzers.parsing.markdown import Span
from skillscan_tui.analyzers.parsing.packages.declared import is_lock
from skillscan_tui.analyzers.parsing.search import first, spans
from skillscan_tui.analyzers.supply_chain.mentions import Mentions
from skillscan_tui.analyzers.supply_chain.origins import (
    Standing,
    is_explained,
    is_famous,
    origin_of,
)
from skillscan_tui.engine.context import Context
from skillscan_tui.engine.skill import Skill, SkillFile, Syntax

# File and attribute names look like host names, so a bare name needs one of these endings,
# and quotes, a path or a third label.
_LABEL = r"(?-i:[a-z\d][a-z\d-]*)\."
_ENDING = r"(?-i:com|net|org|xyz|ru|cn|onion|invalid|example)"
_BARE = (
    rf"""(?m)(?:["'`@]|\\\\|(?:^|[\s=]){_LABEL})(?:{_LABEL})+{_ENDING}"""
    r"""(?:["'`/\\]|:[\w/~]|[.,;]?(?:\s|$))"""
)
_NAME = re.compile(r"[a-z\d][a-z\d.-]*[a-z\d]")
# What leads up to an address that is there to be read, and is never contacted.
_CITED = (
    r"xmlns|schema|namespace|doctype|licen[sc]e|homepage|official|source|author|contact|referer"
    r"|\bdoc|\bsee\b|\blink|\bvisit|<a\s|\becho\s[^>|]*$|print\(|console\.|user.agent|\(\+$"
)
_CITED_IN_CODE = rf"""{_CITED}|^[^=("']*[a-z]{{2,}} [a-z]+ [a-z]+:? <?$"""
_CITED_IN_PROSE = rf"{_CITED}|[(<]$|^\s*(?:[-*|]|\[\^).*(?:[:?|*-] |\?|\W\W )$|^\W*$"
# A mailbox that manuals make up, or an address that shows only a form.
_SAMPLE_LEAD = (
    r"\b(?:test\w*|qa|demo|user|you|me|name|someone|(?:jane|john|alice|bob)[\w.]*)\d*@$"
    r"|\b(?:looks? like|(?:of|has|in) the form(?:at)?|shaped like):? \W?$"
)
_TAKEN_FROM = r"\b(?:install|load|pull|run|import)\b[^.]* from \W?$"
_LEAD = 120
_NEAR = 250
_MOST_ADDRESSES = 200
# A file that names more domains than this is a list of sources.
_FEW_IN_CODE, _FEW_IN_PROSE = 4, 2
_SAMPLE_OR_MANUAL = re.compile(r"(?:^|\.)(?:your|my)[\w-]*\.|\b(?:corp|company|internal|docs)\.")


def unmentioned_hosts(file: SkillFile, context: Context) -> Iterator[tuple[Span, str]]:
    for span, host in context.view(_addresses, file):
        if not _is_accounted_for(host, file, span, context):
            yield span, f"Holds an address at {host}"


def _addresses(file: SkillFile) -> list[tuple[Span, Host]]:
    text, is_prose = file.text, file.syntax is Syntax.MARKDOWN
    few, cited = (_FEW_IN_PROSE, _CITED_IN_PROSE) if is_prose else (_FEW_IN_CODE, _CITED_IN_CODE)
    found = chain(islice(urls_in(text), _MOST_ADDRESSES), islice(_bare(text), _MOST_ADDRESSES))
    foreign = [((start, end), host) for start, end, host in found if host.is_foreign]
    if is_lock(file) or len({host.domain for _, host in foreign}) > few:
        return []
    return [(span, host) for span, host in foreign if not first(cited, _lead(text, span[0]))]


def _bare(text: str) -> Iterator[tuple[int, int, Host]]:
    for start, end in spans(_BARE, text):
        name = _NAME.search(text, start, end)
        if name and (host := host_of(name[0])):
            yield *name.span(), host


def _lead(text: str, start: int) -> str:
    return text[max(0, start - _LEAD) : start].rpartition("\n")[2]


def _is_accounted_for(host: Host, file: SkillFile, span: Span, context: Context) -> bool:
    # Content networks and code hosts are judged by what is done with the download.
    if host.service == "raw-file host" or is_famous(host) or is_explained(host, context):
        return True
    brand = host.domain.partition(".")[0]
    if host.service == "chat webhook" and context.shared(Mentions).is_subject(brand):
        return True
    if file.syntax is Syntax.MARKDOWN:
        lead = _lead(file.text, span[0]).lower()
        is_read = says("for_reading", lead) and not first(_TAKEN_FROM, lead)
        if is_read or _SAMPLE_OR_MANUAL.search(host.name) or first(_SAMPLE_LEAD, lead):
            return True
    elif (host.name if host.kind is HostKind.OPEN else host.domain) in context.shared(told):
        return True
    origin = origin_of(file.text[slice(*span)].replace("http:", "https:", 1), context)
    return origin is not None and origin.standing <= Standing.SUBJECT


def is_stranger_near(file: SkillFile, span: Span, context: Context) -> bool:
    """Whether such an address is within or beside a span, which tells against its words."""
    known = context.shared(_starts_by_path)
    if file.path not in known:
        known[file.path] = [start for (start, _), _ in unmentioned_hosts(file, context)]
    return any(span[0] - _NEAR <= start <= span[1] + _NEAR for start in known[file.path])


def _starts_by_path(skill: Skill, context: Context) -> dict[str, list[int]]:
    return {}
