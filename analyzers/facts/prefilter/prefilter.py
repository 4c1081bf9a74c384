"""Finds which of many patterns could match a passage, with one dict look-up for each word."""

import re
from collections.abc import Callable, Iterator, Sequence
from functools import lru_cache, reduce
from operator import itemgetter, or_

from skillscan_tui.analyzers.facts.prefilter.index import (
    MARKS,
    MAX_ATOM_LENGTH,
    MAX_NON_ASCII_ATOM_LENGTH,
    MAX_PREFIX_ATOM_LENGTH,
    MIN_ATOM_LENGTH,
    PrefilterIndex,
)
from skillscan_tui.analyzers.parsing.normalization import (
    has_plain_letters,
    normalize_code,
    normalize_prose,
)

_MAX_CACHED_KEYS = 100_000
_MAX_WORD_LENGTH = 64

# The passages of a text are cut into words together, joined by this.
_BREAK = "\r"
_WORDS_AND_DOTS = bytes(
    byte if byte > 127 or chr(byte).isalnum() or chr(byte) in (".", _BREAK) else ord(" ")
    for byte in range(256)
).lower()
_NOT_MARKS = bytes(byte for byte in range(256) if chr(byte) not in MARKS + _BREAK)
_RUNS = re.compile(r"\.?[a-z0-9]+|[^\x00-\x7f]+")
# Markup, entities, escapes and control characters whose normalization would join ASCII words to
# each other or to a dot, or split them.
_NEEDS_NORMALIZATION = re.compile(
    r"[*`~<&\\\x00-\x08\x0e-\x1f\x7f](?:(?<=[\w.][*`~])[*`~_]*[\w<]"
    r"|(?<=[\w.]<)[^<>]{1,300}>[\w<*`]|(?<=&)#?\w{2,16};|(?<=\\)[nt]|(?<=[^ -~]))"
)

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
    if not (word := run.lstrip(".")):
        return ()
    word = f" {word} " if len(word) < _MAX_WORD_LENGTH else f" {word[:20]} {word[-20:]} "
    atoms = _slicer(len(word), MIN_ATOM_LENGTH, MAX_ATOM_LENGTH, MAX_PREFIX_ATOM_LENGTH)(word)
    if run[0] == ".":
        atoms += _slicer(len(word), 2, 1, MAX_PREFIX_ATOM_LENGTH)("." + word[1:])
    return atoms


class _MaskCache(dict[bytes, int]):
    """Maps a word, or a passage's marks, to the bits of the clauses that it satisfies."""

    def __init__(self, compute: Callable[[str], int]) -> None:
        self._compute = compute
        # Masks are large, and many are equal. Keeping one of each spares the processor's cache.
        self._distinct: dict[int, int] = {}

    def __missing__(self, key: bytes) -> int:
        mask = self._compute(key.decode())
        if len(self) > _MAX_CACHED_KEYS:
            self.clear()
            self._distinct.clear()
        if len(key) < _MAX_WORD_LENGTH:
            self[key] = self._distinct.setdefault(mask, mask)
        return mask


class Prefilter:
    """Tests passages against a `PrefilterIndex`."""

    def __init__(self, index: PrefilterIndex) -> None:
        self._index = index
        self._mark_atoms = [atom for atom in index.atoms if atom[0] in MARKS]
        self._word_masks = _MaskCache(self._mask_of_word)
        self._mark_masks = _MaskCache(self._mask_of_marks)

    def candidates(self, passages: Sequence[str]) -> Iterator[tuple[str, list[int]]]:
        """Each passage that a pattern could match once it is normalized, with their numbers.

        No passage may hold a "\\r".
        """
        if not passages:
            return
        data = _BREAK.join(_searchable(passages)).encode()
        words = data.translate(_WORDS_AND_DOTS).replace(b".", b" .").split(_BREAK.encode())
        marks = data.translate(None, _NOT_MARKS).split(_BREAK.encode())
        word_mask, mark_masks = self._word_masks.__getitem__, self._mark_masks
        slot_size, unfiltered = len(self._index.pattern_numbers), self._index.unfiltered
        half_size = 2 * slot_size
        for passage, its_words, its_marks in zip(passages, words, marks, strict=True):
            satisfied = reduce(or_, map(word_mask, its_words.split()), mark_masks[its_marks])
            # ANDing the four slots together leaves a bit for each conjunction that holds.
            satisfied &= satisfied >> half_size
            if (conjunctions := satisfied & satisfied >> slot_size) or unfiltered:
                yield passage, sorted({*self._patterns_of(conjunctions), *unfiltered})

    def _patterns_of(self, conjunctions: int) -> Iterator[int]:
        while conjunctions:
            number = conjunctions.bit_length() - 1
            yield self._index.pattern_numbers[number]
            conjunctions ^= 1 << number

    def _mask_of_word(self, word: str) -> int:
        atoms, masks, mask = self._index.atoms, self._index.masks, 0
        for run in (word,) if word.isascii() else _RUNS.findall(word):
            for atom in atoms.keys() & _possible_atoms(run):
                mask |= masks[atoms[atom]]
        return mask

    def _mask_of_marks(self, marks: str) -> int:
        atoms, masks = self._index.atoms, self._index.masks
        found = (masks[atoms[atom]] for atom in filter(marks.__contains__, self._mark_atoms))
        return reduce(or_, found, self._index.unused_slots)


def _searchable(passages: Sequence[str]) -> Iterator[str]:
    """For each passage, text with all the words and marks that its normalized forms have."""
    for passage in passages:
        if _NEEDS_NORMALIZATION.search(passage):
            forms = f"{normalize_code(passage).text} {normalize_prose(passage).text}"
            yield forms.replace(_BREAK, " ")
        elif passage.isascii() or has_plain_letters(passage):
            yield passage
        else:
            yield normalize_code(passage).text.replace(_BREAK, " ")
