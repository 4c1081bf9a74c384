"""The one queue for all calls: a limit that adapts, turns among analyzers, and a pace."""

import asyncio
from collections import deque
from time import monotonic

_Queue = deque["asyncio.Future[bool]"]


class Limiter:
    def __init__(self, ceiling: int, per_minute: int = 0) -> None:
        self.limit = self.ceiling = ceiling
        self.in_flight = 0
        self.focus = ""
        # By analyzer, in the order of their turns, then by skill.
        self._waiting: dict[str, dict[str, _Queue]] = {}
        self._successes = 0
        self._interval = 60 / per_minute if per_minute else 0.0
        self._next_start = 0.0
        self._timer: asyncio.TimerHandle | None = None

    @property
    def paced(self) -> bool:
        return bool(self._interval)

    async def acquire(self, skill: str, analyzer: str) -> bool:
        """Wait for a slot, to be given back with `release`. False if `interrupt` came first."""
        turn: asyncio.Future[bool] = asyncio.get_running_loop().create_future()
        self._waiting.setdefault(analyzer, {}).setdefault(skill, deque()).append(turn)
        self._admit()
        try:
            return await turn
        except asyncio.CancelledError:
            if not turn.cancelled() and turn.result():
                self.release()
            raise

    def release(self) -> None:
        self.in_flight -= 1
        self._admit()

    def interrupt(self) -> None:
        """Send every waiter away, to see whether it still has a reason to wait."""
        while turn := self._next():
            turn.set_result(False)

    def set_ceiling(self, ceiling: int) -> None:
        self.limit = self.ceiling = max(1, ceiling)
        self._admit()

    def shrink(self) -> None:
        self.limit, self._successes = max(1, self.limit // 2), 0

    def grow(self) -> None:
        """Count a success. A full round of them earns one more slot."""
        self._successes += 1
        if self._successes >= self.limit and self.limit < self.ceiling:
            self.limit, self._successes = self.limit + 1, 0
            self._admit()

    def _admit(self) -> None:
        while self._waiting and self.in_flight < self.limit:
            if (delay := self._next_start - monotonic()) > 0:
                if self._timer:
                    self._timer.cancel()
                self._timer = asyncio.get_running_loop().call_later(delay, self._admit)
                return
            if turn := self._next():
                self.in_flight += 1
                self._next_start = monotonic() + self._interval
                turn.set_result(True)

    def _next(self) -> "asyncio.Future[bool] | None":
        while self._waiting:
            focused = (name for name, skills in self._waiting.items() if self.focus in skills)
            analyzer = next(focused, next(iter(self._waiting)))
            skills = self._waiting.pop(analyzer)
            skill = self.focus if self.focus in skills else next(iter(skills))
            turn = skills[skill].popleft()
            if not skills[skill]:
                del skills[skill]
            if skills:
                self._waiting[analyzer] = skills
            if not turn.cancelled():
                return turn
        return None
