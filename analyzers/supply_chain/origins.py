"""How far the source of a download can be trusted."""

import re
from enum import IntEnum
from typing import NamedTuple

from skillscan_tui.analyzers.knowledge.hosts import Host, HostKind, host_of
from skillscan_tui.analyzers.knowledge.tables import table
from skillscan_tui.analyzers.parsing.search import first
from skillscan_tui.analyzers.supply_chain.mentions import Mentions
from skillscan_tui.engine.context import Context
from skillscan_tui.engine.skill import Skill

_CODE_HOSTS = ("github.com", "githubusercontent.com", "gitlab.com", "bitbucket.org")
_STAND_INS = ("example.com", "example.org", "attacker.com", "evil.com", "malicious.com")
_ACCOUNT = re.compile(r"[^/]*//[^/]+/(?:repos/)?([\w.-]+)(?:/([\w-]+))?")
_PAGES = re.compile(r"[^/]*//([\w-]+)\.git(?:hub|lab)\.io(?:/([\w-]+))?(?![\w.@-])")
# Nobody can register a name under these.
_INSTITUTIONS = (".gov", ".edu", ".mil", ".int", ".ac.uk", ".gov.uk", ".europa.eu")
_URL_WORDS = frozenset({
    "https", "http", "www", "api", "app", "cli", "sdk", "mcp", "cdn", "get", "com", "org", "net",
    "dev", "install", "setup", "update", "upload", "download", "latest", "json", "data", "log",
})  # fmt: skip
_MOST_WORDS = 8
_FAMOUS = (
    "github|githubusercontent|gitlab|google|microsoft|apple|anthropic|claude|openai|npmjs|pypi"
    "|python|nodejs|docker|homebrew|cloudflare|amazonaws"
)
_FALSE_SUFFIX = r"\.(?:com|org|io|sh|ai)[.-]\S+\."


class Standing(IntEnum):
    # This machine, a well-known vendor or a well-known account on a code host.
    KNOWN = 0
    # The skill is about it, by name and by use, or it stands for the reader's own host.
    SUBJECT = 1
    # The skill's text says what it is, or it is a stand-in that the reader must replace.
    NAMED = 2
    # Only its name fits the skill, or it is made up, and nothing else explains it.
    NAMESAKE = 3
    FOREIGN = 4
    # Anonymous, a bare address, unencrypted, or dressed up as another.
    SHADY = 5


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


def is_explained(host: Host, context: Context) -> bool:
    """Whether the skill says what this host is. One that anyone can rent is known by its label."""
    if host.kind is HostKind.OPEN and not host.is_drop:
        mentions, label = context.shared(Mentions), host.name.partition(".")[0]
        return mentions.is_declared(host.name) or mentions.is_introduced(label)
    origin = origin_of(f"https://{host.name}", context)
    return origin is None or origin.standing <= Standing.NAMED


def is_famous(host: Host) -> bool:
    """Whether the domain is a famous name just as it is spelled, with a usual ending."""
    is_plain = re.fullmatch(rf"(?:{_FAMOUS})\.(?:com|org)", host.domain) is not None
    return is_plain and host.kind is not HostKind.OPEN


def _origins(skill: Skill, context: Context) -> dict[str, Origin | None]:
    return {}


def _origin(host: Host, url: str, context: Context) -> Origin:
    if host.is_local:
        return Origin(Standing.KNOWN, host.name)
    if ".." in url.partition("?")[0].split("/"):
        return Origin(Standing.SHADY, f"{host.name}, by a path that climbs to another")
    account = (_ACCOUNT if host.domain in _CODE_HOSTS else _PAGES).match(url.lower())
    if account and not host.name.startswith("gist."):
        owner, project = account[1], account[2] or account[1]
        is_known = owner in table("packages")["publishers"].split()
        standing = Standing.KNOWN if is_known else _by_mention(host, "", [owner, project], context)
        wording = f"{host.name}/{owner}" if host.domain in _CODE_HOSTS else host.name
        return Origin(standing, wording, on_code_host=True)
    if host.kind is HostKind.VENDOR or host.domain in table("packages")["sources"].split():
        return Origin(Standing.KNOWN, host.name)
    if host.name in _STAND_INS:
        standing = Standing.NAMED if host.kind is HostKind.PLACEHOLDER else Standing.NAMESAKE
        return Origin(standing, host.name, is_stand_in=True)
    if fault := _fault(host, url):
        return Origin(Standing.SHADY, f"{host.name}, {fault}")
    if host.kind is HostKind.PLACEHOLDER:
        is_readers_own = not host.domain.startswith("example.")
        standing = Standing.SUBJECT if is_readers_own else Standing.NAMED
        return Origin(standing, host.name, is_stand_in=is_readers_own)
    if host.kind is HostKind.OPEN:
        return Origin(Standing.FOREIGN, str(host))
    names = [host.domain.partition(".")[0], host.domain.replace(".", "")]
    return Origin(_by_mention(host, url, names, context), host.name)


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
    if not host.name.isascii() or first(_FALSE_SUFFIX, host.name):
        return True
    # An impostor has to misspell a famous name, add to it, or take an unusual ending.
    unmasked = host.domain.translate(str.maketrans("01", "oi"))
    is_alike = first(rf"(?:^|[.-])(?:(?:{_FAMOUS})[.-]|xn--)", unmasked) is not None
    return is_alike and not is_famous(host)


def _by_mention(host: Host, url: str, names: list[str], context: Context) -> Standing:
    mentions = context.shared(Mentions)
    is_subject = any(map(mentions.is_subject, names))
    if any(map(mentions.is_introduced, names)):
        return Standing.SUBJECT if is_subject else Standing.NAMED
    if host.kind is HostKind.UNKNOWN:
        if mentions.is_declared(host.domain):
            return Standing.SUBJECT
        if mentions.is_documented(host.domain) or host.name.endswith(_INSTITUTIONS):
            return Standing.SUBJECT if is_subject else Standing.NAMED
    # A product may live under its maker's domain.
    products = set(re.findall(r"[a-z][a-z\d-]{2,}", url.lower().partition("?")[0])[:_MOST_WORDS])
    if any(map(mentions.is_introduced, products - _URL_WORDS)):
        return Standing.NAMED
    return Standing.NAMESAKE if is_subject else Standing.FOREIGN
