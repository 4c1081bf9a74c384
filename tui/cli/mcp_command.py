"""The `mcp` command: serves the scanner to an agent."""

from importlib.util import find_spec

from skillscan_tui.engine.errors import ScanError


def run() -> None:
    if find_spec("mcp") is None:
        raise ScanError("the MCP server needs the `mcp` extra: pip install '.[mcp]' in a clone")
