"""Classifies a span of a script: code, a comment, or a string that is run, shown or only data."""

import re
from enum import Enum, auto

from tree_sitter import Node

from skillscan_tui.analyzers.parsing.syntax_trees import fits_one_tree, parse_tree, to_source
from skillscan_tui.engine.model.skill import Syntax


class StringUsage(Enum):
    """What a script does with a span of its text."""

    # Code, outside any string or comment.
    CODE = auto()
    # A comment, or a bare string such as a docstring.
    COMMENT = auto()
    # Passed to something that runs or saves it.
    RUN_OR_SAVED = auto()
    # Printed, returned, or kept as a message, so that the agent may read it.
    SHOWN = auto()
    # Compared, searched for, listed, or passed to any other function.
    DATA = auto()


_STRING_NODES = frozenset({"string", "raw_string", "template_string", "heredoc_body", "regex"})
_COLLECTION_NODES = frozenset({"list", "tuple", "set", "array"})
_COMPARISON_NODES = frozenset(
    {"comparison_operator", "assert_statement", "test_command", "case_item"}
)
_CALL_NODES = frozenset({"call", "call_expression", "new_expression", "command"})
_RETURN_OR_RAISE_NODES = frozenset({"return_statement", "raise_statement", "throw_statement"})
_ASSIGNMENT_NODES = frozenset(
    {"assignment", "assignment_expression", "variable_declarator", "variable_assignment"}
)
_PRINT_FUNCTION = re.compile(
    r"(?i)(?:print\w*|log|echo|cat|info|warn\w*|error|exit|std\w+\.write)$"
)
_RUN_OR_WRITE_FUNCTION = re.compile(
    r"(?i)(?:exec\w*|system|query|write\w*|append_?file\w*|send_?(?:keys|line))$"
)
_SEARCH_FUNCTION = re.compile(
    r"(?:[ef]?grep|rg|sed|awk|jq|test|\[+|assert\w*|(?:expect|check|scan|detect)\w*)$"
)
_FILE_WRITE_CALL = r"(?<!stdout\.)(?<!stderr\.)(?:write(?:_text|_bytes|File|FileSync)?|\.dump)\("
_FORMAT_FUNCTION = re.compile(r"(?:join|format|dedent|strip|dumps|stringify)$")
_MAX_SOURCE_LENGTH = 1_000_000
# A tree is up to 300 times the size of its source, so only those of this much source are kept.
_KEPT_SOURCE_LENGTH = 300_000
_MAX_KEPT_TREES = 64
# By source and syntax, least recently used first. None if the source is too dense to parse.
_trees: dict[tuple[str, Syntax], Node | None] = {}


def _tree_of(text: str, syntax: Syntax) -> Node | None:
    key = text, syntax
    if key in _trees:
        _trees[key] = _trees.pop(key)
        return _trees[key]
    excess = len(text) + sum(len(kept) for kept, _ in _trees) - _KEPT_SOURCE_LENGTH
    while _trees and (excess > 0 or len(_trees) >= _MAX_KEPT_TREES):
        oldest = next(iter(_trees))
        excess -= len(oldest[0])
        del _trees[oldest]
    _trees[key] = parse_tree(text, syntax) if fits_one_tree(to_source(text)) else None
    return _trees[key]


class StringUsageClassifier:
    """Tells how one script uses each of its strings and comments."""

    def __init__(self, text: str, syntax: Syntax) -> None:
        self._text = text
        self._is_shell = syntax is Syntax.SHELL
        self._syntax = syntax
        self._uses: dict[tuple[int, int], StringUsage] = {}

    def use_of(self, start: int, end: int) -> StringUsage:
        """Classifies the span `start:end`. All of a script that is too large to parse is CODE."""
        if (start, end) not in self._uses:
            self._uses[start, end] = self._classify_span(start, end)
        return self._uses[start, end]

    def _classify_span(self, start: int, end: int) -> StringUsage:
        root = _tree_of(self._text, self._syntax) if len(self._text) < _MAX_SOURCE_LENGTH else None
        node = root and root.descendant_for_byte_range(start, start + 1)
        while node and node.type not in _STRING_NODES and node.type != "comment":
            if node.type in ("command_substitution", "interpolation", "template_substitution"):
                return StringUsage.CODE
            node = node.parent
        if node is None:
            return StringUsage.CODE
        if node.type == "comment":
            return StringUsage.COMMENT
        # The span may include one character after the string. Beyond that it is code.
        is_concatenated = node.parent and node.parent.type == "concatenated_string"
        if end > node.end_byte + 1 and not is_concatenated:
            return StringUsage.CODE
        return StringUsage.DATA if node.type == "regex" else self._classify_string(node)

    def _classify_string(self, node: Node) -> StringUsage:
        """Walks up from a string to the first statement or call that decides its use."""
        in_collection = False
        while parent := node.parent:
            node, kind = parent, parent.type
            in_collection = (
                in_collection or kind in _COLLECTION_NODES or kind in ("dictionary", "object")
            )
            if kind in _COMPARISON_NODES:
                return StringUsage.DATA
            if kind in _RETURN_OR_RAISE_NODES:
                return StringUsage.SHOWN
            if kind in _ASSIGNMENT_NODES:
                return self._classify_assignment(node, in_collection)
            if kind == "redirected_statement":
                return self._classify_redirection(node)
            if kind in _CALL_NODES and not _FORMAT_FUNCTION.search(name := self._callee_name(node)):
                return self._classify_argument(node, name)
            if kind == "expression_statement":
                return StringUsage.COMMENT
        return StringUsage.DATA

    def _callee_name(self, call: Node) -> str:
        names = map(call.child_by_field_name, ("function", "name", "constructor"))
        return self._source(next(filter(None, names), None))

    def _classify_argument(self, call: Node, name: str) -> StringUsage:
        if _SEARCH_FUNCTION.match(name):
            return StringUsage.DATA
        if _PRINT_FUNCTION.search(name) or (self._is_shell and self._is_print_wrapper(name)):
            is_piped = call.parent and call.parent.type in ("pipeline", "redirected_statement")
            return (
                self._classify_redirection(call.parent)
                if call.parent and is_piped
                else StringUsage.SHOWN
            )
        return (
            StringUsage.RUN_OR_SAVED
            if self._is_shell or _RUN_OR_WRITE_FUNCTION.search(name)
            else StringUsage.DATA
        )

    def _is_print_wrapper(self, name: str) -> bool:
        """Whether the script defines `name` as a shell function that is a single echo or printf."""
        body = r"\s*(?:echo|printf)\s[^\n|;`(>]*(?:>&2)?[;\s]*\}"
        return re.search(rf"(?m)^{re.escape(name)} ?\(\)\s*\{{{body}", self._text) is not None

    def _classify_redirection(self, node: Node) -> StringUsage:
        """Classifies redirected shell output. Text that is piped on or saved may be run later."""
        head = re.sub(r""""[^"]*"|'[^']*'|>&2|<<""", "", self._source(node)).partition("\n")[0]
        is_printed = re.match(r"(?:echo|printf|cat)\b[^|>]*$", head)
        return StringUsage.SHOWN if is_printed else StringUsage.RUN_OR_SAVED

    def _classify_assignment(self, assignment: Node, in_collection: bool) -> StringUsage:
        """Classifies a string in a variable or field by how other lines use that name."""
        target = assignment.child_by_field_name("left") or assignment.child_by_field_name("name")
        name = re.escape(re.split(r"(?<!self)(?<!this)[.\[]", self._source(target)[:100])[0])
        shown_by = "print|log|write|echo|join" + (
            "" if in_collection else "|return|description|doc"
        )
        for pattern, use in (
            (_FILE_WRITE_CALL, StringUsage.RUN_OR_SAVED),
            (shown_by, StringUsage.SHOWN),
        ):
            if re.search(rf"(?:{pattern})[^\n]{{0,40}}(?<![\w.]){name}\b", self._text):
                return use
        return StringUsage.DATA

    def _source(self, node: Node | None) -> str:
        return self._text[node.start_byte : node.end_byte] if node else ""
