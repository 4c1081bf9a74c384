"""The skills list: worst first, and how many there are of each verdict."""

from collections import Counter
from collections.abc import Callable
from itertools import groupby
from typing import NamedTuple

from skillscan_tui.engine.model.analyzer_spec import Stage
from skillscan_tui.engine.model.row import CellState, Row
from skillscan_tui.engine.model.verdict import MAX_SAFE_SCORE, Recommendation
from skillscan_tui.tui.model.finding_list import Heading


class Ranked(NamedTuple):
    """Its fields are in sorting order."""

    group: str
    # Minus the score; 1 until there is one.
    badness: int
    name: str
    key: str


def has_verdict(row: Row) -> bool:
    """Whether the static analyzers have all reported. Surveys and LLM passes may still add."""
    return all(cell.result for cell in row.cells.values() if cell.spec.stage is Stage.STATIC)


def is_working(row: Row) -> bool:
    """Busy with more than waiting for the surveys, which come when all skills are read."""
    return any(
        cell.state is not CellState.DONE and cell.spec.stage is not Stage.SURVEY
        for cell in row.cells.values()
    )


class Ranking:
    def __init__(self) -> None:
        self.verdicts: Counter[Recommendation | None] = Counter()
        self.working: set[str] = set()
        self.changed: set[str] = set()
        self.names: Counter[str] = Counter()
        self._verdicts: dict[str, Recommendation | None] = {}
        self._ranks: dict[str, Ranked] = {}

    def __len__(self) -> int:
        return len(self._ranks)

    def update(self, row: Row, hold: bool = False) -> bool:
        """Take up a changed row, and say whether the order changed.

        With `hold` the skill does not sink, so it stays put while its findings are dealt with.
        """
        verdict = row.verdict if has_verdict(row) else None
        old = self._ranks.get(row.id)
        self.remove(row.id)
        self._verdicts[row.id] = verdict.recommendation if verdict else None
        self.verdicts[self._verdicts[row.id]] += 1
        if is_working(row):
            self.working.add(row.id)
        badness = -verdict.score if verdict else 1
        if row.changed_since_approval:
            self.changed.add(row.id)
            # It wants a look, however clean it is.
            badness = min(badness, -MAX_SAFE_SCORE - 1)
        rank = Ranked(row.ref.group, badness, row.name.lower(), row.id)
        self._ranks[row.id] = min(rank, old) if hold and old else rank
        self.names[self._ranks[row.id].name] += 1
        return self._ranks[row.id] != old

    def remove(self, id: str) -> None:
        if rank := self._ranks.pop(id, None):
            self.names[rank.name] -= 1
            self.changed.discard(id)
            self.verdicts[self._verdicts.pop(id)] -= 1
            self.working.discard(id)

    def items(self, keep: Callable[[str], bool] | None = None) -> list[Ranked | Heading]:
        ranks = sorted(rank for rank in self._ranks.values() if keep is None or keep(rank.key))
        groups = [list(members) for _, members in groupby(ranks, lambda rank: rank.group)]
        items: list[Ranked | Heading] = []
        for listed in sorted(groups, key=lambda listed: listed[0].badness):
            group = listed[0].group
            items += [Heading(group, len(listed)), *listed] if group else listed
        return items
