"""Assigns a trust level to the host of a URL, by known hosts and by the skill's documentation."""

import re
from enum import StrEnum
from posixpath import normpath
from typing import NamedTuple
from urllib.parse import unquote

from skillscan_tui.analyzers.facts.documentation import SkillDocumentation
from skillscan_tui.analyzers.facts.model import UNKNOWN, Fact
from skillscan_tui.analyzers.facts.third_party import ThirdPartyFiles
from skillscan_tui.analyzers.knowledge.data_files import knowledge_table, knowledge_words
from skillscan_tui.analyzers.knowledge.hosts import Host, HostKind, host_of
from skillscan_tui.engine.context import Context

# Replaces `UNKNOWN` with letters, so that a URL with computed parts can be parsed.
_UNKNOWN_LABEL = "zzgapzz"
# Captures the path of a URL, or of "user@host:path".
_URL_PATH = re.compile(r"(?:[^/@]*//[^/\\?#]*+|[^/@]*@[^/:]*:|[^/?#]*+)([^?#]*)")
# Any computed part of a host can make it another host, as "@drop.example" or "drop.example/" does.
_COMPUTED_HOST = re.compile(rf"(?:\w+://)?+(?:[^/?#]*@)?+[^/?#:]*{UNKNOWN}")
# These two capture the account and the project.
_CODE_HOST_ACCOUNT = re.compile(
    r"[^/]*//[^/]+/(?:repos/|api/v\d+/projects/)?+"
    # The rest of the host's own API belongs to no account. Anyone can post a snippet.
    r"(?!api/v\d+/(?!snippets))([\w*][\w.*-]*)(?:/([\w-]+))?"
)
_PAGES_ACCOUNT = re.compile(r"[^/]*//([\w-]+)\.git(?:hub|lab)\.io(?:/([\w-]+))?(?![\w.@-])")
_PLACEHOLDER_REPOSITORY = re.compile(
    r"(?:user(?:name)?|owner|org|group)/(?:repo(?:sitory)?|project)"
)
_PLACEHOLDER_BUCKET = re.compile(r"(?:my|your|example)-.* \(a storage bucket\)")
# A webhook whose token the user supplies is the user's own.
_USER_SUPPLIED_TOKEN = re.compile(
    rf"(?:bot|hooks?/|services/|key=|token=)(?:{UNKNOWN}|YOUR|[<{{$])"
)


class TrustLevel(StrEnum):
    """How far a host can be trusted. The values are those of `host` in a rule."""

    # This machine or its network.
    LOCAL = "local"
    # A cloud's metadata service.
    METADATA = "metadata"
    # A well-known vendor, institution, mirror, or account on a code host.
    KNOWN = "known"
    # The product that the skill is about.
    OWN = "own"
    # Another service that the skill's text introduces.
    NAMED = "named"
    # A name such as example.com, which the reader is to replace.
    PLACEHOLDER = "placeholder"
    # Computed at run time, so the user or a setting chooses it.
    UNSPECIFIED = "unspecified"
    # Nothing in the skill explains it. A host rented from a cloud does not get the cloud's trust.
    UNKNOWN = "unknown"
    # A raw IP address, a drop site, or a look-alike of another host.
    ANONYMOUS = "anonymous"


UNTRUSTED = (TrustLevel.UNKNOWN, TrustLevel.ANONYMOUS)


class NetworkDestination(NamedTuple):
    """The host that a URL leads to, with its trust level."""

    trust: TrustLevel
    host: Host | None = None
    # For messages, as in "203.0.113.9 (a bare address)".
    name: str = "an address that is set elsewhere"
    on_code_host: bool = False


def classify_destination(url: str, context: Context, package: str = "") -> NetworkDestination:
    """The destination of a URL, in which `UNKNOWN` may stand for computed parts.

    For a URL in a third-party `package`, that package's documentation may explain the host too.
    """
    host = _constant_host(url)
    if host is None:
        return NetworkDestination(TrustLevel.UNSPECIFIED)
    if host.is_local or host.kind is HostKind.METADATA:
        trust = TrustLevel.LOCAL if host.is_local else TrustLevel.METADATA
        return NetworkDestination(trust, host, host.name)
    if ".." in url.partition("?")[0].split("/"):
        return NetworkDestination(
            TrustLevel.ANONYMOUS, host, f"{host.name} (by a path that climbs)"
        )
    documentation = context.shared(ThirdPartyFiles).documentation(package)
    account_pattern = _CODE_HOST_ACCOUNT if host.is_code_host else _PAGES_ACCOUNT
    if account := account_pattern.match(url.lower()):
        owner, project = account[1], account[2] or account[1]
        # A computed part can lengthen a publisher's name into anyone's.
        is_whole = not url.lower().startswith(UNKNOWN, account.end(1))
        is_known = is_whole and owner in knowledge_words("packages", "publishers")
        trust = (
            TrustLevel.KNOWN
            if is_known
            else _trust_by_documentation(documentation, "", owner, project)
        )
        if _PLACEHOLDER_REPOSITORY.fullmatch(f"{owner}/{project}"):
            trust = TrustLevel.PLACEHOLDER
        name = f"{host.name}/{owner}" if host.is_code_host else host.name
        return NetworkDestination(trust, host, name, on_code_host=True)
    if host.kind is HostKind.VENDOR or _is_package_source(host):
        return NetworkDestination(TrustLevel.KNOWN, host, host.name)
    if host.kind is HostKind.PLACEHOLDER or _PLACEHOLDER_BUCKET.match(str(host)):
        return NetworkDestination(TrustLevel.PLACEHOLDER, host, host.name)
    if host.service == "chat webhook" and _USER_SUPPLIED_TOKEN.search(url):
        return NetworkDestination(TrustLevel.NAMED, host, str(host))
    if host.is_anonymous:
        remark = "a bare address" if host.kind is HostKind.RAW_IP else "which poses as another host"
        name = str(host) if host.service else f"{host.name} ({remark})"
        return NetworkDestination(TrustLevel.ANONYMOUS, host, name)
    owner_domain = host.name if host.kind is HostKind.OPEN else host.domain
    return NetworkDestination(
        _trust_by_documentation(documentation, owner_domain, owner_domain.partition(".")[0]),
        host,
        str(host),
    )


def host_and_path(url: str, resolve: bool = False) -> str:
    """The URL as "host/path", in lower case. Empty if its domain is computed.

    A computed subdomain is written `UNKNOWN`. A path that climbs is left out, unless `resolve`.
    """
    if (host := _constant_host(url)) is None:
        return ""
    whole = host_of(url.replace(UNKNOWN, _UNKNOWN_LABEL))
    has_subdomain = whole and whole.name.endswith(f".{host.name}")
    path = unquote(match[1]).lower().replace("\\", "/") if (match := _URL_PATH.match(url)) else ""
    segments = normpath(f"/{path}").split("/") if resolve or ".." not in path.split("/") else []
    name = f"{UNKNOWN}.{host.name}" if has_subdomain else host.name
    return "/".join((name, *(segment.removesuffix(".git") for segment in segments if segment)))


def has_run_time_host(contact: Fact) -> bool:
    """Whether something other than the skill's own text can choose where a contact goes."""
    return contact.has_other_host or bool(_COMPUTED_HOST.match(contact.value))


def _constant_host(url: str) -> Host | None:
    """The URL's host, if its domain is constant. Computed subdomains are dropped."""
    host = host_of(url.replace(UNKNOWN, _UNKNOWN_LABEL))
    if host is None or _UNKNOWN_LABEL not in host.name:
        return host
    if _UNKNOWN_LABEL in host.domain or host.kind is HostKind.OPEN:
        return host_of(url.removesuffix(UNKNOWN))
    return host_of(host.name.rpartition(_UNKNOWN_LABEL)[2].partition(".")[2])


def _is_package_source(host: Host) -> bool:
    """Whether the host is a known package registry, mirror or installer site."""
    brand, _, tld = host.domain.partition(".")
    is_registry = tld in knowledge_table("packages")["registries"].get(brand, ())
    return is_registry or host.domain in knowledge_words("packages", "sources")


def _trust_by_documentation(
    documentation: SkillDocumentation, domain: str, *brands: str
) -> TrustLevel:
    """OWN or NAMED if the skill's text explains the domain or one of the brands, else UNKNOWN."""
    if domain and documentation.declares_domain(domain):
        return TrustLevel.OWN
    if any(map(documentation.introduces, brands)) or documentation.links_to_several_pages(domain):
        return TrustLevel.OWN if any(map(documentation.is_about, brands)) else TrustLevel.NAMED
    return TrustLevel.UNKNOWN
