"""Turns what a pattern needs, a tree of "and" and "or", into a few flat lists of clauses.

Merging alternatives lets more passages through the sieve, and keeping them apart makes every
passage dearer to sift. So only the alternatives that are often met are kept apart.
"""

from collections.abc import Iterator, Sequence
from functools import cache
from math import prod
from typing import NamedTuple

from skillscan_tui.analyzers.facts.prefilter.index import SLOTS, Clause
from skillscan_tui.analyzers.facts.prefilter.selectivity import selectivity_of

# The share of passages below which letting them through costs less than one more way does.
_RARE = 0.00005
# A split must bring the share down to this part of what it was.
_GAIN = 0.9


class Requirement(NamedTuple):
    clauses: tuple[Clause, ...]
    # For a choice: one of these holds, and `clauses` is what follows from any of them.
    branches: Sequence["Conjunction"] = ()


# All of these hold.
Conjunction = tuple[Requirement, ...]


def any_of(branches: Sequence[Conjunction]) -> Conjunction:
    if len(branches) == 1:
        return branches[0]
    if not all(branches):
        return ()
    ranked = [_clauses(branch) for branch in branches]
    merged = (
        Clause().union(*(clauses[min(rank, len(clauses) - 1)] for clauses in ranked))
        for rank in range(min(SLOTS, max(map(len, ranked))))
    )
    return (Requirement(tuple(merged), branches),)


def flattened(way: Conjunction) -> list[list[Clause]]:
    """Wherever `way` holds, all clauses of one of these do."""
    chance = _chance(way)
    if chance > _RARE:
        best = min(_splits(way), key=_total_chance, default=[way])
        if _total_chance(best) < chance * _GAIN:
            return [clauses for narrower in best for clauses in flattened(narrower)]
    return [_clauses(way)]


def _splits(way: Conjunction) -> Iterator[list[Conjunction]]:
    """For each choice in it: the ways that it comes to with its common branches set apart."""
    for at, need in enumerate(way):
        rest = way[:at] + way[at + 1 :]
        common: list[Conjunction] = []
        others: list[Conjunction] = []
        for branch in _opened(need):
            # Lone words merge with no loss.
            (common if len(branch) > 1 and _is_common(branch, rest) else others).append(branch)
        if common:
            merged = [any_of(others)] if others else []
            yield [rest + branch for branch in common + merged]


def _is_common(branch: Conjunction, rest: Conjunction) -> bool:
    """Once merged, a branch may be left with no more than its rarest clause."""
    return _chance((*rest, Requirement((_clauses(branch)[0],)))) > _RARE


def _opened(need: Requirement) -> Iterator[Conjunction]:
    """Its branches, with those of a branch that is only another choice."""
    for branch in need.branches:
        yield from _opened(branch[0]) if len(branch) == 1 and branch[0].branches else [branch]


def _clauses(way: Conjunction) -> list[Clause]:
    """The rarest few, rarest first."""
    distinct = dict.fromkeys(clause for need in way for clause in need.clauses)
    return sorted(distinct, key=_clause_chance)[:SLOTS]


def _total_chance(ways: list[Conjunction]) -> float:
    return sum(map(_chance, ways))


def _chance(way: Conjunction) -> float:
    """Words come together more often than by luck, so each further clause counts for less."""
    chances = map(_clause_chance, _clauses(way))
    return float(prod(min(1, chance) ** 0.5**rank for rank, chance in enumerate(chances)))


@cache
def _clause_chance(clause: Clause) -> float:
    return sum(sorted(map(selectivity_of, clause)))
