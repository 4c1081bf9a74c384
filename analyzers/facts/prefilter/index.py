"""Builds the prefilter's index: bit masks that say which clauses each atom satisfies."""

from collections import defaultdict
from collections.abc import Sequence
from typing import NamedTuple

# A clause holds if any of its atoms occurs. An atom is a run of MARKS or a substring of a word. In
# an atom, a space stands for a word boundary, and a leading dot for a dot before the word.
Clause = frozenset[str]

MARKS = "$%&(*/:;=>?@[\\{|~"
MIN_ATOM_LENGTH = 3
MAX_ATOM_LENGTH = 5
# A word has fewer prefixes than substrings, so an atom at a word's start may be longer.
MAX_PREFIX_ATOM_LENGTH = 12
MAX_NON_ASCII_ATOM_LENGTH = 3
# How many clauses of a conjunction are tested. `Prefilter` relies on there being four.
MAX_CLAUSES = 4


class PrefilterIndex(NamedTuple):
    """The clauses of all patterns, as bits of one large integer.

    The integer has `MAX_CLAUSES` slots, and conjunction `n` has bit `n` of each slot, one for each
    of its clauses. ANDing the slots together tests all conjunctions at once.
    """

    # For each conjunction, the number of its pattern.
    pattern_numbers: list[int]
    # The bits that have no clause, and so always count as satisfied.
    unused_slots: int
    # For each atom, the position in `masks` of the bits that it satisfies. Many share a mask.
    atoms: dict[str, int]
    masks: list[int]
    # The patterns that need no atom, and so must be tried on every passage.
    unfiltered: list[int]


def build_index(patterns: Sequence[Sequence[Sequence[Clause]]]) -> PrefilterIndex:
    """Indexes patterns, each given as its conjunctions of clauses (see `flatten`)."""
    conjunctions = [
        (pattern, clauses)
        for pattern, alternatives in enumerate(patterns)
        for clauses in alternatives
        if clauses
    ]
    unused_slots = 0
    bits_by_clause: defaultdict[Clause, int] = defaultdict(int)
    for number, (_, clauses) in enumerate(conjunctions):
        for slot in range(MAX_CLAUSES):
            bit = 1 << (slot * len(conjunctions) + number)
            if slot < len(clauses):
                bits_by_clause[clauses[slot]] |= bit
            else:
                unused_slots |= bit
    bits_by_atom: defaultdict[str, int] = defaultdict(int)
    for clause, bits in bits_by_clause.items():
        for atom in clause:
            bits_by_atom[atom] |= bits
    masks: dict[int, int] = {}
    atoms = {atom: masks.setdefault(bits, len(masks)) for atom, bits in bits_by_atom.items()}
    unfiltered = [pattern for pattern, alternatives in enumerate(patterns) if not all(alternatives)]
    return PrefilterIndex(
        [pattern for pattern, _ in conjunctions], unused_slots, atoms, list(masks), unfiltered
    )
