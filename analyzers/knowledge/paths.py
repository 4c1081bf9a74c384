"""Classifies sensitive file paths, such as SSH keys and shell profiles, by paths.toml."""

import re
from functools import cache, lru_cache
from typing import Any, NamedTuple

import re2

from skillscan_tui.analyzers.knowledge.data_files import knowledge_table

_MAX_PATH_LENGTH = 1000
_SLASH, _SLASH_OR_COMMA = r"[/\\]+", r"""(?:[/\\]+|["'], ?["'])"""
# Public keys and templates have names like those of secret files, but hold no secret.
_HARMLESS = re.compile(r"\.(?:pub|example|sample|template|dist|defaults|schema|md\.(?:bak|orig))$")


class KnownPath(NamedTuple):
    """What a sensitive path holds."""

    # Its name in a rule's `object`, such as "credentials".
    object: str
    # For messages, as in "reads SSH private keys". If empty, messages show the path itself.
    label: str
    # The vendor that issued the credentials, as a name for `is_issuer_host`. May be empty.
    owner: str


def known_path(path: str) -> KnownPath | None:
    """Looks a path up. It may use either slash, or be only a part, as ".aws/credentials" is."""
    return _classify(path[-_MAX_PATH_LENGTH:].lower())


def path_patterns() -> dict[str, list[str]]:
    """The patterns of each table in paths.toml, which the lexicon uses as word lists.

    They also match a path that is split into arguments, as in `join(".aws", "credentials")`.
    """
    return {
        name: [pattern.replace(_SLASH, _SLASH_OR_COMMA) for pattern in entry["patterns"]]
        for name, entry in knowledge_table("paths").items()
    }


@lru_cache(maxsize=4096)
def _classify(path: str) -> KnownPath | None:
    data = path.encode(errors="replace")
    matches = _pattern_set().Match(data)
    if not matches or _HARMLESS.search(path):
        return None
    entry = list(knowledge_table("paths").values())[min(matches)]
    return KnownPath(entry["object"], entry.get("label", ""), entry.get("owner", ""))


@cache
def _pattern_set() -> Any:
    """An RE2 set with one pattern for each table of paths.toml, in the file's order."""
    patterns = re2.Set.SearchSet()
    for alternatives in path_patterns().values():
        patterns.Add("|".join(alternatives).encode())
    patterns.Compile()
    return patterns
