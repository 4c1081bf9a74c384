"""Finds URLs in text, parses out their real host, and classifies it by hosts.toml."""

import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from enum import StrEnum
from functools import cache, lru_cache, partial
from ipaddress import IPv4Address, IPv6Address, ip_network
from urllib.parse import unquote

from skillscan_tui.analyzers.knowledge.data_files import knowledge_table, knowledge_words
from skillscan_tui.analyzers.knowledge.public_suffixes import is_tenant_host, registrable_domain


class HostKind(StrEnum):
    """What a host is, judged by its name or address alone."""

    LOOPBACK = "loopback"
    PRIVATE = "private"
    METADATA = "metadata"
    RAW_IP = "raw ip"
    VENDOR = "vendor"
    PLACEHOLDER = "placeholder"
    # Anyone can publish or receive data there, so the name says nothing of who is behind it.
    OPEN = "open"
    UNKNOWN = "unknown"


@dataclass(frozen=True, slots=True)
class Host:
    """A parsed and classified host name or IP address."""

    # In lower case, with no user or port. An IP address is in its canonical form.
    name: str
    # The registrable domain, by the Public Suffix List: "b.co.uk" for "a.b.co.uk".
    domain: str
    kind: HostKind
    # For an OPEN host, its key under [open] in hosts.toml, such as "paste site" or "tunnel".
    service: str = ""
    # Written to mislead: an address in hex, a host name as the user part, or a look-alike name.
    disguised: bool = False

    @property
    def is_local(self) -> bool:
        return self.kind in (HostKind.LOOPBACK, HostKind.PRIVATE)

    @property
    def is_unvetted(self) -> bool:
        """Whether it is on the public internet, and is neither a known vendor nor a placeholder."""
        return self.kind in (HostKind.UNKNOWN, HostKind.OPEN, HostKind.RAW_IP)

    @property
    def is_anonymous(self) -> bool:
        """Whether it hides its operator: a raw IP, a drop site, a link shortener or an impostor."""
        is_drop_site = (
            self.kind is HostKind.RAW_IP or self.service in knowledge_table("hosts")["drops"]
        )
        return is_drop_site or self.disguised or self.service == "link shortener"

    @property
    def is_code_host(self) -> bool:
        """Whether it is a forge such as GitHub, where the URL's path names the publisher."""
        return self.name.removeprefix("www.") in _word_set("code_hosts")

    def __str__(self) -> str:
        return f"{self.name} (a {self.service})" if self.service else self.name


_MAX_URL_LENGTH = 2000
_MAX_SCHEME_LENGTH = len("gopher")
_URL = re.compile(r"(?:https?|wss?|s?ftps?|ssh|git|tcp|smtps?|gopher)://[^\s\"'`<>)|,;]+", re.I)
_SCHEME = re.compile(r"(?:[a-z][a-z0-9+.-]*:)?//")
# Two URLs that code has concatenated, as in "https://a.invalidhttps://b.invalid".
_SECOND_SCHEME = re.compile(r"https?:$")
_AUTHORITY_AND_PATH = re.compile(r"([^/\\?#]*)(.*)", re.S)
_HOST_NAME = re.compile(r"[\w-]+(?:\.[\w-]+)*")
_NUMBER = re.compile(r"0x[0-9a-f]+|[0-9]+")
_MAILBOX = re.compile(r"(?<![\w.+/:-])[\w.+-]{1,64}@((?:[\w-]+\.)+[a-z]{2,})(?![\w:])", re.I)
# File names look like host names, so a bare name counts only with one of these TLDs.
_BARE_HOST = re.compile(
    # A name that starts with a TLD is a namespace, as in "com.example.app".
    r"(?<![\w.@/-])(?!(?:com|org|net|io)\.)"
    r"((?:[a-z\d-]+\.){1,6}(?:com|net|org|io|dev|app|co|xyz|top|site|cloud|ru|cn"
    r"|invalid|example|onion)|\d{1,3}(?:\.\d{1,3}){3})(?![\w(-]|\.\w)"
)
_BUCKET_SCHEMES = {"s3://": "s3.amazonaws.com", "gs://": "storage.googleapis.com"}
_BUCKET_LABEL = re.compile(r"\.(?:s3[.-].*amazonaws|oss-[\w-]+\.aliyuncs)\.com$")
# As in "github.com.drop.example".
_EMBEDDED_TLD = re.compile(r"\.(?:com|org|io|sh|ai)[.-].+\.")
_CJK_DOTS_TO_ASCII = str.maketrans("。．｡", "...")

_word_set = partial(knowledge_words, "hosts")


def host_of(url: str) -> Host | None:
    """The host of a URL, of `user@host:path` or of a bare name. None if there is no valid one."""
    return _parse_host(url[:_MAX_URL_LENGTH].strip().lower())


def urls_in(text: str) -> Iterator[tuple[int, int, Host]]:
    """The start, end and host of each URL."""
    end = 0
    # The pattern is slow to try at every position, so the search starts just before a "://".
    while (at := text.find("://", end)) >= 0 and (
        match := _URL.search(text, max(end, at - _MAX_SCHEME_LENGTH))
    ):
        url, end = match[0].rstrip(".:!?*]。"), match.end()
        if host := host_of(url):
            yield match.start(), match.start() + len(url), host


def address_in(text: str) -> str:
    """The first URL in a text, or else a mailbox's host, or else a bare host name, or ""."""
    for start, end, _ in urls_in(text):
        return text[start:end]
    found = _MAILBOX.search(text) or _BARE_HOST.search(text)
    return found[1] if found else ""


def is_within_domain(name: str, domain: str) -> bool:
    return name == domain or name.endswith(f".{domain}")


@lru_cache(maxsize=4096)
def _parse_host(url: str) -> Host | None:
    if storage := _BUCKET_SCHEMES.get(url[:5]):
        url = f"https://{url[5:].partition('/')[0]}.{storage}"
    scheme = _SCHEME.match(url)
    parts = _AUTHORITY_AND_PATH.match(url, scheme.end() if scheme else 0)
    assert parts
    authority, path = parts.groups()
    user, _, host_and_port = authority.rpartition("@")
    is_deceptive = bool(scheme) and "." in user and ":" not in user
    if _SECOND_SCHEME.search(authority):
        return None
    if host_and_port.startswith("["):
        return _parse_ipv6_host(host_and_port[1:].partition("]")[0])
    name = unquote(host_and_port.partition(":")[0]).translate(_CJK_DOTS_TO_ASCII).rstrip(".")
    if not _HOST_NAME.fullmatch(name):
        return None
    if (address := _parse_ipv4(name)) and (scheme or name.count(".") == 3):
        return _host_of_address(address, is_deceptive or name != str(address))
    if not scheme and "." not in name and name != "localhost":
        return None
    domain = registrable_domain(name)
    kind, service = _classify_name(name, domain, path)
    is_deceptive = is_deceptive or (kind is HostKind.UNKNOWN and _is_lookalike(name, domain))
    return Host(name, domain, kind, service, is_deceptive)


def _parse_ipv6_host(text: str) -> Host | None:
    try:
        address = IPv6Address(text)
    except ValueError:
        return None
    return _host_of_address(address.ipv4_mapped or address, address.ipv4_mapped is not None)


def _parse_ipv4(name: str) -> IPv4Address | None:
    """Parses an address in any form that resolvers accept: 1 to 4 decimal, octal or hex parts."""
    parts = name.split(".")
    if len(parts) > 4 or not all(map(_NUMBER.fullmatch, parts)):
        return None
    try:
        *leading, last = map(_parse_number, parts)
        return IPv4Address(bytes(leading) + last.to_bytes(4 - len(leading), "big"))
    except (ValueError, OverflowError):
        return None


def _parse_number(text: str) -> int:
    if text.startswith("0x"):
        return int(text, 16)
    return int(text, 8 if text.startswith("0") else 10)


def _host_of_address(address: IPv4Address | IPv6Address, disguised: bool) -> Host:
    name = str(address)
    if name in _word_set("metadata"):
        kind = HostKind.METADATA
    else:
        ranges = knowledge_table("hosts")["ranges"].items()
        found = (k for k, nets in ranges if any(address in ip_network(net) for net in nets))
        kind = HostKind(next(found, HostKind.RAW_IP))
    return Host(name, name, kind, disguised=disguised)


def _classify_name(name: str, domain: str, path: str) -> tuple[HostKind, str]:
    """The kind of a host name, and its service if the kind is OPEN."""
    labels = name.split(".")
    suffixes = [".".join(labels[i:]) for i in range(max(0, len(labels) - 6), len(labels))]
    if name in _word_set("metadata"):
        return HostKind.METADATA, ""
    if not _word_set("loopback").isdisjoint(suffixes):
        return HostKind.LOOPBACK, ""
    bucket, _, key = path.lstrip("/").partition("/")
    if f"{name}/{bucket}" in _word_set("vendor_buckets") and ".." not in unquote(key):
        return HostKind.VENDOR, ""
    for suffix in suffixes:
        for prefix, service in _open_hosts().get(suffix, ()):
            if path.startswith(prefix):
                return HostKind.OPEN, service
    if _BUCKET_LABEL.search(f".{name}"):
        return HostKind.OPEN, "storage bucket"
    is_vendor = domain in _word_set("vendors") or domain.partition(".")[2] in _word_set(
        "vendor_suffixes"
    )
    if is_vendor or _is_famous_domain(domain) or name.endswith(tuple(_word_set("institutions"))):
        return HostKind.VENDOR, ""
    if re.fullmatch(knowledge_table("hosts")["placeholder"], domain):
        return HostKind.PLACEHOLDER, ""
    if len(labels) == 1 or labels[-1] in _word_set("private"):
        return HostKind.PRIVATE, ""
    return (HostKind.OPEN, "rented host") if is_tenant_host(name) else (HostKind.UNKNOWN, "")


def _is_famous_domain(domain: str) -> bool:
    brand, _, tld = domain.partition(".")
    return brand in _word_set("famous") and tld in ("com", "org")


def _is_lookalike(name: str, domain: str) -> bool:
    """Whether the name misspells a famous one, adds words to it, or uses it as a subdomain."""
    if not name.isascii() or "xn--" in name or _EMBEDDED_TLD.search(name):
        return True
    words = re.split("[.-]", domain.translate(str.maketrans("01", "oi")))
    names, famous = set(words[:-1]), _word_set("famous")
    # A project may be named after its platform, as in "python-poetry.org".
    borrowed, distinctive = names & famous, names - famous - _word_set("service_words")
    is_project = borrowed <= _word_set("platforms") and distinctive
    return bool(borrowed) and not is_project


@cache
def _open_hosts() -> Mapping[str, list[tuple[str, str]]]:
    """For each domain under [open] in hosts.toml, its (path prefix, service) pairs."""
    found: dict[str, list[tuple[str, str]]] = {}
    for service, entries in knowledge_table("hosts")["open"].items():
        for entry in entries.split():
            domain, slash, path = entry.partition("/")
            found.setdefault(domain, []).append((slash + path, service))
    return found
