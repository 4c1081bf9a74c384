"""The token budget of a whole run, and its usage statistics."""

import asyncio
from collections import Counter, deque
from time import monotonic

from skillscan_tui.engine.llm.status import RecentCall

_THROUGHPUT_SECONDS = 30
_MAX_RECENT_CALLS = 50
# A call is not worth making if the budget leaves fewer tokens than this for its reply.
_MIN_REPLY_TOKENS = 256


class TokenBudget:
    """The limit on a run's tokens (--max-tokens), rescans included. 0 means no limit.

    Each request reserves the most that it can cost, so that concurrent requests cannot overspend.
    """

    def __init__(self, tokens: int) -> None:
        self.tokens = tokens
        self.exhausted = False
        self._remaining = tokens or float("inf")
        self._reserved = 0
        self._released = asyncio.Event()

    def can_afford(self, prompt_tokens: int) -> bool:
        """Whether unspent tokens cover the prompt and a short reply. If not, sets `exhausted`."""
        enough = prompt_tokens + _MIN_REPLY_TOKENS <= self._remaining
        self.exhausted |= not enough
        return enough

    def reserve(self, prompt_tokens: int, reply_tokens: int) -> int:
        """Reserve tokens for a request, and return the most that its reply may use.

        Returns 0, and reserves nothing, if the request must wait for other reservations to end.
        """
        free = self._remaining - self._reserved - prompt_tokens
        if free < reply_tokens and self._reserved:
            return 0
        reply_tokens = int(min(reply_tokens, free))
        self._reserved += prompt_tokens + reply_tokens
        return reply_tokens

    def release(self, reserved: int, spent: int) -> None:
        """End a reservation, and charge the tokens that were actually spent."""
        self._reserved -= reserved
        self._remaining -= spent
        self._released.set()
        self._released.clear()

    async def wait_for_release(self) -> None:
        if self._reserved:
            await self._released.wait()


class UsageMeter:
    """Usage statistics: tokens by analyzer, cache hits, recent calls and throughput."""

    def __init__(self) -> None:
        self.tokens: Counter[str] = Counter()
        self.cache_hits = 0
        self.recent: deque[RecentCall] = deque(maxlen=_MAX_RECENT_CALLS)
        self._by_second: Counter[int] = Counter()

    def record(self, call: RecentCall) -> None:
        self.recent.append(call)
        self.tokens[call.analyzer] += call.tokens
        self._by_second[int(monotonic())] += 1
        if len(self._by_second) > _THROUGHPUT_SECONDS:
            del self._by_second[min(self._by_second)]

    def throughput(self) -> tuple[int, ...]:
        """The number of calls that finished in each of the last seconds, oldest first."""
        now = int(monotonic())
        return tuple(self._by_second[now - ago] for ago in reversed(range(_THROUGHPUT_SECONDS)))
