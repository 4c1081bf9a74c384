"""Maps positions in a fragment of code back to positions in the skill's files."""

from dataclasses import dataclass, replace

from skillscan_tui.analyzers.facts.dataflow.taint import Taints
from skillscan_tui.analyzers.facts.model import CodeScope, FlowStep
from skillscan_tui.engine.model.skill import SkillFile, Syntax


@dataclass(slots=True)
class CodeOrigin:
    """The file, language and offset that a fragment of code comes from."""

    file: SkillFile
    syntax: Syntax
    start: int = 0
    # Set when the code is not in the file verbatim, as when it was decoded. Every site in the code
    # then maps to `start:end`.
    end: int | None = None
    # True if the code was encoded or assembled in a way that hides it.
    hidden: bool = False
    # For code that was built as a string: the taints of the string's unknown parts.
    interpolated_taints: Taints = ()

    @property
    def is_python(self) -> bool:
        return self.syntax is Syntax.PYTHON


@dataclass(slots=True)
class Site:
    """A span within a fragment of code, such as a call site."""

    origin: CodeOrigin
    start: int
    end: int

    def as_hidden(self) -> "Site":
        return Site(replace(self.origin, hidden=True), self.start, self.end)

    @property
    def scope(self) -> CodeScope:
        file, start, end = self.step
        return CodeScope(file.path, start, end)

    @property
    def step(self) -> FlowStep:
        """The span's position in the file."""
        origin = self.origin
        if origin.end is not None:
            return FlowStep(origin.file, origin.start, origin.end)
        return FlowStep(origin.file, origin.start + self.start, origin.start + self.end)
