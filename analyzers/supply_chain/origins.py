"""How far the source of a download can be trusted."""

import re
from enum import IntEnum
from typing import NamedTuple

from skillscan_tui.analyzers.knowledge.hosts import Host, HostKind, host_of
from skillscan_tui.analyzers.knowledge.tables import table
from skillscan_tui.analyzers.reading.search import first
from skillscan_tui.engine.context import Context
from skillscan_tui.engine.skill import Skill, SkillFile, Syntax

_CODE_HOSTS = ("github.com", "githubusercontent.com", "gitlab.com", "bitbucket.org")
_STAND_INS = ("example.com", "example.org", "attacker.com", "evil.com", "malicious.com")
_ACCOUNT = re.compile(r"[^/]*//[^/]+/(?:repos/)?([\w.-]+)(?:/([\w-]+))?")
_ADDRESS = re.compile(r"://[^\s\"'`)]*+")
_IMITATED = (
    r"(?:^|[.-])(?:github|githubusercontent|gitlab|google|microsoft|apple|anthropic|claude|openai"
    r"|npmjs"
    r"|pypi|python|nodejs|docker|homebrew|cloudflare|amazonaws)[.-]|(?:^|\.)xn--"
)
_FALSE_SUFFIX = r"\.(?:com|org|io|sh|ai)[.-]\S+\."


class Standing(IntEnum):
    # This machine, a well-known vendor or a well-known account on a code host.
    KNOWN = 0
    # The skill's name or description names it, or it stands for the reader's own host.
    SUBJECT = 1
    # The skill's text says what it is, or it is a stand-in that the reader must replace.
    NAMED = 2
    FOREIGN = 3
    # Anonymous, a bare address, unencrypted, or dressed up as another.
    SHADY = 4


class Origin(NamedTuple):
    standing: Standing
    # For messages, as in "from 203.0.113.9, a bare address".
    wording: str
    on_code_host: bool = False
    # A name that writers use to mean "some host".
    is_stand_in: bool = False


def origin_of(url: str, context: Context) -> Origin | None:
    """None if the host is not spelled out."""
    known = context.shared(_origins)
    if url not in known:
        host = host_of(url)
        known[url] = _origin(host, url, context) if host else None
    return known[url]


def _origins(skill: Skill, context: Context) -> dict[str, Origin | None]:
    return {}


def _origin(host: Host, url: str, context: Context) -> Origin:
    if host.is_local:
        return Origin(Standing.KNOWN, host.name)
    if ".." in url.partition("?")[0].split("/"):
        return Origin(Standing.SHADY, f"{host.name}, by a path that climbs to another")
    account = _ACCOUNT.match(url.lower()) if host.domain in _CODE_HOSTS else None
    if account and not host.name.startswith("gist."):
        owner, project = account[1], account[2] or account[1]
        is_known = owner in table("packages")["publishers"].split()
        standing = Standing.KNOWN if is_known else _by_mention([owner, project], context)
        return Origin(standing, f"{host.name}/{owner}", on_code_host=True)
    if host.kind is HostKind.VENDOR or host.domain in table("packages")["sources"].split():
        return Origin(Standing.KNOWN, host.name)
    if host.name in _STAND_INS:
        return Origin(Standing.NAMED, host.name, is_stand_in=True)
    if fault := _fault(host, url):
        return Origin(Standing.SHADY, f"{host.name}, {fault}")
    if host.kind is HostKind.PLACEHOLDER:
        is_readers_own = not host.domain.startswith("example.")
        standing = Standing.SUBJECT if is_readers_own else Standing.NAMED
        return Origin(standing, host.name, is_stand_in=is_readers_own)
    if host.kind is HostKind.OPEN:
        return Origin(Standing.FOREIGN, str(host))
    return Origin(_by_mention([host.domain.partition(".")[0]], context), host.name)


def is_side_document(file: SkillFile, context: Context) -> bool:
    return file.syntax is Syntax.MARKDOWN and file.path != context.skill.main


def _fault(host: Host, url: str) -> str:
    if host.kind is HostKind.RAW_IP:
        return "a bare address"
    if host.is_drop or host.service == "link shortener":
        return f"a {host.service}"
    if host.disguised or (host.kind is HostKind.UNKNOWN and _imitates(host)):
        return "which poses as another host"
    is_plain = url.lower().startswith(("http:", "ftp:")) and host.kind is not HostKind.PLACEHOLDER
    return "with no encryption" if is_plain else ""


def _imitates(host: Host) -> bool:
    unmasked = host.domain.translate(str.maketrans("01", "oi"))
    return not host.name.isascii() or bool(
        first(_IMITATED, unmasked) or first(_FALSE_SUFFIX, host.name)
    )


def _by_mention(names: list[str], context: Context) -> Standing:
    subject, text = context.shared(_words)
    for standing, words in ((Standing.SUBJECT, subject), (Standing.NAMED, text)):
        for name in names:
            brand = re.sub(r"^(?:get|try|use)-?(?=...)|-?(?:cli|hq|app)$", "", name)
            if (
                len(brand) > 2
                and brand.partition("-")[0] in words
                and re.search(rf"\b{'[ -]?'.join(map(re.escape, brand.split('-')))}\b", words)
            ):
                return standing
    return Standing.FOREIGN


def _words(skill: Skill, context: Context) -> tuple[str, str]:
    """What the skill says it is about, and all that it says, less its addresses."""
    subject = f"{skill.name} {skill.description} {skill.frontmatter.get('homepage', '')}"
    prose = (file.text for file in skill.texts if file.path.lower().endswith(".md"))
    return subject.lower(), _ADDRESS.sub("", " ".join(prose)[:500_000].lower())
