"""Claude Code in print mode, for people with a subscription and no key."""

import json
from typing import Any

from pydantic import BaseModel, ValidationError

from skillscan_tui.engine.llm.endpoints import Endpoint
from skillscan_tui.engine.llm.messages import ErrorKind, LlmError, Reply, Request
from skillscan_tui.engine.llm.transports.anthropic_usage import Usage, reply
from skillscan_tui.engine.llm.transports.cli_runner import run, scratch_file
from skillscan_tui.engine.llm.transports.errors import fault_of

# The program attaches any local file that a prompt names as "@path", even with its tools off.
_INERT_AT = "＠"


class _Result(BaseModel):
    subtype: str
    is_error: bool = False
    result: str = ""
    structured_output: Any = None
    stop_reason: str | None = None
    usage: Usage | None = None


class ClaudeCli:
    def __init__(self, endpoint: Endpoint) -> None:
        self._endpoint = endpoint

    async def send(self, request: Request) -> Reply:
        flags = ["--model", request.model] if request.model else []
        if request.json_mode == "json_schema":
            flags += ["--json-schema", json.dumps(request.schema)]
        with scratch_file(request.instructions) as instructions:
            flags += ["--system-prompt-file", instructions]
            ended = await run(self._endpoint, flags, request.text.replace("@", _INERT_AT))
        try:
            result = _Result.model_validate_json(ended.output)
        except ValidationError:
            if ended.code:
                raise fault_of(0, ended.errors or ended.output or f"exit {ended.code}") from None
            raise LlmError(ErrorKind.INVALID, "the program printed no result") from None
        if result.stop_reason != "refusal" and (
            ended.code or result.is_error or result.subtype != "success"
        ):
            raise fault_of(0, result.result or result.subtype)
        text = result.result
        if result.structured_output is not None:
            text = json.dumps(result.structured_output, ensure_ascii=False)
        # Structured output arrives as a tool call, and older versions give no reason.
        stop = "end_turn" if result.stop_reason in (None, "tool_use") else result.stop_reason
        return reply(text.replace(_INERT_AT, "@"), stop, result.usage)

    async def close(self) -> None:
        """Each request has a process of its own."""
