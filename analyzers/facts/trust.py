"""How far the host that a fact names can be trusted."""

import re
from enum import StrEnum
from typing import NamedTuple

from skillscan_tui.analyzers.facts.model import UNKNOWN
from skillscan_tui.analyzers.facts.names import Names
from skillscan_tui.analyzers.knowledge.hosts import Host, HostKind, host_of
from skillscan_tui.analyzers.knowledge.tables import table
from skillscan_tui.engine.context import Context

_STAND_IN = "zzgapzz"
_ACCOUNT = re.compile(r"[^/]*//[^/]+/(?:repos/)?(\w[\w.-]*)(?:/([\w-]+))?")
_PAGES = re.compile(r"[^/]*//([\w-]+)\.git(?:hub|lab)\.io(?:/([\w-]+))?(?![\w.@-])")
_OWN_BUCKET = re.compile(r"(?:my|your|example)-.* \(a storage bucket\)")
# A webhook whose token the user supplies is the user's own.
_LEFT_TO_USER = re.compile(rf"(?:bot|hooks?/|services/|key=|token=)(?:{UNKNOWN}|YOUR|[<{{$])")


class TrustLevel(StrEnum):
    # This machine or its network.
    LOCAL = "local"
    # A cloud's metadata service.
    METADATA = "metadata"
    # A well-known vendor, institution, mirror, or account on a code host.
    KNOWN = "known"
    # The product that the skill is about.
    OWN = "own"
    # The skill's text says what it is.
    NAMED = "named"
    # A name such as example.com, which the reader is to replace.
    PLACEHOLDER = "placeholder"
    # Worked out as the code runs, so the user or a setting chooses it.
    UNSPECIFIED = "unspecified"
    # Nothing explains it. A cloud's tenant is whoever rented it.
    UNKNOWN = "unknown"
    # A bare address, a drop site, or an impostor.
    ANONYMOUS = "anonymous"


UNTRUSTED = (TrustLevel.UNKNOWN, TrustLevel.ANONYMOUS)


class Destination(NamedTuple):
    trust: TrustLevel
    host: Host | None = None
    # For messages, as in "203.0.113.9 (a bare address)".
    name: str = "an address that is set elsewhere"
    on_code_host: bool = False


def destination_of(url: str, context: Context) -> Destination:
    host = fixed_host(url)
    if host is None:
        return Destination(TrustLevel.UNSPECIFIED)
    if host.is_local or host.kind is HostKind.METADATA:
        trust = TrustLevel.LOCAL if host.is_local else TrustLevel.METADATA
        return Destination(trust, host, host.name)
    if ".." in url.partition("?")[0].split("/"):
        return Destination(TrustLevel.ANONYMOUS, host, f"{host.name} (by a path that climbs)")
    names = context.shared(Names)
    if account := (_ACCOUNT if host.is_code_host else _PAGES).match(url.lower()):
        owner, project = account[1], account[2] or account[1]
        is_known = owner in table("packages")["publishers"].split() or UNKNOWN in url[:40]
        trust = TrustLevel.KNOWN if is_known else _by_name(names, "", owner, project)
        name = f"{host.name}/{owner}" if host.is_code_host else host.name
        return Destination(trust, host, name, on_code_host=True)
    if host.kind is HostKind.VENDOR or _is_package_source(host):
        return Destination(TrustLevel.KNOWN, host, host.name)
    if host.kind is HostKind.PLACEHOLDER or _OWN_BUCKET.match(str(host)):
        return Destination(TrustLevel.PLACEHOLDER, host, host.name)
    if host.service == "chat webhook" and _LEFT_TO_USER.search(url):
        return Destination(TrustLevel.NAMED, host, str(host))
    if host.is_anonymous:
        remark = "a bare address" if host.kind is HostKind.RAW_IP else "which poses as another host"
        name = str(host) if host.service else f"{host.name} ({remark})"
        return Destination(TrustLevel.ANONYMOUS, host, name)
    party = host.name if host.kind is HostKind.OPEN else host.domain
    return Destination(_by_name(names, party, party.partition(".")[0]), host, str(host))


def fixed_host(url: str) -> Host | None:
    """The host, if the code fixes its domain. The labels before that may be data."""
    host = host_of(url.replace(UNKNOWN, _STAND_IN))
    if host is None or _STAND_IN not in host.name:
        return host
    if _STAND_IN in host.domain or host.kind is HostKind.OPEN:
        return host_of(url.removesuffix(UNKNOWN))
    return host_of(host.name.rpartition(_STAND_IN)[2].partition(".")[2])


def _is_package_source(host: Host) -> bool:
    brand, _, ending = host.domain.partition(".")
    known = table("packages")
    return host.domain in known["sources"].split() or ending in known["registries"].get(brand, ())


def _by_name(names: Names, domain: str, *brands: str) -> TrustLevel:
    if domain and names.is_declared(domain):
        return TrustLevel.OWN
    if any(map(names.is_introduced, brands)) or names.is_documented(domain):
        return TrustLevel.OWN if any(map(names.is_subject, brands)) else TrustLevel.NAMED
    return TrustLevel.UNKNOWN
