"""The base class through which word expansion and built-ins call the shell interpreter."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from dataclasses import dataclass

from tree_sitter import Node

from skillscan_tui.analyzers.facts.dataflow.interfaces import Runtime
from skillscan_tui.analyzers.facts.dataflow.process import ShellSession
from skillscan_tui.analyzers.facts.dataflow.recorder import FactRecorder
from skillscan_tui.analyzers.facts.dataflow.sites import CodeOrigin, Site
from skillscan_tui.analyzers.facts.dataflow.values import Value


@dataclass(slots=True)
class ShellScript(ABC):
    """A fragment of shell code, with the session that it runs in."""

    runtime: Runtime
    session: ShellSession
    origin: CodeOrigin
    text: str

    @property
    def recorder(self) -> FactRecorder:
        return self.runtime.recorder

    def text_of(self, node: Node) -> str:
        return self.text[node.start_byte : node.end_byte]

    def site(self, node: Node) -> Site:
        return Site(self.origin, node.start_byte, node.end_byte)

    @abstractmethod
    def run_statement(self, node: Node, stdin: Value, redirects: Sequence[Node] = ()) -> Value:
        """Analyzes a statement and returns its standard output."""

    @abstractmethod
    def run_subshell(self, node: Node, stdin: Value | None = None) -> Value:
        """Analyzes `(...)`, `$(...)` or `<(...)` and returns its standard output."""
