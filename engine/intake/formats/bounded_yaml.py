"""Parses untrusted YAML into plain values, limiting its size and depth after alias expansion."""

from collections.abc import Iterator
from typing import Any

from skillscan_tui.engine.intake.limits import MAX_FRONTMATTER_DEPTH, MAX_FRONTMATTER_NODES

_KEYWORD_VALUES: dict[str, bool | None] = {
    **dict.fromkeys(("true", "yes", "on"), True),
    **dict.fromkeys(("false", "no", "off"), False),
    **dict.fromkeys(("", "~", "null"), None),
}
# A long string counts as several nodes, or aliases of it could still expand to gigabytes.
_CHARACTERS_PER_NODE = 256


class YamlTooLargeError(Exception):
    """The document exceeds a limit. The message has no subject, as in "has over 10,000 nodes"."""


class BoundedYamlParser:
    """Builds values from the YAML parser's events, so tags never construct objects.

    The documents given to one instance share their anchors and the node limit.
    """

    def __init__(self) -> None:
        self._node_count = 0
        self._deepest = 0
        # For each anchor: its value, its node count and its nesting depth.
        self._anchors: dict[str, tuple[Any, int, int]] = {}

    def parse_mapping(self, source: str) -> dict[str, Any] | None:
        """Parses `source`. Returns None unless it is a single valid YAML mapping."""
        import yaml

        events = yaml.parse(source, getattr(yaml, "CSafeLoader", yaml.SafeLoader))
        nodes_before = self._node_count
        try:
            value = self._build_document(events)
        except (yaml.YAMLError, ValueError, KeyError):
            value = None
        except YamlTooLargeError:
            # Give back most of the node budget, so that small documents parsed later still fit.
            self._node_count = min(self._node_count, nodes_before + MAX_FRONTMATTER_NODES // 100)
            raise
        return value if isinstance(value, dict) else None

    def _build_document(self, events: Iterator[Any]) -> Any:
        documents = [
            self._build_node(next(events), events, 0)
            for e in events
            if _event_kind(e) == "DocumentStart"
        ]
        return documents[0] if len(documents) == 1 else None

    def _build_node(self, event: Any, events: Iterator[Any], depth: int) -> Any:
        if _event_kind(event) == "Alias":
            value, nodes, height = self._anchors[event.anchor]
            self._count_nodes(nodes, depth + height)
            return value
        nodes_before, outer_deepest, self._deepest = self._node_count, self._deepest, depth
        self._count_nodes(1 + len(getattr(event, "value", "")) // _CHARACTERS_PER_NODE, depth)
        if _event_kind(event) == "Scalar":
            value = (
                event.value
                if event.style
                else _KEYWORD_VALUES.get(event.value.lower(), event.value)
            )
        elif _event_kind(event) == "SequenceStart":
            value = [self._build_node(item, events, depth + 1) for item in _child_events(events)]
        else:
            value = self._build_mapping(events, depth + 1)
        if event.anchor:
            self._anchors[event.anchor] = (
                value,
                self._node_count - nodes_before,
                self._deepest - depth,
            )
        self._deepest = max(self._deepest, outer_deepest)
        return value

    def _build_mapping(self, events: Iterator[Any], depth: int) -> dict[str, Any]:
        """Builds a mapping. Its explicit keys override those merged in with "<<"."""
        merged: dict[str, Any] = {}
        explicit: dict[str, Any] = {}
        for event in _child_events(events):
            key_value = self._build_node(event, events, depth)
            key = event.value if _event_kind(event) == "Scalar" else str(key_value)
            value = self._build_node(next(events), events, depth)
            parts = value if isinstance(value, list) else [value]
            if key == "<<" and all(isinstance(part, dict) for part in parts):
                for part in reversed(parts):
                    merged |= part
            else:
                explicit[key] = value
        return merged | explicit

    def _count_nodes(self, nodes: int, depth: int) -> None:
        """Charges nodes to the budget, and raises if the node or depth limit is exceeded."""
        self._node_count += nodes
        self._deepest = max(self._deepest, depth)
        if self._node_count > MAX_FRONTMATTER_NODES:
            raise YamlTooLargeError(f"has over {MAX_FRONTMATTER_NODES:,} nodes")
        if depth > MAX_FRONTMATTER_DEPTH:
            raise YamlTooLargeError(f"is nested over {MAX_FRONTMATTER_DEPTH} deep")


def _event_kind(event: object) -> str:
    return type(event).__name__.removesuffix("Event")


def _child_events(events: Iterator[Any]) -> Iterator[Any]:
    while not _event_kind(event := next(events)).endswith("End"):
        yield event
