"""The system's file events, handed to the event loop."""

import asyncio
import os
import sys
import threading
from collections.abc import Callable, Mapping, Set
from contextlib import suppress

import watchfiles

from skillscan_tui.engine.watch.tree_snapshot import Identity

Batch = Set[tuple[watchfiles.Change, str]]

# A batch ends after this much quiet, or after this long however busy the disk is.
_QUIET_MS = 20
_LONGEST_MS = 200
_MAX_LISTENERS = 4
# There a recursive watch follows links, even a skill's link to "/", so folders are named singly.
_BY_FOLDER = sys.platform == "linux"


class UnwatchableError(Exception):
    """The system will not report changes. The message says why."""


class _Listener:
    """A watch on a fixed set of folders. Setting it up blocks, so it has its own thread."""

    def __init__(self, folders: list[str], heard: Callable[[Batch | None], None]) -> None:
        self._loop = asyncio.get_running_loop()
        self._heard = heard
        self._stop = threading.Event()
        # What kept it from starting, or None once it listens.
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
                step=_QUIET_MS,
                debounce=_LONGEST_MS,
                # The first timeout is the only sign that the watch is in place.
                rust_timeout=_QUIET_MS,
                yield_on_timeout=True,
                stop_event=self._stop,
                recursive=not _BY_FOLDER,
                # True would also hide an exhausted limit.
                ignore_permission_denied=False,
            ):
                if not threading.main_thread().is_alive():
                    return
                if batch or not self.started.done():
                    self._loop.call_soon_threadsafe(self._deliver, batch)
        except Exception as error:
            with suppress(RuntimeError):
                self._loop.call_soon_threadsafe(self._deliver, error)

    def _deliver(self, news: Batch | Exception) -> None:
        if not self.started.done():
            self.started.set_result(news if isinstance(news, Exception) else None)
        if news and not self._stop.is_set():
            self._heard(None if isinstance(news, Exception) else news)


class Listeners:
    """`heard` gets each batch, and None when a listener has failed and events may be lost."""

    def __init__(self, heard: Callable[[Batch | None], None]) -> None:
        self._heard = heard
        self._listeners: list[_Listener] = []
        self._covered: dict[str, Identity] = {}
        self._failed = False

    async def cover(self, folders: Mapping[str, Identity]) -> bool:
        """Listen to these folders, and say whether any of them was not listened to before."""
        self._covered = dict(self._covered.items() & folders.items())
        if len(self._covered) == len(folders) and not self._failed:
            return False
        if self._failed or len(self._listeners) >= _MAX_LISTENERS:
            self.close()
        new = {path: known for path, known in folders.items() if path not in self._covered}
        self._covered |= new
        paths = [path for path in new if _BY_FOLDER or os.path.dirname(path) not in new]
        self._listeners.append(listener := _Listener(paths, self._relay))
        error = await listener.started
        # watchfiles reports a folder that has just gone under several types of error.
        if error and all(map(os.path.isdir, paths)) and not isinstance(error, FileNotFoundError):
            self.close()
            raise UnwatchableError(_cause(error))
        return True

    def close(self) -> None:
        for listener in self._listeners:
            listener.stop()
        for listener in self._listeners:
            listener.join()
        self._listeners, self._covered, self._failed = [], {}, False

    def _relay(self, batch: Batch | None) -> None:
        self._failed |= batch is None
        for change, path in batch or ():
            # A folder made again under its name, even with its inode, has no watch.
            if change is watchfiles.Change.deleted:
                self._covered.pop(path, None)
        self._heard(batch)


def _cause(error: Exception) -> str:
    if isinstance(error, UnicodeError | TypeError):
        return "a folder's name is not valid Unicode"
    return str(error).partition(" about [")[0][:120]
