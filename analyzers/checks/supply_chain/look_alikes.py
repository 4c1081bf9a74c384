"""Judges a package by its name: abandoned, or a look-alike of a popular one."""

import re
from functools import cache, lru_cache

from skillscan_tui.analyzers.knowledge.tables import table

# Shorter names are one letter apart by chance.
_SHORTEST = 5
_SHORTEST_FOR_ANY_EDIT = 7
# Likeliest first.
_CHECKS = ("typo", "one_edit", "faint_likeness")
_BAIT = re.compile(r"^(?:python3?-|the-)|-(?:official|secure|latest|fixed|patched|pro|lib|py3)$")


def successor(ecosystem: str, name: str) -> str:
    """What replaced an abandoned package. Empty if it is not known to be abandoned."""
    return str(table("packages").get(ecosystem, {}).get("abandoned", {}).get(name, ""))


@lru_cache(maxsize=4096)
def look_alike(ecosystem: str, name: str) -> tuple[str, str] | None:
    """The name of the check that fits, and the popular package."""
    popular = _names(ecosystem, "popular")
    name = name.lower()
    if not popular or name in popular or name in _names(ecosystem, "neighbours"):
        return None
    if successor(ecosystem, name) or _is_in_known_scope(name, popular):
        return None
    if meant := _without_separators(ecosystem).get(_squeezed(name)):
        return "borrowed_name", meant
    if (meant := _BAIT.sub("", name)) in popular:
        return "borrowed_name", meant
    # Imported here, since most skills install only packages that are on the list.
    from rapidfuzz.distance import OSA
    from rapidfuzz.process import extract

    near = extract(name, popular, scorer=OSA.distance, score_cutoff=1)
    found = [(check, meant) for meant, *_ in near if (check := _misspelling(name, meant))]
    return min(found, key=lambda pair: (_CHECKS.index(pair[0]), pair[1]), default=None)


def _misspelling(name: str, meant: str) -> str:
    """The two are one edit apart."""
    if len(meant) < _SHORTEST or _digitless(name) == _digitless(meant):
        return ""
    is_slip = sorted(name) == sorted(meant) or _undoubled(name) == _undoubled(meant)
    is_disguise = name.translate(str.maketrans("01i", "oll")) == meant.replace("i", "l")
    if is_slip or is_disguise:
        return "typo"
    if len(meant) >= _SHORTEST_FOR_ANY_EDIT and name[0] == meant[0] and name[1:] != meant:
        return "one_edit"
    return "faint_likeness"


def _is_in_known_scope(name: str, popular: frozenset[str]) -> bool:
    """Only a scope's owner can publish in it."""
    scope = name.partition("/")[0] + "/"
    return name.startswith("@") and any(known.startswith(scope) for known in popular)


def _digitless(name: str) -> str:
    return re.sub(r"\d", "", name)


def _undoubled(name: str) -> str:
    return re.sub(r"(.)\1", r"\1", name)


def _squeezed(name: str) -> str:
    return re.sub(r"[-_.]", "", name)


@cache
def _without_separators(ecosystem: str) -> dict[str, str]:
    return {_squeezed(name): name for name in sorted(_names(ecosystem, "popular"))}


@cache
def _names(ecosystem: str, key: str) -> frozenset[str]:
    return frozenset(table("packages").get(ecosystem, {}).get(key, "").split())
