"""The signatures of the functions that an `AnalyzerSpec` can name, one for each kind of stage."""

from collections.abc import Mapping, Sequence, Set
from typing import Protocol

from skillscan_tui.engine.config.settings import Settings
from skillscan_tui.engine.context import Context
from skillscan_tui.engine.model.result import Result
from skillscan_tui.engine.model.row import Row
from skillscan_tui.engine.model.skill import Skill


class Analyzer(Protocol):
    """A static analyzer: a pure function of one snapshot, run in a worker process."""

    def __call__(self, skill: Skill, context: Context, /) -> Result: ...


class LlmAnalyzer(Protocol):
    """An LLM pass or the LLM review: a coroutine that queries a model through `context.gateway`."""

    async def __call__(self, skill: Skill, context: Context, /) -> Result: ...


class Survey(Protocol):
    """A check that needs more than one snapshot, such as finding name clashes between skills.

    It returns a result for every skill id in `changed`, and for any other row that those skills
    affect.
    """

    async def __call__(
        self, rows: Sequence[Row], changed: Set[str], settings: Settings, /
    ) -> Mapping[str, Result]: ...
