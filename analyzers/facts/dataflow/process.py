"""The simulated state of a running script: its input, output, variables and shell session."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field

from skillscan_tui.analyzers.facts.dataflow.values import NOTHING, OBJECT, Value
from skillscan_tui.engine.model.skill import SkillFile


@dataclass(slots=True)
class ShellFunction:
    """A function that a shell script defines."""

    # Analyzes the body. It takes standard input and returns standard output.
    run_body: Callable[[Value], Value]
    file: SkillFile
    # The body's length in characters, which is the fuel that a repeated call costs.
    size: int
    # Cached output, keyed by the text and taint sources of the arguments and standard input.
    results: dict[object, Value] = field(default_factory=dict)
    is_running: bool = False


@dataclass(slots=True)
class ShellSession:
    """The state of one shell, which a script shares with the code that it sources or evals."""

    variables: dict[str, Value] = field(default_factory=dict)
    functions: dict[str, ShellFunction] = field(default_factory=dict)
    # Every definition, even one that a later one replaced, to be analyzed if nothing calls it.
    defined: list[ShellFunction] = field(default_factory=list)
    sourced_paths: set[str] = field(default_factory=set)
    # `$1`, `$2` and so on. None if they come from outside the skill, which makes them a source.
    arguments: Sequence[Value] | None = None
    # The working folder, or "" if it is unknown.
    folder: str = ""
    # The path that each numbered file descriptor was opened on, as by `exec 3<>PATH`.
    open_descriptors: dict[str, Value] = field(default_factory=dict)
    # How many enclosing blocks may not run.
    branch_depth: int = 0
    # The outer values that the running function's `local` variables shadow. None outside a
    # function.
    shadowed: dict[str, Value | None] | None = None

    def restore(self, variables: dict[str, Value | None]) -> None:
        """Sets these variables. A value of None unsets one."""
        for name, value in variables.items():
            self.variables.pop(name, None)
            if value:
                self.variables[name] = value


@dataclass(slots=True)
class ProcessState:
    """The state of one file, or one string of code, while it is analyzed."""

    stdin: Value = NOTHING
    arguments: Sequence[Value] = ()
    output: Value = NOTHING
    session: ShellSession = field(default_factory=ShellSession)
    # The global variables of Python or JavaScript code.
    names: dict[str, Value] = field(default_factory=dict)
    # JavaScript's `module` object.
    module: Value = field(default_factory=lambda: Value(ref=OBJECT, fields={}))
