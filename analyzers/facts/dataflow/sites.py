"""Where a piece of code stands in the skill's files."""

from dataclasses import dataclass, replace
from typing import NamedTuple

from skillscan_tui.analyzers.facts.dataflow.taint import Taints
from skillscan_tui.analyzers.facts.model import FlowStep
from skillscan_tui.engine.model.skill import SkillFile, Syntax


@dataclass(frozen=True, slots=True)
class Origin:
    """Where a piece of code stands."""

    file: SkillFile
    syntax: Syntax
    start: int = 0
    # Set for code that is not written out in the file: all of it is placed at `start:end`.
    end: int | None = None
    hidden: bool = False
    # For code that was built as a string: what fills its unknown parts.
    gap_taints: Taints = ()

    @property
    def is_python(self) -> bool:
        return self.syntax is Syntax.PYTHON


class Site(NamedTuple):
    """A span of a piece of code."""

    origin: Origin
    start: int
    end: int

    def as_hidden(self) -> "Site":
        return self._replace(origin=replace(self.origin, hidden=True))

    @property
    def step(self) -> FlowStep:
        origin = self.origin
        if origin.end is not None:
            return FlowStep(origin.file, origin.start, origin.end)
        return FlowStep(origin.file, origin.start + self.start, origin.start + self.end)
