"""`Cell`: one analyzer's state and result on one skill."""

from enum import StrEnum

from skillscan_tui.engine.model.analyzer_spec import AnalyzerSpec
from skillscan_tui.engine.model.record import record
from skillscan_tui.engine.model.result import Result


class CellState(StrEnum):
    QUEUED = "queued"
    RUNNING = "running"
    DONE = "done"


@record
class Cell:
    """The state and latest result of one analyzer on one skill."""

    spec: AnalyzerSpec
    state: CellState = CellState.QUEUED
    # Kept while the analyzer runs again, until the new one replaces it.
    result: Result | None = None
    seconds: float = 0.0
    # (done, total), if the analyzer reports it.
    progress: tuple[int, int] = (0, 0)
    # True if the result describes the files as they were before an edit.
    stale: bool = False
    # False for an analyzer that the user left out, which never runs.
    chosen: bool = True
    # False for an LLM analyzer that did not run, because the unit is outside the LLM's scope.
    in_scope: bool = True

    @property
    def is_incomplete(self) -> bool:
        """Whether the result is missing, stale, partial or failed."""
        return self.result is None or self.stale or self.result.status.is_gap
