"""Turns the LLM on and off, and starts a unit's passes when its static run ends."""

from collections.abc import Collection, Mapping
from dataclasses import replace
from typing import TYPE_CHECKING

from skillscan_tui.engine.config.settings import LlmScope, Settings
from skillscan_tui.engine.errors import ScanError
from skillscan_tui.engine.events import Notice
from skillscan_tui.engine.model.cell import Cell
from skillscan_tui.engine.model.record import record
from skillscan_tui.engine.model.skill import Skill
from skillscan_tui.engine.scheduler.llm_scope import UnitScope, outside_scope
from skillscan_tui.engine.scheduler.snapshot_cache import SnapshotCache
from skillscan_tui.engine.scheduler.table import ResultTable

if TYPE_CHECKING:
    from skillscan_tui.engine.llm.gateway import Gateway
    from skillscan_tui.engine.scheduler.llm_stage import LlmStage


@record
class _Plan:
    """The passes to start when a unit's static run ends."""

    # Run every pass that has no current, complete result.
    fill_gaps: bool = False
    # Seconds to wait before starting the passes.
    delay: float = 0
    # The passes that the user asked to rerun.
    rerun: frozenset[str] = frozenset()


class LlmControl:
    """It can be called whether the LLM is on or off, and imports nothing of it until it is on."""

    def __init__(self, table: ResultTable, settings: Settings, snapshots: SnapshotCache) -> None:
        self._table = table
        self._settings = settings
        self._snapshots = snapshots
        self._plans: dict[str, _Plan] = {}
        # It is kept while the LLM is off, so that the token budget and the keys' states are too.
        self._stage: LlmStage | None = None
        self.is_on = False
        if settings.llm.on:
            self._turn_on().scope.add(settings.llm.scope)

    @property
    def gateway(self) -> "Gateway | None":
        return self._stage.gateway if self._stage and self.is_on else None

    def extend_scope(
        self, units: LlmScope | Collection[str], initial_cells: Mapping[str, Cell]
    ) -> list[str]:
        """Turn the LLM on for these units too. Returns the ids of those that now have a plan."""
        if self._settings.llm.enabled is False:
            raise ScanError("the LLM is off because of --no-llm")
        scope, rows, planned = self._turn_on().scope, self._table.rows, []
        scope.add(units)
        for id in [id for id, row in rows.items() if not row.llm_requested]:
            row = rows[id]
            is_wanted = row.busy or scope.covers(row)
            cells = {
                a: row.cells.get(a, c if is_wanted or not c.chosen else outside_scope(c.spec))
                for a, c in initial_cells.items()
            }
            self._table.put(replace(row, cells=cells))
            if is_wanted:
                self.plan_missing(id)
                planned.append(id)
        return planned

    def turn_off(self) -> None:
        """Cancel the passes, empty the scope, and take the LLM's cells out of every row."""
        if self._stage and self.is_on:
            self._stage.cancel()
            self._stage.scope, self.is_on = UnitScope(), False
            for row in list(self._table.rows.values()):
                cells = {a: c for a, c in row.cells.items() if not c.spec.stage.uses_llm}
                self._table.put(replace(row, cells=cells))

    def plan_missing(self, id: str, delay: float = 0) -> None:
        """Plan the passes that have no current, complete result."""
        self._plans[id] = replace(self._plans.get(id, _Plan()), fill_gaps=True, delay=delay)

    def plan_rerun(self, id: str, analyzer: str) -> None:
        plan = self._plans.get(id, _Plan())
        self._plans[id] = replace(plan, rerun=plan.rerun | {analyzer})

    def start(self, id: str, changed: bool) -> None:
        """Start a unit's planned passes. If its files have `changed`, running ones start again."""
        plan = self._plans.pop(id, _Plan())
        if not (self._stage and self.is_on):
            return
        passes = {a: c for a, c in self._table.rows[id].cells.items() if c.spec.stage.uses_llm}
        incomplete = {a for a, cell in passes.items() if cell.is_incomplete or not cell.in_scope}
        wanted = plan.rerun | (incomplete if plan.fill_gaps else frozenset())
        unfinished = self._stage.unfinished(id)
        if plan.rerun or wanted - unfinished or (changed and unfinished):
            self._stage.submit(id, wanted, plan.rerun, plan.delay)

    def focus(self, id: str) -> None:
        if self._stage:
            self._stage.focus(id)

    def drop(self, id: str) -> None:
        self._plans.pop(id, None)
        if self._stage:
            self._stage.drop(id)

    def cancel(self) -> None:
        self._plans.clear()
        if self._stage:
            self._stage.cancel()

    async def close(self) -> None:
        if self._stage:
            await self._stage.gateway.close()

    def _turn_on(self) -> "LlmStage":
        # A static scan should not pay for these imports.
        from skillscan_tui.engine.llm.gateway import Gateway
        from skillscan_tui.engine.scheduler.llm_stage import LlmStage

        if self._stage is None:
            llm = replace(self._settings.llm, enabled=True)
            gateway = Gateway(llm, notify=lambda text: self._table.emit(Notice(text)))
            self._stage = LlmStage(self._table, gateway, self._settings, self._load_snapshot)
        self.is_on = True
        return self._stage

    async def _load_snapshot(self, id: str) -> Skill | None:
        return await self._snapshots.get(self._table.rows[id], keep=False)
