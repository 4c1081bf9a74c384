"""Call handlers for lists, mappings and JSON."""

import json
from collections.abc import Sequence

from skillscan_tui.analyzers.facts.dataflow.library.call import LibraryCall
from skillscan_tui.analyzers.facts.dataflow.values import (
    CONFIG,
    ENVIRON,
    MAX_ITEMS,
    NOTHING,
    Value,
    either,
    elements,
    many,
    number,
    sequence,
    taints_of,
    unknown_from,
)
from skillscan_tui.analyzers.facts.model import UNKNOWN, FactKind


def copy(call: LibraryCall) -> Value:
    """Models `dict(x)`, `x.copy()` and `Object.assign(x, y)`."""
    sources = [call.receiver, *call.arguments, Value(fields=call.keywords)]
    if call.receiver.items is not None:
        return sequence(list(call.receiver.items))
    return merge(sources)


def merge(sources: Sequence[Value]) -> Value:
    """Merges mappings. Later keys win."""
    fields = {key: value for source in sources for key, value in (source.fields or {}).items()}
    ref = ENVIRON if any(source.ref == ENVIRON for source in sources) else ""
    return Value(taints=taints_of(sources), fields=fields, ref=ref)


def mapping_view(call: LibraryCall) -> Value:
    """Models `keys`, `values`, `items` and `Object.entries`."""
    mapping = call.arguments[0] if call.arguments else call.receiver
    call.recorder.mark_environment_read(mapping)
    if not mapping.fields or mapping.ref == ENVIRON:
        return unknown_from((mapping,))
    keys, values = [Value(key) for key in mapping.fields], list(mapping.fields.values())
    pairs = [sequence([key, value]) for key, value in zip(keys, values, strict=True)]
    return sequence({"keys": keys, "values": values}.get(call.method, pairs))


def enumerate_items(call: LibraryCall) -> Value:
    iterable = call.argument(0)
    pairs = [sequence([number(index), item]) for index, item in enumerate(elements(iterable))]
    if iterable.items or iterable.is_known:
        return sequence(pairs)
    return many(sequence([NOTHING, *elements(iterable)]))


def get_item(call: LibraryCall) -> Value:
    """Models `x.get(key, default)` and `x.pop(key)`."""
    found = call.evaluator.get_member(call.receiver, call.argument(0), call.site, call.frame)
    return either([*call.arguments[1:2], found])


def add_items(call: LibraryCall) -> Value:
    """Models a method that adds to its receiver. `evaluate_call` stores the result back."""
    container, added = call.receiver, call.unknown_result()
    if container.items is not None and len(container.items) < MAX_ITEMS:
        spread = call.method == "extend"
        container.items += elements(call.argument(0)) if spread else call.arguments
    elif container.fields is not None and call.method == "update":
        container.fields.update(copy(call).fields or {})
    if container.items is None and container.fields is None:
        return container.with_taints(added.taints)
    container.add_taints_from(added)
    return container


def serialise(call: LibraryCall) -> Value:
    """Models `str`, `repr`, `json.dumps` and `JSON.stringify`."""
    value = call.argument(0)
    call.recorder.mark_environment_read(value)
    return value.with_text(_json_outline(value, 4) if value.fields or value.items else value.text)


def _json_outline(value: Value, depth: int) -> str:
    """An abridged JSON rendering, so that rules can match what is written or sent."""
    if depth and value.fields:
        pairs = list(value.fields.items())[:8]
        return "{" + ", ".join(f'"{k}": {_json_outline(v, depth - 1)}' for k, v in pairs) + "}"
    if depth and value.items:
        return "[" + ", ".join(_json_outline(item, depth - 1) for item in value.items[:8]) + "]"
    return f'"{value.text[:300]}"'


def parse_json(call: LibraryCall) -> Value:
    """Models JSON, YAML and TOML parsers. The unknown content of a file becomes a CONFIG."""
    source = call.argument(0)
    is_file = source.text == UNKNOWN and [t.source.kind for t in source.taints] == [FactKind.READ]
    return Value(taints=source.taints, ref=CONFIG) if is_file else from_json(source)


def from_json(source: Value) -> Value:
    """Converts constant JSON text to a value in which every part has the text's taints."""

    def convert(data: object) -> Value:
        if isinstance(data, dict):
            return Value(taints=source.taints, fields={k: convert(v) for k, v in data.items()})
        if isinstance(data, list):
            return Value(taints=source.taints, items=[convert(item) for item in data[:MAX_ITEMS]])
        return source.with_text(data if isinstance(data, str) else UNKNOWN)

    try:
        return convert(json.loads(source.text)) if source.is_known else unknown_from((source,))
    except ValueError:
        return unknown_from((source,))
