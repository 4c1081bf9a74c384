"""Checks a package's name: is it abandoned, or a typosquat of a popular package?"""

import re
from functools import cache, lru_cache

from skillscan_tui.analyzers.knowledge.data_files import knowledge_table

# Shorter names are often one letter apart by chance.
_MIN_NAME_LENGTH = 5
_MIN_LENGTH_FOR_ANY_EDIT = 7
# The checks for a misspelling, most suspicious first.
_CHECKS = ("typo", "one_edit", "weak_match")
# Prefixes and suffixes that typosquatters add to a popular name.
_SQUATTING_AFFIX = re.compile(
    r"^(?:python3?-|the-)|-(?:official|secure|latest|fixed|patched|pro|lib|py3)$"
)


def find_successor(ecosystem: str, name: str) -> str:
    """Returns what replaced an abandoned package, or "" if it is not known to be abandoned."""
    return str(knowledge_table("packages").get(ecosystem, {}).get("abandoned", {}).get(name, ""))


@lru_cache(maxsize=4096)
def find_imitated_package(ecosystem: str, name: str) -> tuple[str, str] | None:
    """Returns (check, popular package) if the name imitates a popular package, or else None."""
    popular = _listed_names(ecosystem, "popular")
    name = name.lower()
    if not popular or name in popular or name in _listed_names(ecosystem, "neighbours"):
        return None
    if find_successor(ecosystem, name) or _is_in_known_scope(name, popular):
        return None
    if original := _popular_by_stripped_name(ecosystem).get(_strip_separators(name)):
        return "borrowed_name", original
    if (original := _SQUATTING_AFFIX.sub("", name)) in popular:
        return "borrowed_name", original
    # Imported late, since most skills install only well-known packages.
    from rapidfuzz.distance import OSA
    from rapidfuzz.process import extract

    near = extract(name, popular, scorer=OSA.distance, score_cutoff=1)
    found = [
        (check, original) for original, *_ in near if (check := _misspelling_check(name, original))
    ]
    return min(found, key=lambda pair: (_CHECKS.index(pair[0]), pair[1]), default=None)


def _misspelling_check(name: str, original: str) -> str:
    """Returns the check for a name one edit from a popular one, or "" if that is harmless."""
    if len(original) < _MIN_NAME_LENGTH or _strip_digits(name) == _strip_digits(original):
        return ""
    is_typo = sorted(name) == sorted(original) or _collapse_doubled_letters(
        name
    ) == _collapse_doubled_letters(original)
    is_disguise = name.translate(str.maketrans("01i", "oll")) == original.replace("i", "l")
    if is_typo or is_disguise:
        return "typo"
    if (
        len(original) >= _MIN_LENGTH_FOR_ANY_EDIT
        and name[0] == original[0]
        and name[1:] != original
    ):
        return "one_edit"
    return "weak_match"


def _is_in_known_scope(name: str, popular: frozenset[str]) -> bool:
    """Whether the name is in a popular package's npm scope, where only the owner can publish."""
    scope = name.partition("/")[0] + "/"
    return name.startswith("@") and any(known.startswith(scope) for known in popular)


def _strip_digits(name: str) -> str:
    return re.sub(r"\d", "", name)


def _collapse_doubled_letters(name: str) -> str:
    return re.sub(r"(.)\1", r"\1", name)


def _strip_separators(name: str) -> str:
    return re.sub(r"[-_.]", "", name)


@cache
def _popular_by_stripped_name(ecosystem: str) -> dict[str, str]:
    return {_strip_separators(name): name for name in sorted(_listed_names(ecosystem, "popular"))}


@cache
def _listed_names(ecosystem: str, key: str) -> frozenset[str]:
    return frozenset(knowledge_table("packages").get(ecosystem, {}).get(key, "").split())
