"""The events that a `Scanner` emits to its listeners."""

from dataclasses import dataclass

from skillscan_tui.engine.model.cell import Cell
from skillscan_tui.engine.model.record import record
from skillscan_tui.engine.model.row import Row


@record
class Fetching:
    """A remote target is being downloaded. `total` is 0 when its size is unknown."""

    source: str
    received: int
    total: int


@record
class RowChanged:
    """A skill was found, or anything in its row changed."""

    row: Row


@record
class RowRemoved:
    """A skill is gone from the targets, and its row was removed."""

    row: Row


@record
class AnalyzerFinished:
    """One analyzer has finished with one skill, whether it succeeded or not."""

    # The skill's id, which is its key in `Scanner.rows`.
    skill: str
    # Holds the analyzer's result and running time.
    cell: Cell

    @property
    def analyzer(self) -> str:
        """The analyzer's id."""
        return self.cell.spec.id


@record
class StaticFinished:
    """The static analyzers are done with a skill. Surveys and LLM passes may follow."""

    row: Row


@record
class SkillFinished:
    """Every analyzer has finished with a skill, so `row` holds its final verdict.

    It is emitted again after each rescan or rerun of the skill.
    """

    row: Row


@dataclass(frozen=True, slots=True)
class ScanFinished:
    """No skill has work queued or running. A rescan or rerun starts work again."""


@record
class Notice:
    """A warning for the user. The scan continues."""

    text: str


Event = (
    Fetching
    | RowChanged
    | RowRemoved
    | AnalyzerFinished
    | StaticFinished
    | SkillFinished
    | ScanFinished
    | Notice
)
