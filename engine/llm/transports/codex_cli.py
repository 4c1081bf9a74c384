"""The transport that runs `codex exec`, for users with a subscription and no key."""

import json
from collections.abc import Iterator
from contextlib import suppress

from pydantic import BaseModel, NonNegativeInt, ValidationError

from skillscan_tui.engine.llm.endpoints import Endpoint
from skillscan_tui.engine.llm.messages import ErrorKind, LlmError, ModelReply, ModelRequest
from skillscan_tui.engine.llm.transports.cli_runner import run_cli, scratch_file
from skillscan_tui.engine.llm.transports.errors import classify_error

_TOOL_ITEM_TYPES = ("command_execution", "file_change", "mcp_tool_call", "web_search")


class _CodexItem(BaseModel):
    type: str = ""
    text: str = ""


class _CodexUsage(BaseModel):
    input_tokens: NonNegativeInt = 0
    output_tokens: NonNegativeInt = 0


class _CodexEvent(BaseModel):
    type: str
    item: _CodexItem = _CodexItem()
    usage: _CodexUsage = _CodexUsage()
    error: object = None
    message: str = ""


class CodexCli:
    """Runs `codex` once for each request."""

    def __init__(self, endpoint: Endpoint) -> None:
        self._endpoint = endpoint

    async def send(self, request: ModelRequest) -> ModelReply:
        flags = ["--model", request.model] if request.model else []
        with scratch_file(json.dumps(request.schema)) as schema:
            if request.json_mode == "json_schema":
                flags += ["--output-schema", schema]
            prompt = f"{request.instructions}\n\n{request.text}"
            process = await run_cli(self._endpoint, [*flags, "-"], prompt)
        events = list(_parse_events(process.stdout))
        completed = next((event for event in events if event.type == "turn.completed"), None)
        if process.exit_code or completed is None:
            messages = [event.error or event.message for event in reversed(events)]
            raise classify_error(
                0, next(filter(None, messages), process.stderr or f"exit {process.exit_code}")
            )
        texts = [event.item.text for event in events if event.item.type == "agent_message"]
        # A model that used a tool was obeying the skill rather than reviewing it.
        used_tool = any(event.item.type in _TOOL_ITEM_TYPES for event in events)
        return ModelReply(
            texts[-1] if texts else "",
            completed.usage.input_tokens,
            completed.usage.output_tokens,
            LlmError(ErrorKind.FORBIDDEN, "the model used a tool") if used_tool else None,
        )

    async def close(self) -> None:
        """Do nothing, since each request has its own process."""


def _parse_events(output: str) -> Iterator[_CodexEvent]:
    for line in output.split("\n"):
        with suppress(ValidationError):
            yield _CodexEvent.model_validate_json(line)
