"""The workbench's link to the engine: turns scanner events into rate-limited repaints."""

import asyncio
import time
from collections.abc import Callable, Sequence

from skillscan_tui.engine.errors import NoSkillsError
from skillscan_tui.engine.events import Event, Fetching, Notice, RowChanged, RowRemoved
from skillscan_tui.engine.model.row import Row
from skillscan_tui.engine.model.skill import Skill
from skillscan_tui.engine.scanner import Scanner
from skillscan_tui.engine.triage.service import TriageService
from skillscan_tui.tui.model.source_text import SourceText

# A repaint waits this long after the first event, to take in those that follow at once.
_BATCH_SECONDS = 0.004
_FRAME_SECONDS = 1 / 30
# While more than _LONG_SCAN_SKILLS skills are being analysed, the screen repaints less often.
_SLOW_FRAME_SECONDS = 0.15
_LONG_SCAN_SKILLS = 20
_IDLE_FACTOR = 8


class Workspace:
    """The open scanner and triage service, and the files of the selected skill."""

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
        self._sources: dict[str, SourceText] = {}

    async def open(self, repaint: Callable[[], object], notify: Callable[[str], object]) -> None:
        """Start the scan. `repaint` should call `take_changes`."""
        self._repaint, self._notify = repaint, notify
        self.scanner.subscribe(self._on_event)
        try:
            await self.scanner.open(self.targets)
        except NoSkillsError:
            pass  # The empty screen says so, and a watch may yet find some.
        finally:
            self.opened, self.fetching = True, None
            self._schedule_repaint()

    def take_changes(self) -> list[str]:
        """Return and forget the ids of the rows that changed or were removed."""
        changed, self._changed = self._changed, {}
        return list(changed)

    def has_changes(self, row: Row | None) -> bool:
        """Whether this row is waiting to be repainted. True if no row is selected."""
        return row is None or row.id in self._changed

    def delay_next_repaint(self, seconds: float, analysing: int) -> None:
        """After a repaint that took `seconds`, leave several times as long for keys and the engine.

        `analysing` is the number of skills still being analysed.
        """
        frame = _SLOW_FRAME_SECONDS if analysing > _LONG_SCAN_SKILLS else _FRAME_SECONDS
        self._next_frame = time.monotonic() + max(frame, seconds * _IDLE_FACTOR)

    def snapshot(self, row: Row) -> Skill | None:
        """The row's files, if `fetch_snapshot` has loaded them."""
        skill = self._snapshot
        is_current = (
            skill and row.info and (skill.ref.id, skill.digest) == (row.id, row.info.digest)
        )
        return skill if is_current else None

    async def fetch_snapshot(self, row: Row) -> Skill | None:
        """Load the row's files. None if they have changed since the scan."""
        if not self.snapshot(row) and row.id in self.scanner.rows:
            self._snapshot, self._sources = await self.scanner.snapshot(row.id), {}
        return self.snapshot(row)

    def source(self, row: Row, path: str) -> SourceText | None:
        """One file of the row, ready for display. None if it is not loaded or has no text."""
        skill = self.snapshot(row)
        file = skill.by_path.get(path) if skill else None
        if file is None or not file.text:
            return None
        if path not in self._sources:
            self._sources[path] = SourceText(file.text, file.syntax)
        return self._sources[path]

    def _on_event(self, event: Event) -> None:
        if isinstance(event, RowChanged | RowRemoved):
            self._changed[event.row.id] = None
        elif isinstance(event, Fetching):
            self.fetching = event
        elif isinstance(event, Notice):
            self._notify(event.text)
        self._schedule_repaint()

    def _schedule_repaint(self) -> None:
        if self._timer is None:
            delay = max(_BATCH_SECONDS, self._next_frame - time.monotonic())
            self._timer = asyncio.get_running_loop().call_later(delay, self._on_timer)

    def _on_timer(self) -> None:
        self._timer = None
        self._repaint()
