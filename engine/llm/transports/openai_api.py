"""OpenAI's Chat Completions API, and every server that imitates it."""

from typing import Any

import openai
from pydantic import BaseModel, Field, NonNegativeInt

from skillscan_tui.engine.llm.endpoints import Endpoint
from skillscan_tui.engine.llm.messages import ErrorKind, LlmError, Reply, Request
from skillscan_tui.engine.llm.transports.sdk import as_faults, client_options, envelope

_FINISHED = ("stop", "eos", "end_turn")
_STOPPED = {
    "length": ErrorKind.CUT_OFF,
    "content_filter": ErrorKind.REFUSED,
    "refusal": ErrorKind.REFUSED,
    "insufficient_system_resource": ErrorKind.SERVER,
    "aborted": ErrorKind.SERVER,
}


class _Message(BaseModel):
    content: str | None = None
    refusal: str | None = None


class _Choice(BaseModel):
    message: _Message = _Message()
    finish_reason: str | None = None


class _Usage(BaseModel):
    prompt_tokens: NonNegativeInt | None = None
    completion_tokens: NonNegativeInt | None = None


class _Completion(BaseModel):
    choices: list[_Choice] = Field(min_length=1)
    usage: _Usage | None = None


class OpenAiApi:
    def __init__(self, endpoint: Endpoint) -> None:
        options = client_options(openai, endpoint, "OpenAI-Organization", "OpenAI-Project")
        self._client = openai.AsyncOpenAI(base_url=endpoint.address, **options)
        # Naming it imports most of the SDK, which must happen here, off the event loop.
        self._create = self._client.chat.completions.with_raw_response.create

    async def send(self, request: Request) -> Reply:
        with as_faults(openai):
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
        completion = envelope(_Completion, raw.content)
        choice, usage = completion.choices[0], completion.usage or _Usage()
        return Reply(
            choice.message.content or "",
            usage.prompt_tokens or 0,
            usage.completion_tokens or 0,
            _fault(choice),
        )

    async def close(self) -> None:
        await self._client.close()


def _response_format(request: Request) -> dict[str, Any]:
    if request.json_mode == "json_schema":
        schema = {"name": "answer", "strict": True, "schema": request.schema}
        return {"response_format": {"type": "json_schema", "json_schema": schema}}
    if request.json_mode == "json_object":
        return {"response_format": {"type": "json_object"}}
    return {}


def _fault(choice: _Choice) -> LlmError | None:
    if choice.message.refusal:
        return LlmError(ErrorKind.REFUSED, choice.message.refusal)
    if choice.finish_reason in _FINISHED:
        return None
    trouble = _STOPPED.get(choice.finish_reason or "", ErrorKind.INVALID)
    return LlmError(trouble, f"it ended with {choice.finish_reason or 'no reason'}")
