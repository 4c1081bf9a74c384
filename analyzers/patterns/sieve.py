"""Finds which of many patterns could match a passage, with one look at each of its words."""

import re
from collections import defaultdict
from collections.abc import Iterator, Sequence
from functools import reduce
from operator import or_

from skillscan_tui.analyzers.patterns.literals import LONGEST_ATOM, LONGEST_WIDE_ATOM, Clause
from skillscan_tui.analyzers.reading.unmasking import as_code, as_prose

# How many of a pattern's clauses are tested.
_SLOTS = 4
_REMEMBERED_WORDS = 100_000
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


class _Masks(dict[bytes, int]):
    """For each word met, one bit for every clause that it satisfies."""

    def __init__(self, atoms: dict[str, int]) -> None:
        self._atoms = atoms

    def __missing__(self, word: bytes) -> int:
        mask = 0
        for run in _RUNS.findall(word.decode()):
            if run.isascii():
                run = f" {run} " if len(run) < _LONGEST_WORD else f" {run[:20]} {run[-20:]} "
                sizes = range(2, LONGEST_ATOM + 1)
            else:
                sizes = range(1, LONGEST_WIDE_ATOM + 1)
            pieces = {run[at : at + size] for size in sizes for at in range(len(run) - size + 1)}
            for atom in self._atoms.keys() & pieces:
                mask |= self._atoms[atom]
        if len(self) > _REMEMBERED_WORDS:
            self.clear()
        if len(word) < _LONGEST_WORD:
            self[word] = mask
        return mask


class Sieve:
    """Pattern `n` has bit `n` in each of a few slots, so all are tested in a few big ANDs."""

    def __init__(self, needs: Sequence[Sequence[Clause]]) -> None:
        self._count = count = len(needs)
        self._given = 0
        by_clause: defaultdict[Clause, int] = defaultdict(int)
        for number, clauses in enumerate(needs):
            for slot in range(_SLOTS):
                bit = 1 << (slot * count + number)
                if slot < len(clauses):
                    by_clause[clauses[slot]] |= bit
                else:
                    self._given |= bit
        atoms: dict[str, int] = {}
        for clause, bits in by_clause.items():
            for atom in clause:
                atoms[atom] = atoms.get(atom, 0) | bits
        self._masks = _Masks(atoms)

    def candidates(self, passage: str) -> int:
        """Bit `n` is set if pattern `n` may match the passage once it is unmasked."""
        if _SPLIT_WORD.search(passage):
            passage = f"{as_code(passage).text} {as_prose(passage).text}"
        elif not passage.isascii():
            passage = as_code(passage).text
        words = passage.encode().translate(_WORDS_ONLY).split()
        held = reduce(or_, map(self._masks.__getitem__, words), self._given)
        held &= held >> (2 * self._count)
        return held & (held >> self._count)


def set_bits(bits: int) -> Iterator[int]:
    while bits:
        lowest = bits & -bits
        yield lowest.bit_length() - 1
        bits ^= lowest
