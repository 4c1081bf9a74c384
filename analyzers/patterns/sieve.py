"""Finds which of many patterns could match a passage, with one look at each of its words."""

import re
from collections.abc import Callable
from functools import lru_cache, reduce
from operator import itemgetter, or_

from skillscan_tui.analyzers.patterns.index import Index
from skillscan_tui.analyzers.patterns.literals import LONGEST_ATOM, LONGEST_WIDE_ATOM
from skillscan_tui.analyzers.reading.unmasking import as_code, as_prose

_REMEMBERED_WORDS = 50_000
_LONGEST_WORD = 64

_WORDS_ONLY = bytes(
    byte if byte > 127 else ord(chr(byte).lower() if chr(byte).isalnum() else " ")
    for byte in range(256)
)
_RUNS = re.compile(r"[a-z0-9]+|[^\x00-\x7f]+")
# Where unmasking would join or part ASCII words.
_SPLIT_WORD = re.compile(
    r"[*`~<&\\\x00-\x08\x0e-\x1f\x7f](?:(?<=\w[*`~])[*`~_]*[\w<]|(?<=\w<)[^<>]{1,300}>[\w<*`]"
    r"|(?<=&)#?\w{2,16};|(?<=\\)[nt]|(?<=[^ -~]))"
)


@lru_cache(maxsize=256)
def _cutter(length: int, shortest: int, longest: int) -> Callable[[str], tuple[str, ...]]:
    """Gives every piece of these sizes of a word of this length."""
    sizes = range(shortest, longest + 1)
    cuts = (slice(at, at + size) for size in sizes for at in range(length - size + 1))
    return itemgetter(slice(0), *cuts)


class _Masks(dict[bytes, int]):
    """For each word met, one bit for every clause that it satisfies."""

    def __init__(self, index: Index) -> None:
        self._atoms = index.atoms
        self._masks = index.masks

    def __missing__(self, word: bytes) -> int:
        mask = 0
        for run in _RUNS.findall(word.decode()):
            if run.isascii():
                run = f" {run} " if len(run) < _LONGEST_WORD else f" {run[:20]} {run[-20:]} "
                pieces = _cutter(len(run), 2, LONGEST_ATOM)(run)
            else:
                pieces = _cutter(len(run), 1, LONGEST_WIDE_ATOM)(run)
            for atom in self._atoms.keys() & pieces:
                found = self._masks[self._atoms[atom]]
                mask = mask | found if mask else found
        if len(self) > _REMEMBERED_WORDS:
            self.clear()
        if len(word) < _LONGEST_WORD:
            self[word] = mask
        return mask


class Sieve:
    def __init__(self, index: Index) -> None:
        self.wordless = index.wordless
        self._owners = index.owners
        self._given = index.given
        self._masks = _Masks(index)

    def candidates(self, passage: str) -> set[int]:
        """The patterns whose words are all there once the passage is unmasked."""
        if _SPLIT_WORD.search(passage):
            passage = f"{as_code(passage).text} {as_prose(passage).text}"
        elif not passage.isascii():
            passage = as_code(passage).text
        words = passage.encode().translate(_WORDS_ONLY).split()
        held = reduce(or_, filter(None, map(self._masks.__getitem__, words)), self._given)
        # Fold the four slots onto each other.
        held &= held >> (2 * len(self._owners))
        held &= held >> len(self._owners)
        found = set()
        while held:
            way = held.bit_length() - 1
            found.add(self._owners[way])
            held ^= 1 << way
        return found
