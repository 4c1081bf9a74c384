"""What a script does with a comment or a string, by its syntax tree."""

import re
from enum import Enum, auto

from tree_sitter import Node

from skillscan_tui.analyzers.parsing.syntax import parse
from skillscan_tui.engine.model.skill import Syntax


class Use(Enum):
    # The span is code, and not text within code.
    CODE = auto()
    COMMENT = auto()
    # Handed to something that runs or saves it.
    RUN = auto()
    # Printed, returned, or kept as a message, so that the agent may read it.
    SHOWN = auto()
    # Compared, searched for, listed, or given to some other function.
    DATA = auto()


_STRINGS = frozenset({"string", "raw_string", "template_string", "heredoc_body", "regex"})
_COLLECTIONS = frozenset({"list", "tuple", "set", "array"})
_COMPARISONS = frozenset({"comparison_operator", "assert_statement", "test_command", "case_item"})
_CALLS = frozenset({"call", "call_expression", "new_expression", "command"})
_SHOWING = frozenset({"return_statement", "raise_statement", "throw_statement"})
_ASSIGNMENTS = frozenset(
    {"assignment", "assignment_expression", "variable_declarator", "variable_assignment"}
)
_SHOWS = re.compile(r"(?i)(?:print\w*|log|echo|cat|info|warn\w*|error|exit|std\w+\.write)$")
_RUNS = re.compile(r"(?i)(?:exec\w*|system|query|write\w*|append_?file\w*|send_?(?:keys|line))$")
_SEARCHES = re.compile(
    r"(?:[ef]?grep|rg|sed|awk|jq|test|\[+|assert\w*|(?:expect|check|scan|detect)\w*)$"
)
_SAVES = r"(?<!stdout\.)(?<!stderr\.)(?:write(?:_text|_bytes|File|FileSync)?|\.dump)\("
_PASSES_ON = re.compile(r"(?:join|format|dedent|strip|dumps|stringify)$")
_LARGEST_SOURCE = 1_000_000


class Strings:
    """The comments and strings of one piece of code."""

    def __init__(self, text: str, syntax: Syntax) -> None:
        self._text = text
        self._is_shell = syntax is Syntax.SHELL
        self._root = parse(text, syntax) if len(text) < _LARGEST_SOURCE else None

    def use_of(self, start: int, end: int) -> Use:
        node = self._root and self._root.descendant_for_byte_range(start, start + 1)
        while node and node.type not in _STRINGS and node.type != "comment":
            if node.type in ("command_substitution", "interpolation", "template_substitution"):
                return Use.CODE
            node = node.parent
        if node is None:
            return Use.CODE
        if node.type == "comment":
            return Use.COMMENT
        # A match may take in the mark that follows a string, but no more.
        is_continued = node.parent and node.parent.type == "concatenated_string"
        if end > node.end_byte + 1 and not is_continued:
            return Use.CODE
        return Use.DATA if node.type == "regex" else self._use(node)

    def _use(self, node: Node) -> Use:
        is_listed = False
        while parent := node.parent:
            node, kind = parent, parent.type
            is_listed = is_listed or kind in _COLLECTIONS or kind in ("dictionary", "object")
            if kind in _COMPARISONS:
                return Use.DATA
            if kind in _SHOWING:
                return Use.SHOWN
            if kind in _ASSIGNMENTS:
                return self._of_variable(node, is_listed)
            if kind == "redirected_statement":
                return self._of_redirection(node)
            if kind in _CALLS and not _PASSES_ON.search(name := self._callee(node)):
                return self._of_call(node, name)
            if kind == "expression_statement":
                return Use.COMMENT
        return Use.DATA

    def _callee(self, call: Node) -> str:
        names = map(call.child_by_field_name, ("function", "name", "constructor"))
        return self._source(next(filter(None, names), None))

    def _of_call(self, call: Node, name: str) -> Use:
        if _SEARCHES.match(name):
            return Use.DATA
        if _SHOWS.search(name) or (self._is_shell and self._only_prints(name)):
            is_piped = call.parent and call.parent.type in ("pipeline", "redirected_statement")
            return self._of_redirection(call.parent) if call.parent and is_piped else Use.SHOWN
        return Use.RUN if self._is_shell or _RUNS.search(name) else Use.DATA

    def _only_prints(self, name: str) -> bool:
        """Whether the script defines the function, as one command that prints."""
        body = r"\s*(?:echo|printf)\s[^\n|;`(>]*(?:>&2)?[;\s]*\}"
        return re.search(rf"(?m)^{re.escape(name)} ?\(\)\s*\{{{body}", self._text) is not None

    def _of_redirection(self, node: Node) -> Use:
        """What a shell pipes on, or saves to a file, may be run."""
        head = re.sub(r""""[^"]*"|'[^']*'|>&2|<<""", "", self._source(node)).partition("\n")[0]
        is_printed = re.match(r"(?:echo|printf|cat)\b[^|>]*$", head)
        return Use.SHOWN if is_printed else Use.RUN

    def _of_variable(self, assignment: Node, is_listed: bool) -> Use:
        """A string in a variable or a field is used as the lines that name it use it."""
        target = assignment.child_by_field_name("left") or assignment.child_by_field_name("name")
        name = re.escape(re.split(r"(?<!self)(?<!this)[.\[]", self._source(target)[:100])[0])
        shows = "print|log|write|echo|join" + ("" if is_listed else "|return|description|doc")
        for verbs, use in ((_SAVES, Use.RUN), (shows, Use.SHOWN)):
            if re.search(rf"(?:{verbs})[^\n]{{0,40}}(?<![\w.]){name}\b", self._text):
                return use
        return Use.DATA

    def _source(self, node: Node | None) -> str:
        return self._text[node.start_byte : node.end_byte] if node else ""
