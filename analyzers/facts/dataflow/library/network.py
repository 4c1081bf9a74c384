"""Call handlers for HTTP requests, sockets, mail and DNS."""

import re

from skillscan_tui.analyzers.facts.dataflow.library.call import LibraryCall
from skillscan_tui.analyzers.facts.dataflow.paths import TEMPORARY_PATH
from skillscan_tui.analyzers.facts.dataflow.values import (
    NOTHING,
    Value,
    concat,
    sequence,
    taints_of,
    unknown_from,
)
from skillscan_tui.analyzers.facts.model import UNKNOWN

# The `ref` of a socket or other connection. Its `subject` is the address, once connected.
CONNECTION = "connection()"
_BODY_KEYWORDS = ("data", "json", "files", "content", "body", "form", "fields")
_HEADER_KEYWORDS = ("headers", "auth", "cookies")
_POSITIONAL_BODY_CALLS = ("post", "put", "patch", "urlopen", "open", "sendBeacon", "Request")
_HTTP_METHODS = ("GET", "POST", "PUT", "PATCH")
_URL = re.compile(r"(?:https?|wss?)://")


def is_url(value: Value) -> bool:
    return bool(_URL.match(value.text)) and " " not in value.text


def has_url_argument(call: LibraryCall) -> bool:
    """A `get` with a URL in second place is a look-up with a default."""
    if call.arguments and _URL.match(call.arguments[0].text):
        return True
    return call.via != "get" and _URL.match(call.argument(1).text) is not None


def _request_parts(call: LibraryCall) -> tuple[Value, Value | None, list[Value]]:
    """The URL, body and headers of a request, under the conventions of the common libraries."""
    url_index = int(call.method in ("request", "stream") and not call.argument(1).fields)
    url_index = 1 if call.argument(0).text in _HTTP_METHODS else url_index
    url_index = min(url_index, max(0, len(call.arguments) - 1))
    url = call.argument(url_index, "url")
    request = NOTHING
    if url.fields and url.text == UNKNOWN:
        request, url = url, url.field("url", "uri")
    base = call.receiver.subject
    if base and not _URL.match(url.text):
        url = concat((base, url))
    url = url.with_taints(taints_of((url, call.argument(None, "params", "searchParams"))))
    body_index = url_index + 1 if call.method in _POSITIONAL_BODY_CALLS else None
    candidates = [
        call.find_argument(body_index),
        *(call.find_argument(None, name) for name in _BODY_KEYWORDS),
    ]
    bodies = [body for body in candidates if body and not body.function]
    headers = [call.receiver, request.field("headers")]
    headers += (call.argument(None, name) for name in _HEADER_KEYWORDS)
    if not bodies:
        return url, None, headers
    return url, bodies[0].with_taints(taints_of(bodies)), headers


def request(call: LibraryCall) -> Value:
    url, body, headers = _request_parts(call)
    proxies = call.argument(None, "proxies", "proxy")
    for proxy in (proxies.fields or {"": proxies}).values():
        if "://" in proxy.text:
            call.recorder.contact(proxy, call.site, call.via)
    return call.recorder.contact(url, call.site, call.via, body, headers)


def prepare_request(call: LibraryCall) -> Value:
    """Models `urllib.request.Request`, which is built here and sent by a later call."""
    url, body, headers = _request_parts(call)
    fields = {"url": url, "headers": unknown_from([*headers, call.argument(2)])}
    return Value(ref="request()", fields=fields | ({"data": body} if body else {}))


def add_header(call: LibraryCall) -> Value:
    if (fields := call.receiver.fields) is not None:
        fields["headers"] = unknown_from((call.receiver.field("headers"), *call.arguments))
    return NOTHING


def open_session(call: LibraryCall) -> Value:
    """Models an HTTP session or client. Its base URL and headers apply to each request."""
    base = call.find_argument(None, "base_url", "baseURL", "prefixUrl")
    headers = unknown_from([call.argument(None, name) for name in _HEADER_KEYWORDS])
    return Value(taints=headers.taints, ref="session()", subject=base)


def download(call: LibraryCall) -> Value:
    reply = call.recorder.contact(call.argument(0, "url"), call.site, call.via)
    path = call.find_argument(1, "filename") or Value(TEMPORARY_PATH)
    call.recorder.write(path, reply, call.site, call.via)
    return Value(items=[path, NOTHING])


def _socket_address(call: LibraryCall) -> Value:
    """The address in `(host, port)`, `(port, host)`, a URL, or an options object."""
    parts = call.argument(0).items or [a for a in call.arguments if not (a.function or a.fields)]
    host = call.find_argument(None, "hostname", "host", "url")
    if host is None:
        names = [value for value in parts if value.number is None]
        host = next((value for value in names if "." in value.text), names[0] if names else NOTHING)
    port = next((value for value in parts if value.number), call.find_argument(None, "port"))
    address = concat((host, port), ":") if port else host
    path = call.find_argument(None, "path")
    return concat((address, path)) if path and host is not NOTHING else address


def new_socket(call: LibraryCall) -> Value:
    return Value(ref=CONNECTION, fields={})


def connect(call: LibraryCall) -> Value:
    handle = call.receiver if call.receiver.ref == CONNECTION else new_socket(call)
    handle.subject = _socket_address(call)
    headers = [call.argument(None, name) for name in _HEADER_KEYWORDS]
    handle.taints = call.recorder.contact(handle.subject, call.site, call.via, None, headers).taints
    return handle


def open_streams(call: LibraryCall) -> Value:
    """Models `asyncio.open_connection`, which returns a reader and a writer."""
    return sequence([connect(call)] * 2)


def send(call: LibraryCall) -> Value:
    """Models sending data on a connection."""
    address, data = call.receiver.subject or NOTHING, unknown_from(call.arguments)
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


def request_on_connection(call: LibraryCall) -> Value:
    """Models `connection.request(method, path, body, headers)`."""
    url = concat((call.receiver.subject or NOTHING, call.argument(1, "url")))
    headers = [call.argument(3, "headers")]
    return call.recorder.contact(url, call.site, call.via, call.find_argument(2, "body"), headers)


def resolve_host(call: LibraryCall) -> Value:
    """Models a DNS look-up, which can leak data in the name."""
    name = call.argument(0)
    if name.text == UNKNOWN:
        return NOTHING
    return call.recorder.contact(name, call.site, call.via)
