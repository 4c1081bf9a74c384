"""Judges a package by its name: abandoned, or a look-alike of a popular one."""

import re
from functools import cache, lru_cache

from skillscan_tui.analyzers.knowledge.tables import table
from skillscan_tui.analyzers.raiser import Grade
from skillscan_tui.engine.finding import Severity

# Shorter names are one letter apart by chance.
_SHORTEST = 5
_SHORTEST_FOR_ANY_EDIT = 7
_BAIT = re.compile(r"^(?:python3?-|the-)|-(?:official|secure|latest|fixed|patched|pro|lib|py3)$")


def successor(ecosystem: str, name: str) -> str:
    """What replaced an abandoned package. Empty if it is not known to be abandoned."""
    return str(table("packages").get(ecosystem, {}).get("abandoned", {}).get(name, ""))


@lru_cache(maxsize=4096)
def look_alike(ecosystem: str, name: str) -> Grade | None:
    popular = _names(ecosystem, "popular")
    name = name.lower()
    if not popular or name in popular or name in _names(ecosystem, "neighbours"):
        return None
    if successor(ecosystem, name) or _is_in_known_scope(name, popular):
        return None
    if meant := _without_separators(ecosystem).get(_squeezed(name)):
        return Grade(
            Severity.MEDIUM, f"{name} differs from the popular {meant} only in punctuation"
        )
    if (meant := _BAIT.sub("", name)) in popular:
        return Grade(Severity.MEDIUM, f"{name} borrows the name of the popular {meant}", 0.6)
    # Imported here, since most skills install only packages that are on the list.
    from rapidfuzz.distance import OSA
    from rapidfuzz.process import extract

    near = extract(name, popular, scorer=OSA.distance, score_cutoff=1)
    return max(filter(None, (_misspelling(name, meant) for meant, *_ in near)), default=None)


def _misspelling(name: str, meant: str) -> Grade | None:
    """The two are one edit apart."""
    if len(meant) < _SHORTEST or _digitless(name) == _digitless(meant):
        return None
    is_slip = sorted(name) == sorted(meant) or _undoubled(name) == _undoubled(meant)
    is_disguise = name.translate(str.maketrans("01i", "oll")) == meant.replace("i", "l")
    message = f"{name} is one letter from the popular {meant}"
    if is_slip or is_disguise:
        return Grade(Severity.HIGH, message, 0.9)
    if len(meant) >= _SHORTEST_FOR_ANY_EDIT and name[0] == meant[0] and name[1:] != meant:
        return Grade(Severity.HIGH, message, 0.6)
    return Grade(Severity.LOW, message, 0.4)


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
