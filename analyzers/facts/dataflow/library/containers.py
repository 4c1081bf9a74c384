"""Follows what libraries do to lists and mappings."""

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
    mix,
    number,
    sequence,
    taints_of,
)
from skillscan_tui.analyzers.facts.model import UNKNOWN, FactKind


def copy(call: LibraryCall) -> Value:
    """`dict(x)`, `x.copy()` and `Object.assign(x, y)`."""
    sources = [call.receiver, *call.arguments, Value(fields=call.keywords)]
    if call.receiver.items is not None:
        return sequence(list(call.receiver.items))
    return merge(sources)


def merge(sources: Sequence[Value]) -> Value:
    fields = {key: value for source in sources for key, value in (source.fields or {}).items()}
    ref = ENVIRON if any(source.ref == ENVIRON for source in sources) else ""
    return Value(taints=taints_of(sources), fields=fields, ref=ref)


def mapping_view(call: LibraryCall) -> Value:
    """The keys, values or pairs of a mapping."""
    mapping = call.arguments[0] if call.arguments else call.receiver
    call.recorder.mark_environment_read(mapping)
    if not mapping.fields or mapping.ref == ENVIRON:
        return mix((mapping,))
    keys, values = [Value(key) for key in mapping.fields], list(mapping.fields.values())
    pairs = [sequence([key, value]) for key, value in zip(keys, values, strict=True)]
    return sequence({"keys": keys, "values": values}.get(call.method, pairs))


def enumerate_items(call: LibraryCall) -> Value:
    given = call.argument(0)
    pairs = [sequence([number(index), item]) for index, item in enumerate(elements(given))]
    return (
        sequence(pairs)
        if given.items or given.is_known
        else many(sequence([NOTHING, *elements(given)]))
    )


def get_item(call: LibraryCall) -> Value:
    found = call.evaluator.get_member(call.receiver, call.argument(0), call.site, call.frame)
    return either([*call.arguments[1:2], found])


def add_items(call: LibraryCall) -> Value:
    """A method that adds to its receiver. The evaluator stores the result back."""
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
    given = call.argument(0)
    call.recorder.mark_environment_read(given)
    return given.with_text(_json_outline(given, 4) if given.fields or given.items else given.text)


def _json_outline(value: Value, depth: int) -> str:
    """Roughly as JSON, so that rules can tell what is written or sent."""
    if depth and value.fields:
        pairs = list(value.fields.items())[:8]
        return "{" + ", ".join(f'"{k}": {_json_outline(v, depth - 1)}' for k, v in pairs) + "}"
    if depth and value.items:
        return "[" + ", ".join(_json_outline(item, depth - 1) for item in value.items[:8]) + "]"
    return f'"{value.text[:300]}"'


def parse_json(call: LibraryCall) -> Value:
    given = call.argument(0)
    is_file = given.text == UNKNOWN and [t.source.kind for t in given.taints] == [FactKind.READ]
    return Value(taints=given.taints, ref=CONFIG) if is_file else from_json(given)


def from_json(given: Value) -> Value:
    def lifted(data: object) -> Value:
        if isinstance(data, dict):
            return Value(taints=given.taints, fields={k: lifted(v) for k, v in data.items()})
        if isinstance(data, list):
            return Value(taints=given.taints, items=[lifted(item) for item in data[:MAX_ITEMS]])
        return given.with_text(data if isinstance(data, str) else UNKNOWN)

    try:
        return lifted(json.loads(given.text)) if given.is_known else mix((given,))
    except ValueError:
        return mix((given,))
