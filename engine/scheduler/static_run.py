"""One static run of one skill: follows a worker's replies and writes them into the table."""

from collections.abc import Iterable
from dataclasses import replace

from skillscan_tui.engine.model.result import Result
from skillscan_tui.engine.model.row import Cell, CellState
from skillscan_tui.engine.model.skill import SkillInfo
from skillscan_tui.engine.scheduler.table import ResultTable
from skillscan_tui.engine.workers import protocol


class StaticRun:
    """A first scan shows each result as it comes.

    A rescan holds its results back until `commit`, so that a row never mixes two snapshots.
    """

    def __init__(
        self, table: ResultTable, id: str, analyzers: tuple[str, ...], fresh: bool
    ) -> None:
        row = table.rows[id]
        self._table = table
        self._id = id
        self._fresh = fresh
        self._first = row.info is None
        self._info: SkillInfo | None = None
        self._digest = row.info.digest if row.info else ""
        self._done: dict[str, Cell] = {}
        self._unshown: dict[str, Cell] = {}
        self._progress = (0, 0)
        self.waiting = list(analyzers)
        self.ended = False

    @property
    def loaded(self) -> bool:
        return self._info is not None

    def job(self) -> protocol.Job:
        """What is left to do."""
        digest = self._info.digest if self._info else self._digest
        return protocol.Job(
            self._table.rows[self._id].ref, tuple(self.waiting), digest, self._fresh
        )

    def take(self, replies: Iterable[protocol.Reply]) -> None:
        for reply in replies:
            if isinstance(reply, protocol.AnalyzerResult):
                self.finish(reply.analyzer, reply.result, reply.seconds)
            elif isinstance(reply, protocol.AnalyzerProgress):
                self._progress = (reply.done, reply.total)
            elif isinstance(reply, protocol.SkillLoaded):
                self._info, self.waiting = reply.info, list(reply.analyzers)
            elif reply.error:
                raise LoadError(reply.error)
            else:
                self.ended = True
        if self.waiting:
            self._show()

    def finish(self, analyzer: str, result: Result, seconds: float = 0.0) -> None:
        spec = self._table.rows[self._id].cells[analyzer].spec
        self._done[analyzer] = self._unshown[analyzer] = Cell(spec, CellState.DONE, result, seconds)
        self.waiting.remove(analyzer)
        self._progress = (0, 0)

    def commit(self) -> bool:
        """Write the results into the row, and say whether its snapshot changed."""
        self._table.record(self._id, self._unshown if self._first else self._done, self._info)
        return self._info is not None and self._info.digest != self._digest

    def _show(self) -> None:
        row = self._table.rows[self._id]
        current = self.waiting[0]
        running = {
            current: replace(row.cells[current], state=CellState.RUNNING, progress=self._progress)
        }
        done, self._unshown = self._unshown, {}
        if self._first:
            self._table.record(self._id, done | running, None if row.info else self._info)
        else:
            ticked = {a: replace(row.cells[a], state=CellState.DONE) for a in done}
            self._table.show(self._id, ticked | running)


class LoadError(Exception):
    """The skill could not be read, so no analyzer ran."""
