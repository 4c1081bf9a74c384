"""Tracks one static run of one skill, and writes the worker's results into the table."""

from collections.abc import Iterable
from dataclasses import replace

from skillscan_tui.engine.model.cell import Cell, CellState
from skillscan_tui.engine.model.result import Result
from skillscan_tui.engine.model.skill import SkillInfo
from skillscan_tui.engine.scheduler.table import ResultTable
from skillscan_tui.engine.workers import protocol


class StaticRun:
    """The state of one static run, which may span several workers if one crashes.

    A first scan publishes each result as it arrives. A rescan buffers its results until `commit`,
    so that a row never mixes two snapshots.
    """

    def __init__(
        self, table: ResultTable, id: str, analyzers: tuple[str, ...], fresh: bool
    ) -> None:
        row = table.rows[id]
        self._table = table
        self._id = id
        self._fresh = fresh
        self._is_first_scan = row.info is None
        self._info: SkillInfo | None = None
        self._previous_digest = row.info.digest if row.info else ""
        self._finished: dict[str, Cell] = {}
        self._unpublished: dict[str, Cell] = {}
        self._progress = (0, 0)
        # Unfinished analyzers, in the order that the worker runs them.
        self.pending = list(analyzers)
        self.ended = False

    @property
    def loaded(self) -> bool:
        return self._info is not None

    def remaining_job(self, is_in_batch: bool) -> protocol.WorkerJob:
        """A job for the analyzers that have not finished."""
        digest = self._info.digest if self._info else self._previous_digest
        return protocol.WorkerJob(
            self._table.rows[self._id].ref, tuple(self.pending), digest, self._fresh, is_in_batch
        )

    def handle_replies(self, replies: Iterable[protocol.WorkerReply]) -> None:
        """Apply a worker's replies. Raises LoadError if it could not load the skill."""
        for reply in replies:
            if isinstance(reply, protocol.AnalyzerResult):
                self.finish(reply.analyzer, reply.result, reply.seconds)
            elif isinstance(reply, protocol.AnalyzerProgress):
                self._progress = (reply.done, reply.total)
            elif isinstance(reply, protocol.SkillLoaded):
                self._info, self.pending = reply.info, list(reply.analyzers)
            elif reply.error:
                raise LoadError(reply.error)
            else:
                self.ended = True
        if self.pending:
            self._publish_progress()

    def finish(self, analyzer: str, result: Result, seconds: float = 0.0) -> None:
        spec = self._table.rows[self._id].cells[analyzer].spec
        self._finished[analyzer] = self._unpublished[analyzer] = Cell(
            spec, CellState.DONE, result, seconds
        )
        self.pending.remove(analyzer)
        self._progress = (0, 0)

    def commit(self) -> bool:
        """Write the results into the row, and return whether its snapshot changed."""
        self._table.record(
            self._id, self._unpublished if self._is_first_scan else self._finished, self._info
        )
        return self._info is not None and self._info.digest != self._previous_digest

    def _publish_progress(self) -> None:
        row = self._table.rows[self._id]
        current = self.pending[0]
        running = {
            current: replace(row.cells[current], state=CellState.RUNNING, progress=self._progress)
        }
        done, self._unpublished = self._unpublished, {}
        if self._is_first_scan:
            self._table.record(self._id, done | running, None if row.info else self._info)
        else:
            marked_done = {a: replace(row.cells[a], state=CellState.DONE) for a in done}
            self._table.update_cells(self._id, marked_done | running)


class LoadError(Exception):
    """The skill could not be read, so no analyzer ran."""
