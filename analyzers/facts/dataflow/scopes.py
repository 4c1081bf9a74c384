"""Variables, and functions with the variables that they can see."""

from dataclasses import dataclass, field

from skillscan_tui.analyzers.facts.dataflow import ir
from skillscan_tui.analyzers.facts.dataflow.sites import Origin
from skillscan_tui.analyzers.facts.dataflow.values import Value
from skillscan_tui.analyzers.facts.model import Fact

# The name under which a scope holds its home folder, if the code has moved that.
HOME = "<home>"


@dataclass(slots=True, eq=False)
class Scope:
    origin: Origin
    parent: "Scope | None" = None
    names: dict[str, Value] = field(default_factory=dict)
    returned: list[Value] = field(default_factory=list)
    # How many blocks that may not run are open.
    doubt: int = 0

    def holder(self, name: str) -> "Scope | None":
        scope: Scope | None = self
        while scope is not None and name not in scope.names:
            scope = scope.parent
        return scope

    @property
    def home(self) -> Value:
        holder = self.holder(HOME)
        return holder.names[HOME] if holder else Value("~")

    def move_home(self, folder: Value | None) -> None:
        """None stands for any folder that may be the real one."""
        while holder := self.holder(HOME):
            del holder.names[HOME]
        if folder and not self.doubt:
            self.names[HOME] = folder


@dataclass(slots=True, eq=False)
class Closure:
    function: ir.Function
    scope: Scope
    # For a method: the one value that stands for every instance of its class.
    instance: Value | None = None
    # What it returned, by what was known of its arguments.
    results: dict[object, Value] = field(default_factory=dict)
    # The sources that have reached it.
    seen: set[Fact] = field(default_factory=set)
    # What it returns whatever its arguments.
    own: Value | None = None
    acts: bool = False
    running: bool = False
