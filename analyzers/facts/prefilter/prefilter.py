"""Finds which of many patterns could match a passage, with one dict look-up for each word."""

import re
from collections.abc import Callable
from functools import lru_cache, reduce
from operator import itemgetter, or_

from skillscan_tui.analyzers.facts.prefilter.index import (
    MAX_ATOM_LENGTH,
    MAX_NON_ASCII_ATOM_LENGTH,
    MAX_PREFIX_ATOM_LENGTH,
    PUNCTUATION_ATOMS,
    PrefilterIndex,
)
from skillscan_tui.analyzers.parsing.normalization import normalize_code, normalize_prose

_MAX_CACHED_WORDS = 100_000
# Scripts and data files repeat the same short lines, so their results are cached.
_MAX_CACHED_PASSAGES = 50_000
_MAX_CACHED_PASSAGE_LENGTH = 200
_MAX_WORD_LENGTH = 64

_WORDS_AND_DOTS = bytes(
    byte if byte > 127 or chr(byte).isalnum() or chr(byte) == "." else ord(" ")
    for byte in range(256)
).lower()
_NOT_PUNCTUATION_ATOMS = bytes(byte for byte in range(256) if chr(byte) not in PUNCTUATION_ATOMS)
_RUNS = re.compile(r"\.?[a-z0-9]+|[^\x00-\x7f]+")
# Markup, entities, escapes and control characters whose normalization would join ASCII words to
# each other or to a dot, or split them.
_NEEDS_NORMALIZATION = re.compile(
    r"[*`~<&\\\x00-\x08\x0e-\x1f\x7f](?:(?<=[\w.][*`~])[*`~_]*[\w<]"
    r"|(?<=[\w.]<)[^<>]{1,300}>[\w<*`]|(?<=&)#?\w{2,16};|(?<=\\)[nt]|(?<=[^ -~]))"
)

_NO_CANDIDATES: frozenset[int] = frozenset()

_Slicer = Callable[[str], tuple[str, ...]]


@lru_cache(maxsize=256)
def _slicer(length: int, shortest: int, longest: int, longest_prefix: int = 0) -> _Slicer:
    """A function that gives the substrings of a word of `length` characters.

    It gives all from `shortest` to `longest` characters, and prefixes up to `longest_prefix`.
    """
    sizes = range(shortest, longest + 1)
    slices = (slice(at, at + size) for size in sizes for at in range(length - size + 1))
    prefixes = map(slice, range(longest + 1, min(length, longest_prefix) + 1))
    return itemgetter(slice(0), *slices, *prefixes)


def _possible_atoms(run: str) -> tuple[str, ...]:
    """Every substring of a run of letters that the index could hold as an atom."""
    if not run.isascii():
        return _slicer(len(run), 1, MAX_NON_ASCII_ATOM_LENGTH)(run)
    word = run.lstrip(".")
    word = f" {word} " if len(word) < _MAX_WORD_LENGTH else f" {word[:20]} {word[-20:]} "
    atoms = _slicer(len(word), 2, MAX_ATOM_LENGTH, MAX_PREFIX_ATOM_LENGTH)(word)
    if run[0] == ".":
        atoms += _slicer(len(word), 2, 1, MAX_PREFIX_ATOM_LENGTH)("." + word[1:])
    return atoms


class _WordMasks(dict[bytes, int]):
    """A cache that maps each word to the bits of the clauses that it satisfies."""

    def __init__(self, index: PrefilterIndex) -> None:
        self._atoms = index.atoms
        self._masks = index.masks

    def __missing__(self, word: bytes) -> int:
        mask = 0
        for run in _RUNS.findall(word.decode()):
            for atom in self._atoms.keys() & _possible_atoms(run):
                found = self._masks[self._atoms[atom]]
                # Sharing the first mask saves a copy of a large integer.
                mask = mask | found if mask else found
        if len(self) > _MAX_CACHED_WORDS:
            self.clear()
        if len(word) < _MAX_WORD_LENGTH:
            self[word] = mask
        return mask


class Prefilter:
    """Tests passages against a `PrefilterIndex`. The `unfiltered` patterns are always tried."""

    def __init__(self, index: PrefilterIndex) -> None:
        self.unfiltered = index.unfiltered
        self._pattern_numbers = index.pattern_numbers
        self._unused_slots = index.unused_slots
        self._masks = _WordMasks(index)
        self._punctuation_masks = {
            ord(mark): index.masks[index.atoms[mark]]
            for mark in PUNCTUATION_ATOMS
            if mark in index.atoms
        }
        self._all_punctuation = reduce(or_, self._punctuation_masks.values(), 0)
        self._find_cached = lru_cache(_MAX_CACHED_PASSAGES)(self._find_candidates)

    def candidates(self, passage: str) -> frozenset[int]:
        """The numbers of the patterns whose atoms are all in the passage, once it is normalized."""
        if len(passage) < _MAX_CACHED_PASSAGE_LENGTH:
            return self._find_cached(passage)
        return self._find_candidates(passage)

    def _find_candidates(self, passage: str) -> frozenset[int]:
        if _NEEDS_NORMALIZATION.search(passage):
            passage = f"{normalize_code(passage).text} {normalize_prose(passage).text}"
        elif not passage.isascii():
            passage = normalize_code(passage).text
        data = passage.encode()
        words = data.translate(_WORDS_AND_DOTS).replace(b".", b" .").split()
        satisfied = reduce(
            or_, filter(None, map(self._masks.__getitem__, words)), self._unused_slots
        )
        # Most passages fail even with all punctuation assumed present, so that is tested first.
        if not self._satisfied_conjunctions(satisfied | self._all_punctuation):
            return _NO_CANDIDATES
        for mark in self._punctuation_masks.keys() & data.translate(None, _NOT_PUNCTUATION_ATOMS):
            satisfied |= self._punctuation_masks[mark]
        conjunctions = self._satisfied_conjunctions(satisfied)
        found = []
        while conjunctions:
            number = conjunctions.bit_length() - 1
            found.append(self._pattern_numbers[number])
            conjunctions ^= 1 << number
        return frozenset(found)

    def _satisfied_conjunctions(self, satisfied: int) -> int:
        """ANDs the four slots together, leaving a bit for each conjunction that holds."""
        satisfied &= satisfied >> (2 * len(self._pattern_numbers))
        return satisfied & satisfied >> len(self._pattern_numbers)
