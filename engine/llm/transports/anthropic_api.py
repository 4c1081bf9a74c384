"""The transport for Anthropic's Messages API."""

import anthropic
from pydantic import BaseModel

from skillscan_tui.engine.llm.endpoints import Endpoint
from skillscan_tui.engine.llm.messages import ModelReply, ModelRequest
from skillscan_tui.engine.llm.transports.anthropic_reply import AnthropicUsage, build_reply
from skillscan_tui.engine.llm.transports.sdk import client_options, parse_response, translate_errors


class _ContentBlock(BaseModel):
    # Thinking blocks have no text.
    text: str = ""


class _MessagesResponse(BaseModel):
    content: list[_ContentBlock]
    stop_reason: str | None = None
    usage: AnthropicUsage | None = None


class AnthropicApi:
    """Sends requests with the `anthropic` SDK."""

    def __init__(self, endpoint: Endpoint) -> None:
        self._client = anthropic.AsyncAnthropic(
            base_url=endpoint.address.removesuffix("/v1"), **client_options(anthropic, endpoint)
        )
        # Accessing this attribute imports most of the SDK, so do it here, off the event loop.
        self._create = self._client.messages.with_raw_response.create

    async def send(self, request: ModelRequest) -> ModelReply:
        body = dict(request.body)
        if request.json_mode == "json_schema":
            output_format = {"format": {"type": "json_schema", "schema": request.schema}}
            body["output_config"] = {**body.get("output_config", {}), **output_format}
        with translate_errors(anthropic):
            raw = await self._create(
                model=request.model,
                max_tokens=request.reply_tokens,
                system=request.instructions,
                messages=[{"role": "user", "content": request.text}],
                extra_body=body,
            )
            content = await raw.http_response.aread()
        message = parse_response(_MessagesResponse, content)
        text = "".join(block.text for block in message.content)
        return build_reply(text, message.stop_reason, message.usage)

    async def close(self) -> None:
        await self._client.close()
