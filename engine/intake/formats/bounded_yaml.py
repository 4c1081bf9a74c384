"""Untrusted YAML as plain values, with a bound on its size once aliases are expanded."""

from collections.abc import Iterator
from typing import Any

from skillscan_tui.engine.intake.limits import FRONTMATTER_DEPTH, FRONTMATTER_NODES

_WORDS: dict[str, bool | None] = {
    **dict.fromkeys(("true", "yes", "on"), True),
    **dict.fromkeys(("false", "no", "off"), False),
    **dict.fromkeys(("", "~", "null"), None),
}
# A long string counts as several nodes, or aliases of it could still expand to gigabytes.
_CHARACTERS_A_NODE = 256


class TooLargeError(Exception):
    """The message completes a sentence about the document."""


class BoundedYaml:
    """Builds values from the parser's events, so tags construct nothing.

    The documents given to one instance share their anchors and the bound.
    """

    def __init__(self) -> None:
        self._nodes = 0
        self._deepest = 0
        # Each anchor's value, nodes and height.
        self._anchors: dict[str, tuple[Any, int, int]] = {}

    def mapping(self, source: str) -> dict[str, Any] | None:
        """None unless `source` is one valid mapping."""
        import yaml

        events = yaml.parse(source, getattr(yaml, "CSafeLoader", yaml.SafeLoader))
        nodes = self._nodes
        try:
            value = self._document(events)
        except (yaml.YAMLError, ValueError, KeyError):
            value = None
        except TooLargeError:
            # What is left of the bound still serves the small fields that follow.
            self._nodes = min(self._nodes, nodes + FRONTMATTER_NODES // 100)
            raise
        return value if isinstance(value, dict) else None

    def _document(self, events: Iterator[Any]) -> Any:
        documents = [
            self._node(next(events), events, 0) for e in events if _kind(e) == "DocumentStart"
        ]
        return documents[0] if len(documents) == 1 else None

    def _node(self, event: Any, events: Iterator[Any], depth: int) -> Any:
        if _kind(event) == "Alias":
            value, nodes, height = self._anchors[event.anchor]
            self._count(nodes, depth + height)
            return value
        before, deepest, self._deepest = self._nodes, self._deepest, depth
        self._count(1 + len(getattr(event, "value", "")) // _CHARACTERS_A_NODE, depth)
        if _kind(event) == "Scalar":
            value = event.value if event.style else _WORDS.get(event.value.lower(), event.value)
        elif _kind(event) == "SequenceStart":
            value = [self._node(item, events, depth + 1) for item in _children(events)]
        else:
            value = self._pairs(events, depth + 1)
        if event.anchor:
            self._anchors[event.anchor] = (value, self._nodes - before, self._deepest - depth)
        self._deepest = max(self._deepest, deepest)
        return value

    def _pairs(self, events: Iterator[Any], depth: int) -> dict[str, Any]:
        merged: dict[str, Any] = {}
        own: dict[str, Any] = {}
        for event in _children(events):
            built = self._node(event, events, depth)
            key = event.value if _kind(event) == "Scalar" else str(built)
            value = self._node(next(events), events, depth)
            parts = value if isinstance(value, list) else [value]
            if key == "<<" and all(isinstance(part, dict) for part in parts):
                for part in reversed(parts):
                    merged |= part
            else:
                own[key] = value
        return merged | own

    def _count(self, nodes: int, depth: int) -> None:
        self._nodes += nodes
        self._deepest = max(self._deepest, depth)
        if self._nodes > FRONTMATTER_NODES:
            raise TooLargeError(f"has over {FRONTMATTER_NODES:,} nodes")
        if depth > FRONTMATTER_DEPTH:
            raise TooLargeError(f"is nested over {FRONTMATTER_DEPTH} deep")


def _kind(event: object) -> str:
    return type(event).__name__.removesuffix("Event")


def _children(events: Iterator[Any]) -> Iterator[Any]:
    while not _kind(event := next(events)).endswith("End"):
        yield event
