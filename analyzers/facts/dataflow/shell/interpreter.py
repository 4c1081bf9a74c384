"""Interprets shell statements, pipes and redirections, along every branch."""

from collections.abc import Sequence

from tree_sitter import Node

from skillscan_tui.analyzers.facts.dataflow.paths import resolve_path
from skillscan_tui.analyzers.facts.dataflow.shell import builtins, words
from skillscan_tui.analyzers.facts.dataflow.shell.command import PIPE
from skillscan_tui.analyzers.facts.dataflow.shell.script import ShellScript
from skillscan_tui.analyzers.facts.dataflow.sites import Site
from skillscan_tui.analyzers.facts.dataflow.values import (
    NOTHING,
    Value,
    concat,
    literal_value,
    unknown_from,
)
from skillscan_tui.engine.model.skill import Syntax

_BRANCHING_NODES = frozenset({"if_statement", "case_statement", "while_statement"})
_WORD_NODES = frozenset({"string", "simple_expansion", "expansion", "command_substitution"})
_SKIPPED_NODES = frozenset({"comment", "word", "raw_string", "number"})
_REDIRECT_NODES = frozenset({"file_redirect", "heredoc_redirect", "herestring_redirect"})
_SOCKET_DEVICES = ("/dev/tcp/", "/dev/udp/")
_SHELL_NAMES = ("sh", "bash", "zsh")


class ShellInterpreter(ShellScript):
    """Walks the syntax tree of a shell script. Statements return their standard output."""

    def run(self, root: Node, stdin: Value) -> Value:
        """Analyzes the whole script and returns its standard output."""
        outputs = []
        for node in root.named_children if root.type == "program" else [root]:
            try:
                outputs.append(self.run_statement(node, stdin))
            except RecursionError:
                self.recorder.record_too_deep(self.origin.file)
        return _join_outputs(outputs)

    def run_statement(self, node: Node, stdin: Value, redirects: Sequence[Node] = ()) -> Value:
        # The parser attaches the last command's redirects to the whole pipeline or list, so they
        # are passed down in `redirects`.
        kind = node.type
        if kind in _SKIPPED_NODES and not redirects:
            return NOTHING
        if kind == "redirected_statement":
            body = node.child_by_field_name("body")
            attached = [child for child in node.named_children if child != body]
            return self.run_statement(body or attached[0], stdin, [*attached, *redirects])
        if kind in ("pipeline", "list"):
            return self._run_chain(node, stdin, redirects)
        if kind == "command" or redirects:
            return self._run_redirected(node, stdin, redirects)
        return self._run_compound(node, stdin)

    def _run_compound(self, node: Node, stdin: Value) -> Value:
        """Analyzes any node other than a command, a pipeline or a list."""
        kind = node.type
        if kind in _SKIPPED_NODES:
            return NOTHING
        if kind in _WORD_NODES:
            words.expand_word(self, node)
        elif kind == "variable_assignment":
            builtins.assign(self, node)
        elif kind == "declaration_command":
            return builtins.declare(self, node)
        elif kind == "function_definition":
            builtins.define_function(self, node)
        elif kind == "for_statement":
            return builtins.run_for_loop(self, node, stdin)
        elif kind == "subshell":
            return self.run_subshell(node, stdin)
        else:
            self.session.branch_depth += kind in _BRANCHING_NODES
            output = _join_outputs(
                [self.run_statement(child, stdin) for child in node.named_children]
            )
            self.session.branch_depth -= kind in _BRANCHING_NODES
            return output
        return NOTHING

    def run_subshell(self, node: Node, stdin: Value | None = None) -> Value:
        folder, stdin = self.session.folder, stdin or self.runtime.process.stdin
        home = self.session.variables.get("HOME")
        outputs = [
            self._redirect_input(child) or NOTHING
            if child.type == "file_redirect"
            else self.run_statement(child, stdin)
            for child in node.named_children
        ]
        self.session.folder = folder
        self.session.restore({"HOME": home})
        return _join_outputs(outputs)

    def _run_chain(self, node: Node, stdin: Value, redirects: Sequence[Node]) -> Value:
        """Analyzes a pipeline or a list. `a && b && c` nests to the left, and is flattened."""
        is_pipe, commands = node.type == "pipeline", node.named_children[::-1]
        while not is_pipe and commands[-1].type == "list":
            commands += commands.pop().named_children[::-1]
        outputs, home = [], self.session.variables.get("HOME")
        for command in reversed([command for command in commands if command.type != "comment"]):
            outputs.append(
                self.run_statement(command, stdin, redirects if command is commands[0] else ())
            )
            if is_pipe:
                stdin = Value() if outputs[-1] is NOTHING else outputs[-1]
        # A command in a chain may not run, so its change to HOME is not trusted.
        if self.session.variables.get("HOME") is not home:
            self.session.restore({"HOME": None})
        return outputs[-1] if is_pipe else _join_outputs(outputs)

    def _run_redirected(self, node: Node, stdin: Value, redirects: Sequence[Node]) -> Value:
        """Analyzes a command or compound statement with its input and output redirects."""
        word_nodes: list[Node] = []
        after_heredoc: list[Node] = []
        pending = list(redirects)
        is_command = node.type == "command"
        for child in node.named_children if is_command else ():
            kind = child.type
            if kind == "variable_assignment":
                builtins.assign_for_command(self, child)
            elif kind in _REDIRECT_NODES:
                pending.append(child)
            else:
                word_nodes.append(child.children[0] if kind == "command_name" else child)
        output_redirects = []
        for redirect in pending:
            if redirect.type == "heredoc_redirect":
                children = [c for c in redirect.named_children if not c.type.startswith("heredoc_")]
                pending += (c for c in children if c.type.endswith("_redirect"))
                after_heredoc += (c for c in children if c.type in ("pipeline", "command", "list"))
            # The parser treats the arguments after a redirect as further destinations.
            word_nodes += redirect.children_by_field_name("destination")[1:]
            if redirected_input := self._redirect_input(redirect):
                stdin = redirected_input
            elif redirect.type == "file_redirect":
                output_redirects.append(redirect)
        if is_command:
            output = self._run_command(node, word_nodes, stdin, output_redirects)
        else:
            output = self._run_compound(node, stdin)
        for redirect in output_redirects:
            output = self._redirect_output(node, redirect, output)
        for following in after_heredoc:
            output = self.run_statement(
                following, output if following.type == "pipeline" else NOTHING
            )
        return output

    def _run_command(
        self, node: Node, word_nodes: list[Node], stdin: Value, output_redirects: list[Node]
    ) -> Value:
        argv: list[Value] = []
        for child in word_nodes:
            argv += words.expand_fields(self, child)
        if not argv:
            return NOTHING
        site = self.site(node)
        for redirect in output_redirects:
            # A shell whose output goes to a socket is a reverse shell: it runs what the peer sends.
            is_shell = argv[0].text.rpartition("/")[2] in _SHELL_NAMES
            if is_shell and any(socket in self.text_of(redirect) for socket in _SOCKET_DEVICES):
                reply = self.recorder.read(
                    self._redirect_target(redirect), self.site(redirect), ">&"
                )
                self.runtime.run_code(reply, Syntax.SHELL, site, argv[0].text)
        if output := builtins.run(self, argv, stdin, site):
            return output
        return self.runtime.run_command(argv, stdin, site, True, self.session.folder)

    def _redirect_target(self, redirect: Node) -> Value:
        node = redirect.child_by_field_name("destination")
        target = words.expand_word(self, node) if node else NOTHING
        if "&" in self._redirect_operator(redirect) and target.text.isdecimal():
            return self.session.open_descriptors.get(target.text, Value("/dev/null"))
        return target if target.ref == PIPE else resolve_path(self.session.folder, target)

    def _redirect_operator(self, redirect: Node) -> str:
        node = redirect.child_by_field_name("destination")
        return self.text[redirect.start_byte : (node or redirect).start_byte].strip()

    def _redirect_input(self, redirect: Node) -> Value | None:
        """The data that a redirect feeds to standard input, or None for an output redirect."""
        kind = redirect.type
        if kind == "heredoc_redirect":
            return self._here_document(redirect)
        if kind == "herestring_redirect":
            return words.expand_word(self, redirect.named_children[-1])
        operator = self._redirect_operator(redirect)
        if "<" not in operator:
            return None
        target = self._redirect_target(redirect)
        if operator.endswith("<>"):
            self.session.open_descriptors[operator[:-2]] = target
        if target.ref == PIPE:
            return target.with_text(target.text)
        return self.recorder.read(target, self.site(redirect), "<")

    def _here_document(self, redirect: Node) -> Value:
        parts = {child.type: child for child in redirect.named_children}
        body, start = parts.get("heredoc_body"), parts.get("heredoc_start")
        if body is None or start is None:
            return NOTHING
        first = self.text.rfind("\n", 0, body.start_byte) + 1
        if self.text_of(start)[0] in "'\"\\":
            return literal_value(self.text[first : body.end_byte], self.origin)
        return words.expand_quoted(self, body, first, body.end_byte)

    def _redirect_output(self, node: Node, redirect: Node, output: Value) -> Value:
        """Writes `output` to the redirect's target. Returns what is left for standard output."""
        operator, target = self._redirect_operator(redirect), self._redirect_target(redirect)
        is_stderr = operator.startswith("2")
        if is_stderr and "&" in operator:
            return output
        last = redirect.child_by_field_name("destination") or redirect
        start = node.start_byte if node.type == "command" else redirect.start_byte
        site = Site(self.origin, min(start, redirect.start_byte), last.end_byte)
        via = ">>" if ">>" in operator else ">"
        written = unknown_from((output,)) if is_stderr else output
        self.recorder.write(target, written, site, via, append=via == ">>")
        return output if is_stderr else NOTHING


def _join_outputs(outputs: list[Value]) -> Value:
    printed = [output for output in outputs if output is not NOTHING]
    return concat(printed, "\n") if printed else NOTHING
