"""Ranks the units, worst first, and keeps the totals of a scan."""

from collections import Counter
from collections.abc import Mapping, Set
from typing import NamedTuple

from skillscan_tui.engine.model.cell import CellState
from skillscan_tui.engine.model.row import Row
from skillscan_tui.engine.model.skill import InstallState, SkillRef
from skillscan_tui.engine.model.verdict import MAX_SAFE_SCORE, Recommendation
from skillscan_tui.engine.reports.unit_counts import counted_recommendation, describe_units
from skillscan_tui.tui.model.unit_state import has_verdict, is_analysing


class Rank(NamedTuple):
    """A unit's place among its siblings, which sort by these fields in this order."""

    # True for a disabled plugin or a stale version, so that those come last.
    is_unused: bool
    # The negated score, so the worst comes first. 1 while there is no verdict.
    order: int
    name: str
    id: str
    is_changed: bool = False


class SkillListModel:
    """Keeps the units' ranks and totals up to date, one changed row at a time."""

    def __init__(self) -> None:
        self.verdicts: Counter[Recommendation | None] = Counter()
        self.analysing: set[str] = set()
        self.changed: set[str] = set()
        self.rejected: set[str] = set()
        self.by_acceptance: set[str] = set()
        # For each analyzer: the number of units that it has not finished.
        self.unfinished: Counter[str] = Counter()
        # For each analyzer: the number of units in which it has an open finding.
        self.flagged: Counter[str] = Counter()
        self._flagged_by: dict[str, set[str]] = {}
        self.ranks: dict[str, Rank] = {}
        self._refs: dict[str, SkillRef] = {}
        # Goes up whenever a unit is added, removed or moved.
        self.generation = 0
        self._verdicts: dict[str, Recommendation | None] = {}
        self._unfinished: dict[str, list[str]] = {}
        self._uncounted: set[str] = set()
        self._descriptions: dict[bool, str] = {}

    def __len__(self) -> int:
        return len(self.ranks)

    @property
    def counted(self) -> int:
        """The number of units without those that only stand for their members' verdicts."""
        return len(self.ranks) - len(self._uncounted)

    def count(self, ids: Set[str]) -> int:
        """How many of these units are among the `counted` ones."""
        return len(ids - self._uncounted)

    @property
    def refs(self) -> Mapping[str, SkillRef]:
        return self._refs

    def update(self, row: Row, keep_position: bool = False) -> bool:
        """Record a changed row, and return whether its position changed.

        With `keep_position` the skill does not move down, so it stays under the cursor during
        triage.
        """
        verdict = row.verdict if has_verdict(row) else None
        old, has_moved = self.ranks.get(row.id), self._refs.get(row.id) is not row.ref
        self._forget(row.id)
        if has_moved:
            self._refs[row.id] = row.ref
            self._note_new_structure()
        self._verdicts[row.id] = counted_recommendation(row) if verdict else None
        self.verdicts[self._verdicts[row.id]] += 1
        if row.members and self._verdicts[row.id] is None:
            self._uncounted.add(row.id)
        if verdict and verdict.by_acceptance and not row.members:
            self.by_acceptance.add(row.id)
        if is_analysing(row):
            self.analysing.add(row.id)
        unfinished = [id for id, cell in row.cells.items() if cell.state is not CellState.DONE]
        self._unfinished[row.id] = unfinished
        self.unfinished.update(unfinished)
        self._flagged_by[row.id] = {finding.analyzer for finding in row.open_findings}
        self.flagged.update(self._flagged_by[row.id])
        order = -verdict.score if verdict else 1
        if row.changed_since_approval:
            self.changed.add(row.id)
        if row.own_rejection:
            self.rejected.add(row.id)
        if row.id in self.changed or row.id in self.rejected:
            # It needs the user, so it sorts with CAUTION even if it is SAFE.
            order = min(order, -MAX_SAFE_SCORE - 1)
        is_unused = row.ref.state is not InstallState.ACTIVE
        rank = Rank(is_unused, order, row.name.lower(), row.id, row.changed_since_approval)
        if keep_position and old:
            rank = rank._replace(order=min(order, old.order))
        self.ranks[row.id] = rank
        return rank != old or has_moved

    def remove(self, id: str) -> None:
        self._forget(id)
        self._refs.pop(id, None)
        self._note_new_structure()

    def describe(self, brief: bool) -> str:
        """What the list holds, such as "80 skills in 42 plugins"."""
        if brief not in self._descriptions:
            self._descriptions[brief] = describe_units(self._refs.values(), brief)
        return self._descriptions[brief]

    def _note_new_structure(self) -> None:
        self._descriptions.clear()
        self.generation += 1

    def _forget(self, id: str) -> None:
        if self.ranks.pop(id, None):
            self.verdicts[self._verdicts.pop(id)] -= 1
            self.unfinished.subtract(self._unfinished.pop(id))
            self.flagged.subtract(self._flagged_by.pop(id))
            states = self.changed, self.rejected, self.by_acceptance
            for ids in *states, self.analysing, self._uncounted:
                ids.discard(id)
