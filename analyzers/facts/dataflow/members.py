"""Looks up members, library names and modules."""

import posixpath
from typing import TYPE_CHECKING

from skillscan_tui.analyzers.facts.dataflow.library import servers
from skillscan_tui.analyzers.facts.dataflow.library.clients import CLIENT
from skillscan_tui.analyzers.facts.dataflow.library.containers import from_json
from skillscan_tui.analyzers.facts.dataflow.library.invocation import Invocation
from skillscan_tui.analyzers.facts.dataflow.library.tables import library
from skillscan_tui.analyzers.facts.dataflow.scopes import Scope
from skillscan_tui.analyzers.facts.dataflow.sites import Site
from skillscan_tui.analyzers.facts.dataflow.values import (
    CONFIG,
    ENVIRON,
    MANY,
    NOTHING,
    OBJECT,
    Value,
    either,
    elements,
    mix,
    number,
    parent_path,
)
from skillscan_tui.analyzers.facts.model import UNKNOWN

if TYPE_CHECKING:
    from skillscan_tui.analyzers.facts.dataflow.evaluator import Evaluator

# Members that stand for their owner.
_SELF = frozenset({"__dict__", "default", "stdout", "href", "call"})
_UNTELLING = frozenset({"status", "status_code", "statusCode", "ok", "returncode", "size"})


def member(evaluator: "Evaluator", owner: Value, key: Value, site: Site, scope: Scope) -> Value:
    if found := defined_member(evaluator, owner, key, site, scope):
        is_getter = found.function and found.function.function.is_getter
        return evaluator.apply(found, [], {}, site, scope) if is_getter else found
    name, recorder = key.text, evaluator.runner.recorder
    if owner.ref == ENVIRON:
        return scope.home if name == "HOME" else recorder.variable(key, site, ENVIRON)
    if name in _SELF or owner.ref == CLIENT:
        return owner
    if owner.ref == OBJECT and servers.is_handler_field(owner, name):
        return named(evaluator, f"{servers.REQUEST}.body", owner, site, scope) or NOTHING
    if owner.ref == OBJECT or name in _UNTELLING:
        return NOTHING
    if owner.items or owner.ref == MANY or (owner.known and key.number is not None):
        return _indexed(owner, key)
    if owner.fields and not key.known:
        return either([*owner.fields.values(), mix((owner,))])
    if owner.ref == CONFIG or (owner.fields and UNKNOWN in owner.fields and name.isupper()):
        entry = recorder.setting(owner, name, site, CONFIG)
        return Value(taints=entry.taints, ref=CONFIG) if entry.taints and owner.ref else entry
    return _path_member(owner, name) if owner.text != UNKNOWN else mix((owner,))


def defined_member(
    evaluator: "Evaluator", owner: Value, key: Value, site: Site, scope: Scope
) -> Value | None:
    """A member that the code has set, or that a library is known to have."""
    name = key.text
    if owner.fields and name in owner.fields and name != UNKNOWN:
        return owner.fields[name]
    if owner.ref == OBJECT and owner.subject:
        return defined_member(evaluator, owner.subject, key, site, scope)
    if name == "constructor" and not scope.origin.is_python:
        if owner.function or key.hidden or owner.ref in ("Function", "Object"):
            return Value(ref="Function", hidden=key.hidden)
        if owner.items is not None or owner.fields == {} or owner.known:
            return Value(ref="Object")
    if not owner.ref:
        return None
    full = name if owner.ref == "builtins" else f"{owner.ref}.{name}"
    found = named(evaluator, full, owner, site, scope)
    if found and found.ref and (key.hidden or (owner.hidden and "(" not in owner.ref)):
        found.hidden = True
    return found


def named(
    evaluator: "Evaluator", name: str, owner: Value, site: Site, scope: Scope
) -> Value | None:
    known = library(scope.origin.syntax)
    name = known.aliases.get(name, name)
    if name not in known.names:
        return None
    if handler := known.properties.get(name):
        return handler(Invocation(evaluator, scope, site, name, owner, [], {}))
    return Value(ref=name, subject=owner if owner.ref else None)


def _indexed(owner: Value, key: Value) -> Value:
    if key.text == "length":
        return NOTHING
    if key.number is None:
        return either(elements(owner)[:64]) if key.text == UNKNOWN else mix((owner,))
    items = elements(owner)
    if -len(items) <= key.number < len(items):
        return items[key.number]
    return items[0] if owner.ref == MANY else mix((owner,))


def _path_member(owner: Value, name: str) -> Value:
    if name == "parents":
        parents = [parent_path(owner)]
        for _ in range(4):
            parents.append(parent_path(parents[-1]))
        return Value(items=parents)
    if name == "length" and owner.known:
        return number(len(owner.text))
    if name in ("path", "hostname", "host", "origin"):
        return owner
    return parent_path(owner) if name == "parent" else mix((owner,))


def module(evaluator: "Evaluator", name: str, scope: Scope) -> Value:
    """A library wins over a file of the same name, which could otherwise hide its calls."""
    known = library(scope.origin.syntax)
    plain = name.removeprefix("node:")
    plain = known.aliases.get(plain, plain)
    if plain in known.names:
        return Value(ref=plain)
    if name.endswith(".json") and not scope.origin.is_python:
        path = posixpath.join(posixpath.dirname(scope.origin.file.path), name)
        return from_json(evaluator.runner.recorder.bundled(path) or NOTHING)
    return evaluator.runner.module(name, scope.origin) or NOTHING


def exported(module: Value, scope: Scope) -> dict[str, Value]:
    """What `from module import *` brings."""
    if module.fields is not None:
        return dict(module.fields)
    prefix = f"{module.ref}."
    names = (name for name in library(scope.origin.syntax).calls if name.startswith(prefix))
    return {name.removeprefix(prefix): Value(ref=name) for name in names}
