"""YAML as a tree of text that knows its lines, with nesting and aliases bounded."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any

import yaml

_DEPTH = 16
# Aliases may repeat this many characters and nodes beyond the size of the file.
_SPARE = 1_000_000
_NULLS = frozenset({"", "~", "null", "Null", "NULL"})
_LOADER = getattr(yaml, "CSafeLoader", yaml.SafeLoader)


class MistakeError(Exception):
    def __init__(self, line: int, cause: str) -> None:
        super().__init__(f"{line}: {cause}")


@dataclass(slots=True)
class Node:
    """Scalars stay text, so that `id: NO` or a fingerprint of digits means what it says."""

    value: "str | list[Node] | dict[str, Node]"
    # From 1. A mapping's value has the line of its key.
    line: int
    # With its aliases expanded.
    size: int = 1

    def plain(self) -> object:
        if isinstance(self.value, dict):
            return {key: node.plain() for key, node in self.value.items()}
        return self.value if isinstance(self.value, str) else [node.plain() for node in self.value]


class Outline:
    def __init__(self, text: str) -> None:
        self.root = Node({}, 1)
        # Split as YAML counts them, with their ends.
        self.lines: list[str] = re.findall(r"[^\n\x85\u2028\u2029]*[\n\x85\u2028\u2029]", text)
        # How many lines come before the document's end.
        self.length = len(self.lines)
        # Whether each top-level key starts a line, so that one can be replaced as text.
        self.editable = True
        self._anchors: dict[str, Node] = {}
        self._room = 2 * len(text) + _SPARE
        self._events: Iterator[Any] = yaml.parse(text, _LOADER)
        try:
            self._read()
        except yaml.MarkedYAMLError as error:
            mark = error.problem_mark or error.context_mark
            line = min(mark.line + 1, len(self.lines)) if mark else 1
            raise MistakeError(line, f"not valid YAML: {error.problem}") from error
        except (yaml.YAMLError, UnicodeError) as error:
            found = yaml.reader.Reader.NON_PRINTABLE.search(text)
            line = text.count("\n", 0, found.start() if found else 0) + 1
            raise MistakeError(line, "not valid YAML: it holds a control character") from error

    def _read(self) -> None:
        for event in self._events:
            if isinstance(event, yaml.DocumentStartEvent):
                first = next(self._events)
                self.root = self._node(first, 0)
                self.length = min(next(self._events).start_mark.line, len(self.lines))
                in_block = not getattr(first, "flow_style", False) and not first.start_mark.column
                self.editable = in_block or self.root.value == ""
                break
        for event in self._events:
            if isinstance(event, yaml.DocumentStartEvent):
                raise MistakeError(_line(event), "a second YAML document starts here")

    def _node(self, event: Any, depth: int) -> Node:
        if depth > _DEPTH:
            raise MistakeError(_line(event), f"nested more than {_DEPTH} deep")
        if isinstance(event, yaml.AliasEvent):
            return self._alias(event)
        if isinstance(event, yaml.ScalarEvent):
            text = "" if not event.style and event.value in _NULLS else event.value
            node = Node(text, _line(event), 1 + len(text))
        else:
            children = []
            while not isinstance(child := next(self._events), yaml.CollectionEndEvent):
                children.append(self._node(child, depth + 1))
            value = children if isinstance(event, yaml.SequenceStartEvent) else _paired(children)
            node = Node(value, _line(event), 1 + sum(item.size for item in children))
        if event.anchor:
            self._anchors[event.anchor] = node
        return node

    def _alias(self, event: Any) -> Node:
        if event.anchor not in self._anchors:
            raise MistakeError(_line(event), f"*{event.anchor} names no anchor: quote a glob")
        node = self._anchors[event.anchor]
        self._room -= node.size
        if self._room < 0:
            raise MistakeError(_line(event), "its aliases repeat too much")
        return Node(node.value, _line(event), node.size)


def _line(event: Any) -> int:
    return int(event.start_mark.line) + 1


def _paired(children: list[Node]) -> dict[str, Node]:
    pairs: dict[str, Node] = {}
    merged: dict[str, Node] = {}
    for key, node in zip(children[::2], children[1::2], strict=True):
        if not isinstance(key.value, str):
            raise MistakeError(key.line, "a key must be text")
        if key.value in pairs:
            raise MistakeError(key.line, f"{key.value[:40]!r} is given twice")
        if key.value == "<<" and isinstance(node.value, dict):
            merged |= node.value
        else:
            node.line = key.line
            pairs[key.value] = node
    return merged | pairs
