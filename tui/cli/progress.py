"""Tells the person, on standard error, how a scan is going."""

import sys
import time
from collections.abc import Callable

from skillscan_tui.engine.events import (
    Event,
    Fetching,
    Notice,
    RowChanged,
    RowRemoved,
    ScanFinished,
    SkillFinished,
    StaticFinished,
)
from skillscan_tui.engine.text.escaping import one_line
from skillscan_tui.tui.cli import streams

_BAR = 20
_SECONDS_A_FRAME = 0.1
_ERASE = "\r\x1b[K"
_MIB = 1024 * 1024


class Progress:
    """A listener that prints notices, and draws a bar if standard error is a terminal."""

    def __init__(self, clock: Callable[[], float] = time.monotonic) -> None:
        self._clock = clock
        self._draws = streams.can_draw(sys.stderr)
        self._drawn = False
        self._last_frame = clock()
        self._found: set[str] = set()
        self._done: set[str] = set()

    def __call__(self, event: Event) -> None:
        if isinstance(event, Notice):
            self.erase()
            streams.print_message(event.text)
        elif self._draws:
            self._follow(event)

    def erase(self) -> None:
        if self._drawn:
            self._drawn = False
            streams.write_stderr(_ERASE)

    def _follow(self, event: Event) -> None:
        match event:
            case Fetching(source, received, total):
                self._draw(received, total, f"{received / _MIB:.1f} MiB of {source}")
            case RowChanged(row):
                self._found.add(row.id)
                done, found = len(self._done), len(self._found)
                if found == 1:
                    ran = sum(not cell.lacking for cell in row.cells.values())
                    self._draw(ran, len(row.cells), f"{ran}/{len(row.cells)} analyzers")
                else:
                    self._draw(done, found, f"{done:,}/{found:,} skills")
            # No skill is finished until the last one is, since surveys need them all.
            case StaticFinished(row) if not row.llm_requested:
                self._done.add(row.id)
            case SkillFinished(row) | RowRemoved(row):
                self._done.add(row.id)
            case ScanFinished():
                # Later scans are those of watch mode, which speak for themselves.
                self._draws = False
                self.erase()

    def _draw(self, done: int, total: int, label: str) -> None:
        now = self._clock()
        if now - self._last_frame < _SECONDS_A_FRAME:
            return
        self._last_frame, self._drawn = now, True
        filled = min(_BAR, _BAR * done // total) if total else 0
        line = f"{'█' * filled:░<{_BAR}} {one_line(label)}"
        streams.write_stderr(_ERASE + line[: streams.page_for(sys.stderr).width - 1])
