"""Shows a scan's notices and progress bar on standard error.

The bar does not use rich: it is also drawn during JSON and SARIF scans, which must not import rich,
and rich's bars need its `Console`, whose import adds about a tenth to a scan of one skill.
"""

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

_BAR_WIDTH = 20
_SECONDS_PER_FRAME = 0.1
_ERASE_LINE = "\r\x1b[K"
_MIB = 1024 * 1024


class ProgressReporter:
    """An event listener that prints notices, and draws a bar if standard error is a terminal."""

    def __init__(self, clock: Callable[[], float] = time.monotonic, show_bar: bool = True) -> None:
        self._clock = clock
        self._bar_enabled = show_bar and streams.supports_ansi(sys.stderr)
        self._bar_visible = False
        self._last_frame = clock()
        self._found: set[str] = set()
        self._done: set[str] = set()

    def __call__(self, event: Event) -> None:
        if isinstance(event, Notice):
            self.erase_bar()
            streams.print_message(event.text)
        elif self._bar_enabled:
            self._update_bar(event)

    def show_count(self, done: int, total: int) -> None:
        """Draw the bar for work that emits no events."""
        if self._bar_enabled:
            self._draw(done, total, f"{done:,}/{total:,} units")

    def erase_bar(self) -> None:
        if self._bar_visible:
            self._bar_visible = False
            streams.write_stderr(_ERASE_LINE)

    def _update_bar(self, event: Event) -> None:
        match event:
            case Fetching(source, received, total):
                self._draw(received, total, f"{received / _MIB:.1f} MiB of {source}")
            case RowChanged(row):
                self._found.add(row.id)
                done, found = len(self._done), len(self._found)
                if found == 1:
                    finished = sum(not cell.is_incomplete for cell in row.cells.values())
                    self._draw(finished, len(row.cells), f"{finished}/{len(row.cells)} analyzers")
                else:
                    self._draw(done, found, f"{done:,}/{found:,} skills")
            # SkillFinished comes only at the very end, after the checks that compare all skills.
            # Counting static results keeps the bar moving.
            case StaticFinished(row) if not row.llm_requested:
                self._done.add(row.id)
            case SkillFinished(row) | RowRemoved(row):
                self._done.add(row.id)
            case ScanFinished():
                # Any later scan is a rescan in watch mode, which prints its own lines.
                self._bar_enabled = False
                self.erase_bar()

    def _draw(self, done: int, total: int, label: str) -> None:
        now = self._clock()
        if now - self._last_frame < _SECONDS_PER_FRAME:
            return
        self._last_frame, self._bar_visible = now, True
        filled = min(_BAR_WIDTH, _BAR_WIDTH * done // total) if total else 0
        line = f"{'█' * filled:░<{_BAR_WIDTH}} {one_line(label)}"
        streams.write_stderr(_ERASE_LINE + line[: streams.display_settings(sys.stderr).width - 1])
