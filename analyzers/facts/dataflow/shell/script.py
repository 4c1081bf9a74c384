"""Follows a shell script's statements, pipes and redirections. Every branch is taken."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import TYPE_CHECKING

from tree_sitter import Node

from skillscan_tui.analyzers.facts.dataflow.recorder import Recorder
from skillscan_tui.analyzers.facts.dataflow.shell import builtins, words
from skillscan_tui.analyzers.facts.dataflow.shell.command import PIPE, within
from skillscan_tui.analyzers.facts.dataflow.sites import Origin, Site
from skillscan_tui.analyzers.facts.dataflow.values import NOTHING, Value, concat
from skillscan_tui.engine.model.skill import Syntax

if TYPE_CHECKING:
    from skillscan_tui.analyzers.facts.dataflow.runner import Runner

_OPTIONAL = frozenset({"if_statement", "case_statement", "while_statement"})
_WORDS = frozenset({"string", "simple_expansion", "expansion", "command_substitution"})
_SKIPPED = frozenset({"comment", "word", "raw_string", "number", "unset_command"})
_SOCKETS = ("/dev/tcp/", "/dev/udp/")
_SHELL_NAMES = ("sh", "bash", "zsh")


@dataclass(slots=True)
class Session:
    """What the scripts of one shell share."""

    variables: dict[str, Value] = field(default_factory=dict)
    functions: dict[str, builtins.Function] = field(default_factory=dict)
    defined: list[builtins.Function] = field(default_factory=list)
    sourced: set[str] = field(default_factory=set)
    # None while they come from outside.
    arguments: Sequence[Value] | None = None
    folder: str = ""
    # What each numbered descriptor has been opened on.
    descriptors: dict[str, Value] = field(default_factory=dict)
    # How many blocks that may not run are open.
    doubt: int = 0
    # What the running function's local variables hide. None stands for an unset variable.
    shadowed: dict[str, Value | None] | None = None

    def restore(self, variables: dict[str, Value | None]) -> None:
        for name, value in variables.items():
            self.variables.pop(name, None)
            if value:
                self.variables[name] = value


@dataclass(slots=True)
class Script:
    runner: "Runner"
    session: Session
    origin: Origin
    text: str

    @property
    def recorder(self) -> Recorder:
        return self.runner.recorder

    def source(self, node: Node) -> str:
        return self.text[node.start_byte : node.end_byte]

    def site(self, node: Node) -> Site:
        return Site(self.origin, node.start_byte, node.end_byte)

    def run(self, root: Node, stdin: Value) -> Value:
        outputs = []
        for node in root.named_children if root.type == "program" else [root]:
            with self.runner.bounded(self.origin.file):
                outputs.append(self.statement(node, stdin))
        return _together(outputs)

    def statement(self, node: Node, stdin: Value, redirects: Sequence[Node] = ()) -> Value:
        """Gives its standard output. The parser hangs a last command's redirects on the whole."""
        kind = node.type
        if kind == "redirected_statement":
            body = node.child_by_field_name("body")
            own = [child for child in node.named_children if child != body]
            return self.statement(body or own[0], stdin, [*own, *redirects])
        if kind in ("pipeline", "list"):
            return self._chain(node, stdin, redirects)
        if kind == "command" or redirects:
            return self._redirected(node, stdin, redirects)
        return self._compound(node, stdin)

    def _compound(self, node: Node, stdin: Value) -> Value:
        kind = node.type
        if kind in _SKIPPED:
            return NOTHING
        if kind in _WORDS:
            words.word(self, node)
        elif kind == "variable_assignment":
            builtins.assign(self, node)
        elif kind == "declaration_command":
            return builtins.declare(self, node)
        elif kind == "function_definition":
            builtins.define(self, node)
        elif kind == "for_statement":
            return builtins.loop(self, node, stdin)
        elif kind == "subshell":
            return self.subshell(node, stdin)
        else:
            self.session.doubt += kind in _OPTIONAL
            output = _together([self.statement(child, stdin) for child in node.named_children])
            self.session.doubt -= kind in _OPTIONAL
            return output
        return NOTHING

    def subshell(self, node: Node, stdin: Value | None = None) -> Value:
        folder, stdin = self.session.folder, stdin or self.runner.process.stdin
        home = self.session.variables.get("HOME")
        outputs = [
            self._input(child) or NOTHING
            if child.type == "file_redirect"
            else self.statement(child, stdin)
            for child in node.named_children
        ]
        self.session.folder = folder
        self.session.restore({"HOME": home})
        return _together(outputs)

    def _chain(self, node: Node, stdin: Value, redirects: Sequence[Node]) -> Value:
        """A long `a && b && c` nests to the left, so it is flattened first."""
        is_pipe, links = node.type == "pipeline", node.named_children[::-1]
        while not is_pipe and links[-1].type == "list":
            links += links.pop().named_children[::-1]
        outputs, home = [], self.session.variables.get("HOME")
        for link in reversed([link for link in links if link.type != "comment"]):
            outputs.append(self.statement(link, stdin, redirects if link is links[0] else ()))
            if is_pipe:
                stdin = Value() if outputs[-1] is NOTHING else outputs[-1]
        # A link may not run, so it cannot be trusted to have moved the home folder.
        if self.session.variables.get("HOME") is not home:
            self.session.restore({"HOME": None})
        return outputs[-1] if is_pipe else _together(outputs)

    def _redirected(self, node: Node, stdin: Value, redirects: Sequence[Node]) -> Value:
        nodes: list[Node] = []
        after: list[Node] = []
        pending = list(redirects)
        for child in node.named_children if node.type == "command" else ():
            if child.type == "variable_assignment":
                builtins.export(self, child)
            else:
                (pending if child.type.endswith("_redirect") else nodes).append(child)
        outputs = []
        for redirect in pending:
            if redirect.type == "heredoc_redirect":
                inside = [c for c in redirect.named_children if not c.type.startswith("heredoc_")]
                pending += (c for c in inside if c.type.endswith("_redirect"))
                after += (c for c in inside if c.type in ("pipeline", "command", "list"))
            nodes += redirect.children_by_field_name("destination")[1:]
            if given := self._input(redirect):
                stdin = given
            elif redirect.type == "file_redirect":
                outputs.append(redirect)
        if node.type == "command":
            output = self._command(node, nodes, stdin, outputs)
        else:
            output = self._compound(node, stdin)
        for redirect in outputs:
            output = self._output(node, redirect, output)
        for following in after:
            output = self.statement(following, output if following.type == "pipeline" else NOTHING)
        return output

    def _command(self, node: Node, nodes: list[Node], stdin: Value, outputs: list[Node]) -> Value:
        argv = [
            value
            for child in nodes
            for value in words.fields(
                self, child.children[0] if child.type == "command_name" else child
            )
        ]
        if not argv:
            return NOTHING
        site = self.site(node)
        for redirect in outputs:
            is_shell = argv[0].text.rpartition("/")[2] in _SHELL_NAMES
            if is_shell and any(socket in self.source(redirect) for socket in _SOCKETS):
                reply = self.recorder.read(self._target(redirect), self.site(redirect), ">&")
                self.runner.run_code(reply, Syntax.SHELL, site, argv[0].text)
        if output := builtins.run(self, argv, stdin, site):
            return output
        return self.runner.run_command(argv, stdin, site, True, self.session.folder)

    def _target(self, redirect: Node) -> Value:
        node = redirect.child_by_field_name("destination")
        target = words.word(self, node) if node else NOTHING
        if "&" in self._operator(redirect) and target.text.isdecimal():
            return self.session.descriptors.get(target.text, Value("/dev/null"))
        return target if target.ref == PIPE else within(self.session.folder, target)

    def _operator(self, redirect: Node) -> str:
        node = redirect.child_by_field_name("destination")
        return self.text[redirect.start_byte : (node or redirect).start_byte].strip()

    def _input(self, redirect: Node) -> Value | None:
        kind = redirect.type
        if kind == "heredoc_redirect":
            return self._document(redirect)
        if kind == "herestring_redirect":
            return words.word(self, redirect.named_children[-1])
        operator = self._operator(redirect)
        if "<" not in operator:
            return None
        target = self._target(redirect)
        if operator.endswith("<>"):
            self.session.descriptors[operator[:-2]] = target
        if target.ref == PIPE:
            return target.worded(target.text)
        return self.recorder.read(target, self.site(redirect), "<")

    def _document(self, redirect: Node) -> Value:
        parts = {child.type: child for child in redirect.named_children}
        body, start = parts.get("heredoc_body"), parts.get("heredoc_start")
        if body is None or start is None:
            return NOTHING
        first = self.text.rfind("\n", 0, body.start_byte) + 1
        if self.source(start)[0] in "'\"\\":
            return self.origin.filled(Value(self.text[first : body.end_byte]))
        return words.quoted(self, body, first, body.end_byte)

    def _output(self, node: Node, redirect: Node, output: Value) -> Value:
        operator, target = self._operator(redirect), self._target(redirect)
        if operator.startswith("2"):
            return output
        last = redirect.child_by_field_name("destination") or redirect
        start = node.start_byte if node.type == "command" else redirect.start_byte
        site = Site(self.origin, min(start, redirect.start_byte), last.end_byte)
        via = ">>" if ">>" in operator else ">"
        self.recorder.write(target, output, site, via, append=via == ">>")
        return NOTHING


def _together(outputs: list[Value]) -> Value:
    said = [output for output in outputs if output is not NOTHING]
    return concat(said, "\n") if said else NOTHING
