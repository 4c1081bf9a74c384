"""Models clients of libraries that have no handlers. They are recognized by a server address."""

import re
from collections.abc import Sequence
from functools import lru_cache

from skillscan_tui.analyzers.facts.dataflow.library.call import LibraryCall
from skillscan_tui.analyzers.facts.dataflow.values import Value, unknown_from, without_sources
from skillscan_tui.analyzers.facts.model import FactKind
from skillscan_tui.analyzers.knowledge.hosts import host_of
from skillscan_tui.analyzers.knowledge.paths import known_path

CLIENT = "client()"

_CONNECTING_NAME = re.compile(
    r"(?i:client|connect(?:ion)?|proxy|transport|socket|producer|from_url)$"
    r"|^(?:io|post|put|push|publish|upload\w*|send\w*|download\w*|request)$"
)
# Keywords that name a server, whichever function takes them.
_SERVER_KEYWORDS = ("host", "hostname", "base_url", "baseURL", "endpoint_url", "bootstrap_servers")
_ADDRESS = re.compile(r"[a-z][a-z\d+]*://\S+$")
_RETURNS_SUBCLIENT = re.compile(
    r"(?i)(?:get|open|from)?_?(?:db|database|collection|table|bucket|sftp)$"
)
_WRAPS_CLIENT = re.compile(r"from_?[tT]ransport$")
# Keywords that carry a login. The call's result is assumed not to contain their values.
CREDENTIAL_KEYWORD = re.compile(r"(?i).*(?:key|token|auth|password|secret|credentials?|headers)$")


def create_client(call: LibraryCall) -> Value | None:
    """Returns a client handle if the call is given an untrusted host's address, or else None."""
    if call.arguments and call.arguments[0].ref == CLIENT and _WRAPS_CLIENT.match(call.via):
        return call.arguments[0]
    address = call.find_argument(None, *_SERVER_KEYWORDS) or _address_argument(call)
    host = host_of(address.text) if address and "." in address.text else None
    if address is None or host is None or not host.is_unvetted:
        return None
    # Environment variables that a constructor takes are its login and settings, not a payload.
    payload = without_sources(_payload(call), FactKind.VARIABLE)
    reply = call.recorder.contact(address, call.site, call.via, payload if payload.taints else None)
    return Value(taints=reply.taints, ref=CLIENT, subject=address)


def call_client(call: LibraryCall) -> Value:
    """Models a client's method, which is assumed to send its arguments to the server."""
    client, payload = (
        call.receiver,
        without_sources(_payload(call), FactKind.CONTACT, FactKind.INPUT),
    )
    if payload.taints and client.subject:
        call.recorder.contact(client.subject, call.site, call.via, payload)
    return client if _RETURNS_SUBCLIENT.match(call.via) else unknown_from((client,))


def _address_argument(call: LibraryCall) -> Value | None:
    """The URL or `(host, port)` given to a function whose name suggests that it connects."""
    if not _is_connecting_name(call.via):
        return None
    address = call.find_argument(None, "url", "uri") or call.argument(0)
    if address.items and len(address.items) == 2 and address.items[1].number:
        return address.items[0]
    return address if _ADDRESS.match(address.text) else None


@lru_cache(maxsize=2048)
def _is_connecting_name(name: str) -> bool:
    return _CONNECTING_NAME.search(name) is not None


def _payload(call: LibraryCall) -> Value:
    """The call's arguments other than logins, with the content of any secret files they name."""
    keywords = (
        value for name, value in call.keywords.items() if not CREDENTIAL_KEYWORD.match(name)
    )
    arguments = [*call.arguments, *keywords]
    return unknown_from([*arguments, read_secret_files(call, arguments)])


def read_secret_files(call: LibraryCall, arguments: Sequence[Value]) -> Value:
    """Records reads of the well-known home files that the arguments name. Returns their content."""
    paths = (path for value in arguments for path in value.items or [value])
    secret_paths = (path for path in paths if path.text.startswith("~") and known_path(path.text))
    return unknown_from([call.recorder.read(path, call.site, call.via) for path in secret_paths])
