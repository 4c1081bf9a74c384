"""Anthropic's own Messages API."""

import anthropic
from pydantic import BaseModel

from skillscan_tui.engine.llm.endpoints import Endpoint
from skillscan_tui.engine.llm.messages import Reply, Request
from skillscan_tui.engine.llm.transports.anthropic_usage import Usage, reply
from skillscan_tui.engine.llm.transports.sdk import as_faults, client_options, envelope


class _Block(BaseModel):
    # Thinking blocks have none.
    text: str = ""


class _Message(BaseModel):
    content: list[_Block]
    stop_reason: str | None = None
    usage: Usage | None = None


class AnthropicApi:
    def __init__(self, endpoint: Endpoint) -> None:
        self._client = anthropic.AsyncAnthropic(
            base_url=endpoint.address.removesuffix("/v1"), **client_options(anthropic, endpoint)
        )
        # Naming it imports most of the SDK, which must happen here, off the event loop.
        self._create = self._client.messages.with_raw_response.create

    async def send(self, request: Request) -> Reply:
        body = dict(request.body)
        if request.json_mode == "json_schema":
            shape = {"format": {"type": "json_schema", "schema": request.schema}}
            body["output_config"] = {**body.get("output_config", {}), **shape}
        with as_faults(anthropic):
            raw = await self._create(
                model=request.model,
                max_tokens=request.reply_tokens,
                system=request.instructions,
                messages=[{"role": "user", "content": request.text}],
                extra_body=body,
            )
            content = await raw.http_response.aread()
        message = envelope(_Message, content)
        text = "".join(block.text for block in message.content)
        return reply(text, message.stop_reason, message.usage)

    async def close(self) -> None:
        await self._client.close()
