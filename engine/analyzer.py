"""The seam between the engine and what it runs."""

from collections.abc import Awaitable, Mapping, Sequence, Set
from dataclasses import dataclass
from enum import StrEnum
from pkgutil import resolve_name
from typing import TYPE_CHECKING, Any, Protocol

from skillscan_tui.engine.context import Context
from skillscan_tui.engine.result import Result
from skillscan_tui.engine.settings import Settings
from skillscan_tui.engine.skill import Skill

if TYPE_CHECKING:
    from skillscan_tui.engine.row import Row


class Stage(StrEnum):
    # An Analyzer, in a worker process. Its results are cached by content.
    STATIC = "static"
    # A Survey, once static work has drained.
    SURVEY = "survey"
    # An Analyzer that is a coroutine, on the event loop, when the LLM is on.
    LLM = "llm"
    # The same, after the other LLM passes.
    REVIEW = "review"

    @property
    def uses_llm(self) -> bool:
        return self is Stage.LLM or self is Stage.REVIEW


class Analyzer(Protocol):
    """A pure function of one snapshot."""

    def __call__(self, skill: Skill, context: Context, /) -> Result | Awaitable[Result]: ...


class Survey(Protocol):
    """A check that needs more than one snapshot.

    It returns a result for every id in `changed`, and for any other row that they affect.
    """

    async def __call__(
        self, rows: Sequence["Row"], changed: Set[str], settings: Settings, /
    ) -> Mapping[str, Result]: ...


@dataclass(frozen=True, slots=True)
class AnalyzerSpec:
    """Names an analyzer without importing it, so only the process that runs it pays for it."""

    id: str
    title: str
    # "package.module:name" of an Analyzer, or of a Survey.
    target: str
    stage: Stage = Stage.STATIC
    # Part of the result cache's key: change it when the analyzer's results may change.
    version: str = ""

    def load(self) -> Any:
        return resolve_name(self.target)
