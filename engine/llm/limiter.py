"""Limits LLM requests: an adaptive concurrency limit, a rate limit, and a fair queue."""

import asyncio
from collections import deque
from time import monotonic

_Waiters = deque["asyncio.Future[bool]"]


class RequestLimiter:
    """Grants slots for requests: to the focused skill first, then round-robin by analyzer.

    `limit` is the current number of slots. It halves on a rate-limit error, and grows back to
    `ceiling` as requests succeed.
    """

    def __init__(self, ceiling: int, per_minute: int = 0) -> None:
        self.limit = self.ceiling = ceiling
        self.in_flight = 0
        self.focus = ""
        # By analyzer, in round-robin order, then by skill.
        self._waiting: dict[str, dict[str, _Waiters]] = {}
        self._successes = 0
        self._interval = 60 / per_minute if per_minute else 0.0
        self._next_start = 0.0
        self._timer: asyncio.TimerHandle | None = None

    @property
    def is_rate_limited(self) -> bool:
        return bool(self._interval)

    async def acquire(self, skill: str, analyzer: str) -> bool:
        """Wait for a slot, which the caller must `release`. Returns False if interrupted."""
        waiter: asyncio.Future[bool] = asyncio.get_running_loop().create_future()
        self._waiting.setdefault(analyzer, {}).setdefault(skill, deque()).append(waiter)
        self._admit()
        try:
            return await waiter
        except asyncio.CancelledError:
            if not waiter.cancelled() and waiter.result():
                self.release()
            raise

    def release(self) -> None:
        self.in_flight -= 1
        self._admit()

    def interrupt(self) -> None:
        """Wake every waiter without a slot, so that each checks again whether it can be served."""
        while waiter := self._pop_waiter():
            waiter.set_result(False)

    def set_ceiling(self, ceiling: int) -> None:
        self.limit = self.ceiling = max(1, ceiling)
        self._admit()

    def shrink(self) -> None:
        self.limit, self._successes = max(1, self.limit // 2), 0

    def grow(self) -> None:
        """Count a success. After `limit` successes, the limit rises by one."""
        self._successes += 1
        if self._successes >= self.limit and self.limit < self.ceiling:
            self.limit, self._successes = self.limit + 1, 0
            self._admit()

    def _admit(self) -> None:
        """Grant free slots to waiters, as fast as the rate limit allows."""
        while self._waiting and self.in_flight < self.limit:
            if (delay := self._next_start - monotonic()) > 0:
                if self._timer:
                    self._timer.cancel()
                self._timer = asyncio.get_running_loop().call_later(delay, self._admit)
                return
            if waiter := self._pop_waiter():
                self.in_flight += 1
                self._next_start = monotonic() + self._interval
                waiter.set_result(True)

    def _pop_waiter(self) -> "asyncio.Future[bool] | None":
        while self._waiting:
            focused = (name for name, skills in self._waiting.items() if self.focus in skills)
            analyzer = next(focused, next(iter(self._waiting)))
            skills = self._waiting.pop(analyzer)
            skill = self.focus if self.focus in skills else next(iter(skills))
            waiter = skills[skill].popleft()
            if not skills[skill]:
                del skills[skill]
            if skills:
                self._waiting[analyzer] = skills
            if not waiter.cancelled():
                return waiter
        return None
