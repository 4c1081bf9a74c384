"""Parses a baseline's YAML into plain data, and tells where its values and comments are.

Every scalar stays text, so that `id: NO` or a fingerprint of digits means what it says.
"""

from collections.abc import Iterable, Mapping
from copy import copy
from typing import Any, NamedTuple

import yaml
from yaml.composer import Composer
from yaml.resolver import BaseResolver

_MAX_DEPTH = 16
# How many characters and nodes aliases may repeat, on top of twice the file's length.
_ALIAS_ALLOWANCE = 1_000_000
_NULLS = frozenset({"", "~", "null", "Null", "NULL"})


class BaselineError(Exception):
    """An error in a baseline's text. The message is "LINE: cause"."""

    def __init__(self, line: int, cause: str) -> None:
        super().__init__(f"{line}: {cause}")


class YamlComment(NamedTuple):
    # From the "#" on, with the spaces before it.
    text: str
    # True if it follows a key or a value on its line.
    inline: bool


class YamlSource:
    """One parsed YAML document. Raises BaselineError for invalid or oversized YAML."""

    def __init__(self, text: str) -> None:
        # Python and YAML agree on line breaks, apart from characters that YAML rejects.
        self.lines = text.splitlines(keepends=True)
        try:
            composer = _BoundedComposer(text)
            # None if the text has only comments.
            self.root = composer.get_single_node()
        except yaml.MarkedYAMLError as error:
            mark = error.problem_mark or error.context_mark
            line = min(mark.line + 1, len(self.lines)) if mark else 1
            cause = ", ".join(filter(None, (error.context, error.problem)))
            raise BaselineError(line, f"not valid YAML: {cause}") from error
        except (yaml.YAMLError, UnicodeError) as error:
            found = yaml.reader.Reader.NON_PRINTABLE.search(text)
            line = text.count("\n", 0, found.start() if found else 0) + 1
            raise BaselineError(line, "not valid YAML: it holds a control character") from error
        data = _to_data(self.root) if self.root else ""
        self.data: Any = {} if data == "" else data
        # By index into `lines`.
        self.comments = _find_comments(self.lines, composer.scalars) if "#" in text else {}

    def locate(self, *path: str | int) -> tuple[int, Any]:
        """The line number and node at a path of keys and indexes, or as far along as it exists."""
        node = self.root
        line = _line_number(node) if node else 1
        for step in path:
            if isinstance(node, yaml.SequenceNode) and isinstance(step, int):
                node = node.value[step]
                line = _line_number(node)
            elif isinstance(node, yaml.MappingNode):
                pairs = ((_line_number(k), value) for k, value in node.value if k.value == step)
                line, node = next(pairs, (line, None))
        return line, node


class _BoundedComposer(Composer, BaseResolver):
    """PyYAML's composer, with limits on nesting and aliases, and with `<<` keys merged."""

    def __init__(self, text: str) -> None:
        Composer.__init__(self)
        BaseResolver.__init__(self)
        # Only the parser is in C. The C composer has no limits, and deep nesting crashes it.
        parser: Any = getattr(yaml, "CBaseLoader", yaml.BaseLoader)(text)
        self.check_event = parser.check_event
        self.peek_event = parser.peek_event
        self.get_event = parser.get_event
        self.scalars: list[yaml.ScalarNode] = []
        self._depth = 0
        # The characters and nodes read so far, with aliases expanded.
        self._size = 0
        self._alias_budget = 2 * len(text) + _ALIAS_ALLOWANCE
        # Each anchor's node and size.
        self._anchored: dict[str, tuple[Any, int]] = {}

    def compose_node(self, parent: Any, index: Any) -> Any:
        event, size_before = self.peek_event(), self._size
        _check_depth(event, self._depth)
        if isinstance(event, yaml.AliasEvent):
            return self._compose_alias(self.get_event())
        if event.anchor:
            # YAML lets an anchor be defined again, which PyYAML would reject.
            self.anchors.clear()
        self._depth += 1
        node = super().compose_node(parent, index)
        self._depth -= 1
        self._size += 1
        if isinstance(node, yaml.ScalarNode):
            self._size += len(node.value)
            self.scalars.append(node)
        elif isinstance(node, yaml.MappingNode):
            _merge_keys(node)
        if event.anchor:
            self._anchored[event.anchor] = node, self._size - size_before
        return node

    def _compose_alias(self, event: Any) -> Any:
        if event.anchor not in self._anchored:
            cause = f"*{event.anchor} names no anchor; if it is a glob, put it in quotes"
            raise BaselineError(_line_number(event), cause)
        node, size = self._anchored[event.anchor]
        self._size += size
        self._alias_budget -= size
        if self._alias_budget < 0:
            raise BaselineError(_line_number(event), "its aliases repeat too much")
        # Errors and comments belong where the alias is, not where its anchor is.
        node = copy(node)
        node.start_mark, node.end_mark = event.start_mark, event.end_mark
        return node


def _line_number(node_or_event: Any) -> int:
    return int(node_or_event.start_mark.line) + 1


def _check_depth(node_or_event: Any, depth: int) -> None:
    if depth > _MAX_DEPTH:
        raise BaselineError(_line_number(node_or_event), f"nested more than {_MAX_DEPTH} deep")


def _merge_keys(mapping: yaml.MappingNode) -> None:
    """Replace each `<<` key with the pairs that it stands for, and reject a repeated key."""
    merged: dict[str, tuple[yaml.Node, yaml.Node]] = {}
    explicit = {}
    for key, value in mapping.value:
        if not isinstance(key, yaml.ScalarNode):
            raise BaselineError(_line_number(key), "a key must be text")
        if key.value in explicit:
            raise BaselineError(_line_number(key), f"{key.value[:40]!r} is given twice")
        if key.value == "<<" and isinstance(value, yaml.MappingNode):
            merged |= {pair[0].value: pair for pair in value.value}
        else:
            explicit[key.value] = key, value
    if len(explicit) < len(mapping.value):
        mapping.value = list((merged | explicit).values())


def _to_data(node: yaml.Node, depth: int = 0) -> object:
    """Dicts, lists and strings. Tags are ignored, and null is the empty string."""
    if isinstance(node, yaml.ScalarNode):
        return "" if not node.style and node.value in _NULLS else node.value
    # Aliases can nest deeper than the text does.
    _check_depth(node, depth)
    if isinstance(node, yaml.SequenceNode):
        return [_to_data(item, depth + 1) for item in node.value]
    return {key.value: _to_data(value, depth + 1) for key, value in node.value}


def _find_comments(lines: list[str], scalars: Iterable[Any]) -> Mapping[int, YamlComment]:
    """The comments by line index. The parser skips them, but any "#" outside a scalar is one."""
    scalar_ends = {}
    for scalar in scalars:
        start, end = scalar.start_mark, scalar.end_mark
        # A comment may follow the `|` or `>` that opens a block scalar.
        for index in range(start.line + (scalar.style in ("|", ">")), end.line):
            scalar_ends[index] = len(lines[index])
        scalar_ends[end.line] = end.column
    comments = {}
    for index, line in enumerate(lines):
        if (column := line.find("#", scalar_ends.get(index, 0))) >= 0:
            before = line[:column].rstrip(" \t")
            text = line[len(before) :].splitlines()[0]
            comments[index] = YamlComment(text, inline=bool(before.strip(" -")))
    return comments
