"""The protocols through which interpreters and handlers call back into the analysis.

Analysis is recursive: `os.system` in Python starts the shell interpreter, where `python -c` starts
the Python one. Handlers depend on these protocols instead of the classes that implement them, so
imports run one way.
"""

from collections.abc import Callable, Sequence
from typing import Protocol

from skillscan_tui.analyzers.facts.dataflow import ir
from skillscan_tui.analyzers.facts.dataflow.budget import MemoryGuard
from skillscan_tui.analyzers.facts.dataflow.ir import IRNode
from skillscan_tui.analyzers.facts.dataflow.process import ProcessState, ShellSession
from skillscan_tui.analyzers.facts.dataflow.recorder import FactRecorder
from skillscan_tui.analyzers.facts.dataflow.sites import CodeOrigin, Site
from skillscan_tui.analyzers.facts.dataflow.values import NOTHING, Frame, Value
from skillscan_tui.engine.model.skill import SkillFile, Syntax


class Runtime(Protocol):
    """What analyzed code can do to its surroundings. `TaintAnalysis` implements it.

    The `run_` methods analyze code and return its standard output. Nothing is executed.
    """

    recorder: FactRecorder
    memory: MemoryGuard
    # The process whose code is being analyzed.
    process: ProcessState
    # The functions that any of the skill's shell scripts defines.
    shell_function_names: frozenset[str]

    def spend_fuel(self, size: int, required_in: SkillFile | None = None) -> bool:
        """Pays for analyzing `size` more characters of code. Returns False if fuel has run out.

        Pass `required_in` when skipping the code could lose a flow. The reserve may then be used,
        and a refusal is recorded as a coverage gap in that file.
        """

    def run_command(
        self, argv: Sequence[Value], stdin: Value, site: Site, shell: bool = False, folder: str = ""
    ) -> Value:
        """Analyzes a program run. `shell` is True if a shell parsed the command line."""

    def run_code(
        self,
        code: Value,
        syntax: Syntax,
        site: Site,
        via: str,
        stdin: Value = NOTHING,
        session: ShellSession | None = None,
        arguments: Sequence[Value] | None = None,
    ) -> Value:
        """Analyzes a string that is run as code: in `session` if given, else in a new shell."""

    def run_script(
        self,
        path: Value,
        syntax: Syntax,
        site: Site,
        via: str,
        stdin: Value = NOTHING,
        arguments: Sequence[Value] = (),
    ) -> Value:
        """Analyzes a file that is run: either one that earlier code wrote, or a skill's file."""

    def source_script(self, path: Value, site: Site, session: ShellSession) -> Value | None:
        """Analyzes `source PATH` in `session`. Returns None if the skill has no such file."""

    def import_written_module(self, name: str, site: Site, via: str) -> None:
        """Records an import as running code, if earlier code downloaded or decoded the module."""

    def load_module(self, name: str, origin: CodeOrigin) -> Value | None:
        """Analyzes one of the skill's modules and returns its exports. None if there is none."""


class Evaluator(Protocol):
    """Evaluates the IR of Python and JavaScript. `IREvaluator` implements it."""

    runtime: Runtime
    # How many calls of each function are being analyzed, over all its closures.
    open_calls: dict[IRNode, int]

    def evaluate(self, node: IRNode, frame: Frame) -> Value: ...

    def evaluate_all(self, nodes: Sequence[IRNode], frame: Frame) -> list[Value]:
        """Evaluates arguments or list items, and expands each `ir.Spread`."""

    def assign(self, target: IRNode, value: Value, frame: Frame, declares: bool = True) -> None:
        """Stores a value in a variable, a member or a destructuring pattern."""

    def iterate(
        self, iterable: Value, body: Callable[[Value, Value], Value], size: int, file: SkillFile
    ) -> Value:
        """Calls `body(item, index)` for a loop of `size` characters, and lists the results."""

    def member_key(self, node: ir.Member, frame: Frame) -> Value: ...

    def get_member(self, owner: Value, key: Value, site: Site, frame: Frame) -> Value: ...

    def import_module(self, name: str, frame: Frame) -> Value: ...

    def call_value(
        self,
        callee: Value,
        arguments: list[Value],
        keywords: dict[str, Value],
        site: Site,
        frame: Frame,
    ) -> Value: ...

    def call_method(
        self, receiver: Value, key: Value | str, arguments: list[Value], site: Site, frame: Frame
    ) -> Value: ...
