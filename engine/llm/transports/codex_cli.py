"""`codex exec`, for people with a subscription and no key."""

import json
from collections.abc import Iterator
from contextlib import suppress

from pydantic import BaseModel, NonNegativeInt, ValidationError

from skillscan_tui.engine.llm.endpoints import Endpoint
from skillscan_tui.engine.llm.messages import ErrorKind, LlmError, Reply, Request
from skillscan_tui.engine.llm.transports.cli_runner import run, scratch_file
from skillscan_tui.engine.llm.transports.errors import fault_of

_TOOLS = ("command_execution", "file_change", "mcp_tool_call", "web_search")


class _Item(BaseModel):
    type: str = ""
    text: str = ""


class _Usage(BaseModel):
    input_tokens: NonNegativeInt = 0
    output_tokens: NonNegativeInt = 0


class _Event(BaseModel):
    type: str
    item: _Item = _Item()
    usage: _Usage = _Usage()
    error: object = None
    message: str = ""


class CodexCli:
    def __init__(self, endpoint: Endpoint) -> None:
        self._endpoint = endpoint

    async def send(self, request: Request) -> Reply:
        flags = ["--model", request.model] if request.model else []
        with scratch_file(json.dumps(request.schema)) as schema:
            if request.json_mode == "json_schema":
                flags += ["--output-schema", schema]
            prompt = f"{request.instructions}\n\n{request.text}"
            ended = await run(self._endpoint, [*flags, "-"], prompt)
        events = list(_events(ended.output))
        turn = next((event for event in events if event.type == "turn.completed"), None)
        if ended.code or turn is None:
            said = [event.error or event.message for event in reversed(events)]
            raise fault_of(0, next(filter(None, said), ended.errors or f"exit {ended.code}"))
        texts = [event.item.text for event in events if event.item.type == "agent_message"]
        # A model that reached for a tool was obeying the skill rather than reviewing it.
        strayed = any(event.item.type in _TOOLS for event in events)
        return Reply(
            texts[-1] if texts else "",
            turn.usage.input_tokens,
            turn.usage.output_tokens,
            LlmError(ErrorKind.FORBIDDEN, "the model used a tool") if strayed else None,
        )

    async def close(self) -> None:
        """Each request has a process of its own."""


def _events(output: str) -> Iterator[_Event]:
    for line in output.split("\n"):
        with suppress(ValidationError):
            yield _Event.model_validate_json(line)
