"""Resolves member accesses, library names and imports to abstract values."""

import posixpath

from skillscan_tui.analyzers.facts.dataflow.interfaces import Evaluator
from skillscan_tui.analyzers.facts.dataflow.library import servers
from skillscan_tui.analyzers.facts.dataflow.library.call import LibraryCall
from skillscan_tui.analyzers.facts.dataflow.library.clients import CLIENT
from skillscan_tui.analyzers.facts.dataflow.library.containers import from_json
from skillscan_tui.analyzers.facts.dataflow.library.tables import library_model
from skillscan_tui.analyzers.facts.dataflow.paths import parent_path
from skillscan_tui.analyzers.facts.dataflow.sites import Site
from skillscan_tui.analyzers.facts.dataflow.values import (
    CONFIG,
    ENVIRON,
    MANY,
    NOTHING,
    OBJECT,
    Frame,
    Value,
    either,
    elements,
    number,
    unknown_from,
)
from skillscan_tui.analyzers.facts.model import UNKNOWN

# Members that are treated as the object itself.
_TRANSPARENT_MEMBERS = frozenset({"__dict__", "default", "stdout", "href", "call"})
# Members that reveal none of the object's data.
_UNTAINTED_MEMBERS = frozenset({"status", "status_code", "statusCode", "ok", "returncode", "size"})


def get_member(evaluator: Evaluator, owner: Value, key: Value, site: Site, frame: Frame) -> Value:
    """The value of `owner.key` or `owner[key]`."""
    if owner is NOTHING and key.text != "constructor":
        return NOTHING
    if found := find_member(evaluator, owner, key, site, frame):
        is_getter = found.function and found.function.function.is_getter
        return evaluator.call_value(found, [], {}, site, frame) if is_getter else found
    name, recorder = key.text, evaluator.runtime.recorder
    if owner.ref == ENVIRON:
        return frame.home if name == "HOME" else recorder.read_variable(key, site, ENVIRON)
    if name in _TRANSPARENT_MEMBERS or owner.ref == CLIENT:
        return owner
    if owner.ref == OBJECT and servers.is_handler_field(owner, name):
        return (
            resolve_library_name(evaluator, f"{servers.REQUEST}.body", owner, site, frame)
            or NOTHING
        )
    if owner.ref == OBJECT or name in _UNTAINTED_MEMBERS:
        return NOTHING
    if owner.items or owner.ref == MANY or (owner.is_known and key.number is not None):
        return _index_into(owner, key)
    if owner.fields and not key.is_known:
        return either([*owner.fields.values(), unknown_from((owner,))])
    if owner.ref == CONFIG or (owner.fields and UNKNOWN in owner.fields and name.isupper()):
        entry = recorder.read_setting(owner, name, site, CONFIG)
        return Value(taints=entry.taints, ref=CONFIG) if entry.taints and owner.ref else entry
    return _path_member(owner, name) if owner.text != UNKNOWN else unknown_from((owner,))


def find_member(
    evaluator: Evaluator, owner: Value, key: Value, site: Site, frame: Frame
) -> Value | None:
    """A member that the code has set or that a library table lists. None for any other."""
    name = key.text
    if owner.fields and name in owner.fields and name != UNKNOWN:
        return owner.fields[name]
    if owner.ref == OBJECT and owner.subject:
        return find_member(evaluator, owner.subject, key, site, frame)
    # JavaScript can reach `Function`, and so eval, as `[].constructor.constructor`.
    if name == "constructor" and not frame.origin.is_python:
        if owner.function or key.hidden or owner.ref in ("Function", "Object"):
            return Value(ref="Function", hidden=key.hidden)
        if owner.items is not None or owner.fields == {} or owner.is_known:
            return Value(ref="Object")
    if not owner.ref:
        return None
    qualified_name = name if owner.ref == "builtins" else f"{owner.ref}.{name}"
    found = resolve_library_name(evaluator, qualified_name, owner, site, frame)
    if found and found.ref and (key.hidden or (owner.hidden and "(" not in owner.ref)):
        found.hidden = True
    return found


def resolve_library_name(
    evaluator: Evaluator, name: str, owner: Value, site: Site, frame: Frame
) -> Value | None:
    """The value of a dotted library name, or None. Reading a property runs its handler."""
    library = library_model(frame.origin.syntax)
    name = library.aliases.get(name, name)
    if name not in library.names:
        return None
    if handler := library.properties.get(name):
        return handler(LibraryCall(evaluator, frame, site, name, owner, [], {}))
    return Value(ref=name, subject=owner if owner.ref else None)


def _index_into(owner: Value, key: Value) -> Value:
    if key.text == "length":
        return NOTHING
    if key.number is None:
        return either(elements(owner)[:64]) if key.text == UNKNOWN else unknown_from((owner,))
    items = elements(owner)
    if -len(items) <= key.number < len(items):
        return items[key.number]
    return items[0] if owner.ref == MANY else unknown_from((owner,))


def _path_member(owner: Value, name: str) -> Value:
    """A member of a path, a URL or a string whose text is at least partly known."""
    if name == "parents":
        parents = [parent_path(owner)]
        for _ in range(4):
            parents.append(parent_path(parents[-1]))
        return Value(items=parents)
    if name == "length" and owner.is_known:
        return number(len(owner.text))
    if name in ("path", "hostname", "host", "origin"):
        return owner
    return parent_path(owner) if name == "parent" else unknown_from((owner,))


def import_module(evaluator: Evaluator, name: str, frame: Frame) -> Value:
    """Resolves an import. A library wins over a same-named file, which could hide its calls."""
    library = library_model(frame.origin.syntax)
    canonical = name.removeprefix("node:")
    canonical = library.aliases.get(canonical, canonical)
    if canonical in library.names:
        return Value(ref=canonical)
    if name.endswith(".json") and not frame.origin.is_python:
        path = posixpath.join(posixpath.dirname(frame.origin.file.path), name)
        return from_json(evaluator.runtime.recorder.bundled_text(path) or NOTHING)
    return evaluator.runtime.load_module(name, frame.origin) or NOTHING


def star_exports(module: Value, frame: Frame) -> dict[str, Value]:
    """The names that `from module import *` binds."""
    if module.fields is not None:
        return dict(module.fields)
    prefix = f"{module.ref}."
    names = (name for name in library_model(frame.origin.syntax).calls if name.startswith(prefix))
    return {name.removeprefix(prefix): Value(ref=name) for name in names}
