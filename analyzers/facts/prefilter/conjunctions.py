"""Flattens a pattern's required atoms, a tree of AND and OR, into a few lists of clauses.

Merging alternatives lets more passages through the prefilter, and keeping them apart makes every
passage slower to test. So only the alternatives that often occur are kept apart. "Selectivity" is
the estimated share of passages that satisfy something: lower is better.
"""

from collections.abc import Iterator, Sequence
from functools import cache
from math import prod
from typing import NamedTuple

from skillscan_tui.analyzers.facts.prefilter.index import MAX_CLAUSES, Clause
from skillscan_tui.analyzers.facts.prefilter.selectivity import selectivity_of

# Below this selectivity, letting passages through costs less than one more conjunction does.
_RARE_SELECTIVITY = 0.00005
# A split is made only if it lowers the selectivity to under this fraction of what it was.
_MAX_SPLIT_RATIO = 0.9


class Requirement(NamedTuple):
    """Clauses that a passage must satisfy for one part of a pattern to match."""

    clauses: tuple[Clause, ...]
    # For an alternation: one of these holds, and each of them implies `clauses`.
    branches: Sequence["Conjunction"] = ()


# Requirements that must all hold.
Conjunction = tuple[Requirement, ...]


def any_of(branches: Sequence[Conjunction]) -> Conjunction:
    """What is required if any one of the branches is enough. Empty if one requires nothing."""
    if len(branches) == 1:
        return branches[0]
    if not all(branches):
        return ()
    ranked = [_rarest_clauses(branch) for branch in branches]
    merged = (
        Clause().union(*(clauses[min(rank, len(clauses) - 1)] for clauses in ranked))
        for rank in range(min(MAX_CLAUSES, max(map(len, ranked))))
    )
    return (Requirement(tuple(merged), branches),)


def flatten(conjunction: Conjunction) -> list[list[Clause]]:
    """Lists of clauses, such that wherever `conjunction` holds, all clauses of one list do."""
    selectivity = _selectivity(conjunction)
    if selectivity > _RARE_SELECTIVITY:
        best = min(_splits(conjunction), key=_total_selectivity, default=[conjunction])
        if _total_selectivity(best) < selectivity * _MAX_SPLIT_RATIO:
            return [clauses for narrower in best for clauses in flatten(narrower)]
    return [_rarest_clauses(conjunction)]


def _splits(conjunction: Conjunction) -> Iterator[list[Conjunction]]:
    """For each alternation, the conjunctions that result if its common branches are split off."""
    for position, requirement in enumerate(conjunction):
        rest = conjunction[:position] + conjunction[position + 1 :]
        common: list[Conjunction] = []
        rare: list[Conjunction] = []
        for branch in _nested_branches(requirement):
            # A branch with a single requirement loses nothing by being merged.
            if len(branch) > 1 and _is_common(branch, rest):
                common.append(branch)
            else:
                rare.append(branch)
        if common:
            merged = [any_of(rare)] if rare else []
            yield [rest + branch for branch in common + merged]


def _is_common(branch: Conjunction, rest: Conjunction) -> bool:
    """Whether a branch would let too many passages through if it were merged with others.

    A merged branch may be left with only its rarest clause, so that is what is measured.
    """
    return _selectivity((*rest, Requirement((_rarest_clauses(branch)[0],)))) > _RARE_SELECTIVITY


def _nested_branches(requirement: Requirement) -> Iterator[Conjunction]:
    """The branches of an alternation, with directly nested alternations expanded."""
    for branch in requirement.branches:
        if len(branch) == 1 and branch[0].branches:
            yield from _nested_branches(branch[0])
        else:
            yield branch


def _rarest_clauses(conjunction: Conjunction) -> list[Clause]:
    """Up to `MAX_CLAUSES` distinct clauses, rarest first."""
    distinct = dict.fromkeys(
        clause for requirement in conjunction for clause in requirement.clauses
    )
    return sorted(distinct, key=_clause_selectivity)[:MAX_CLAUSES]


def _total_selectivity(conjunctions: list[Conjunction]) -> float:
    return sum(map(_selectivity, conjunctions))


def _selectivity(conjunction: Conjunction) -> float:
    """The estimated share of passages that satisfy a conjunction.

    Words are correlated, so each further clause counts for less than it would if independent.
    """
    selectivities = map(_clause_selectivity, _rarest_clauses(conjunction))
    return float(
        prod(min(1, selectivity) ** 0.5**rank for rank, selectivity in enumerate(selectivities))
    )


@cache
def _clause_selectivity(clause: Clause) -> float:
    return sum(sorted(map(selectivity_of, clause)))
