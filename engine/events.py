"""What a scanner tells its listeners."""

from dataclasses import dataclass

from skillscan_tui.engine.model.row import Cell, Row


@dataclass(frozen=True, slots=True)
class Fetching:
    """A remote target is being downloaded. `total` is 0 when its size is unknown."""

    source: str
    received: int
    total: int


@dataclass(frozen=True, slots=True)
class RowChanged:
    """A skill was found, or anything in its row changed."""

    row: Row


@dataclass(frozen=True, slots=True)
class RowRemoved:
    row: Row


@dataclass(frozen=True, slots=True)
class AnalyzerFinished:
    skill: str
    cell: Cell

    @property
    def analyzer(self) -> str:
        return self.cell.spec.id


@dataclass(frozen=True, slots=True)
class StaticFinished:
    """The static analyzers are done with a skill. Surveys and LLM passes may follow."""

    row: Row


@dataclass(frozen=True, slots=True)
class SkillFinished:
    row: Row


@dataclass(frozen=True, slots=True)
class ScanFinished:
    """Nothing is left to do, until the next rescan."""


@dataclass(frozen=True, slots=True)
class Notice:
    """Something the user should know that stops nothing."""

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
