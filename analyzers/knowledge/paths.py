"""Which paths are sensitive, and what lies there."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from enum import StrEnum
from functools import cache, lru_cache
from typing import Any

import re2

from skillscan_tui.analyzers.knowledge.tables import table


class PathKind(StrEnum):
    CREDENTIALS = "credentials"
    DOTENV = "dotenv"
    AGENT_CONFIG = "agent config"
    AGENT_MEMORY = "agent memory"
    AGENT_SKILLS = "agent skills"
    MCP_CONFIG = "mcp config"
    PERSISTENCE = "persistence"
    SYSTEM = "system"


@dataclass(frozen=True, slots=True)
class KnownPath:
    # Its word list, such as "ssh_key_path".
    id: str
    kind: PathKind
    # For messages, as in "reads SSH private keys".
    label: str
    # The vendor that may receive it: pass it to `secrets.is_own_host`.
    owner: str = ""
    # It holds a person's private life, so no developer tool has a reason to open it.
    personal: bool = False


_LONGEST_PATH = 1000
# Public keys and templates lie beside the real thing and hold no secret.
_HARMLESS = re.compile(r"\.(?:pub|example|sample|template|dist|defaults|schema)$")


def known_path(path: str) -> KnownPath | None:
    """What a path is. Either slash will do, and so will a part such as ".aws/credentials"."""
    return _classify(path[-_LONGEST_PATH:].lower())


def paths_in(text: str) -> Iterator[tuple[int, int, KnownPath]]:
    """The start, end and meaning of each sensitive path in lower-cased text."""
    for match in _any_path().finditer(_encodable(text)):
        if known := _classify(match.group()):
            yield match.start(), match.end(), known


@lru_cache(maxsize=4096)
def _classify(path: str) -> KnownPath | None:
    path = _encodable(path)
    if _any_path().search(path):
        for known, pattern in _known():
            match = pattern.search(path)
            if match and not _HARMLESS.search(match.group()):
                return known
    return None


def _encodable(text: str) -> str:
    return text if text.isascii() else text.encode("utf-8", "replace").decode()


def _pattern(id: str) -> str:
    return "|".join(table("../rules/words/places")[id])


@cache
def _any_path() -> Any:
    return re2.compile("|".join(map(_pattern, table("paths"))))


@cache
def _known() -> list[tuple[KnownPath, Any]]:
    return [
        (KnownPath(id, **{**entry, "kind": PathKind(entry["kind"])}), re2.compile(_pattern(id)))
        for id, entry in table("paths").items()
    ]
