"""The workbench's link to the engine: turns scanner events into rate-limited repaints."""

import asyncio
import time
from collections.abc import Callable, Sequence
from contextlib import suppress
from typing import Self

from skillscan_tui.analyzers.lint.linter import Linter
from skillscan_tui.analyzers.plugins import is_any_plugin_installed
from skillscan_tui.engine.errors import NoSkillsError, ScanError
from skillscan_tui.engine.events import Event, Fetching, Notice, RowChanged, RowRemoved
from skillscan_tui.engine.scanner import Scanner
from skillscan_tui.engine.triage.service import TriageService
from skillscan_tui.tui.model.change_review import ChangeReview
from skillscan_tui.tui.model.file_undo import FileUndoStack
from skillscan_tui.tui.model.filter_query import FilterQuery
from skillscan_tui.tui.model.lint_results import LintResults, LintSource
from skillscan_tui.tui.model.snapshots import Snapshots

# A repaint waits this long after the first event, to take in those that follow at once.
_BATCH_SECONDS = 0.004
_FRAME_SECONDS = 1 / 30
# While more than _LONG_SCAN_SKILLS skills are being analysed, the screen repaints less often.
_SLOW_FRAME_SECONDS = 0.15
_LONG_SCAN_SKILLS = 20
_IDLE_FACTOR = 8


class Workspace:
    """The scanner, the linter and triage, and what has been loaded for the selection.

    Leaving its `async with` block ends their processes.
    """

    def __init__(
        self, scanner: Scanner, targets: Sequence[str], linter: LintSource | None = None
    ) -> None:
        self.scanner = scanner
        triage = scanner.triage
        self.triage = triage if isinstance(triage, TriageService) else TriageService(None, None)
        self.file_undo = FileUndoStack(self.triage)
        self.targets = targets
        self.watching = False
        self.opened = False
        self.fetching: Fetching | None = None
        self._changed: dict[str, None] = {}
        self._timer: asyncio.TimerHandle | None = None
        self._next_frame = 0.0
        self._repaint: Callable[[], object] = lambda: None
        self.warn: Callable[[str], object] = lambda text: None
        self.snapshots = Snapshots(scanner)
        self.review = ChangeReview(self.triage, self.snapshots)
        self._linter = linter or Linter(scanner)
        self.lint = LintResults(self._linter)

    async def __aenter__(self) -> Self:
        return self

    async def __aexit__(self, *_: object) -> None:
        try:
            await self._linter.close()
        finally:
            await self.scanner.__aexit__()

    async def open(self, repaint: Callable[[], object], warn: Callable[[str], object]) -> None:
        """Start the scan. `repaint` should call `take_changes`."""
        self._repaint, self.warn = repaint, warn
        self.scanner.subscribe(self._on_event)
        try:
            await self.scanner.open(self.targets)
        except NoSkillsError:
            pass  # The empty screen says so, and a watch may yet find some.
        finally:
            self.opened, self.fetching = True, None
            self.schedule_repaint()

    def parse_filter(self, text: str) -> FilterQuery:
        return FilterQuery(text, self._known_ids)

    def _known_ids(self, key: str) -> set[str] | None:
        if key == "analyzer":
            return {spec.id for spec in self.scanner.analyzers}
        # A plug-in does not list its rules.
        if key != "rule" or is_any_plugin_installed():
            return None
        # Imported late: the first frame needs no rules.
        from skillscan_tui.analyzers.name_checks import analyzers_by_rule

        raised = {f.rule.id for row in self.scanner.rows.values() for f in row.findings}
        with suppress(ScanError):
            return raised.union(analyzers_by_rule(self.scanner.settings))
        return None

    def take_changes(self) -> list[str]:
        """Return and forget the ids of the rows that changed or were removed."""
        changed, self._changed = self._changed, {}
        return list(changed)

    def has_changes(self, id: str) -> bool:
        """Whether this row is waiting to be repainted. True if the id is empty."""
        return not id or id in self._changed

    def delay_next_repaint(self, seconds: float, analysing: int) -> None:
        """After a repaint that took `seconds`, leave several times as long for keys and the engine.

        `analysing` is the number of skills still being analysed.
        """
        frame = _SLOW_FRAME_SECONDS if analysing > _LONG_SCAN_SKILLS else _FRAME_SECONDS
        self._next_frame = time.monotonic() + max(frame, seconds * _IDLE_FACTOR)

    def _on_event(self, event: Event) -> None:
        if isinstance(event, RowChanged | RowRemoved):
            self._changed[event.row.id] = None
        elif isinstance(event, Fetching):
            self.fetching = event
        elif isinstance(event, Notice):
            self.warn(event.text)
        self.schedule_repaint()

    def schedule_repaint(self) -> None:
        if self._timer is None:
            delay = max(_BATCH_SECONDS, self._next_frame - time.monotonic())
            self._timer = asyncio.get_running_loop().call_later(delay, self._on_timer)

    def _on_timer(self) -> None:
        self._timer = None
        self._repaint()
