"""The transport for OpenAI's Chat Completions API, and for compatible servers."""

from typing import Any

import openai
from pydantic import BaseModel, Field, NonNegativeInt

from skillscan_tui.engine.llm.endpoints import Endpoint
from skillscan_tui.engine.llm.messages import ErrorKind, LlmError, ModelReply, ModelRequest
from skillscan_tui.engine.llm.transports.sdk import client_options, parse_response, translate_errors

_NORMAL_FINISH_REASONS = ("stop", "eos", "end_turn")
_ERROR_BY_FINISH_REASON = {
    "length": ErrorKind.CUT_OFF,
    "content_filter": ErrorKind.REFUSED,
    "refusal": ErrorKind.REFUSED,
    "insufficient_system_resource": ErrorKind.SERVER,
    "aborted": ErrorKind.SERVER,
}


class _ChatMessage(BaseModel):
    content: str | None = None
    refusal: str | None = None


class _ChatChoice(BaseModel):
    message: _ChatMessage = _ChatMessage()
    finish_reason: str | None = None


class _ChatUsage(BaseModel):
    prompt_tokens: NonNegativeInt | None = None
    completion_tokens: NonNegativeInt | None = None


class _ChatCompletion(BaseModel):
    choices: list[_ChatChoice] = Field(min_length=1)
    usage: _ChatUsage | None = None


class OpenAiApi:
    """Sends requests with the `openai` SDK."""

    def __init__(self, endpoint: Endpoint) -> None:
        options = client_options(openai, endpoint, "OpenAI-Organization", "OpenAI-Project")
        self._client = openai.AsyncOpenAI(base_url=endpoint.address, **options)
        # Accessing this attribute imports most of the SDK, so do it here, off the event loop.
        self._create = self._client.chat.completions.with_raw_response.create

    async def send(self, request: ModelRequest) -> ModelReply:
        with translate_errors(openai):
            raw = await self._create(
                model=request.model,
                messages=[
                    {"role": "system", "content": request.instructions},
                    {"role": "user", "content": request.text},
                ],
                extra_body={
                    **request.body,
                    **_response_format(request),
                    request.token_field: request.reply_tokens,
                },
            )
        completion = parse_response(_ChatCompletion, raw.content)
        choice, usage = completion.choices[0], completion.usage or _ChatUsage()
        return ModelReply(
            choice.message.content or "",
            usage.prompt_tokens or 0,
            usage.completion_tokens or 0,
            _finish_error(choice),
        )

    async def close(self) -> None:
        await self._client.close()


def _response_format(request: ModelRequest) -> dict[str, Any]:
    if request.json_mode == "json_schema":
        schema = {"name": "answer", "strict": True, "schema": request.schema}
        return {"response_format": {"type": "json_schema", "json_schema": schema}}
    if request.json_mode == "json_object":
        return {"response_format": {"type": "json_object"}}
    return {}


def _finish_error(choice: _ChatChoice) -> LlmError | None:
    if choice.message.refusal:
        return LlmError(ErrorKind.REFUSED, choice.message.refusal)
    if choice.finish_reason in _NORMAL_FINISH_REASONS:
        return None
    kind = _ERROR_BY_FINISH_REASON.get(choice.finish_reason or "", ErrorKind.INVALID)
    return LlmError(kind, f"it ended with {choice.finish_reason or 'no reason'}")
