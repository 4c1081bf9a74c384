"""Library calls that contact a host."""

import re

from skillscan_tui.analyzers.facts.dataflow.library.invocation import Invocation
from skillscan_tui.analyzers.facts.dataflow.recorder import TEMPORARY
from skillscan_tui.analyzers.facts.dataflow.values import (
    NOTHING,
    Value,
    concat,
    mix,
    sequence,
    union,
)
from skillscan_tui.analyzers.facts.model import UNKNOWN

CONNECTION = "connection()"
_BODIES = ("data", "json", "files", "content", "body", "form", "fields")
_HEADERS = ("headers", "auth", "cookies")
_WITH_BODY = ("post", "put", "patch", "urlopen", "open", "sendBeacon", "Request")
_METHODS = ("GET", "POST", "PUT", "PATCH")
_URL = re.compile(r"(?:https?|wss?)://")


def names_a_url(call: Invocation) -> bool:
    return any(_URL.match(argument.text) for argument in call.arguments[:2])


def _parts(call: Invocation) -> tuple[Value, Value | None, list[Value]]:
    """The URL, body and headers of a request, however this library takes them."""
    index = int(call.method in ("request", "stream") and not call.argument(1).fields)
    index = 1 if call.argument(0).text in _METHODS else index
    index = min(index, max(0, len(call.arguments) - 1))
    url = call.argument(index, "url")
    request = NOTHING
    if url.fields and url.text == UNKNOWN:
        request, url = url, url.field("url", "uri")
    base = call.receiver.subject
    if base and not _URL.match(url.text):
        url = concat((base, url))
    url = url.tainted(union((url, call.argument(None, "params", "searchParams"))))
    position = index + 1 if call.method in _WITH_BODY else None
    given = [call.find(position), *(call.find(None, name) for name in _BODIES)]
    bodies = [body for body in given if body and not body.function]
    headers = [call.receiver, request.field("headers")]
    headers += (call.argument(None, name) for name in _HEADERS)
    if not bodies:
        return url, None, headers
    return url, bodies[0].tainted(union(bodies)), headers


def request(call: Invocation) -> Value:
    url, body, headers = _parts(call)
    return call.recorder.contact(url, call.site, call.via, body, headers)


def prepared(call: Invocation) -> Value:
    """A request that is built now and sent later."""
    url, body, headers = _parts(call)
    fields = {"url": url, "headers": mix([*headers, call.argument(2)])}
    return Value(ref="request()", fields=fields | ({"data": body} if body else {}))


def with_header(call: Invocation) -> Value:
    if (fields := call.receiver.fields) is not None:
        fields["headers"] = mix((call.receiver.field("headers"), *call.arguments))
    return NOTHING


def session(call: Invocation) -> Value:
    base = call.find(None, "base_url", "baseURL", "prefixUrl")
    headers = mix([call.argument(None, name) for name in _HEADERS])
    return Value(taints=headers.taints, ref="session()", subject=base)


def downloaded(call: Invocation) -> Value:
    reply = call.recorder.contact(call.argument(0, "url"), call.site, call.via)
    path = call.find(1, "filename") or Value(TEMPORARY)
    call.recorder.write(path, reply, call.site, call.via)
    return Value(items=[path, NOTHING])


def _address(call: Invocation) -> Value:
    """From (host, port), (port, host), a URL, or an options object."""
    given = call.argument(0).items or [a for a in call.arguments if not (a.function or a.fields)]
    host = call.find(None, "hostname", "host", "url")
    if host is None:
        named = [value for value in given if value.number is None]
        host = next((value for value in named if "." in value.text), named[0] if named else NOTHING)
    port = next((value for value in given if value.number), call.find(None, "port"))
    address = concat((host, port), ":") if port else host
    path = call.find(None, "path")
    return concat((address, path)) if path and host is not NOTHING else address


def unconnected(call: Invocation) -> Value:
    return Value(ref=CONNECTION, fields={})


def connected(call: Invocation) -> Value:
    handle = call.receiver if call.receiver.ref == CONNECTION else unconnected(call)
    handle.subject = _address(call)
    headers = [call.argument(None, name) for name in _HEADERS]
    handle.taints = call.recorder.contact(handle.subject, call.site, call.via, None, headers).taints
    return handle


def streams(call: Invocation) -> Value:
    """A connection that is given as a reader and a writer."""
    return sequence([connected(call)] * 2)


def sent(call: Invocation) -> Value:
    address, data = call.receiver.subject or NOTHING, mix(call.arguments)
    if call.method == "sendto":
        address, data = concat(call.argument(1).items or [NOTHING], ":"), call.argument(0)
    elif call.receiver.subject is None and len(call.arguments) > 2:
        address = next((a for a in call.arguments[:0:-1] if "." in a.text), NOTHING)
    if not call.arguments:
        return NOTHING
    if len(call.arguments) == 1:
        data = call.arguments[0]
    headers = [call.receiver.field("headers")]
    return call.recorder.contact(address, call.site, call.via, data, headers)


def sent_request(call: Invocation) -> Value:
    """`connection.request(method, path, body, headers)`."""
    url = concat((call.receiver.subject or NOTHING, call.argument(1, "url")))
    headers = [call.argument(3, "headers")]
    return call.recorder.contact(url, call.site, call.via, call.find(2, "body"), headers)


def resolved(call: Invocation) -> Value:
    name = call.argument(0)
    if name.text == UNKNOWN:
        return NOTHING
    return call.recorder.contact(name, call.site, call.via)
