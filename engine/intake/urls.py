"""Parses the URLs that can be scan targets, and redacts their credentials."""

import ipaddress
import re
from dataclasses import dataclass, field
from urllib.parse import unquote, urlsplit

from skillscan_tui.engine.errors import ScanError

_SCHEME = r"([A-Za-z][A-Za-z0-9+.-]+)://"
# Git's scp-like syntax for SSH: "user@host:path".
_SCP_STYLE = r"\w[\w.-]*@\w[\w.-]*:(?!-)"
_GIT_ONLY_SCHEMES = frozenset({"ssh", "file"})
_GIT_HOSTS = frozenset({"github.com", "gitlab.com", "bitbucket.org", "codeberg.org"})
_SECRET_NAME = r"(?i)token|key|sig|secret|auth|cred|pass|pwd|code|jwt|session|^x-"
# A longer query value is treated as a secret, whatever its name.
_MAX_VISIBLE_VALUE_LENGTH = 24


@dataclass(frozen=True, slots=True)
class RemoteTarget:
    """A parsed URL target: a git repository to clone or a file to download."""

    # Includes the credentials, so use it only for fetching.
    url: str = field(repr=False)
    # The target as typed, with its credentials redacted.
    display_url: str
    scheme: str
    is_git: bool
    # What follows "tree/" or "blob/" in a GitHub link: a revision, then a path.
    revision_and_path: str = ""

    @property
    def name(self) -> str:
        """The name of the file or repository: the last segment of the URL's path."""
        last_segment = re.split(
            "[/:]", self.url.partition("?")[0].rstrip("/").removesuffix("/.git")
        )[-1]
        return "download" if "@" in last_segment else unquote(last_segment).removesuffix(".git")

    def redact(self, message: str) -> str:
        """Removes this URL's password, and the credentials of any other URL, from a message."""
        message = re.sub(r"\w+://[^\s'\"]+", lambda url: redact_url(url[0]), message)
        login = re.match(r"https?://([^/]*)@", self.url)
        secret = login[1].rpartition(":")[2] if login else ""
        return message.replace(secret, "***").replace(unquote(secret), "***") if secret else message


def is_remote(target: str) -> bool:
    return bool(re.match(_SCP_STYLE, target) or re.match(_SCHEME, target))


def redact_url(target: str) -> str:
    """Makes a target safe to show or store: drops a URL's login and masks secret query values."""
    if not (scheme := re.match(_SCHEME, target)):
        return target
    address, _, query = target[scheme.end() :].partition("?")
    # A password may hold a slash that was not escaped.
    address = re.sub(r"^(?:[^/@:]*:(?!\d+/).*@|[^/]*@)", "", address).partition("#")[0]
    pairs = (pair.rpartition("=") for pair in query.partition("#")[0].split("&") if pair)
    query = "&".join(
        name + equals + ("***" if _may_be_secret(name, value) else value)
        for name, equals, value in pairs
    )
    return f"{scheme[0]}{address}{'?' * bool(query)}{query}"


def is_loopback(host: str) -> bool:
    try:
        return host == "localhost" or ipaddress.ip_address(host).is_loopback
    except ValueError:
        return False


def parse_remote(target: str) -> RemoteTarget:
    """Parses a target for which `is_remote` is true. Raises ScanError if it must not be fetched."""
    display_url = redact_url(target).rstrip("/")
    if not target.isprintable():
        raise ScanError(f"{display_url}: a URL cannot hold control characters")
    if re.match(_SCP_STYLE, target):
        return RemoteTarget(target, display_url, "ssh", is_git=True)
    try:
        parts = urlsplit(target.removeprefix("git+"))._replace(fragment="")
        # Reading `port` validates it.
        scheme, host, _ = parts.scheme, parts.hostname or "", parts.port
    except ValueError:
        raise ScanError(f"{display_url}: not a valid URL") from None
    if scheme not in {"https", "http", *_GIT_ONLY_SCHEMES}:
        raise ScanError(f"{display_url}: only https, ssh and file URLs can be scanned")
    if scheme != "file" and (not host or unquote(parts.netloc).startswith("-") or host[0] == "-"):
        raise ScanError(f"{display_url}: not a valid host")
    if scheme == "http" and not is_loopback(host):
        raise ScanError(f"{display_url}: plain http can be tampered with in transit; use https")
    segments = parts.path.strip("/").split("/")
    site = host.removeprefix("www.")
    if site == "github.com" and len(segments) > 3 and segments[2] in ("tree", "blob"):
        repository = parts._replace(path="/".join(["", *segments[:2]]), query="").geturl()
        return RemoteTarget(
            repository, display_url.partition("?")[0], scheme, True, unquote("/".join(segments[3:]))
        )
    is_git = (
        scheme in _GIT_ONLY_SCHEMES or target.startswith("git+") or segments[-1].endswith(".git")
    )
    if is_git or (site in _GIT_HOSTS and len(segments) == 2):
        return RemoteTarget(
            parts._replace(query="").geturl(), display_url.partition("?")[0], scheme, True
        )
    return RemoteTarget(parts.geturl(), display_url, scheme, is_git=False)


def _may_be_secret(name: str, value: str) -> bool:
    return len(value) > _MAX_VISIBLE_VALUE_LENGTH or bool(re.search(_SECRET_NAME, name))
