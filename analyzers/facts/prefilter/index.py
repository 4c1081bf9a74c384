"""Which words call for which patterns."""

from collections import defaultdict
from collections.abc import Sequence
from typing import NamedTuple

# One of these atoms must occur. An atom is one of MARKS or a piece of a word, in which a space
# stands for the word's edge, and a dot for one that the word follows.
Clause = frozenset[str]

MARKS = "$%&(*/;=>?@[\\{|~"
LONGEST_ATOM = 5
# A word has few openings, so an atom that starts at its edge may be longer.
LONGEST_OPENING = 12
LONGEST_WIDE_ATOM = 3
# How many clauses of a way are tested.
SLOTS = 4


class Index(NamedTuple):
    """Way `n` has bit `n` in each slot, so that all ways are tested in a few big ANDs."""

    # For each way to match, the number of its pattern.
    owners: list[int]
    # The slots that hold no clause.
    given: int
    # The slots that each atom fills, as a place in `masks`, since many fill the same ones.
    atoms: dict[str, int]
    masks: list[int]
    # The patterns that can match without any word.
    wordless: list[int]


def index_of(patterns: Sequence[Sequence[Sequence[Clause]]]) -> Index:
    """Each pattern is given as its ways to match, and each way as the clauses that it needs."""
    ways = [(owner, way) for owner, found in enumerate(patterns) for way in found if way]
    given = 0
    by_clause: defaultdict[Clause, int] = defaultdict(int)
    for number, (_, clauses) in enumerate(ways):
        for slot in range(SLOTS):
            bit = 1 << (slot * len(ways) + number)
            if slot < len(clauses):
                by_clause[clauses[slot]] |= bit
            else:
                given |= bit
    by_atom: defaultdict[str, int] = defaultdict(int)
    for clause, bits in by_clause.items():
        for atom in clause:
            by_atom[atom] |= bits
    masks: dict[int, int] = {}
    atoms = {atom: masks.setdefault(bits, len(masks)) for atom, bits in by_atom.items()}
    wordless = [owner for owner, found in enumerate(patterns) if not all(found)]
    return Index([owner for owner, _ in ways], given, atoms, list(masks), wordless)
