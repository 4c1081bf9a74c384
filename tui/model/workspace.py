"""What the workbench has open, and the engine's events gathered into one repaint at a time."""

import asyncio
import time
from collections.abc import Callable, Sequence

from skillscan_tui.engine.errors import NoSkillsError
from skillscan_tui.engine.events import Event, Fetching, Notice, RowChanged, RowRemoved
from skillscan_tui.engine.model.row import Row
from skillscan_tui.engine.model.skill import Skill
from skillscan_tui.engine.scanner import Scanner
from skillscan_tui.engine.triage.service import TriageService
from skillscan_tui.tui.model.source_text import Source

# The first event waits a moment for those right behind it. A long scan repaints less often.
_GATHER_SECONDS = 0.004
_FRAME_SECONDS = 1 / 30
_SLOW_FRAME_SECONDS = 0.15
_LONG_SCAN = 20
_IDLE_SHARE = 8


class Workspace:
    def __init__(self, scanner: Scanner, targets: Sequence[str]) -> None:
        self.scanner = scanner
        triage = scanner.triage
        self.triage = triage if isinstance(triage, TriageService) else TriageService(None, None)
        self.targets = targets
        self.watching = False
        self.opened = False
        self.fetching: Fetching | None = None
        self._changed: dict[str, None] = {}
        self._timer: asyncio.TimerHandle | None = None
        self._next_frame = 0.0
        self._repaint: Callable[[], object] = lambda: None
        self._notify: Callable[[str], object] = lambda text: None
        self._snapshot: Skill | None = None
        self._sources: dict[str, Source] = {}

    async def open(self, repaint: Callable[[], object], notify: Callable[[str], object]) -> None:
        """Start the scan. `repaint` should call `take_changes`."""
        self._repaint, self._notify = repaint, notify
        self.scanner.subscribe(self._hear)
        try:
            await self.scanner.open(self.targets)
        except NoSkillsError:
            pass  # The empty screen says so, and a watch may yet find some.
        finally:
            self.opened, self.fetching = True, None
            self._schedule()

    def take_changes(self) -> list[str]:
        """The ids of the rows that changed, or went, since the last call."""
        changed, self._changed = self._changed, {}
        return list(changed)

    def has_news(self, row: Row | None) -> bool:
        return row is None or row.id in self._changed

    def rest(self, seconds: float, working: int) -> None:
        """A repaint took this long: leave the keyboard and the engine several times as much."""
        frame = _SLOW_FRAME_SECONDS if working > _LONG_SCAN else _FRAME_SECONDS
        self._next_frame = time.monotonic() + max(frame, seconds * _IDLE_SHARE)

    def snapshot(self, row: Row) -> Skill | None:
        """The files that the row describes, if they have been fetched."""
        skill = self._snapshot
        fits = skill and row.info and (skill.ref.id, skill.digest) == (row.id, row.info.digest)
        return skill if fits else None

    async def fetch_snapshot(self, row: Row) -> Skill | None:
        if not self.snapshot(row) and row.id in self.scanner.rows:
            self._snapshot, self._sources = await self.scanner.snapshot(row.id), {}
        return self.snapshot(row)

    def source(self, row: Row, path: str) -> Source | None:
        skill = self.snapshot(row)
        file = skill.by_path.get(path) if skill else None
        if file is None or not file.text:
            return None
        if path not in self._sources:
            self._sources[path] = Source(file.text, file.syntax)
        return self._sources[path]

    def _hear(self, event: Event) -> None:
        if isinstance(event, RowChanged | RowRemoved):
            self._changed[event.row.id] = None
        elif isinstance(event, Fetching):
            self.fetching = event
        elif isinstance(event, Notice):
            self._notify(event.text)
        self._schedule()

    def _schedule(self) -> None:
        if self._timer is None:
            delay = max(_GATHER_SECONDS, self._next_frame - time.monotonic())
            self._timer = asyncio.get_running_loop().call_later(delay, self._fire)

    def _fire(self) -> None:
        self._timer = None
        self._repaint()
