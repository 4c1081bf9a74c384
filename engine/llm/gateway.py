"""The one way to a model, for every analyzer and skill."""

import asyncio
import math
from dataclasses import replace
from time import monotonic
from typing import TypeVar

from skillscan_tui.engine.config.settings import LlmSettings
from skillscan_tui.engine.errors import ScanError
from skillscan_tui.engine.llm.cache import ReplyCache
from skillscan_tui.engine.llm.call import DEADLINE_PASSED, PendingCall, Shared
from skillscan_tui.engine.llm.endpoints import endpoints
from skillscan_tui.engine.llm.key_pool import KeyPool
from skillscan_tui.engine.llm.limiter import Limiter
from skillscan_tui.engine.llm.messages import Answer, Question
from skillscan_tui.engine.llm.providers import Providers
from skillscan_tui.engine.llm.routes import Route, Routes
from skillscan_tui.engine.llm.status import GatewayStatus, KeyState
from skillscan_tui.engine.llm.transports import Transports
from skillscan_tui.engine.llm.usage import Budget, Meter

T = TypeVar("T")

_LEAST = {
    "max_llm_concurrency": 1,
    "max_batches": 1,
    "requests_per_minute": 0,
    "max_tokens": 0,
    "call_deadline": 0,
    "scan_deadline": 0,
    "context_tokens": 0,
    "reply_cache_mib": 0,
}


class Gateway:
    def __init__(self, settings: LlmSettings, *, first_backoff: float = 0.5) -> None:
        """Raises ScanError for a set-up that cannot work. It connects to nothing yet."""
        for name, least in _LEAST.items():
            if not getattr(settings, name) >= least:
                raise ScanError(f"the setting {name} must be at least {least}")
        providers, cache = Providers(), ReplyCache(settings.reply_cache_mib)
        self.settings = settings
        self._shared = Shared(
            limiter=Limiter(settings.max_llm_concurrency, settings.requests_per_minute),
            pool=KeyPool(endpoints(settings, providers)),
            routes=Routes(settings, providers, cache.recall),
            transports=Transports(),
            budget=Budget(settings.max_tokens),
            meter=Meter(),
            cache=cache,
            call_deadline=settings.call_deadline or None,
            first_backoff=first_backoff,
        )
        self._open_calls = 0
        self._out_of_time = False
        self.begin_scan()

    def begin_scan(self) -> None:
        """Start the scan's deadline again. The budget and the keys' health carry over."""
        self._deadline = monotonic() + (self.settings.scan_deadline or math.inf)
        self._out_of_time = False

    def set_limit(self, limit: int) -> None:
        self._shared.limiter.set_ceiling(limit)

    def focus(self, skill: str) -> None:
        """Serve this skill first."""
        self._shared.limiter.focus = skill

    def prompt_tokens(self, analyzer: str) -> int:
        """The longest prompt that fits whichever key a call ends up on."""
        return min(route.prompt_tokens for route in self._routes(analyzer))

    def conceal(self, text: str) -> str:
        """`text` with the pool's keys starred out. Its length stays."""
        return self._shared.pool.own_keys.starred(text)

    async def ask(self, question: Question[T]) -> Answer[T]:
        """From the cache or the model. A failure is an Answer with no value, not an exception."""
        shared = self._shared
        question = replace(question, text=self._sendable(question.text))
        if not question.fresh:
            routes = self._routes(question.analyzer)
            if kept := await asyncio.to_thread(shared.cache.read, question, routes):
                shared.meter.cache_hits += 1
                return kept
        self._open_calls += 1
        try:
            answer = await PendingCall(question, shared, shared.pool.keys, self._deadline).run()
        finally:
            self._open_calls -= 1
        self._out_of_time |= answer.reason == DEADLINE_PASSED
        return answer

    async def ask_each_key(self, question: Question[T]) -> list[Answer[T]]:
        """One attempt on every key, in the order of `status().keys`, waiting out no rest."""
        shared, keys = self._shared, self._shared.pool.keys
        # A rest that one key earns must not hold up the others of its account.
        for key in keys:
            key.account = replace(key.account)
        calls = [PendingCall(question, shared, [key], math.inf, attempts=1) for key in keys]
        return await asyncio.gather(*(call.run() for call in calls))

    def status(self) -> GatewayStatus:
        shared, limiter = self._shared, self._shared.limiter
        return GatewayStatus(
            in_flight=limiter.in_flight,
            limit=limiter.limit,
            ceiling=limiter.ceiling,
            queued=self._open_calls - limiter.in_flight,
            throughput=shared.meter.throughput(),
            tokens=shared.meter.tokens.total(),
            tokens_by_analyzer=dict(shared.meter.tokens),
            cache_hits=shared.meter.cache_hits,
            paused=self._paused(),
            keys=tuple(key.status() for key in shared.pool.keys),
            recent=tuple(shared.meter.recent),
        )

    async def close(self) -> None:
        await self._shared.transports.close()

    def _routes(self, analyzer: str) -> list[Route]:
        routes = (self._shared.routes.of(key.endpoint, analyzer) for key in self._shared.pool.keys)
        return list(dict.fromkeys(routes))

    def _sendable(self, text: str) -> str:
        """No lone surrogate, which cannot be encoded, and none of our own keys."""
        return self.conceal(text.encode("utf-8", "replace").decode())

    def _paused(self) -> str:
        if all(key.standing is not KeyState.OK for key in self._shared.pool.keys):
            return "no key is left"
        if self._shared.budget.ran_out:
            return "the token budget is spent"
        return DEADLINE_PASSED if self._out_of_time else self._shared.routes.paused
