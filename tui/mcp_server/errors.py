"""Turns the failure of a tool into one line for a model."""

from mcp.server.mcpserver.exceptions import ToolError
from pydantic import ValidationError

from skillscan_tui.engine.errors import ScanError
from skillscan_tui.engine.intake.targets.target_set import FetchRefusedError
from skillscan_tui.engine.text.fencing import FENCE_NOTICE, fence

_MAX_CAUSE_LENGTH = 400


def describe_failure(error: BaseException) -> str:
    """The cause is fenced, since it may quote a file's name or content."""
    advice, cause = "", str(error)
    if isinstance(error, FetchRefusedError):
        advice = "Not fetched: only the user can allow that, with the setting mcp_fetch. "
    elif isinstance(error, ValidationError):
        cause = "; ".join(f"{'.'.join(map(str, e['loc']))}: {e['msg']}" for e in error.errors())
    elif not isinstance(error, ScanError | ToolError):
        cause = f"{type(error).__name__}: {error}"
    return f"{advice}{fence(cause, _MAX_CAUSE_LENGTH)} {FENCE_NOTICE}"
