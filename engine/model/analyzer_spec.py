"""Describes an analyzer to the engine: its id, its function, and the stage that runs it."""

from dataclasses import dataclass
from enum import StrEnum
from pkgutil import resolve_name
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    pass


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
