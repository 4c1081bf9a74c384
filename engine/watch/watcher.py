"""Events say which skill to rescan at once. A look at the disk catches all that they miss."""

import asyncio
import os
import threading
import time
from contextlib import suppress
from pathlib import Path

from watchfiles import Change

from skillscan_tui.engine.errors import ScanError
from skillscan_tui.engine.events import Notice
from skillscan_tui.engine.model.row import Row
from skillscan_tui.engine.scanner import Scanner
from skillscan_tui.engine.watch.debouncer import Debouncer, is_being_read
from skillscan_tui.engine.watch.file_events import Batch, Listeners, UnwatchableError
from skillscan_tui.engine.watch.tree_snapshot import TreeSnapshot, identity

_POLL_SECONDS = 0.5
_REST_SECONDS = 0.1
# File times can be this coarse, so a stamp this fresh may not show the next edit.
_GRAIN_NS = 2 * 10**9
# A batch this large may have overflowed the system's queue, which drops events silently.
_FLOOD = 500


async def watch(scanner: Scanner) -> None:
    """Rescan what changes, until cancelled."""
    await _Watcher(scanner).run()


class _Watcher:
    def __init__(self, scanner: Scanner) -> None:
        self._scanner = scanner
        baseline = scanner.settings.baseline
        self._baseline = Path(os.path.realpath(baseline)) if baseline else None
        self._pacer = Debouncer(scanner)
        self._listeners = Listeners(self._heard)
        self._terrain = TreeSnapshot((), self._is_own)
        # The stamp at which each skill was last known to match its row. None if too fresh to tell.
        self._stamps: dict[str, int | None] = {}
        self._unsettled = asyncio.Event()
        self._stop = threading.Event()
        self._polling = False
        self._complaint = ""

    async def run(self) -> None:
        tasks = [asyncio.create_task(work) for work in (self._pacer.run(), self._keep_up())]
        try:
            await asyncio.gather(*tasks)
        finally:
            self._stop.set()
            for task in tasks:
                task.cancel()
            self._listeners.close()

    async def _keep_up(self) -> None:
        while True:
            self._unsettled.clear()
            start = time.process_time()
            await self._catch_up()
            # A large tree must not keep a core busy.
            await asyncio.sleep(max(_REST_SECONDS, time.process_time() - start))
            await self._until_unsettled()

    async def _until_unsettled(self) -> None:
        while not self._unsettled.is_set():
            with suppress(TimeoutError):
                async with asyncio.timeout(_POLL_SECONDS):
                    await self._unsettled.wait()
            if self._polling or await asyncio.to_thread(self._has_drifted):
                return

    def _has_drifted(self) -> bool:
        anchors = self._terrain.anchors
        if any(os.fspath(root) not in anchors for root in self._scanner.roots):
            return True
        return any(identity(path) != known for path, known in anchors.items())

    async def _catch_up(self) -> None:
        try:
            await self._scanner.refresh()
        except (ScanError, OSError) as error:
            self._tell(f"cannot look for new skills: {error}")
        looked_ns = time.time_ns()
        terrain = TreeSnapshot([row.ref for row in self._scanner.rows.values()], self._is_own)
        await asyncio.to_thread(lambda: terrain.explore(self._scanner.roots, self._stop))
        self._terrain = terrain
        try:
            if not self._polling and await self._listeners.cover(terrain.folders):
                # What happened before the new folders were listened to takes another look.
                self._unsettled.set()
        except UnwatchableError as error:
            self._polling = True
            self._tell(f"watching by polling, since the system cannot report changes: {error}")
        for id in list(self._scanner.rows):
            await self._check(id, looked_ns)

    async def _check(self, id: str, looked_ns: int) -> None:
        row = self._scanner.rows.get(id)
        if row is None or row.ref.temporary:
            return
        stamp, newest = self._terrain.stamps[id], self._terrain.newest_ns[id]
        untouched = 0 < newest < self._scanner.started_ns - _GRAIN_NS
        if self._stamps.get(id, stamp if untouched else None) == stamp:
            self._stamps[id] = stamp
        elif is_being_read(row):
            # There is no telling yet which version is being read.
            self._stamps[id] = None
            self._unsettled.set()
        else:
            self._stamps[id] = None if abs(looked_ns - newest) < _GRAIN_NS else stamp
            if await self._scanner.is_outdated(id):
                self._pacer.ask([id])

    def _heard(self, batch: Batch | None) -> None:
        events = [event for event in batch or () if not self._terrain.is_noise(event[1])]
        changed: dict[str, Row] = {}
        unsettled = batch is None or len(batch) > _FLOOD
        for change, path in events:
            owners = self._terrain.owners(path)
            rows = {id: self._scanner.rows[id] for id in owners if id in self._scanner.rows}
            changed |= rows
            if not unsettled:
                known = any(_has_file(row, owners[id]) for id, row in rows.items())
                unsettled = self._may_reshape(change, path, known)
        # Without its main file it may be a skill no more, which the next look will tell.
        present = [id for id, row in changed.items() if _is_present(row)]
        self._stamps |= dict.fromkeys(changed.keys() - present)
        self._pacer.ask(present)
        if unsettled or len(present) < len(changed):
            self._unsettled.set()

    def _may_reshape(self, change: Change, path: str, known: bool) -> bool:
        """Whether skills or folders may have come or gone."""
        if path in self._terrain.folders:
            return True
        if known:
            return os.path.islink(path) or not os.path.isfile(path)
        if os.path.dirname(path) not in self._terrain.searched:
            return False
        return change is not Change.modified

    def _is_own(self, path: str) -> bool:
        """The baseline, or the draft that it is written through."""
        if self._baseline is None or os.path.dirname(path) != str(self._baseline.parent):
            return False
        name, own = os.path.basename(path), self._baseline.name
        return name == own or (name.startswith(f".{own[:100]}.") and name.endswith(".tmp"))

    def _tell(self, text: str) -> None:
        if text != self._complaint:
            self._complaint = text
            self._scanner.emit(Notice(text))


def _has_file(row: Row, path: str) -> bool:
    return row.info is not None and any(file.path == path for file in row.info.components)


def _is_present(row: Row) -> bool:
    path = row.ref.path
    return os.path.isfile(path) or os.path.lexists(path / row.info.main if row.info else path)
