"""Understands the URLs that can be targets, and keeps their credentials out of sight."""

import ipaddress
import re
from dataclasses import dataclass, field
from urllib.parse import unquote, urlsplit

from skillscan_tui.engine.errors import ScanError

_SCHEME = r"([A-Za-z][A-Za-z0-9+.-]+)://"
_SCP = r"\w[\w.-]*@\w[\w.-]*:(?!-)"
_GIT_ONLY = frozenset({"ssh", "file"})
_FORGES = frozenset({"github.com", "gitlab.com", "bitbucket.org", "codeberg.org"})
_SECRET_NAME = r"(?i)token|key|sig|secret|auth|cred|pass|pwd|code|jwt|session|^x-"
_LONGEST_PLAIN_VALUE = 24


@dataclass(frozen=True, slots=True)
class RemoteTarget:
    # With its credentials, for fetching only.
    url: str = field(repr=False)
    # The target as typed, less its credentials.
    shown: str
    scheme: str
    is_git: bool
    # What follows "tree/" or "blob/" in a GitHub link: a revision, then a path.
    location: str = ""

    @property
    def name(self) -> str:
        last = re.split("[/:]", self.url.partition("?")[0].rstrip("/").removesuffix("/.git"))[-1]
        return "download" if "@" in last else unquote(last).removesuffix(".git")

    def scrub(self, message: str) -> str:
        """`message` without this URL's credentials."""
        message = re.sub(r"\w+://[^\s'\"]+", lambda url: redact_url(url[0]), message)
        login = re.match(r"https?://([^/]*)@", self.url)
        secret = login[1].rpartition(":")[2] if login else ""
        return message.replace(secret, "***").replace(unquote(secret), "***") if secret else message


def is_remote(target: str) -> bool:
    return bool(re.match(_SCP, target) or re.match(_SCHEME, target))


def redact_url(target: str) -> str:
    """A target fit to show or store: a URL loses its login and any value that may be a secret."""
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
    """For a target that `is_remote`. Raises ScanError if it may not be fetched."""
    shown = redact_url(target).rstrip("/")
    if not target.isprintable():
        raise ScanError(f"{shown}: a URL cannot hold control characters")
    if re.match(_SCP, target):
        return RemoteTarget(target, shown, "ssh", is_git=True)
    try:
        parts = urlsplit(target.removeprefix("git+"))._replace(fragment="")
        scheme, host, _ = parts.scheme, parts.hostname or "", parts.port
    except ValueError:
        raise ScanError(f"{shown}: not a valid URL") from None
    if scheme not in {"https", "http", *_GIT_ONLY}:
        raise ScanError(f"{shown}: only https, ssh and file URLs can be scanned")
    if scheme != "file" and (not host or unquote(parts.netloc).startswith("-") or host[0] == "-"):
        raise ScanError(f"{shown}: not a valid host")
    if scheme == "http" and not is_loopback(host):
        raise ScanError(f"{shown}: plain http can be altered on its way; use https")
    steps = parts.path.strip("/").split("/")
    forge = host.removeprefix("www.")
    if forge == "github.com" and len(steps) > 3 and steps[2] in ("tree", "blob"):
        repository = parts._replace(path="/".join(["", *steps[:2]]), query="").geturl()
        return RemoteTarget(
            repository, shown.partition("?")[0], scheme, True, unquote("/".join(steps[3:]))
        )
    is_git = scheme in _GIT_ONLY or target.startswith("git+") or steps[-1].endswith(".git")
    if is_git or (forge in _FORGES and len(steps) == 2):
        return RemoteTarget(
            parts._replace(query="").geturl(), shown.partition("?")[0], scheme, True
        )
    return RemoteTarget(parts.geturl(), shown, scheme, is_git=False)


def _may_be_secret(name: str, value: str) -> bool:
    return len(value) > _LONGEST_PLAIN_VALUE or bool(re.search(_SECRET_NAME, name))
