"""Finds skills in one scan whose names are identical or easily confused (typosquatting)."""

import asyncio
import re
from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence, Set
from typing import NamedTuple

from skillscan_tui.engine.config.settings import Settings
from skillscan_tui.engine.model.finding import Finding, Place
from skillscan_tui.engine.model.result import Result
from skillscan_tui.engine.model.row import Row
from skillscan_tui.engine.model.skill import InstallState, SkillInfo, SkillRef, UnitKind
from skillscan_tui.engine.text.hashing import short_hash
from skillscan_tui.engine.text.masking import mask_secrets

_MAX_NAME_LENGTH = 64
# Shorter words are often one letter apart by chance: "docs" and "docx", "ios" and "iot".
_MIN_WORD_LENGTH = 5
# How many names are compared for each shared key. The limit keeps the work linear.
_MAX_NAMES_PER_KEY = 8
_WORD = re.compile(r"[^\W\d_]+")
_DIGIT_IN_WORD = re.compile(r"(?<=[a-z])[01]+(?=[a-z])")
_DIGITS_TO_LETTERS = str.maketrans("01", "ol")
# The checks of rules/name_clashes.toml, most severe first.
_CHECKS = ("foreign_letters", "disguised", "typo", "same_look", "near", "same_name")


class _NameClash(NamedTuple):
    """How a name clashes (one of `_CHECKS`), and the name that it clashes with."""

    check: str
    other: str


async def survey(
    rows: Sequence[Row], changed: Set[str], settings: Settings
) -> Mapping[str, Result]:
    """Returns a result for every skill, since a change to one name can affect any other."""
    skills = {row.id: row.info for row in rows if row.info and _competes_by_name(row.ref)}
    found = await asyncio.to_thread(_findings_by_skill, skills) if len(skills) > 1 else {}
    return {row.id: Result(found.get(row.id, ())) for row in rows}


def _competes_by_name(ref: SkillRef) -> bool:
    """Whether an agent picks the unit by its bare name. A plugin's commands carry its prefix."""
    is_download = ref.kind is UnitKind.FILE and ref.temporary and bool(ref.parent)
    is_called = ref.kind in (UnitKind.SKILL, UnitKind.FILE, UnitKind.COMMAND) and not is_download
    return is_called and not ref.plugin_folder and ref.state is InstallState.ACTIVE


def _findings_by_skill(skills: Mapping[str, SkillInfo]) -> dict[str, tuple[Finding, ...]]:
    """Returns the most severe clash of each skill that has one, by skill id."""
    digests_by_name = defaultdict(set)
    for info in skills.values():
        digests_by_name[_comparable_name(info)].add(info.digest)
    clashes: dict[str, _NameClash] = {}
    for name, clash in _find_clashes(digests_by_name):
        clashes[name] = min(clash, clashes.get(name, clash), key=_rank)
    return {
        id: (_build_finding(info, clashes[_comparable_name(info)]),)
        for id, info in skills.items()
        if _comparable_name(info) in clashes
    }


def _rank(clash: _NameClash) -> tuple[int, str]:
    return _CHECKS.index(clash.check), clash.other


def _comparable_name(info: SkillInfo) -> str:
    return info.name[:_MAX_NAME_LENGTH].lower()


def _find_clashes(digests_by_name: Mapping[str, Set[str]]) -> Iterator[tuple[str, _NameClash]]:
    """Yields (name, clash) for names that are identical, look alike, or are one typo apart.

    Copies of one skill have the same digest, and do not clash.
    """
    names = sorted(digests_by_name)
    for name in names:
        if len(digests_by_name[name]) > 1:
            yield name, _NameClash("same_name", name)
    for pair in _pairs_sharing_key((_skeleton(name), name) for name in names):
        for name, other in (pair, pair[::-1]):
            check = _disguise_check(name)
            is_more_disguised = _CHECKS.index(check) < _CHECKS.index(_disguise_check(other))
            yield name, _NameClash(check if is_more_disguised else "same_look", other)
    variants = ((variant, name) for name in names for variant in _deletion_variants(name))
    for pair in _pairs_sharing_key(variants):
        if check := _typo_check(*pair):
            for name, other in (pair, pair[::-1]):
                yield name, _NameClash(check, other)


def _pairs_sharing_key(keyed: Iterable[tuple[str, str]]) -> Iterator[tuple[str, str]]:
    """Yields pairs of names that share a key, from (key, name) tuples."""
    seen: dict[int, tuple[str, ...]] = {}
    for key, name in keyed:
        earlier = seen.get(hash(key), ())
        yield from ((name, other) for other in earlier)
        if len(earlier) < _MAX_NAMES_PER_KEY:
            seen[hash(key)] = (*earlier, name)


def _skeleton(name: str) -> str:
    """Reduces a name to how it looks: homoglyphs folded, separators removed, "rn" read as "m"."""
    if not name.isascii():
        from skillscan_tui.analyzers.parsing.normalization import normalize_code

        name = normalize_code(name).text
    name = _DIGIT_IN_WORD.sub(lambda digits: digits[0].translate(_DIGITS_TO_LETTERS), name)
    return re.sub(r"[\W_]", "", name).replace("rn", "m").replace("vv", "w") or name


def _disguise_check(name: str) -> str:
    """Returns the check that describes how a name may be disguised."""
    if not name.isascii():
        return "foreign_letters"
    return "disguised" if _DIGIT_IN_WORD.search(name) or "rn" in name else "same_look"


def _deletion_variants(name: str) -> set[str]:
    """Returns the name, and each variant with one letter of a long word deleted.

    Names that are one edit apart have a variant in common.
    """
    words = (word for word in _WORD.finditer(name) if len(word[0]) >= _MIN_WORD_LENGTH)
    return {name, *(name[:i] + name[i + 1 :] for word in words for i in range(*word.span()))}


def _typo_check(one: str, other: str) -> str:
    """Rates two names that are one edit apart, to tell a typo from a related skill.

    It returns "typo" for swapped or doubled letters, "near" for another letter added inside a word,
    and "" for anything else.
    """
    shorter, longer = sorted((one, other), key=len)
    index = next((i for i, letter in enumerate(shorter) if letter != longer[i]), len(shorter))
    rest, longer_rest = shorter[index:], longer[index:]
    if len(shorter) == len(longer):
        swapped = rest[:2] == longer_rest[1::-1] and rest[2:] == longer_rest[2:]
        return "typo" if swapped else ""
    is_inside_word = index > 0 and shorter[index - 1].isalpha() and rest[:1].isalpha()
    if index > 0 and longer[index] == longer[index - 1] and is_inside_word:
        return "typo"
    return "near" if is_inside_word else ""


def _build_finding(info: SkillInfo, clash: _NameClash) -> Finding:
    from skillscan_tui.analyzers.matching.survey_findings import survey_finding

    name = mask_secrets(info.name[:_MAX_NAME_LENGTH])
    place = Place(info.main, text=name, mark=(0, len(name)), digest=short_hash(name, clash.other))
    return survey_finding("name_clashes", clash.check, place, name, clash.other)
