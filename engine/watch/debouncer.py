"""When to rescan: at once for a lone save, and at a steady pace under constant writes."""

import asyncio
import time
from collections import deque
from collections.abc import Iterable
from dataclasses import dataclass, field

from skillscan_tui.engine.model.analyzer_spec import Stage
from skillscan_tui.engine.model.row import CellState, Row
from skillscan_tui.engine.scanner import Scanner

_RESCANS_A_SECOND = 5
# LLM passes cost money, so they wait until the edits have paused for this many seconds.
_LLM_DELAY = 2.0
_FIRST_PATIENCE = 0.1
_TICK = 0.02


@dataclass(slots=True)
class _Pace:
    starts: deque[float] = field(default_factory=lambda: deque(maxlen=_RESCANS_A_SECOND))
    # How long the latest rescan may run before an edit cancels it. It doubles with each one
    # that is cancelled, so that a slow skill still gets results.
    patience: float = 0.0


def is_being_read(row: Row) -> bool:
    cells = row.cells.values()
    return any(
        cell.spec.stage is Stage.STATIC and cell.state is not CellState.DONE for cell in cells
    )


class Debouncer:
    def __init__(self, scanner: Scanner) -> None:
        self._scanner = scanner
        self._due: set[str] = set()
        self._paces: dict[str, _Pace] = {}
        self._waiting = asyncio.Event()

    def ask(self, ids: Iterable[str]) -> None:
        self._due = {id for id in sorted(self._due.union(ids)) if not self._start(id)}
        if self._due:
            self._waiting.set()

    async def run(self) -> None:
        """Start the rescans that had to wait."""
        while await self._waiting.wait():
            await asyncio.sleep(_TICK)
            self._waiting.clear()
            self.ask(())

    def _start(self, id: str) -> bool:
        """False if it has to wait."""
        if id not in self._scanner.rows:
            return True
        pace, now = self._paces.setdefault(id, _Pace()), time.monotonic()
        if len(pace.starts) == _RESCANS_A_SECOND and now - pace.starts[0] < 1:
            return False
        busy = is_being_read(self._scanner.rows[id])
        if busy and pace.starts and now - pace.starts[-1] < pace.patience:
            return False
        pace.patience = max(_FIRST_PATIENCE, 2 * pace.patience) if busy else 0.0
        pace.starts.append(now)
        self._scanner.rescan(id, llm_delay=_LLM_DELAY)
        return True
