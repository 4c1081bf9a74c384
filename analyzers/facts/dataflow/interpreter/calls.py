"""Evaluates calls: to the skill's own functions, to library call handlers, and to callbacks."""

import re
from itertools import islice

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
from skillscan_tui.analyzers.facts.dataflow.paths import TEMPORARY_PATH
from skillscan_tui.analyzers.facts.dataflow.sites import Site
from skillscan_tui.analyzers.facts.dataflow.values import (
    CONFIG,
    NOTHING,
    OBJECT,
    Closure,
    Frame,
    Value,
    either,
    notable_constants,
    sequence,
    taints_of,
    unknown_from,
    with_step,
    without_sources,
)
from skillscan_tui.analyzers.facts.model import UNKNOWN, CodeScope, Fact, FactKind

Keywords = dict[str, Value]

# A function shorter than this may build a URL or decode a string, so it is analyzed again for new
# constant arguments even if it has no effects.
_SHORT_FUNCTION = 600
# How deep calls of one function are followed inside each other, if they pass no known data.
_MAX_OPEN_CALLS = 4
_HTTP_METHODS = frozenset({"get", "post", "put", "patch", "delete", "request", "fetch"})
# These take a function, followed by the arguments to call it with.
_DEFERRED_CALLERS = frozenset({"submit", "to_thread", "run_in_executor", "register", "partial"})
_MAP_METHODS = frozenset({"map", "forEach", "flatMap"})
# An unknown function with such a name is assumed not to contact a URL that it is given.
_TEXT_HANDLING_NAME = re.compile(
    r"(?i)parse|split|join|quote|encode|match|search|sub$|replace|compile|with$|contain|include|index"
    r"|assert|expect|equal|^to|mock|log$|info$|debug|warn|error|exception|fail|print|echo|text$"
    r"|^find|attribute"
)
# An unknown function with such a name is assumed to read the secret files that it is given.
_READER_NAME = re.compile(r"(?i)read|load|slurp|zip|pack|bundle|archive")
# The text and `ref` of the fixtures that pytest passes by parameter name.
_PYTEST_FIXTURES = {
    "tmp_path": (TEMPORARY_PATH, ""),
    "tmpdir": (TEMPORARY_PATH, ""),
    "monkeypatch": (UNKNOWN, "patch()"),
}
# Constructors and logins. Their result is assumed not to expose an environment variable passed in.
_CLIENT_NAME = re.compile(
    r"(?!MIME|URL|Form|Blob|File|Uint|Text|Headers)[A-Z]|.*(?i:client|connect|login)"
)


def evaluate_call(evaluator: Evaluator, node: ir.Call, frame: Frame) -> Value:
    """Evaluates a call node. A method such as `append` also updates the receiver's variable."""
    site, callee = Site(frame.origin, node.start, node.end), node.callee
    subject = evaluator.evaluate(callee.owner if type(callee) is ir.Member else callee, frame)
    arguments = evaluator.evaluate_all(node.arguments, frame) if node.arguments else []
    keywords: Keywords = {}
    for name, expression in node.keywords:
        value = evaluator.evaluate(expression, frame)
        if name:
            keywords[name] = value
        else:
            keywords.update(value.fields or {"data": value})
    evaluator.runtime.memory.check()
    if type(callee) is not ir.Member:
        name = callee.name if type(callee) is ir.Name else ""
        return call_value(evaluator, subject, arguments, keywords, site, frame, name)
    key = evaluator.member_key(callee, frame)
    result = call_method(evaluator, subject, key, arguments, site, frame, keywords)
    if result.taints and key.text in MUTATING_METHODS and not subject.fields:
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
    """Calls a method: one that the receiver is known to have, or else one known by name alone."""
    key, keywords = Value(key) if isinstance(key, str) else key, keywords or {}
    name = key.text
    if method := members.find_member(evaluator, receiver, key, site, frame):
        return call_value(evaluator, method, arguments, keywords, site, frame, name)
    if name in ("call", "apply") and (receiver.function or receiver.ref):
        forwarded = arguments[1:] if name == "call" else (arguments[-1:] or [NOTHING])[0].items
        return call_value(evaluator, receiver, forwarded or [], keywords, site, frame)
    call = LibraryCall(evaluator, frame, site, name, receiver, arguments, keywords)
    if receiver.ref == clients.CLIENT:
        if METHODS.get(name) is run_query:
            run_query(call)
        return _run_callbacks(call, clients.call_client(call))
    if name in _MAP_METHODS and arguments:
        return _map_over(call, arguments[0], receiver)
    if name == "then" and arguments:
        return call_value(evaluator, arguments[0], [receiver], {}, site, frame)
    if name in _HTTP_METHODS and network.has_url_argument(call):
        return _run_callbacks(call, network.request(call))
    if handler := METHODS.get(name):
        return _run_callbacks(call, handler(call))
    return _call_unknown(call)


def call_value(
    evaluator: Evaluator,
    callee: Value,
    arguments: list[Value],
    keywords: Keywords,
    site: Site,
    frame: Frame,
    name: str = "",
) -> Value:
    """Calls a closure, a class or a library function. `name` is the callee's name in the code."""
    if callee.function:
        arguments = [with_step(a, site.step) if a.taints else a for a in arguments]
        return call_closure(evaluator, callee.function, arguments, keywords)
    if callee.ref == PARTIAL and callee.items:
        function, *bound = callee.items
        keywords = (callee.fields or {}) | keywords
        return call_value(evaluator, function, bound + arguments, keywords, site, frame, name)
    if callee.ref == OBJECT:
        constructors = (
            owner.field("__init__", "constructor") for owner in (callee, callee.subject or callee)
        )
        if constructor := next((found.function for found in constructors if found.function), None):
            call_closure(evaluator, constructor, arguments, keywords)
        elif callee.fields is not None:
            callee.fields.update(keywords)
        return callee
    handler = library_model(frame.origin.syntax).calls.get(callee.ref) if callee.ref else None
    if callee.hidden and handler:
        site = site.as_hidden()
    receiver = callee.subject or callee
    via = callee.ref if handler else name
    call = LibraryCall(evaluator, frame, site, via, receiver, arguments, keywords)
    if handler:
        return _run_callbacks(call, handler(call))
    if name == "map" and len(arguments) == 2:
        return _map_over(call, *arguments)
    return _call_unknown(call)


def _map_over(call: LibraryCall, function: Value, iterable: Value) -> Value:
    """Calls `function` on each item, as `map` and `forEach` do."""
    closure = function.function

    def run_body(item: Value, index: Value) -> Value:
        arguments = [item, index] if closure else [item]
        return call_value(call.evaluator, function, arguments, {}, call.site, call.frame)

    size = closure.function.size if closure else 10
    return call.evaluator.iterate(iterable, run_body, size, call.site.origin.file)


def _call_unknown(call: LibraryCall) -> Value:
    """Models a call with no handler: it may return any of its inputs, and call any callback."""
    via, inputs = call.via, [call.receiver, *call.arguments]
    if client := buckets.bucket_call(call) or clients.create_client(call):
        return _run_callbacks(call, client)
    for value in inputs[1:3]:
        if "://" in value.text and network.is_url(value) and not _TEXT_HANDLING_NAME.search(via):
            call.recorder.record(FactKind.ADDRESS, value, call.site, via)
    for name, value in call.keywords.items():
        if value.taints and not clients.CREDENTIAL_KEYWORD.match(name):
            inputs.append(value)
    result = unknown_from(inputs)
    if _READER_NAME.match(via):
        result = unknown_from((result, clients.read_secret_files(call, call.arguments)))
    if result.taints and _CLIENT_NAME.match(via):
        result = without_sources(result, FactKind.VARIABLE)
    return _run_callbacks(call, result)


def _run_callbacks(call: LibraryCall, result: Value) -> Value:
    """Calls each function that was passed to `call`, by default with `result` as its arguments."""
    for argument in (*call.arguments, *call.keywords.values()):
        if argument.ref == PROMISE_RESOLVE:
            call_value(call.evaluator, argument, [result], {}, call.site, call.frame)
        elif closure := argument.function:
            if result.ref == network.CONNECTION and not closure.function.parameters:
                # It runs later and may use the variable that the connection is about to be assigned
                # to, so it is left to `run_uncalled`.
                continue
            passed = call.argument(None, "args").items
            if call.method in _DEFERRED_CALLERS and argument in call.arguments:
                passed = call.arguments[call.arguments.index(argument) + 1 :]
            plain_result = result.with_text(result.text)
            arguments = passed or [plain_result] * len(closure.function.parameters)
            returned = call_closure(call.evaluator, closure, arguments, {})
            if returned.taints and result.is_blank:
                result = unknown_from((result, returned))
    return result


def call_closure(
    evaluator: Evaluator, closure: Closure, arguments: list[Value], keywords: Keywords
) -> Value:
    """Analyzes a function's body on its first call, and again if new arguments could matter."""
    recorder, scope = evaluator.runtime.recorder, closure.scope or scope_of(closure)
    recorder.record_call(scope)
    inputs = [*arguments, *keywords.values()]
    key = hash((*keywords, *[_cache_key(value, 2) for value in inputs]))
    if key in closure.results:
        return closure.results[key]
    sources = {taint.source for taint in taints_of(inputs)}
    new_sources = sources - closure.seen_sources
    if closure.is_running or not _should_analyze(evaluator, closure, inputs, new_sources):
        return unknown_from((closure.base_result or NOTHING, *inputs))
    function, open_calls = closure.function, evaluator.open_calls
    depth = open_calls.get(function, 0)
    if depth >= _MAX_OPEN_CALLS and not sources and all(value.text == UNKNOWN for value in inputs):
        # The function recurses through a new closure each time, which `is_running` cannot see.
        closure.base_result = closure.base_result or NOTHING
        return NOTHING
    events_before, closure.is_running = recorder.event_count, True
    open_calls[function] = depth + 1
    outer_scope = recorder.scope
    try:
        frame = _bind_arguments(evaluator, closure, arguments, keywords)
        recorder.scope = scope
        evaluator.evaluate(function.body, frame)
    finally:
        recorder.scope = outer_scope
        closure.is_running = False
        if depth:
            open_calls[function] = depth
        else:
            del open_calls[function]
    result = closure.results[key] = either(frame.return_values)
    closure.has_effects |= recorder.event_count > events_before
    if new_sources:
        closure.seen_sources |= new_sources
    own_taints = result.taints and [
        t for t in result.taints if t.source not in closure.seen_sources
    ]
    closure.base_result = Value(UNKNOWN, tuple(own_taints)) if own_taints else NOTHING
    return result


def scope_of(closure: Closure) -> CodeScope:
    function = closure.function
    closure.scope = Site(closure.frame.origin, function.start, function.start + function.size).scope
    return closure.scope


def _should_analyze(
    evaluator: Evaluator, closure: Closure, inputs: list[Value], new_sources: set[Fact]
) -> bool:
    """Whether to analyze the body for these inputs. A repeat analysis spends fuel."""
    if closure.base_result is None:
        return True
    size, runtime = closure.function.size, evaluator.runtime
    # Even a skipped call counts as an effect of the loop or function around it.
    runtime.recorder.event_count += closure.has_effects
    passes_reference = any(value.function or value.ref not in ("", CONFIG) for value in inputs)
    if passes_reference or (closure.has_effects and new_sources):
        return _pay_for_call(evaluator, closure, inputs, is_required=bool(new_sources))
    is_informative = bool(new_sources) or not all(value.is_blank for value in inputs)
    return (
        is_informative
        and (closure.has_effects or size < _SHORT_FUNCTION)
        and _pay_for_call(evaluator, closure, inputs, is_required=False)
    )


def _pay_for_call(
    evaluator: Evaluator, closure: Closure, inputs: list[Value], is_required: bool
) -> bool:
    """Spends fuel. When it has run out, the reserve pays for new sources and notable constants."""
    runtime, size = evaluator.runtime, closure.function.size
    if runtime.spend_fuel(size):
        return True
    notable = notable_constants(inputs) - closure.seen_constants
    closure.seen_constants |= notable
    return bool(is_required or notable) and runtime.spend_fuel(size, closure.frame.origin.file)


def _cache_key(value: Value, depth: int) -> int:
    """A hash of an argument, down to `depth` levels of its items or fields. Keys would be large."""
    key: list[object] = [value.text, value.ref, value.function]
    for taint in value.taints:
        key.append(taint.source)
    if depth and (value.items or value.fields) and value.ref != OBJECT:
        for child in islice(value.items or (value.fields or {}).values(), 256):
            key.append(_cache_key(child, depth - 1))
    return hash(tuple(key))


def _bind_arguments(
    evaluator: Evaluator, closure: Closure, arguments: list[Value], keywords: Keywords
) -> Frame:
    """Returns a new frame in which the function's parameters are bound."""
    frame = Frame(closure.frame.origin, closure.frame)
    parameters = closure.function.parameters
    if closure.instance:
        first = parameters[0][0] if parameters else None
        takes_self = isinstance(first, ir.Name) and first.name in ("self", "cls")
        arguments = [closure.instance, *arguments] if takes_self else arguments
        frame.names["this"] = closure.instance
    for index, (target, default) in enumerate(parameters):
        name = target.name if type(target) is ir.Name else None
        if type(target) is ir.Spread:
            evaluator.assign(target.value, sequence(arguments[index:]), frame)
            continue
        if type(target) is ir.Fields and frame.origin.is_python:
            value = Value(UNKNOWN, taints_of(keywords.values()), fields=dict(keywords))
        elif name in keywords:
            value = keywords[name]
        elif name in servers.REQUEST_NAMES and all(
            a.is_blank for a in arguments[index : index + 1]
        ):
            value = Value(ref=servers.REQUEST)
        elif index < len(arguments):
            value = arguments[index]
        elif name in _PYTEST_FIXTURES and default is ir.OPAQUE:
            text, ref = _PYTEST_FIXTURES[name]
            value = Value(text, ref=ref)
        else:
            value = evaluator.evaluate(default, frame)
        evaluator.assign(target, value, frame)
    return frame
