"""Finds which of many patterns could match a passage, with one look at each of its words."""

import re
from collections.abc import Callable
from functools import lru_cache, reduce
from operator import itemgetter, or_

from skillscan_tui.analyzers.facts.prefilter.index import (
    LONGEST_ATOM,
    LONGEST_OPENING,
    LONGEST_WIDE_ATOM,
    MARKS,
    Index,
)
from skillscan_tui.analyzers.parsing.unmasking import as_code, as_prose

_REMEMBERED_WORDS = 100_000
# Scripts and data files say the same short lines over and over.
_REMEMBERED_LINES = 50_000
_LONGEST_LINE = 200
_LONGEST_WORD = 64

_WORDS_AND_DOTS = bytes(
    byte if byte > 127 or chr(byte).isalnum() or chr(byte) == "." else ord(" ")
    for byte in range(256)
).lower()
_NOT_MARKS = bytes(byte for byte in range(256) if chr(byte) not in MARKS)
_RUNS = re.compile(r"\.?[a-z0-9]+|[^\x00-\x7f]+")
# Where unmasking would join ASCII words to each other or to a dot, or part them.
_SPLIT_WORD = re.compile(
    r"[*`~<&\\\x00-\x08\x0e-\x1f\x7f](?:(?<=[\w.][*`~])[*`~_]*[\w<]"
    r"|(?<=[\w.]<)[^<>]{1,300}>[\w<*`]|(?<=&)#?\w{2,16};|(?<=\\)[nt]|(?<=[^ -~]))"
)

_NONE: frozenset[int] = frozenset()

_Cutter = Callable[[str], tuple[str, ...]]


@lru_cache(maxsize=256)
def _cutter(length: int, shortest: int, longest: int, longest_opening: int = 0) -> _Cutter:
    """Gives every piece of these sizes of a word of this length, and its longer openings."""
    sizes = range(shortest, longest + 1)
    cuts = (slice(at, at + size) for size in sizes for at in range(length - size + 1))
    openings = map(slice, range(longest + 1, min(length, longest_opening) + 1))
    return itemgetter(slice(0), *cuts, *openings)


def _pieces(run: str) -> tuple[str, ...]:
    if not run.isascii():
        return _cutter(len(run), 1, LONGEST_WIDE_ATOM)(run)
    word = run.lstrip(".")
    word = f" {word} " if len(word) < _LONGEST_WORD else f" {word[:20]} {word[-20:]} "
    pieces = _cutter(len(word), 2, LONGEST_ATOM, LONGEST_OPENING)(word)
    if run[0] == ".":
        pieces += _cutter(len(word), 2, 1, LONGEST_OPENING)("." + word[1:])
    return pieces


class _Masks(dict[bytes, int]):
    """For each word met, one bit for every clause that it satisfies."""

    def __init__(self, index: Index) -> None:
        self._atoms = index.atoms
        self._masks = index.masks

    def __missing__(self, word: bytes) -> int:
        mask = 0
        for run in _RUNS.findall(word.decode()):
            for atom in self._atoms.keys() & _pieces(run):
                found = self._masks[self._atoms[atom]]
                mask = mask | found if mask else found
        if len(self) > _REMEMBERED_WORDS:
            self.clear()
        if len(word) < _LONGEST_WORD:
            self[word] = mask
        return mask


class Prefilter:
    def __init__(self, index: Index) -> None:
        self.wordless = index.wordless
        self._owners = index.owners
        self._given = index.given
        self._masks = _Masks(index)
        self._marks = {ord(m): index.masks[index.atoms[m]] for m in MARKS if m in index.atoms}
        self._any_mark = reduce(or_, self._marks.values(), 0)
        self._remembered = lru_cache(_REMEMBERED_LINES)(self._sift)

    def candidates(self, passage: str) -> frozenset[int]:
        """The patterns whose words are all there once the passage is unmasked."""
        return (self._remembered if len(passage) < _LONGEST_LINE else self._sift)(passage)

    def _sift(self, passage: str) -> frozenset[int]:
        if _SPLIT_WORD.search(passage):
            passage = f"{as_code(passage).text} {as_prose(passage).text}"
        elif not passage.isascii():
            passage = as_code(passage).text
        data = passage.encode()
        words = data.translate(_WORDS_AND_DOTS).replace(b".", b" .").split()
        held = reduce(or_, filter(None, map(self._masks.__getitem__, words)), self._given)
        # Most passages fall through whatever marks they hold.
        if not self._ways_open(held | self._any_mark):
            return _NONE
        for mark in self._marks.keys() & data.translate(None, _NOT_MARKS):
            held |= self._marks[mark]
        ways = self._ways_open(held)
        found = []
        while ways:
            way = ways.bit_length() - 1
            found.append(self._owners[way])
            ways ^= 1 << way
        return frozenset(found)

    def _ways_open(self, held: int) -> int:
        """Folds the four slots onto each other."""
        held &= held >> (2 * len(self._owners))
        return held & held >> len(self._owners)
