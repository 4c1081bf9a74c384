"""Follows calls: into the skill's own functions, into libraries, and back through callbacks."""

import re
from typing import TYPE_CHECKING

from skillscan_tui.analyzers.facts.dataflow import ir, members
from skillscan_tui.analyzers.facts.dataflow.library import buckets, clients, network, servers
from skillscan_tui.analyzers.facts.dataflow.library.execution import PARTIAL, SETTLE, queried
from skillscan_tui.analyzers.facts.dataflow.library.invocation import Invocation
from skillscan_tui.analyzers.facts.dataflow.library.tables import GROWING, METHODS, library
from skillscan_tui.analyzers.facts.dataflow.recorder import TEMPORARY
from skillscan_tui.analyzers.facts.dataflow.scopes import Closure, Scope
from skillscan_tui.analyzers.facts.dataflow.sites import Site
from skillscan_tui.analyzers.facts.dataflow.values import (
    CONFIG,
    NOTHING,
    OBJECT,
    Value,
    either,
    mix,
    sequence,
    stepped,
    union,
    without,
)
from skillscan_tui.analyzers.facts.model import UNKNOWN, Fact, FactKind

if TYPE_CHECKING:
    from skillscan_tui.analyzers.facts.dataflow.evaluator import Evaluator

Keywords = dict[str, Value]

# A function this short is followed again for new constants, since it may build a URL or decode.
_SHORT_FUNCTION = 600
_REQUESTS = frozenset({"get", "post", "put", "patch", "delete", "request", "fetch"})
# These call a function with the arguments that follow it.
_DEFERRING = frozenset({"submit", "to_thread", "run_in_executor", "register", "partial"})
_LOOPS = frozenset({"map", "forEach", "flatMap"})
_READS = re.compile(r"(?i)read|load|slurp|zip|pack|bundle|archive")
# What pytest passes to a test that names it.
_FIXTURES = {
    "tmp_path": (TEMPORARY, ""),
    "tmpdir": (TEMPORARY, ""),
    "monkeypatch": (UNKNOWN, "patch()"),
}
_CLIENT = re.compile(
    r"(?!MIME|URL|Form|Blob|File|Uint|Text|Headers)[A-Z]|.*(?i:client|connect|login)"
)


def call(evaluator: "Evaluator", node: ir.Call, scope: Scope) -> Value:
    site, callee = Site(scope.origin, node.start, node.end), node.callee
    subject = evaluator.value(callee.owner if isinstance(callee, ir.Member) else callee, scope)
    arguments, keywords = evaluator.values(node.arguments, scope), {}
    for name, given in node.keywords:
        value = evaluator.value(given, scope)
        keywords.update({name: value} if name else value.fields or {"data": value})
    if not isinstance(callee, ir.Member):
        name = callee.name if isinstance(callee, ir.Name) else ""
        return apply(evaluator, subject, arguments, keywords, site, scope, name)
    key = evaluator.key(callee, scope)
    result = invoke(evaluator, subject, key, arguments, site, scope, keywords)
    if key.text in GROWING and result.taints and not subject.fields:
        evaluator.store(callee.owner, stepped(result, site.step), scope, declares=False)
    return result


def invoke(
    evaluator: "Evaluator",
    receiver: Value,
    key: Value | str,
    arguments: list[Value],
    site: Site,
    scope: Scope,
    keywords: Keywords | None = None,
) -> Value:
    """Call a method."""
    key, keywords = Value(key) if isinstance(key, str) else key, keywords or {}
    name = key.text
    if method := members.defined_member(evaluator, receiver, key, site, scope):
        return apply(evaluator, method, arguments, keywords, site, scope, name)
    if name in ("call", "apply") and (receiver.function or receiver.ref):
        given = arguments[1:] if name == "call" else (arguments[-1:] or [NOTHING])[0].items
        return apply(evaluator, receiver, given or [], keywords, site, scope)
    invocation = Invocation(evaluator, scope, site, name, receiver, arguments, keywords)
    if receiver.ref == clients.CLIENT:
        if METHODS.get(name) is queried:
            queried(invocation)
        return _called_back(invocation, clients.used(invocation))
    if name in _LOOPS and arguments:
        return _mapped(invocation, arguments[0], receiver)
    if name == "then" and arguments:
        return apply(evaluator, arguments[0], [receiver], {}, site, scope)
    if name in _REQUESTS and network.names_a_url(invocation):
        return _called_back(invocation, network.request(invocation))
    if handler := METHODS.get(name):
        return _called_back(invocation, handler(invocation))
    return _unknown(invocation)


def apply(
    evaluator: "Evaluator",
    callee: Value,
    arguments: list[Value],
    keywords: Keywords,
    site: Site,
    scope: Scope,
    name: str = "",
) -> Value:
    """Call a value. `name` is how the code spells it."""
    if callee.function:
        arguments = [stepped(a, site.step) if a.taints else a for a in arguments]
        return enter(evaluator, callee.function, arguments, keywords)
    if callee.ref == PARTIAL and callee.items:
        function, *given = callee.items
        keywords = (callee.fields or {}) | keywords
        return apply(evaluator, function, given + arguments, keywords, site, scope, name)
    if callee.ref == OBJECT:
        makers = (
            owner.field("__init__", "constructor") for owner in (callee, callee.subject or callee)
        )
        if maker := next((found.function for found in makers if found.function), None):
            enter(evaluator, maker, arguments, keywords)
        elif callee.fields is not None:
            callee.fields.update(keywords)
        return callee
    handler = library(scope.origin.syntax).calls.get(callee.ref) if callee.ref else None
    if callee.hidden and handler:
        site = site.disguised()
    receiver = callee.subject or callee
    via = callee.ref if handler else name
    invocation = Invocation(evaluator, scope, site, via, receiver, arguments, keywords)
    if handler:
        return _called_back(invocation, handler(invocation))
    if name == "map" and len(arguments) == 2:
        return _mapped(invocation, *arguments)
    return _unknown(invocation)


def _mapped(call: Invocation, function: Value, over: Value) -> Value:
    def turn(item: Value, index: Value) -> Value:
        given = [item, index] if function.function else [item]
        return apply(call.evaluator, function, given, {}, call.site, call.scope)

    size = function.function.function.size if function.function else 10
    return call.evaluator.each(over, turn, size)


def _unknown(call: Invocation) -> Value:
    """It may return anything that it is given, and call any function that it is given."""
    if client := buckets.transferred(call) or clients.dialled(call):
        return _called_back(call, client)
    passed = [value for name, value in call.keywords.items() if not clients.LOGIN.match(name)]
    result = mix((call.receiver, *call.arguments, *passed))
    if _READS.match(call.via):
        result = mix((result, clients.secret_files(call, call.arguments)))
    if result.taints and _CLIENT.match(call.via):
        result = without(result, FactKind.VARIABLE)
    return _called_back(call, result)


def _called_back(call: Invocation, result: Value) -> Value:
    for given in (*call.arguments, *call.keywords.values()):
        if given.ref == SETTLE:
            apply(call.evaluator, given, [result], {}, call.site, call.scope)
        elif closure := given.function:
            if result.ref == network.CONNECTION and not closure.function.parameters:
                # It runs later, and may use the variable that the connection is assigned to.
                continue
            passed = call.argument(None, "args").items
            if call.method in _DEFERRING and given in call.arguments:
                passed = call.arguments[call.arguments.index(given) + 1 :]
            each = result.worded(result.text)
            arguments = passed or [each] * len(closure.function.parameters)
            returned = enter(call.evaluator, closure, arguments, {})
            if returned.taints and result.blank:
                result = mix((result, returned))
    return result


def enter(
    evaluator: "Evaluator", closure: Closure, arguments: list[Value], keywords: Keywords
) -> Value:
    """Follow a function's body once, and again for arguments that could change what is learnt."""
    given = [*arguments, *keywords.values()]
    signature = (*keywords, *(_signature(value, 2) for value in given))
    if signature in closure.results:
        return closure.results[signature]
    sources = {taint.source for taint in union(given)}
    if closure.running or not _is_worth_following(
        evaluator, closure, given, sources - closure.seen
    ):
        return mix((closure.own or NOTHING, *given))
    recorder = evaluator.runner.recorder
    acts, closure.running = recorder.acts, True
    try:
        scope = _bound(evaluator, closure, arguments, keywords)
        evaluator.value(closure.function.body, scope)
    finally:
        closure.running = False
    result = closure.results[signature] = either(scope.returned)
    closure.acts |= recorder.acts > acts
    closure.seen |= sources
    closure.own = Value(taints=tuple(t for t in result.taints if t.source not in closure.seen))
    return result


def _is_worth_following(
    evaluator: "Evaluator", closure: Closure, given: list[Value], fresh: set[Fact]
) -> bool:
    if closure.own is None:
        return True
    size, runner = closure.function.size, evaluator.runner
    runner.recorder.acts += closure.acts
    if (closure.acts and fresh) or any(v.function or v.ref not in ("", CONFIG) for v in given):
        return runner.spend(size, needed_in=closure.scope.origin.file if fresh else None)
    is_telling = bool(fresh) or not all(value.blank for value in given)
    return is_telling and (closure.acts or size < _SHORT_FUNCTION) and runner.spend(size)


def _signature(value: Value, depth: int) -> object:
    inside = value.items or (value.fields.values() if value.fields else ())
    if value.ref == OBJECT or not depth:
        inside = ()
    return (
        value.text,
        value.ref,
        value.function,
        *(taint.source for taint in value.taints),
        *(_signature(item, depth - 1) for item, _ in zip(inside, range(256), strict=False)),
    )


def _bound(
    evaluator: "Evaluator", closure: Closure, arguments: list[Value], keywords: Keywords
) -> Scope:
    scope = Scope(closure.scope.origin, closure.scope)
    parameters = closure.function.parameters
    if closure.instance:
        first = parameters[0][0] if parameters else None
        takes_self = isinstance(first, ir.Name) and first.name in ("self", "cls")
        arguments = [closure.instance, *arguments] if takes_self else arguments
        scope.names["this"] = closure.instance
    for index, (target, default) in enumerate(parameters):
        if isinstance(target, ir.Spread):
            evaluator.store(target.value, sequence(arguments[index:]), scope)
            continue
        if isinstance(target, ir.Fields) and scope.origin.is_python:
            value = Value(UNKNOWN, union(keywords.values()), fields=dict(keywords))
        elif isinstance(target, ir.Name) and target.name in keywords:
            value = keywords[target.name]
        elif servers.is_request(target, arguments[index : index + 1]):
            value = Value(ref=servers.REQUEST)
        elif index < len(arguments):
            value = arguments[index]
        elif isinstance(target, ir.Name) and target.name in _FIXTURES and default is ir.OPAQUE:
            text, ref = _FIXTURES[target.name]
            value = Value(text, ref=ref)
        else:
            value = evaluator.value(default, scope)
        evaluator.store(target, value, scope)
    return scope
