"""Counts tokens and calls, and holds the scan to its budget."""

import asyncio
from collections import Counter, deque
from time import monotonic

from skillscan_tui.engine.llm.status import RecentCall

_SECONDS_SHOWN = 30
_CALLS_SHOWN = 50
# With less room than this for the reply, a call is not worth making.
_SHORTEST_REPLY = 256


class Budget:
    """A call sets aside the most that it can cost, so that calls at once cannot overspend."""

    def __init__(self, tokens: int) -> None:
        self.tokens = tokens
        self.ran_out = False
        self._left = tokens or float("inf")
        self._held = 0
        self._settled = asyncio.Event()

    def affords(self, prompt: int) -> bool:
        """Whether the call can ever be made."""
        enough = prompt + _SHORTEST_REPLY <= self._left
        self.ran_out |= not enough
        return enough

    def hold(self, prompt: int, reply: int) -> int:
        """Set tokens aside, and return the cap for the reply; 0 if other calls must end first."""
        free = self._left - self._held - prompt
        if free < reply and self._held:
            return 0
        reply = int(min(reply, free))
        self._held += prompt + reply
        return reply

    def settle(self, held: int, spent: int) -> None:
        self._held -= held
        self._left -= spent
        self._settled.set()
        self._settled.clear()

    async def settled(self) -> None:
        if self._held:
            await self._settled.wait()


class Meter:
    def __init__(self) -> None:
        self.tokens: Counter[str] = Counter()
        self.cache_hits = 0
        self.recent: deque[RecentCall] = deque(maxlen=_CALLS_SHOWN)
        self._by_second: Counter[int] = Counter()

    def record(self, call: RecentCall) -> None:
        self.recent.append(call)
        self.tokens[call.analyzer] += call.tokens
        self._by_second[int(monotonic())] += 1
        if len(self._by_second) > _SECONDS_SHOWN:
            del self._by_second[min(self._by_second)]

    def throughput(self) -> tuple[int, ...]:
        now = int(monotonic())
        return tuple(self._by_second[now - ago] for ago in reversed(range(_SECONDS_SHOWN)))
