"""The host that a URL really names, and what kind of host it is."""

import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from enum import StrEnum
from functools import cache, lru_cache
from ipaddress import IPv4Address, IPv6Address, ip_network
from urllib.parse import unquote

from skillscan_tui.analyzers.knowledge.domains import is_tenant, registrable_domain
from skillscan_tui.analyzers.knowledge.tables import table


class HostKind(StrEnum):
    LOOPBACK = "loopback"
    PRIVATE = "private"
    METADATA = "metadata"
    RAW_IP = "raw ip"
    VENDOR = "vendor"
    PLACEHOLDER = "placeholder"
    # Anyone can publish or receive there, so the name vouches for nothing.
    OPEN = "open"
    UNKNOWN = "unknown"


@dataclass(frozen=True, slots=True)
class Host:
    # Lower case, with no user or port. An address is in its usual form.
    name: str
    # What one party owns, by the Public Suffix List: "b.co.uk" for "a.b.co.uk".
    domain: str
    kind: HostKind
    # For an OPEN host, its table in hosts.toml, such as "paste site" or "tunnel".
    service: str = ""
    # Written to mislead: an address in hex, a host name as the user part, or a borrowed name.
    disguised: bool = False

    @property
    def is_local(self) -> bool:
        return self.kind in (HostKind.LOOPBACK, HostKind.PRIVATE)

    @property
    def is_foreign(self) -> bool:
        """On the internet, and nobody vouches for it."""
        return self.kind in (HostKind.UNKNOWN, HostKind.OPEN, HostKind.RAW_IP)

    @property
    def is_anonymous(self) -> bool:
        """A bare address, a service made for receiving without an account, or an impostor."""
        is_drop = self.kind is HostKind.RAW_IP or self.service in table("hosts")["drops"]
        return is_drop or self.disguised or self.service == "link shortener"

    @property
    def is_code_host(self) -> bool:
        return self.name.removeprefix("www.") in _words("code_hosts")

    def __str__(self) -> str:
        return f"{self.name} (a {self.service})" if self.service else self.name


_LONGEST_URL = 2000
_LONGEST_SCHEME = len("gopher")
_URL = re.compile(r"(?:https?|wss?|s?ftps?|ssh|git|tcp|smtps?|gopher)://[^\s\"'`<>)|,;]+", re.I)
_SCHEME = re.compile(r"(?:[a-z][a-z0-9+.-]*:)?//")
# An address that code has joined to another, as in "https://a.invalidhttps://b.invalid".
_SECOND_SCHEME = re.compile(r"https?:$")
_PARTS = re.compile(r"([^/\\?#]*)(.*)", re.S)
_NAME = re.compile(r"[\w-]+(?:\.[\w-]+)*")
_NUMBER = re.compile(r"0x[0-9a-f]+|[0-9]+")
_MAILBOX = re.compile(r"(?<![\w.+/:-])[\w.+-]{1,64}@((?:[\w-]+\.)+[a-z]{2,})(?![\w:])", re.I)
# File names look like host names, so a bare name counts only with one of these endings.
_BARE_HOST = re.compile(
    # A name that opens with an ending is a namespace, as in "com.example.app".
    r"(?<![\w.@/-])(?!(?:com|org|net|io)\.)"
    r"((?:[a-z\d-]+\.){1,6}(?:com|net|org|io|dev|app|co|xyz|top|site|cloud|ru|cn"
    r"|invalid|example|onion)|\d{1,3}(?:\.\d{1,3}){3})(?![\w(-]|\.\w)"
)
_BUCKET_SCHEMES = {"s3://": "s3.amazonaws.com", "gs://": "storage.googleapis.com"}
_BUCKET_LABEL = re.compile(r"\.(?:s3[.-].*amazonaws|oss-[\w-]+\.aliyuncs)\.com$")
_INNER_ENDING = re.compile(r"\.(?:com|org|io|sh|ai)[.-].+\.")
_FULL_STOPS = str.maketrans("。．｡", "...")


def host_of(url: str) -> Host | None:
    """The host of a URL, of `user@host:path` or of a bare name. None if it is not spelled out."""
    return _parse(url[:_LONGEST_URL].strip().lower())


def urls_in(text: str) -> Iterator[tuple[int, int, Host]]:
    """The start, end and host of each URL."""
    end = 0
    # The pattern is slow to try at every letter, so the search starts just before a "://".
    while (at := text.find("://", end)) >= 0 and (
        match := _URL.search(text, max(end, at - _LONGEST_SCHEME))
    ):
        url, end = match[0].rstrip(".:!?*]。"), match.end()
        if host := host_of(url):
            yield match.start(), match.start() + len(url), host


def address_in(text: str) -> str:
    """The first URL in a text, or else the host of a mailbox, or a bare host name."""
    for start, end, _ in urls_in(text):
        return text[start:end]
    found = _MAILBOX.search(text) or _BARE_HOST.search(text)
    return found[1] if found else ""


def is_under(name: str, domain: str) -> bool:
    return name == domain or name.endswith(f".{domain}")


@lru_cache(maxsize=4096)
def _parse(url: str) -> Host | None:
    if storage := _BUCKET_SCHEMES.get(url[:5]):
        url = f"https://{url[5:].partition('/')[0]}.{storage}"
    scheme = _SCHEME.match(url)
    parts = _PARTS.match(url, scheme.end() if scheme else 0)
    assert parts
    authority, path = parts.groups()
    user, _, written = authority.rpartition("@")
    posing = bool(scheme) and "." in user and ":" not in user
    if _SECOND_SCHEME.search(authority):
        return None
    if written.startswith("["):
        return _bracketed(written[1:].partition("]")[0])
    name = unquote(written.partition(":")[0]).translate(_FULL_STOPS).rstrip(".")
    if not _NAME.fullmatch(name):
        return None
    if (address := _ipv4(name)) and (scheme or name.count(".") == 3):
        return _addressed(address, posing or name != str(address))
    if not scheme and "." not in name and name != "localhost":
        return None
    domain = registrable_domain(name)
    kind, service = _kind_of_name(name, domain, path)
    posing = posing or (kind is HostKind.UNKNOWN and _imitates(name, domain))
    return Host(name, domain, kind, service, posing)


def _bracketed(text: str) -> Host | None:
    try:
        address = IPv6Address(text)
    except ValueError:
        return None
    return _addressed(address.ipv4_mapped or address, address.ipv4_mapped is not None)


def _ipv4(name: str) -> IPv4Address | None:
    """An address in any form that resolvers take: 1 to 4 decimal, octal or hex numbers."""
    parts = name.split(".")
    if len(parts) > 4 or not all(map(_NUMBER.fullmatch, parts)):
        return None
    try:
        *leading, last = (int(p, 16 if "x" in p else 8 if p[0] == "0" else 10) for p in parts)
        return IPv4Address(bytes(leading) + last.to_bytes(4 - len(leading), "big"))
    except (ValueError, OverflowError):
        return None


def _addressed(address: IPv4Address | IPv6Address, disguised: bool) -> Host:
    name = str(address)
    if name in _words("metadata"):
        kind = HostKind.METADATA
    else:
        ranges = table("hosts")["ranges"].items()
        found = (k for k, nets in ranges if any(address in ip_network(net) for net in nets))
        kind = HostKind(next(found, HostKind.RAW_IP))
    return Host(name, name, kind, disguised=disguised)


def _kind_of_name(name: str, domain: str, path: str) -> tuple[HostKind, str]:
    labels = name.split(".")
    suffixes = [".".join(labels[i:]) for i in range(max(0, len(labels) - 6), len(labels))]
    if name in _words("metadata"):
        return HostKind.METADATA, ""
    if not _words("loopback").isdisjoint(suffixes):
        return HostKind.LOOPBACK, ""
    for suffix in suffixes:
        for prefix, service in _open_hosts().get(suffix, ()):
            if path.startswith(prefix):
                return HostKind.OPEN, service
    if _BUCKET_LABEL.search(f".{name}"):
        return HostKind.OPEN, "storage bucket"
    is_vendor = domain in _words("vendors") or domain.partition(".")[2] in _words("vendor_suffixes")
    if is_vendor or _is_famous(domain) or name.endswith(tuple(_words("institutions"))):
        return HostKind.VENDOR, ""
    if re.fullmatch(table("hosts")["placeholder"], domain):
        return HostKind.PLACEHOLDER, ""
    if len(labels) == 1 or labels[-1] in _words("private"):
        return HostKind.PRIVATE, ""
    return (HostKind.OPEN, "rented host") if is_tenant(name) else (HostKind.UNKNOWN, "")


def _is_famous(domain: str) -> bool:
    brand, _, ending = domain.partition(".")
    return brand in _words("famous") and ending in ("com", "org")


def _imitates(name: str, domain: str) -> bool:
    """An impostor misspells a famous name, adds to it, or puts it in front of its own domain."""
    if not name.isascii() or "xn--" in name or _INNER_ENDING.search(name):
        return True
    words = re.split("[.-]", domain.translate(str.maketrans("01", "oi")))
    names, famous = set(words[:-1]), _words("famous")
    # A project may be named after its platform, as in "python-poetry.org".
    is_project = names & famous <= _words("platforms") and names - famous - _words("service_words")
    return bool(names & famous) and not is_project


@cache
def _words(key: str) -> frozenset[str]:
    return frozenset(table("hosts")[key].split())


@cache
def _open_hosts() -> Mapping[str, list[tuple[str, str]]]:
    """For each domain, the path prefixes that are open to anyone, and as what service."""
    found: dict[str, list[tuple[str, str]]] = {}
    for service, entries in table("hosts")["open"].items():
        for entry in entries.split():
            domain, slash, path = entry.partition("/")
            found.setdefault(domain, []).append((slash + path, service))
    return found
