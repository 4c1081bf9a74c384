"""A package that a skill installs, and how each ecosystem writes one."""

import re
from typing import NamedTuple

ECOSYSTEMS = PYPI, NPM, CRATES, GEMS, GO = "PyPI", "npm", "Cargo", "RubyGems", "Go"
OSV_ECOSYSTEMS = (PYPI, NPM, GEMS, GO)

_PYTHON = re.compile(r"([A-Za-z0-9][\w.-]*)\s*(?:\[[\w, .-]*\])?\s*(?:([=<>!~@(].*)|;.*)?", re.A)
_EXACT = re.compile(r"[=(@v\s]*(\d[\w.+!-]*)\)?\s*(?:;.*|--hash.*|\\)?")
_AT_VERSION = re.compile(r"(@?[A-Za-z0-9][\w./-]*)(?:@(.*))?", re.A)
_WHOLE_VERSION = re.compile(r"[=v]?(\d+\.\d+\.\d+[\w.+-]*)")
_LOCAL_FILE = re.compile(r"\.(?:txt|whl|gz|tgz|zip|toml|py|js|ts|json|lock|md|sh|ya?ml)$")
_LONGEST = 500
_LOCAL_VERSION = ("file:", "link:", "workspace:", ".", "/")


class Package(NamedTuple):
    # As OSV spells it. System package managers go by their own names.
    ecosystem: str
    # Empty if only `url` names it.
    name: str
    # Empty unless pinned to one version.
    version: str = ""
    # Where it comes from, if not from the registry.
    url: str = ""
    start: int = 0
    end: int = 0
    # Fetched anew and run each time, as npx does.
    is_run: bool = False
    # Named by a lock file, and not by the author.
    is_locked: bool = False


def parse(ecosystem: str, spec: str) -> Package | None:
    """The package that a requirement or an argument names. None for a local path."""
    spec = " ".join(spec.split())[:_LONGEST]
    if url := re.search(r"[a-z]{2,8}://[^\s\"']+", spec):
        return None if url[0].startswith("file:") else Package(ecosystem, "", url=url[0])
    if ecosystem == PYPI:
        return _python(spec)
    if "@npm:" in spec:
        spec = spec.partition("@npm:")[2]
    match = _AT_VERSION.fullmatch(spec)
    if not match or (match[2] or "").startswith(_LOCAL_VERSION):
        return None
    if ecosystem == NPM and _LOCAL_FILE.search(match[1].removesuffix(".js")):
        return None
    exact = _WHOLE_VERSION.fullmatch(match[2] or "")
    return Package(ecosystem, match[1], exact[1] if exact else "")


def _python(spec: str) -> Package | None:
    match = _PYTHON.fullmatch(spec)
    if not match or _LOCAL_FILE.search(match[1]):
        return None
    exact = _EXACT.fullmatch(match[2] or "")
    return Package(PYPI, re.sub(r"[-_.]+", "-", match[1]).lower(), exact[1] if exact else "")
