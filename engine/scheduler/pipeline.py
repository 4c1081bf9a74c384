"""Takes each unit through the stages: static analysis, and then surveys, LLM passes and fetches."""

from collections.abc import Callable, Collection, Iterable, Sequence
from dataclasses import replace
from typing import TYPE_CHECKING

from skillscan_tui.engine.config.settings import LlmScope, Settings
from skillscan_tui.engine.errors import ScanError
from skillscan_tui.engine.events import Event, ScanFinished, StaticFinished
from skillscan_tui.engine.model.analyzer_spec import AnalyzerSpec, Stage
from skillscan_tui.engine.model.cell import Cell, CellState
from skillscan_tui.engine.model.ledger import CANCELLED
from skillscan_tui.engine.model.normalize import failed_result
from skillscan_tui.engine.model.policy import Policy
from skillscan_tui.engine.model.remote import RemoteReference
from skillscan_tui.engine.model.result import references_in
from skillscan_tui.engine.model.row import Row
from skillscan_tui.engine.model.skill import SkillRef
from skillscan_tui.engine.scheduler.llm_control import LlmControl
from skillscan_tui.engine.scheduler.selection import AnalyzerSelection
from skillscan_tui.engine.scheduler.snapshot_cache import SnapshotCache
from skillscan_tui.engine.scheduler.static_stage import StaticStage
from skillscan_tui.engine.scheduler.survey_stage import SurveyStage
from skillscan_tui.engine.scheduler.table import ResultTable, TriageSource
from skillscan_tui.engine.workers.pool import WorkerPool

if TYPE_CHECKING:
    from skillscan_tui.engine.scheduler.transitive_stage import TransitiveStage


class Pipeline:
    """The table and its stages. `Scanner` gives it the units, and documents the public methods."""

    def __init__(
        self,
        analyzers: Sequence[AnalyzerSpec],
        settings: Settings,
        emit: Callable[[Event], None],
        pool: WorkerPool,
        triage: TriageSource | None,
        policy: Policy | None,
    ) -> None:
        self._settings = settings
        self._emit = emit
        self._pool = pool
        self._selection = selection = AnalyzerSelection(analyzers, settings, policy is not None)
        if not any(cell.chosen for cell in selection.initial_cells(settings.llm.on).values()):
            raise ScanError("--only and --skip leave only LLM analyzers, and the LLM is off")
        self.table = table = ResultTable(self._on_table_event, triage, policy)
        self.snapshots = SnapshotCache(settings)
        self.llm = LlmControl(table, settings, self.snapshots)
        static = selection.specs(Stage.STATIC)
        self._static = StaticStage(table, static, settings, pool, self._after_static)
        self._surveys = SurveyStage(table, selection.specs(Stage.SURVEY), settings)
        # None until there is something to fetch.
        self._transitive: TransitiveStage | None = None
        # The ids of the targets' units in order of discovery, and the real paths of all found.
        self._discovered: list[str] = []
        self._discovered_paths: frozenset[str] = frozenset()
        self._is_finish_held = False

    async def close(self) -> None:
        self._cancel_stages()
        try:
            self._pool.close()
            await self.table.close()
            await self.llm.close()
        finally:
            if self._transitive:
                self._transitive.close()

    def set_units(self, refs: Sequence[SkillRef], unit_paths: frozenset[str]) -> None:
        """Scan those of the targets' units that are new, and remove the rows of vanished ones."""
        rows, by_id = self.table.rows, {ref.id: ref for ref in refs}
        self._discovered_paths = unit_paths
        self._share_unit_paths()
        new = [ref for id, ref in by_id.items() if id not in rows or rows[id].ref != ref]
        for ref in new:
            self.table.put(replace(rows[ref.id], ref=ref) if ref.id in rows else self._new_row(ref))
        gone, self._discovered = set(self._discovered) - by_id.keys(), list(by_id)
        for id in gone:
            if self._transitive:
                self._transitive.drop(id)
            self._remove_row(id)
        self._order_rows()
        for ref in new:
            self.rescan(ref.id)
        self._start_surveys()

    def focus(self, id: str) -> None:
        self._static.focus = id
        self.llm.focus(id)

    def rescan(self, id: str, fresh: bool = False, llm_delay: float = 0) -> None:
        if self._transitive:
            self._transitive.retry(id)
        self.llm.plan_missing(id, llm_delay)
        self._submit_static(id, self._static.ids, fresh)

    def rerun(self, id: str, analyzer: str) -> None:
        cell = self.table.rows[id].cells[analyzer]
        if not cell.chosen:
            raise ScanError(f"{cell.spec.title} is left out by --only or --skip")
        if cell.spec.stage.uses_llm:
            self.llm.plan_rerun(id, analyzer)
        self.table.set_state(id, [analyzer], CellState.QUEUED)
        self._submit_static(id, (analyzer,) if cell.spec.stage is Stage.STATIC else (), fresh=True)

    def set_analyzers(self, analyzers: Sequence[AnalyzerSpec]) -> None:
        """Analyse every unit again, with these analyzers and the table's policy."""
        has_policy = self.table.policy is not None
        self._selection = AnalyzerSelection(analyzers, self._settings, has_policy)
        self._static.set_analyzers(self._selection.specs(Stage.STATIC))
        initial = self._selection.initial_cells(self.llm.is_on)
        for row in list(self.table.rows.values()):
            cells = {a: replace(row.cells.get(a, c), spec=c.spec) for a, c in initial.items()}
            self.table.put(replace(row, cells=cells))
        for id in list(self.table.rows):
            self._submit_static(id, self._static.ids)

    def references(self, id: str) -> list[RemoteReference]:
        self._selection.require_reference_listers()
        return references_in(self.table.rows[id].static_results)

    def fetch(self, id: str, references: Iterable[RemoteReference]) -> None:
        self._transitive_stage().request(id, references)

    def retriage(self, id: str) -> None:
        if changed := self.table.retriage(id):
            for each in changed:
                self._mark_surveys_queued(each)
            self._surveys.submit(changed)
            self._start_surveys()

    def send_to_llm(self, units: LlmScope | Collection[str]) -> None:
        planned = self.llm.extend_scope(units, self._selection.initial_cells(llm=True))
        self.llm.focus(self._static.focus)
        for id in planned:
            # A static run with no analyzers only checks that the files are unchanged.
            if not self._static.has_work(id):
                self._submit_static(id, ())

    def cancel(self) -> None:
        self._cancel_stages()
        for row in list(self.table.rows.values()):
            if row.busy:
                unfinished = {a: c for a, c in row.cells.items() if c.state is not CellState.DONE}
                self.table.record(row.id, {a: _cancelled_cell(c) for a, c in unfinished.items()})

    def _submit_static(self, id: str, analyzers: tuple[str, ...], fresh: bool = False) -> None:
        if self._transitive and self._transitive.is_fetching(id):
            return
        # Surveys follow every static run. Marking them now keeps the row busy between the two.
        self._mark_surveys_queued(id)
        self._static.submit(id, analyzers, fresh)

    def _after_static(self, id: str, changed: bool, error: str) -> None:
        """Start the later stages when a unit's static run ends, unless loading failed."""
        if error:
            self._drop_work(id)
            self.table.put_unreadable(_unreadable_row(self.table.rows[id], error))
        else:
            self._surveys.submit([id])
            self.llm.start(id, changed)
        if self._transitive or (self._settings.transitive and self.references(id)):
            self._transitive_stage().update(id)
        self._emit(StaticFinished(self.table.rows[id]))
        self._start_surveys()
        if self._is_finish_held and not self.table.busy:
            self._on_table_event(ScanFinished())

    def _on_table_event(self, event: Event) -> None:
        """Pass an event on, but hold back `ScanFinished` while a static run may add children."""
        if isinstance(event, ScanFinished):
            may_fetch = self._settings.transitive or self._transitive is not None
            self._is_finish_held = may_fetch and self._static.busy
            if self._is_finish_held:
                return
        self._emit(event)

    def _mark_surveys_queued(self, id: str) -> None:
        cells = self.table.rows[id].cells
        if done := [a for a in self._surveys.ids if cells[a].state is CellState.DONE]:
            self.table.set_state(id, done, CellState.QUEUED)

    def _start_surveys(self) -> None:
        """Start pending surveys, unless static work remains. They read its results."""
        if not self._static.busy:
            self._surveys.start()

    def _transitive_stage(self) -> "TransitiveStage":
        # Most scans fetch nothing, and should not pay for these imports.
        from skillscan_tui.engine.scheduler.transitive_stage import TransitiveStage

        if self._transitive is None:
            self._transitive = TransitiveStage(self.table, self._settings, self._change_fetched)
        return self._transitive

    def _change_fetched(self, added: list[SkillRef], removed: list[str], *, scan: bool) -> None:
        """Give fetched units new rows, and remove others. Without `scan`, new rows stay queued."""
        for ref in added:
            self._drop_work(ref.id)
            self.table.put(self._new_row(ref))
        for id in removed:
            self._remove_row(id)
        self._order_rows()
        self._share_unit_paths()
        for ref in added if scan else ():
            self.llm.plan_missing(ref.id)
            self._submit_static(ref.id, self._static.ids)

    def _share_unit_paths(self) -> None:
        fetched = self._transitive.unit_paths if self._transitive else ()
        self.snapshots.unit_paths = paths = self._discovered_paths.union(fetched)
        self._static.set_unit_paths(paths)

    def _order_rows(self) -> None:
        """Put the rows in order of discovery, each followed by what was fetched for it."""
        rows = self.table.rows
        for discovered in self._discovered:
            fetched = self._transitive.descendants(discovered) if self._transitive else ()
            for id in (discovered, *fetched):
                rows[id] = rows.pop(id)

    def _new_row(self, ref: SkillRef) -> Row:
        return Row(ref, self._selection.initial_cells(self.llm.is_on))

    def _remove_row(self, id: str) -> None:
        self._drop_work(id)
        self.table.remove(id)
        self._surveys.submit(())

    def _drop_work(self, id: str) -> None:
        self._static.drop(id)
        self.llm.drop(id)

    def _cancel_stages(self) -> None:
        self._static.cancel()
        self._surveys.cancel()
        if self._transitive:
            self._transitive.cancel()
        self.llm.cancel()


def _cancelled_cell(cell: Cell) -> Cell:
    """An unfinished cell after a cancel: stale if it has an earlier result, otherwise failed."""
    if cell.result:
        return replace(cell, state=CellState.DONE, stale=True)
    return Cell(cell.spec, CellState.DONE, failed_result(CANCELLED))


def _unreadable_row(row: Row, error: str) -> Row:
    """The row of a unit that could not be loaded, with every selected analyzer failed."""
    failed = failed_result(f"could not be loaded: {error}")
    cells = {
        a: Cell(c.spec, CellState.DONE, failed) if c.chosen else c for a, c in row.cells.items()
    }
    return Row(row.ref, cells)
