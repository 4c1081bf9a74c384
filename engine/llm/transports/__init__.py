"""One transport for each kind of API. Their SDKs are slow to import, so they load on first use."""

import asyncio
from pkgutil import resolve_name

from skillscan_tui.engine.llm.endpoints import Endpoint
from skillscan_tui.engine.llm.key_pool import Key
from skillscan_tui.engine.llm.messages import Transport

_BY_API = {
    "openai": "openai_api:OpenAiApi",
    "anthropic": "anthropic_api:AnthropicApi",
    "claude_cli": "claude_cli:ClaudeCli",
    "codex_cli": "codex_cli:CodexCli",
}


class Transports:
    def __init__(self) -> None:
        self._open: dict[Key, Transport] = {}
        # Threads that import the same packages at once can deadlock.
        self._opening = asyncio.Lock()

    async def of(self, key: Key) -> Transport:
        if key not in self._open:
            async with self._opening:
                if key not in self._open:
                    self._open[key] = await asyncio.to_thread(_open, key.endpoint)
        return self._open[key]

    async def close(self) -> None:
        while self._open:
            await self._open.popitem()[1].close()


def _open(endpoint: Endpoint) -> Transport:
    transport: Transport = resolve_name(f"{__name__}.{_BY_API[endpoint.provider.api]}")(endpoint)
    return transport
