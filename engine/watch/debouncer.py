"""Debounces rescans: a single save is rescanned at once, and constant writes are rate-limited."""

import asyncio
import time
from collections import deque
from collections.abc import Iterable
from dataclasses import dataclass, field

from skillscan_tui.engine.scanner import Scanner

_MAX_RESCANS_PER_SECOND = 5
# LLM passes cost money, so they wait until the edits have paused for this many seconds.
_LLM_DELAY = 2.0
_INITIAL_GRACE_SECONDS = 0.1
_RETRY_SECONDS = 0.02


@dataclass(slots=True)
class _RescanHistory:
    """The recent rescans of one skill."""

    start_times: deque[float] = field(default_factory=lambda: deque(maxlen=_MAX_RESCANS_PER_SECOND))
    # How long the latest rescan may run before an edit cancels it. It doubles with each one
    # that is cancelled, so that a slow skill still gets results.
    grace_seconds: float = 0.0


class Debouncer:
    """Starts the rescans that the watcher requests, delaying those that come too often."""

    def __init__(self, scanner: Scanner) -> None:
        self._scanner = scanner
        self._pending: set[str] = set()
        self._histories: dict[str, _RescanHistory] = {}
        self._has_pending = asyncio.Event()

    def request(self, ids: Iterable[str]) -> None:
        """Rescan these skills: now if the limits allow, otherwise as soon as they do."""
        self._pending = {id for id in sorted(self._pending.union(ids)) if not self._try_start(id)}
        if self._pending:
            self._has_pending.set()

    async def run(self) -> None:
        """Retry the delayed rescans, until cancelled."""
        while await self._has_pending.wait():
            await asyncio.sleep(_RETRY_SECONDS)
            self._has_pending.clear()
            self.request(())

    def _try_start(self, id: str) -> bool:
        """Start a rescan if the limits allow. Returns False if it has to be retried later."""
        if id not in self._scanner.rows:
            return True
        history, now = self._histories.setdefault(id, _RescanHistory()), time.monotonic()
        if len(history.start_times) == _MAX_RESCANS_PER_SECOND and now - history.start_times[0] < 1:
            return False
        busy = not self._scanner.rows[id].static_done
        if busy and history.start_times and now - history.start_times[-1] < history.grace_seconds:
            return False
        history.grace_seconds = (
            max(_INITIAL_GRACE_SECONDS, 2 * history.grace_seconds) if busy else 0.0
        )
        history.start_times.append(now)
        self._scanner.rescan(id, llm_delay=_LLM_DELAY)
        return True
