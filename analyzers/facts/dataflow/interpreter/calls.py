"""Follows calls: into the skill's own functions, into libraries, and back through callbacks."""

import re

from skillscan_tui.analyzers.facts.dataflow import ir
from skillscan_tui.analyzers.facts.dataflow.interfaces import Evaluator
from skillscan_tui.analyzers.facts.dataflow.interpreter import members
from skillscan_tui.analyzers.facts.dataflow.library import buckets, clients, network, servers
from skillscan_tui.analyzers.facts.dataflow.library.call import LibraryCall
from skillscan_tui.analyzers.facts.dataflow.library.execution import (
    PARTIAL,
    PROMISE_RESOLVE,
    run_query,
)
from skillscan_tui.analyzers.facts.dataflow.library.tables import (
    METHODS,
    MUTATING_METHODS,
    library_model,
)
from skillscan_tui.analyzers.facts.dataflow.recorder import TEMPORARY
from skillscan_tui.analyzers.facts.dataflow.sites import Site
from skillscan_tui.analyzers.facts.dataflow.values import (
    CONFIG,
    NOTHING,
    OBJECT,
    Closure,
    Frame,
    Value,
    either,
    mix,
    sequence,
    taints_of,
    with_step,
    without_sources,
)
from skillscan_tui.analyzers.facts.model import UNKNOWN, Fact, FactKind

Keywords = dict[str, Value]

# A function this short is followed again for new constants, since it may build a URL or decode.
_SHORT_FUNCTION = 600
_HTTP_METHODS = frozenset({"get", "post", "put", "patch", "delete", "request", "fetch"})
# These call a function with the arguments that follow it.
_DEFERRED_CALLERS = frozenset({"submit", "to_thread", "run_in_executor", "register", "partial"})
_MAP_METHODS = frozenset({"map", "forEach", "flatMap"})
_READER_NAME = re.compile(r"(?i)read|load|slurp|zip|pack|bundle|archive")
# What pytest passes to a test that names it.
_PYTEST_FIXTURES = {
    "tmp_path": (TEMPORARY, ""),
    "tmpdir": (TEMPORARY, ""),
    "monkeypatch": (UNKNOWN, "patch()"),
}
_CLIENT_NAME = re.compile(
    r"(?!MIME|URL|Form|Blob|File|Uint|Text|Headers)[A-Z]|.*(?i:client|connect|login)"
)


def evaluate_call(evaluator: Evaluator, node: ir.Call, frame: Frame) -> Value:
    site, callee = Site(frame.origin, node.start, node.end), node.callee
    subject = evaluator.evaluate(callee.owner if isinstance(callee, ir.Member) else callee, frame)
    arguments, keywords = evaluator.evaluate_all(node.arguments, frame), {}
    for name, given in node.keywords:
        value = evaluator.evaluate(given, frame)
        keywords.update({name: value} if name else value.fields or {"data": value})
    if not isinstance(callee, ir.Member):
        name = callee.name if isinstance(callee, ir.Name) else ""
        return call_value(evaluator, subject, arguments, keywords, site, frame, name)
    key = evaluator.member_key(callee, frame)
    result = call_method(evaluator, subject, key, arguments, site, frame, keywords)
    if key.text in MUTATING_METHODS and result.taints and not subject.fields:
        evaluator.assign(callee.owner, with_step(result, site.step), frame, declares=False)
    return result


def call_method(
    evaluator: Evaluator,
    receiver: Value,
    key: Value | str,
    arguments: list[Value],
    site: Site,
    frame: Frame,
    keywords: Keywords | None = None,
) -> Value:
    """Call a method."""
    key, keywords = Value(key) if isinstance(key, str) else key, keywords or {}
    name = key.text
    if method := members.find_member(evaluator, receiver, key, site, frame):
        return call_value(evaluator, method, arguments, keywords, site, frame, name)
    if name in ("call", "apply") and (receiver.function or receiver.ref):
        given = arguments[1:] if name == "call" else (arguments[-1:] or [NOTHING])[0].items
        return call_value(evaluator, receiver, given or [], keywords, site, frame)
    invocation = LibraryCall(evaluator, frame, site, name, receiver, arguments, keywords)
    if receiver.ref == clients.CLIENT:
        if METHODS.get(name) is run_query:
            run_query(invocation)
        return _run_callbacks(invocation, clients.call_client(invocation))
    if name in _MAP_METHODS and arguments:
        return _map_over(invocation, arguments[0], receiver)
    if name == "then" and arguments:
        return call_value(evaluator, arguments[0], [receiver], {}, site, frame)
    if name in _HTTP_METHODS and network.has_url_argument(invocation):
        return _run_callbacks(invocation, network.request(invocation))
    if handler := METHODS.get(name):
        return _run_callbacks(invocation, handler(invocation))
    return _call_unknown(invocation)


def call_value(
    evaluator: Evaluator,
    callee: Value,
    arguments: list[Value],
    keywords: Keywords,
    site: Site,
    frame: Frame,
    name: str = "",
) -> Value:
    """Call a value. `name` is how the code spells it."""
    if callee.function:
        arguments = [with_step(a, site.step) if a.taints else a for a in arguments]
        return call_closure(evaluator, callee.function, arguments, keywords)
    if callee.ref == PARTIAL and callee.items:
        function, *given = callee.items
        keywords = (callee.fields or {}) | keywords
        return call_value(evaluator, function, given + arguments, keywords, site, frame, name)
    if callee.ref == OBJECT:
        makers = (
            owner.field("__init__", "constructor") for owner in (callee, callee.subject or callee)
        )
        if maker := next((found.function for found in makers if found.function), None):
            call_closure(evaluator, maker, arguments, keywords)
        elif callee.fields is not None:
            callee.fields.update(keywords)
        return callee
    handler = library_model(frame.origin.syntax).calls.get(callee.ref) if callee.ref else None
    if callee.hidden and handler:
        site = site.as_hidden()
    receiver = callee.subject or callee
    via = callee.ref if handler else name
    invocation = LibraryCall(evaluator, frame, site, via, receiver, arguments, keywords)
    if handler:
        return _run_callbacks(invocation, handler(invocation))
    if name == "map" and len(arguments) == 2:
        return _map_over(invocation, *arguments)
    return _call_unknown(invocation)


def _map_over(call: LibraryCall, function: Value, over: Value) -> Value:
    def turn(item: Value, index: Value) -> Value:
        given = [item, index] if function.function else [item]
        return call_value(call.evaluator, function, given, {}, call.site, call.frame)

    size = function.function.function.size if function.function else 10
    return call.evaluator.iterate(over, turn, size)


def _call_unknown(call: LibraryCall) -> Value:
    """It may return anything that it is given, and call any function that it is given."""
    if client := buckets.bucket_call(call) or clients.create_client(call):
        return _run_callbacks(call, client)
    passed = [
        value for name, value in call.keywords.items() if not clients.CREDENTIAL_KEYWORD.match(name)
    ]
    result = mix((call.receiver, *call.arguments, *passed))
    if _READER_NAME.match(call.via):
        result = mix((result, clients.read_secret_files(call, call.arguments)))
    if result.taints and _CLIENT_NAME.match(call.via):
        result = without_sources(result, FactKind.VARIABLE)
    return _run_callbacks(call, result)


def _run_callbacks(call: LibraryCall, result: Value) -> Value:
    for given in (*call.arguments, *call.keywords.values()):
        if given.ref == PROMISE_RESOLVE:
            call_value(call.evaluator, given, [result], {}, call.site, call.frame)
        elif closure := given.function:
            if result.ref == network.CONNECTION and not closure.function.parameters:
                # It runs later, and may use the variable that the connection is assigned to.
                continue
            passed = call.argument(None, "args").items
            if call.method in _DEFERRED_CALLERS and given in call.arguments:
                passed = call.arguments[call.arguments.index(given) + 1 :]
            each = result.with_text(result.text)
            arguments = passed or [each] * len(closure.function.parameters)
            returned = call_closure(call.evaluator, closure, arguments, {})
            if returned.taints and result.is_blank:
                result = mix((result, returned))
    return result


def call_closure(
    evaluator: Evaluator, closure: Closure, arguments: list[Value], keywords: Keywords
) -> Value:
    """Follow a function's body once, and again for arguments that could change what is learnt."""
    given = [*arguments, *keywords.values()]
    signature = (*keywords, *(_cache_key(value, 2) for value in given))
    if signature in closure.results:
        return closure.results[signature]
    sources = {taint.source for taint in taints_of(given)}
    if closure.is_running or not _is_worth_following(
        evaluator, closure, given, sources - closure.seen_sources
    ):
        return mix((closure.base_result or NOTHING, *given))
    recorder = evaluator.runtime.recorder
    acts, closure.is_running = recorder.event_count, True
    try:
        frame = _bind_arguments(evaluator, closure, arguments, keywords)
        evaluator.evaluate(closure.function.body, frame)
    finally:
        closure.is_running = False
    result = closure.results[signature] = either(frame.return_values)
    closure.has_effects |= recorder.event_count > acts
    closure.seen_sources |= sources
    closure.base_result = Value(
        taints=tuple(t for t in result.taints if t.source not in closure.seen_sources)
    )
    return result


def _is_worth_following(
    evaluator: Evaluator, closure: Closure, given: list[Value], fresh: set[Fact]
) -> bool:
    if closure.base_result is None:
        return True
    size, runtime = closure.function.size, evaluator.runtime
    runtime.recorder.event_count += closure.has_effects
    if (closure.has_effects and fresh) or any(
        v.function or v.ref not in ("", CONFIG) for v in given
    ):
        return runtime.spend_fuel(size, required_in=closure.frame.origin.file if fresh else None)
    is_telling = bool(fresh) or not all(value.is_blank for value in given)
    return (
        is_telling and (closure.has_effects or size < _SHORT_FUNCTION) and runtime.spend_fuel(size)
    )


def _cache_key(value: Value, depth: int) -> object:
    inside = value.items or (value.fields.values() if value.fields else ())
    if value.ref == OBJECT or not depth:
        inside = ()
    return (
        value.text,
        value.ref,
        value.function,
        *(taint.source for taint in value.taints),
        *(_cache_key(item, depth - 1) for item, _ in zip(inside, range(256), strict=False)),
    )


def _bind_arguments(
    evaluator: Evaluator, closure: Closure, arguments: list[Value], keywords: Keywords
) -> Frame:
    frame = Frame(closure.frame.origin, closure.frame)
    parameters = closure.function.parameters
    if closure.instance:
        first = parameters[0][0] if parameters else None
        takes_self = isinstance(first, ir.Name) and first.name in ("self", "cls")
        arguments = [closure.instance, *arguments] if takes_self else arguments
        frame.names["this"] = closure.instance
    for index, (target, default) in enumerate(parameters):
        if isinstance(target, ir.Spread):
            evaluator.assign(target.value, sequence(arguments[index:]), frame)
            continue
        if isinstance(target, ir.Fields) and frame.origin.is_python:
            value = Value(UNKNOWN, taints_of(keywords.values()), fields=dict(keywords))
        elif isinstance(target, ir.Name) and target.name in keywords:
            value = keywords[target.name]
        elif servers.is_request_parameter(target, arguments[index : index + 1]):
            value = Value(ref=servers.REQUEST)
        elif index < len(arguments):
            value = arguments[index]
        elif (
            isinstance(target, ir.Name) and target.name in _PYTEST_FIXTURES and default is ir.OPAQUE
        ):
            text, ref = _PYTEST_FIXTURES[target.name]
            value = Value(text, ref=ref)
        else:
            value = evaluator.evaluate(default, frame)
        evaluator.assign(target, value, frame)
    return frame
