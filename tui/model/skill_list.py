"""The model of the skills pane: sorts skills worst first, and counts their verdicts."""

from collections import Counter
from collections.abc import Callable
from itertools import groupby
from typing import NamedTuple

from skillscan_tui.engine.model.analyzer_spec import Stage
from skillscan_tui.engine.model.row import CellState, Row
from skillscan_tui.engine.model.verdict import MAX_SAFE_SCORE, Recommendation
from skillscan_tui.tui.model.finding_list import Heading


class SkillEntry(NamedTuple):
    """One skill in the list. Entries sort by their fields, in this order."""

    group: str
    # The negated score, so the worst comes first. 1 while there is no verdict.
    order: int
    name: str
    key: str


def has_verdict(row: Row) -> bool:
    """Whether every static analyzer has a result. Surveys and LLM passes may add findings."""
    return all(cell.result for cell in row.cells.values() if cell.spec.stage is Stage.STATIC)


def is_analysing(row: Row) -> bool:
    """Whether a static analyzer or an LLM pass is queued or running.

    Surveys do not count, because they wait until all skills have been read.
    """
    return any(
        cell.state is not CellState.DONE and cell.spec.stage is not Stage.SURVEY
        for cell in row.cells.values()
    )


class SkillListModel:
    """Keeps the skills' order and totals up to date, one changed row at a time."""

    def __init__(self) -> None:
        self.verdicts: Counter[Recommendation | None] = Counter()
        self.analysing: set[str] = set()
        self.changed: set[str] = set()
        self.names: Counter[str] = Counter()
        self._verdicts: dict[str, Recommendation | None] = {}
        self._ranks: dict[str, SkillEntry] = {}

    def __len__(self) -> int:
        return len(self._ranks)

    def update(self, row: Row, keep_position: bool = False) -> bool:
        """Record a changed row, and return whether its position changed.

        With `keep_position` the skill does not move down, so it stays under the cursor during
        triage.
        """
        verdict = row.verdict if has_verdict(row) else None
        old = self._ranks.get(row.id)
        self.remove(row.id)
        self._verdicts[row.id] = verdict.recommendation if verdict else None
        self.verdicts[self._verdicts[row.id]] += 1
        if is_analysing(row):
            self.analysing.add(row.id)
        order = -verdict.score if verdict else 1
        if row.changed_since_approval:
            self.changed.add(row.id)
            # A changed skill needs review, so it sorts with CAUTION even if it is SAFE.
            order = min(order, -MAX_SAFE_SCORE - 1)
        rank = SkillEntry(row.ref.group, order, row.name.lower(), row.id)
        self._ranks[row.id] = min(rank, old) if keep_position and old else rank
        self.names[self._ranks[row.id].name] += 1
        return self._ranks[row.id] != old

    def remove(self, id: str) -> None:
        if rank := self._ranks.pop(id, None):
            self.names[rank.name] -= 1
            self.changed.discard(id)
            self.verdicts[self._verdicts.pop(id)] -= 1
            self.analysing.discard(id)

    def items(self, keep: Callable[[str], bool] | None = None) -> list[SkillEntry | Heading]:
        """The lines of the list, grouped by agent. `keep` filters skills by id."""
        ranks = sorted(rank for rank in self._ranks.values() if keep is None or keep(rank.key))
        groups = [list(members) for _, members in groupby(ranks, lambda rank: rank.group)]
        items: list[SkillEntry | Heading] = []
        for listed in sorted(groups, key=lambda listed: listed[0].order):
            group = listed[0].group
            items += [Heading(group, len(listed)), *listed] if group else listed
        return items
