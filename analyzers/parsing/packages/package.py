"""The `Package` record, and a parser for package specifiers such as `a==1.0` and `a@1.2.3`."""

import re
from typing import NamedTuple

ECOSYSTEMS = PYPI, NPM, CRATES, GEMS, GO = "PyPI", "npm", "Cargo", "RubyGems", "Go"
OSV_ECOSYSTEMS = (PYPI, NPM, GEMS, GO)

_PYTHON_REQUIREMENT = re.compile(
    r"([A-Za-z0-9][\w.-]*)\s*(?:\[[\w, .-]*\])?\s*(?:([=<>!~@(].*)|;.*)?", re.A
)
_PYTHON_EXACT_VERSION = re.compile(r"[=(@v\s]*(\d[\w.+!-]*)\)?\s*(?:;.*|--hash.*|\\)?")
_NAME_AT_VERSION = re.compile(r"(@?[A-Za-z0-9][\w./-]*)(?:@(.*))?", re.A)
_EXACT_SEMVER = re.compile(r"[=v]?(\d+\.\d+\.\d+[\w.+-]*)")
_LOCAL_FILE = re.compile(r"\.(?:txt|whl|gz|tgz|zip|toml|py|js|ts|json|lock|md|sh|ya?ml)$")
_MAX_SPEC_LENGTH = 500
_LOCAL_VERSION_PREFIXES = ("file:", "link:", "workspace:", ".", "/")


class Package(NamedTuple):
    """A package that a skill depends on or installs. `start:end` is its span in the file."""

    # One of `ECOSYSTEMS`, or the name of a system package manager, such as "apt".
    ecosystem: str
    # Empty if only `url` names it.
    name: str
    # Empty unless pinned to one version.
    version: str = ""
    # Where it comes from, if not from the registry.
    url: str = ""
    start: int = 0
    end: int = 0
    # Downloaded and run in one step, as npx does.
    is_executed: bool = False
    # Listed in a lock file rather than by the author.
    is_locked: bool = False


def parse_package(ecosystem: str, spec: str) -> Package | None:
    """Parses a requirement or install argument. Returns None for a local path or invalid name."""
    spec = " ".join(spec.split())[:_MAX_SPEC_LENGTH]
    if url := re.search(r"[a-z]{2,8}://[^\s\"']+", spec):
        return None if url[0].startswith("file:") else Package(ecosystem, "", url=url[0])
    if ecosystem == PYPI:
        return _parse_python_requirement(spec)
    if "@npm:" in spec:
        spec = spec.partition("@npm:")[2]
    match = _NAME_AT_VERSION.fullmatch(spec)
    if not match or (match[2] or "").startswith(_LOCAL_VERSION_PREFIXES):
        return None
    if ecosystem == NPM and _LOCAL_FILE.search(match[1].removesuffix(".js")):
        return None
    exact = _EXACT_SEMVER.fullmatch(match[2] or "")
    return Package(ecosystem, match[1], exact[1] if exact else "")


def _parse_python_requirement(spec: str) -> Package | None:
    match = _PYTHON_REQUIREMENT.fullmatch(spec)
    if not match or _LOCAL_FILE.search(match[1]):
        return None
    exact = _PYTHON_EXACT_VERSION.fullmatch(match[2] or "")
    return Package(PYPI, re.sub(r"[-_.]+", "-", match[1]).lower(), exact[1] if exact else "")
