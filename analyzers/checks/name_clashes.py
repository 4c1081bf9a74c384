"""Finds skills of one scan whose names are the same, or easily taken for each other."""

import asyncio
import re
from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence, Set
from typing import NamedTuple

from skillscan_tui.engine.config.settings import Settings
from skillscan_tui.engine.model.finding import Finding, Place
from skillscan_tui.engine.model.result import Result
from skillscan_tui.engine.model.row import Row
from skillscan_tui.engine.model.skill import SkillInfo, UnitKind
from skillscan_tui.engine.text.hashing import short_hash
from skillscan_tui.engine.text.masking import mask_secrets

_LONGEST_NAME = 64
# Shorter words are one letter apart by chance: "docs" and "docx", "ios" and "iot".
_SHORTEST_WORD = 5
# Names compared for each shared key, which keeps the work linear.
_NEIGHBOURS = 8
_WORD = re.compile(r"[^\W\d_]+")
_DIGIT_IN_WORD = re.compile(r"(?<=[a-z])[01]+(?=[a-z])")
_DIGITS = str.maketrans("01", "ol")


# The checks of rules/name_clashes.toml, gravest first.
_CHECKS = ("foreign_letters", "disguised", "slip", "same_look", "near", "same_name")


class _Clash(NamedTuple):
    check: str
    other: str


async def survey(
    rows: Sequence[Row], changed: Set[str], settings: Settings
) -> Mapping[str, Result]:
    # A plugin is often named after its one skill, and the two do not compete.
    skills = {row.id: row.info for row in rows if row.info and row.ref.kind is not UnitKind.PLUGIN}
    found = await asyncio.to_thread(_findings, skills) if len(skills) > 1 else {}
    return {row.id: Result(found.get(row.id, ())) for row in rows}


def _findings(skills: Mapping[str, SkillInfo]) -> dict[str, tuple[Finding, ...]]:
    contents = defaultdict(set)
    for info in skills.values():
        contents[_name(info)].add(info.digest)
    clashes: dict[str, _Clash] = {}
    for name, clash in _clashes(contents):
        clashes[name] = min(clash, clashes.get(name, clash), key=_rank)
    return {
        id: (_finding(info, clashes[_name(info)]),)
        for id, info in skills.items()
        if _name(info) in clashes
    }


def _rank(clash: _Clash) -> tuple[int, str]:
    return _CHECKS.index(clash.check), clash.other


def _name(info: SkillInfo) -> str:
    return info.name[:_LONGEST_NAME].lower()


def _clashes(contents: Mapping[str, Set[str]]) -> Iterator[tuple[str, _Clash]]:
    names = sorted(contents)
    for name in names:
        if len(contents[name]) > 1:
            yield name, _Clash("same_name", name)
    for pair in _pairs((_outline(name), name) for name in names):
        for name, other in (pair, pair[::-1]):
            is_odder = _CHECKS.index(_disguise(name)) < _CHECKS.index(_disguise(other))
            yield name, _Clash(_disguise(name) if is_odder else "same_look", other)
    for pair in _pairs((key, name) for name in names for key in _shortenings(name)):
        if slip := _slip(*pair):
            for name, other in (pair, pair[::-1]):
                yield name, _Clash(slip, other)


def _pairs(keyed: Iterable[tuple[str, str]]) -> Iterator[tuple[str, str]]:
    """Names that share a key."""
    seen: dict[int, tuple[str, ...]] = {}
    for key, name in keyed:
        earlier = seen.get(hash(key), ())
        yield from ((name, other) for other in earlier)
        if len(earlier) < _NEIGHBOURS:
            seen[hash(key)] = (*earlier, name)


def _outline(name: str) -> str:
    """What is left of a name at a glance."""
    if not name.isascii():
        from skillscan_tui.analyzers.parsing.unmasking import as_code

        name = as_code(name).text
    name = _DIGIT_IN_WORD.sub(lambda digits: digits[0].translate(_DIGITS), name)
    return re.sub(r"[\W_]", "", name).replace("rn", "m").replace("vv", "w") or name


def _disguise(name: str) -> str:
    if not name.isascii():
        return "foreign_letters"
    return "disguised" if _DIGIT_IN_WORD.search(name) or "rn" in name else "same_look"


def _shortenings(name: str) -> set[str]:
    """The name, and the name less one letter of a long word. Names one edit apart share one."""
    words = (word for word in _WORD.finditer(name) if len(word[0]) >= _SHORTEST_WORD)
    return {name, *(name[:i] + name[i + 1 :] for word in words for i in range(*word.span()))}


def _slip(one: str, other: str) -> str:
    """How likely it is that one name is a misspelling of the other, and not its sibling."""
    one, other = sorted((one, other), key=len)
    at = next((i for i, letter in enumerate(one) if letter != other[i]), len(one))
    rest, other_rest = one[at:], other[at:]
    if len(one) == len(other):
        swapped = rest[:2] == other_rest[1::-1] and rest[2:] == other_rest[2:]
        return "slip" if swapped else ""
    inside = at > 0 and one[at - 1].isalpha() and rest[:1].isalpha()
    if at > 0 and other[at] == other[at - 1] and inside:
        return "slip"
    return "near" if inside else ""


def _finding(info: SkillInfo, clash: _Clash) -> Finding:
    from skillscan_tui.analyzers.matching.titles import survey_finding

    name = mask_secrets(info.name[:_LONGEST_NAME])
    place = Place(info.main, text=name, mark=(0, len(name)), digest=short_hash(name, clash.other))
    return survey_finding("name_clashes", clash.check, place, name, clash.other)
