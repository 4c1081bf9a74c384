"""The seam between the engine and what it runs."""

from collections.abc import Awaitable, Mapping, Sequence, Set
from typing import Protocol

from skillscan_tui.engine.config.settings import Settings
from skillscan_tui.engine.context import Context
from skillscan_tui.engine.model.result import Result
from skillscan_tui.engine.model.row import Row
from skillscan_tui.engine.model.skill import Skill


class Analyzer(Protocol):
    """A pure function of one snapshot."""

    def __call__(self, skill: Skill, context: Context, /) -> Result | Awaitable[Result]: ...


class Survey(Protocol):
    """A check that needs more than one snapshot.

    It returns a result for every id in `changed`, and for any other row that they affect.
    """

    async def __call__(
        self, rows: Sequence[Row], changed: Set[str], settings: Settings, /
    ) -> Mapping[str, Result]: ...
