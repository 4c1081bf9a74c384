"""Which paths matter, and what lies there."""

import re
from functools import cache, lru_cache
from typing import Any, NamedTuple

import re2

from skillscan_tui.analyzers.knowledge.tables import table

_LONGEST_PATH = 1000
_SLASH, _SLASH_OR_COMMA = r"[/\\]+", r"""(?:[/\\]+|["'], ?["'])"""
# Public keys and templates lie beside the real thing and hold no secret.
_HARMLESS = re.compile(r"\.(?:pub|example|sample|template|dist|defaults|schema|md\.(?:bak|orig))$")


class KnownPath(NamedTuple):
    # What rules call it, such as "credentials".
    object: str
    # For messages, as in "reads SSH private keys". Empty if the path says it better.
    label: str
    # The vendor that may receive it: pass it to `secrets.is_own_host`.
    owner: str


def known_path(path: str) -> KnownPath | None:
    """What a path is. Either slash will do, and so will a part such as ".aws/credentials"."""
    return _classify(path[-_LONGEST_PATH:].lower())


def path_patterns() -> dict[str, list[str]]:
    """The patterns of each kind of path, as word lists. They also meet a path in pieces."""
    return {
        name: [pattern.replace(_SLASH, _SLASH_OR_COMMA) for pattern in entry["patterns"]]
        for name, entry in table("paths").items()
    }


@lru_cache(maxsize=4096)
def _classify(path: str) -> KnownPath | None:
    data = path.encode(errors="replace")
    matches = _any_path().Match(data)
    if not matches or _HARMLESS.search(path):
        return None
    entry = list(table("paths").values())[min(matches)]
    return KnownPath(entry["object"], entry.get("label", ""), entry.get("owner", ""))


@cache
def _any_path() -> Any:
    patterns = re2.Set.SearchSet()
    for alternatives in path_patterns().values():
        patterns.Add("|".join(alternatives).encode())
    patterns.Compile()
    return patterns
