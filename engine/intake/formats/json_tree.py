"""Parses JSON, JSON Lines, JSONC and JSON5 into a tree that keeps positions and comments.

The JSON libraries report no positions, and drop comments and repeated keys.
"""

import json
import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from skillscan_tui.engine.intake import limits
from skillscan_tui.engine.text.source_map import MappedText

Span = tuple[int, int]

_NUMBER = r"[-+]?(?:0[xX][0-9a-fA-F]++|(?:\d++\.?|\.\d)\d*+(?:[eE][-+]?\d++)?|Infinity|NaN)"
# A long array of numbers is one token, since a data file may hold millions of them.
_TOKEN = re.compile(
    rf"\s*+(?:(?P<numbers>\[(?:\s*+{_NUMBER}\s*+,){{32,}}+\s*+{_NUMBER}\s*+\])|"
    r"""(?P<string>"(?:[^"\\\n]++|\\.)*+"|'(?:[^'\\\n]++|\\.)*+')|(?P<mark>[\[\]{}:,])"""
    rf"|(?P<literal>(?:{_NUMBER}|true|false|null)(?![\w$.]))|(?P<name>[\w$]++)"
    r"|(?P<comment>//[^\n\u2028\u2029]*+|/\*.*?\*/)|(?P<end>\Z)|(?P<invalid>.))",
    re.S,
)
_ESCAPE = re.compile(
    r"""(?P<json>\\u[dD][89abAB][0-9a-fA-F]{2}\\u[dD][c-fC-F][0-9a-fA-F]{2}"""
    r"""|\\u[0-9a-fA-F]{4}|\\["\\/bfnrt])|\\.""",
    re.S,
)


class JsonSyntaxError(Exception):
    """The text is not JSON in any dialect, or exceeds a limit. The message is a short cause."""


@dataclass(slots=True)
class JsonNode:
    """One value, with its span in the source."""

    # "{", "[", "string", "literal", "numbers", or "name" for a key without quotes.
    kind: str
    start: int
    end: int
    # The members of an object, or the items of an array.
    children: Sequence["JsonNode"] = ()
    # For a member of an object: its key's span, and the key without quotes and escapes.
    key_span: Span | None = None
    key: str = ""
    # The comments before or beside it.
    comments: Sequence[Span] = ()

    def get(self, *keys: str) -> "JsonNode | None":
        """Follows keys through nested objects. Of a repeated key, the last counts."""
        member = next((child for child in reversed(self.children) if child.key == keys[0]), None)
        return member.get(*keys[1:]) if member and keys[1:] else member


def parse_json(text: str) -> list[JsonNode]:
    """Returns the top-level values, of which JSON Lines has several. Raises JsonSyntaxError."""
    return _Parser(text).parse()


def escapes_in(text: str, start: int, end: int) -> Iterator[tuple[int, int, str]]:
    """Yields the span and the character of each JSON escape in a span of a string."""
    for escape in _ESCAPE.finditer(text, start, end):
        if escape["json"]:
            yield escape.start(), escape.end(), json.loads(f'"{escape[0]}"')


def add_string_value(out: MappedText, text: str, node: JsonNode) -> None:
    """Appends the value of a string. A lone surrogate becomes U+FFFD."""
    position, end = node.start + 1, node.end - 1
    for first, last, character in escapes_in(text, position, end):
        out.add(text[position:first], position, first)
        out.add("\ufffd" if "\ud800" <= character <= "\udfff" else character, first, last)
        position = last
    out.add(text[position:end], position, end)


def string_value(text: str, node: JsonNode | None) -> str:
    """Returns the value of a string, or "" for anything else."""
    if node is None or node.kind != "string":
        return ""
    if text.find("\\", node.start, node.end) < 0:
        return text[node.start + 1 : node.end - 1]
    add_string_value(value := MappedText(), text, node)
    return value.text


class _Parser:
    def __init__(self, text: str) -> None:
        self._text = text
        self._tokens = _TOKEN.finditer(text)
        self._comments: list[Span] = []
        self._value_count = 0
        # The current token. A mark's kind is the mark itself.
        self._kind, self._span = "", (0, 0)

    def parse(self) -> list[JsonNode]:
        self._advance()
        values = []
        while self._kind != "end":
            values.append(self._value(0))
        if values and self._comments:
            values[-1].comments = (*values[-1].comments, *self._comments)
        return values

    def _advance(self) -> None:
        token = next(self._tokens)
        while (group := token.lastgroup or "") == "comment":
            self._comments.append(token.span(group))
            token = next(self._tokens)
        self._kind = token[group] if group == "mark" else group
        self._span = token.span(group)

    def _take(self, *kinds: str) -> Span:
        """Moves past the current token, which must be of one of these kinds."""
        if self._kind not in kinds:
            line = self._text.count("\n", 0, self._span[0]) + 1
            raise JsonSyntaxError(f"invalid JSON near line {line}")
        span = self._span
        self._advance()
        return span

    def _value(self, depth: int) -> JsonNode:
        self._value_count += 1
        if self._value_count > limits.MAX_JSON_VALUES:
            raise JsonSyntaxError(f"it has over {limits.MAX_JSON_VALUES:,} values")
        comments, self._comments = self._comments, []
        node = JsonNode(self._kind, *self._take("string", "literal", "numbers", "{", "["))
        if node.kind in "{[":
            self._read_children(node, depth + 1)
        if comments:
            node.comments = comments
        return node

    def _read_children(self, node: JsonNode, depth: int) -> None:
        if depth > limits.MAX_JSON_DEPTH:
            raise JsonSyntaxError("it is nested too deeply")
        closing = "}" if node.kind == "{" else "]"
        children = []
        while self._kind != closing:
            children.append(self._member(depth) if node.kind == "{" else self._value(depth))
            if self._kind != ",":
                break
            self._advance()
        node.children, node.end = children, self._take(closing)[1]

    def _member(self, depth: int) -> JsonNode:
        is_quoted = self._kind == "string"
        start, end = span = self._take("string", "name", "literal")
        self._take(":")
        node = self._value(depth)
        node.key_span = span
        node.key = self._text[start + is_quoted : end - is_quoted]
        if "\\" in node.key:
            node.key = string_value(self._text, JsonNode("string", start, end))
        return node
