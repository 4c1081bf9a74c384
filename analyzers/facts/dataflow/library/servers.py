"""What a server that the skill starts is sent."""

from skillscan_tui.analyzers.facts.dataflow import ir
from skillscan_tui.analyzers.facts.dataflow.library.call import LibraryCall
from skillscan_tui.analyzers.facts.dataflow.library.execution import read_input
from skillscan_tui.analyzers.facts.dataflow.values import NOTHING, Value

# The `ref` of a request, and the start of the `via` of what is read from one.
REQUEST = "req"
_HANDLER_METHODS = ("do_GET", "do_POST", "do_PUT")
_HANDLER_FIELDS = ("headers", "path", "rfile")


def is_request_parameter(parameter: ir.IRNode, given: list[Value]) -> bool:
    """By the custom of web frameworks, which call the handler from code that is not here."""
    is_named = isinstance(parameter, ir.Name) and parameter.name in ("req", "request")
    return is_named and all(value.is_blank for value in given)


def is_handler_field(owner: Value, name: str) -> bool:
    """Python's own server puts the request in the handler's fields."""
    return name in _HANDLER_FIELDS and owner.field(*_HANDLER_METHODS) is not NOTHING


def create_server(call: LibraryCall) -> Value:
    """A raw socket server: its callback gets what callers send."""
    call.via = f"{REQUEST}.socket"
    return read_input(call)
