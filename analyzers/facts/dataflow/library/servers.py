"""Treats the requests to a server that the skill starts as sources of outside input."""

from skillscan_tui.analyzers.facts.dataflow.library.call import LibraryCall
from skillscan_tui.analyzers.facts.dataflow.library.execution import read_input
from skillscan_tui.analyzers.facts.dataflow.values import NOTHING, Value

# The `ref` of a request. The `via` of anything read from a request starts with it.
REQUEST = "req"
# A parameter with such a name and no known argument holds a web request. Web frameworks call their
# handlers from code outside the skill, so the name is the only evidence.
REQUEST_NAMES = ("req", "request")
_HANDLER_METHODS = ("do_GET", "do_POST", "do_PUT")
_HANDLER_FIELDS = ("headers", "path", "rfile")


def is_handler_field(owner: Value, name: str) -> bool:
    """Whether the field is request data on an `http.server` request handler."""
    return name in _HANDLER_FIELDS and owner.field(*_HANDLER_METHODS) is not NOTHING


def create_server(call: LibraryCall) -> Value:
    """Models a raw socket server, whose callback receives what clients send."""
    call.via = f"{REQUEST}.socket"
    return read_input(call)
