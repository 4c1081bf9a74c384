"""Holds the lint reports of the units that have been selected."""

from collections.abc import Callable, Iterable, Sequence
from typing import Protocol

from skillscan_tui.engine.model.lint import LintLevel, LintReport, TokenCost
from skillscan_tui.engine.model.row import Row
from skillscan_tui.engine.model.skill import SkillInfo


class LintSource(Protocol):
    async def lint(self, row: Row) -> LintReport | None:
        """None if the files have changed since the row was scanned."""

    async def close(self) -> None: ...


class LintResults:
    """Each scan of a unit makes its report outdated. The old one is shown until the new is in."""

    def __init__(self, source: LintSource) -> None:
        self._source = source
        self._reports: dict[str, tuple[SkillInfo, LintReport | None]] = {}
        # Goes up with each new report.
        self.generation = 0

    def report(self, row: Row) -> LintReport | None:
        return self._reports[row.id][1] if row.id in self._reports else None

    def is_outdated(self, row: Row) -> bool:
        known = self._reports.get(row.id)
        return row.info is not None and (known is None or known[0] is not row.info)

    def count(self, rows: Iterable[Row], level: LintLevel) -> int:
        return sum(report.count(level) for report in map(self.report, rows) if report)

    def tokens(self, rows: Sequence[Row]) -> TokenCost:
        """The cost of these units together. Nothing, until all of them have been linted."""
        costs = [report.tokens for report in map(self.report, rows) if report]
        return sum(costs, TokenCost()) if len(costs) == len(rows) else TokenCost()

    async def update(self, rows: Iterable[Row], on_report: Callable[[], object]) -> None:
        for row in filter(self.is_outdated, rows):
            assert row.info
            self._reports[row.id] = row.info, await self._source.lint(row)
            self.generation += 1
            on_report()
