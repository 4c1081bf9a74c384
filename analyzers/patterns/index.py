"""Which words call for which patterns.

The built-in index is kept beside the bytecode, or in the cache folder if that is read-only.
"""

import marshal
from collections import defaultdict
from collections.abc import Callable, Sequence
from contextlib import suppress
from importlib.util import cache_from_source
from pathlib import Path
from typing import NamedTuple

from skillscan_tui.analyzers.patterns.literals import Clause
from skillscan_tui.engine.atomic import write_atomically
from skillscan_tui.engine.folders import cache_folder

# How many clauses of a way are tested.
SLOTS = 4
_FORMAT = 1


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


def kept(key: str, build: Callable[[], Index]) -> Index:
    """The index stored under `key`. Like bytecode, it is made again if it is stale or damaged."""
    paths = (Path(cache_from_source(__file__)).with_suffix(".words"), cache_folder() / "words")
    for path in paths:
        with suppress(OSError, EOFError, ValueError, TypeError):
            version, stored_key, fields = marshal.loads(path.read_bytes())
            if (version, stored_key) == (_FORMAT, key):
                return Index(*fields)
    index = build()
    for path in paths:
        with suppress(OSError):
            path.parent.mkdir(parents=True, exist_ok=True)
            write_atomically(path, [marshal.dumps((_FORMAT, key, tuple(index)))])
            break
    return index
