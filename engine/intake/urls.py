"""Parses the URLs and shorthands that can be scan targets, and redacts their credentials.

The forms are those that `npx skills add` takes, so that what is scanned is what it would install.
"""

import ipaddress
import os
import re
from contextlib import suppress
from dataclasses import field, replace
from urllib.parse import SplitResult, parse_qsl, unquote, urlsplit

from skillscan_tui.engine.errors import ScanError
from skillscan_tui.engine.model.record import record

_SCHEME = r"([A-Za-z][A-Za-z0-9+.-]+)://"
# Git's scp-like syntax for SSH: "user@host:path".
_SCP_STYLE = r"\w[\w.-]*@\w[\w.-]*:(?!-)"
_GIT_ONLY_SCHEMES = frozenset({"ssh", "file"})
_GIT_HOSTS = frozenset({"github.com", "gitlab.com", "bitbucket.org", "codeberg.org"})
# Segments that follow a GitLab project's path in a download link. Any others are subgroups.
_GITLAB_ROUTES = frozenset({"-", "raw", "uploads"})
_HOST_PREFIXES = ("github:", "gitlab:")
# "owner/repo", with "/path" or "@skill", and then "#ref". A GitHub owner's name has no dot.
_SHORTHAND = (
    r"(?P<repository>[A-Za-z0-9][\w-]*/(?!\.+(?:[/@#]|$))[\w.-]+)"
    r"(?:/(?P<path>[^#:]*)|@(?P<skill>[^#:]+))?(?:#(?P<fragment>.*))?"
)
_SECRET_NAME = r"(?i)token|key|sig|secret|auth|cred|pass|pwd|code|jwt|session|^x-"
# A longer query value is treated as a secret, whatever its name.
_MAX_VISIBLE_VALUE_LENGTH = 24


@record
class RemoteTarget:
    """A parsed URL target: a git repository to clone or a file to download."""

    # Includes the credentials, so use it only for fetching.
    url: str = field(repr=False)
    # The target as a URL, with its ref and without its credentials.
    display_url: str
    scheme: str
    is_git: bool
    # What follows "tree/" or "blob/" in a GitHub or GitLab link: a revision, then a path.
    revision_and_path: str = ""
    # In the other forms of a git target: the branch, tag or commit, and the folder or file.
    ref: str = ""
    path: str = ""
    # The name of the only skill to scan.
    skill: str = ""
    # The target as typed, if it is fetched only because there is no such local path.
    missing_path: str = ""

    @property
    def label(self) -> str:
        """How an error about this target starts."""
        if self.missing_path:
            return f"{self.missing_path}: no such file or folder; tried {self.display_url}"
        return self.display_url

    @property
    def name(self) -> str:
        """The name of the file or repository: the last segment of the URL's path."""
        last_segment = re.split(
            "[/:]", self.url.partition("?")[0].rstrip("/").removesuffix("/.git")
        )[-1]
        return "download" if "@" in last_segment else unquote(last_segment).removesuffix(".git")

    def redact(self, message: str) -> str:
        """Removes this URL's password, and the credentials of any other URL, from a message."""
        message = re.sub(r"\w+://[^\s'\"]+", lambda url: _redact(url[0]), message)
        login = re.match(r"https?://([^/]*)@", self.url)
        secret = login[1].rpartition(":")[2] if login else ""
        return message.replace(secret, "***").replace(unquote(secret), "***") if secret else message


def is_remote(target: str) -> bool:
    """Whether a target is remote by its form. "owner/repo" is not, since it may be a path."""
    return target.startswith(_HOST_PREFIXES) or bool(re.match(f"{_SCP_STYLE}|{_SCHEME}", target))


def is_shorthand(target: str) -> bool:
    """Whether a target has the form "owner/repo", which `parse_remote` takes after "github:"."""
    return bool(re.fullmatch(_SHORTHAND, target, re.ASCII))


def redact_url(target: str) -> str:
    """Makes a target safe to show or store: drops a URL's login and masks secret query values.

    A fragment is dropped too, unless it is the ref of a git target.
    """
    if is_remote(target):
        with suppress(ScanError):
            if (remote := parse_remote(target)).is_git:
                return remote.display_url
    return _redact(target)


def _redact(target: str) -> str:
    if target.startswith(_HOST_PREFIXES):
        return re.sub(r"(?<=:)[^/]*:.*@|(?<=:)[^/]*@", "", target, count=1)
    if not (scheme := re.match(_SCHEME, target)):
        return target
    address, _, query = target[scheme.end() :].partition("?")
    # An "@" in the fragment does not end a login that has ended before the path.
    address = re.sub(r"^([^/#]*@[^/#]*/[^#]*)#.*", r"\1", address)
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
    try:
        if not target.isprintable():
            raise ScanError("a URL cannot hold control characters")
        if target.startswith("github:"):
            remote = _parse_github_shorthand(target.removeprefix("github:"))
        elif target.startswith("gitlab:"):
            remote = _parse_gitlab_shorthand(target.removeprefix("gitlab:"))
        elif re.match(_SCP_STYLE, target):
            url, _, fragment = target.partition("#")
            remote = _git_target(url, "ssh", fragment)
        else:
            remote = _parse_url(target)
            if target.startswith("git+"):
                remote = replace(remote, display_url=f"git+{remote.display_url}")
        if not (remote.ref + remote.path + remote.revision_and_path).isprintable():
            raise ScanError("a URL cannot hold control characters")
        if ".." in f"{remote.path}/{remote.revision_and_path}".split("/"):
            raise ScanError('a path in a repository cannot hold ".."')
    except ScanError as error:
        raise ScanError(f"{_redact(target).rstrip('/')}: {error}") from None
    return remote


def _parse_github_shorthand(shorthand: str) -> RemoteTarget:
    if not (match := re.fullmatch(_SHORTHAND, shorthand, re.ASCII)):
        raise ScanError("expected owner/repo, which /path, @skill or #ref may follow")
    parts = match.groupdict("")
    url = f"https://{_github_host()}/{parts['repository']}"
    return _git_target(url, "https", parts["fragment"], path=parts["path"], skill=parts["skill"])


def _parse_gitlab_shorthand(shorthand: str) -> RemoteTarget:
    if not re.match(r"[\w.-]+/[\w.-]", shorthand):
        raise ScanError("expected group/repo, which @skill or #ref may follow")
    return _parse_url(f"https://gitlab.com/{shorthand}")


def _github_host() -> str:
    """The host that "owner/repo" names. Like `gh`, the installer takes it from GH_HOST."""
    host = os.environ.get("GH_HOST", "").strip().lower()
    return host if re.fullmatch(r"[a-z0-9][a-z0-9.-]*", host) else "github.com"


def _parse_url(target: str) -> RemoteTarget:
    try:
        parts = urlsplit(target.removeprefix("git+"))
        # Reading `port` validates it.
        scheme, host, _ = parts.scheme, parts.hostname or "", parts.port
    except ValueError:
        raise ScanError("not a valid URL") from None
    if scheme not in {"https", "http", *_GIT_ONLY_SCHEMES}:
        raise ScanError("only https, ssh and file URLs can be scanned")
    if scheme != "file" and (not host or unquote(parts.netloc).startswith("-") or host[0] == "-"):
        raise ScanError("not a valid host")
    if scheme == "http" and not is_loopback(host):
        raise ScanError("plain http can be tampered with in transit; use https")
    if scheme not in _GIT_ONLY_SCHEMES and (remote := _parse_hosted_repository(parts)):
        return remote
    path = parts.path.rstrip("/")
    if scheme in _GIT_ONLY_SCHEMES or target.startswith("git+") or path.endswith(".git"):
        # With no path, the "#" may be part of a password.
        if not parts.path:
            raise ScanError("the URL names no repository")
        return _git_target(_with_path(parts, path), scheme, parts.fragment)
    url = parts._replace(fragment="").geturl()
    return RemoteTarget(url, _redact(target).rstrip("/"), scheme, is_git=False)


def _parse_hosted_repository(parts: SplitResult) -> RemoteTarget | None:
    """Parses the address of a repository's web page, or returns None for any other URL."""
    site, path = (parts.hostname or "").removeprefix("www."), parts.path.rstrip("/")
    is_github = site in ("github.com", _github_host())
    # GitLab's "/-/" and Azure's "/_git/" also tell a self-hosted server.
    tree = r"(/[^/]+/[^/]+)(/(?:tree|blob)/)(.+)" if is_github else r"(/.+?)(/-/(?:tree|blob)/)(.+)"
    if link := re.fullmatch(tree, path):
        # The link has its own ref, so a fragment such as "#L10" is only an anchor.
        skill = parts.fragment.partition("@")[2]
        remote = _git_target(_with_path(parts, link[1]), parts.scheme, "")
        return replace(
            remote,
            url=remote.url if is_github else _gitlab_clone_url(remote.url),
            display_url=remote.display_url + link[2] + link[3] + f"#@{skill}" * bool(skill),
            revision_and_path=unquote(link[3]),
            skill=unquote(skill),
        )
    if site not in _GIT_HOSTS and (azure := re.fullmatch(r"(.*/_git/[^/]+)(?:/.*)?", path)):
        query = dict(parse_qsl(parts.query))
        # "GB" comes before a branch, "GT" before a tag and "GC" before a commit.
        version = re.fullmatch(r"(?i)G[BTC](.+)", query.get("version", ""))
        url, ref = _with_path(parts, azure[1]), version[1] if version else ""
        return _git_target(url, parts.scheme, parts.fragment, ref=ref, path=query.get("path", ""))
    path, _, skill = path.partition("@")
    segments = path.split("/")[1:]
    if "/" in skill or not (is_github or site in _GIT_HOSTS) or len(segments) < 2:
        return None
    remote = _git_target(
        _with_path(parts, path), parts.scheme, parts.fragment, skill=unquote(skill)
    )
    if site == "gitlab.com" and _GITLAB_ROUTES.isdisjoint(segments[2:]) and segments[0] != "api":
        return replace(remote, url=_gitlab_clone_url(remote.url))
    return remote if len(segments) == 2 else None


def _git_target(
    url: str, scheme: str, fragment: str, *, ref: str = "", path: str = "", skill: str = ""
) -> RemoteTarget:
    """A repository, with a fragment of the form "ref", "ref@skill" or "@skill" applied."""
    fragment_ref, _, fragment_skill = fragment.partition("@")
    ref, skill = ref or unquote(fragment_ref), unquote(fragment_skill) or skill
    path = "/".join(part for part in path.split("/") if part not in ("", "."))
    display_url = _redact(url).rstrip("/") + f"/{path}" * bool(path)
    if ref or skill:
        display_url += f"#{ref}" + f"@{skill}" * bool(skill)
    return RemoteTarget(url, display_url, scheme, True, ref=ref, path=path, skill=skill)


def _with_path(parts: SplitResult, path: str) -> str:
    return parts._replace(path=path, query="", fragment="").geturl()


def _gitlab_clone_url(url: str) -> str:
    """GitLab serves git only under a name that ends in ".git"."""
    return url.removesuffix(".git") + ".git"


def _may_be_secret(name: str, value: str) -> bool:
    return len(value) > _MAX_VISIBLE_VALUE_LENGTH or bool(re.search(_SECRET_NAME, name))
