"""Subscribes to the operating system's file events with watchfiles, and passes them to asyncio."""

import asyncio
import os
import sys
import threading
from collections.abc import Callable, Mapping, Set
from contextlib import suppress

import watchfiles

from skillscan_tui.engine.watch.tree_snapshot import FileId

EventBatch = Set[tuple[watchfiles.Change, str]]

# A batch ends after this long without an event, or at the maximum however many keep coming.
_DEBOUNCE_MS = 20
_MAX_BATCH_MS = 200
# New folders get a new thread. Beyond this many threads, one replaces them all.
_MAX_THREADS = 4
# On Linux a recursive watch follows symlinks, even a skill's link to "/", so each folder is watched
# separately.
_WATCH_EACH_FOLDER = sys.platform == "linux"


class UnwatchableError(Exception):
    """The operating system cannot report changes to the folders. The message says why."""


class _WatchThread:
    """A thread that watches a fixed set of folders. Even setting up a watch blocks."""

    def __init__(self, folders: list[str], on_events: Callable[[EventBatch | None], None]) -> None:
        self._loop = asyncio.get_running_loop()
        self._on_events = on_events
        self._stop = threading.Event()
        # Resolves to None once the watch is in place, or to the error that prevented it.
        self.started: asyncio.Future[Exception | None] = self._loop.create_future()
        self._thread = threading.Thread(target=self._run, args=[folders], name="watch")
        self._thread.start()

    def stop(self) -> None:
        self._stop.set()

    def join(self) -> None:
        self._thread.join()

    def _run(self, folders: list[str]) -> None:
        try:
            for batch in watchfiles.watch(
                *folders,
                watch_filter=None,
                step=_DEBOUNCE_MS,
                debounce=_MAX_BATCH_MS,
                # The first timeout is the only sign that the watch is in place.
                rust_timeout=_DEBOUNCE_MS,
                yield_on_timeout=True,
                stop_event=self._stop,
                recursive=not _WATCH_EACH_FOLDER,
                # True would also hide the error for reaching the system's limit on watches.
                ignore_permission_denied=False,
            ):
                if not threading.main_thread().is_alive():
                    return
                if batch or not self.started.done():
                    self._loop.call_soon_threadsafe(self._deliver, batch)
        except Exception as error:
            with suppress(RuntimeError):
                self._loop.call_soon_threadsafe(self._deliver, error)

    def _deliver(self, outcome: EventBatch | Exception) -> None:
        if not self.started.done():
            self.started.set_result(outcome if isinstance(outcome, Exception) else None)
        if outcome and not self._stop.is_set():
            self._on_events(None if isinstance(outcome, Exception) else outcome)


class FolderWatches:
    """Watches a changing set of folders.

    `on_events` is called on the event loop with each batch, or with None when a watch has failed
    and events may have been lost.
    """

    def __init__(self, on_events: Callable[[EventBatch | None], None]) -> None:
        self._on_events = on_events
        self._threads: list[_WatchThread] = []
        self._watched: dict[str, FileId] = {}
        self._failed = False

    async def update(self, folders: Mapping[str, FileId]) -> bool:
        """Watch these folders, and return whether any of them was not being watched.

        Raises UnwatchableError if the system refuses.
        """
        self._watched = dict(self._watched.items() & folders.items())
        if len(self._watched) == len(folders) and not self._failed:
            return False
        if self._failed or len(self._threads) >= _MAX_THREADS:
            self.close()
        new = {path: file_id for path, file_id in folders.items() if path not in self._watched}
        self._watched |= new
        paths = [path for path in new if _WATCH_EACH_FOLDER or os.path.dirname(path) not in new]
        self._threads.append(thread := _WatchThread(paths, self._forward))
        error = await thread.started
        # A folder that was just deleted is no reason to give up. watchfiles reports that with
        # several types of error, so check the disk too.
        if error and all(map(os.path.isdir, paths)) and not isinstance(error, FileNotFoundError):
            self.close()
            raise UnwatchableError(_describe_error(error))
        return True

    def close(self) -> None:
        for thread in self._threads:
            thread.stop()
        for thread in self._threads:
            thread.join()
        self._threads, self._watched, self._failed = [], {}, False

    def _forward(self, batch: EventBatch | None) -> None:
        self._failed |= batch is None
        for change, path in batch or ():
            # A folder that is recreated needs a new watch, even if it gets the same inode.
            if change is watchfiles.Change.deleted:
                self._watched.pop(path, None)
        self._on_events(batch)


def _describe_error(error: Exception) -> str:
    if isinstance(error, UnicodeError | TypeError):
        return "a folder's name is not valid Unicode"
    return str(error).partition(" about [")[0][:120]
