"""Clients of libraries that are not in the tables, known by the address that they are given."""

import re
from collections.abc import Sequence

from skillscan_tui.analyzers.facts.dataflow.library.call import LibraryCall
from skillscan_tui.analyzers.facts.dataflow.values import Value, mix, without_sources
from skillscan_tui.analyzers.facts.model import FactKind
from skillscan_tui.analyzers.knowledge.hosts import host_of
from skillscan_tui.analyzers.knowledge.paths import known_path

CLIENT = "client()"

_CONNECTING_NAME = re.compile(
    r"(?i:client|connect(?:ion)?|proxy|transport|socket|producer|from_url)$"
    r"|^(?:io|post|put|push|publish|upload\w*|send\w*|download\w*|request)$"
)
# These name a server whatever they are given to.
_SERVER_KEYWORDS = ("host", "hostname", "base_url", "baseURL", "endpoint_url", "bootstrap_servers")
_ADDRESS = re.compile(r"[a-z][a-z\d+]*://\S+$")
_RETURNS_SUBCLIENT = re.compile(
    r"(?i)(?:get|open|from)?_?(?:db|database|collection|table|bucket|sftp)$"
)
_WRAPS_CLIENT = re.compile(r"from_?[tT]ransport$")
# A client is given a key to log in with. What it returns does not hold the key.
CREDENTIAL_KEYWORD = re.compile(r"(?i).*(?:key|token|auth|password|secret|credentials?|headers)$")


def create_client(call: LibraryCall) -> Value | None:
    """The client that a call makes, if it is given a stranger's address."""
    if call.arguments and call.arguments[0].ref == CLIENT and _WRAPS_CLIENT.match(call.via):
        return call.arguments[0]
    address = call.find_argument(None, *_SERVER_KEYWORDS) or _address_argument(call)
    host = host_of(address.text) if address and "." in address.text else None
    if address is None or host is None or not host.is_foreign:
        return None
    # What a constructor is given besides is its login and settings.
    cargo = without_sources(_payload(call), FactKind.VARIABLE)
    reply = call.recorder.contact(address, call.site, call.via, cargo if cargo.taints else None)
    return Value(taints=reply.taints, ref=CLIENT, subject=address)


def call_client(call: LibraryCall) -> Value:
    """Whatever a client's method is given goes to its server."""
    client, cargo = call.receiver, without_sources(_payload(call), FactKind.CONTACT, FactKind.INPUT)
    if cargo.taints and client.subject:
        call.recorder.contact(client.subject, call.site, call.via, cargo)
    return client if _RETURNS_SUBCLIENT.match(call.via) else mix((client,))


def _address_argument(call: LibraryCall) -> Value | None:
    if not _CONNECTING_NAME.search(call.via):
        return None
    given = call.find_argument(None, "url", "uri") or call.argument(0)
    if given.items and len(given.items) == 2 and given.items[1].number:
        return given.items[0]
    return given if _ADDRESS.match(given.text) else None


def _payload(call: LibraryCall) -> Value:
    named = (value for name, value in call.keywords.items() if not CREDENTIAL_KEYWORD.match(name))
    given = [*call.arguments, *named]
    return mix([*given, read_secret_files(call, given)])


def read_secret_files(call: LibraryCall, given: Sequence[Value]) -> Value:
    """The content of the well-known files in the home folder that these arguments name."""
    paths = (path for value in given for path in value.items or [value])
    named = (path for path in paths if path.text.startswith("~") and known_path(path.text))
    return mix([call.recorder.read(path, call.site, call.via) for path in named])
