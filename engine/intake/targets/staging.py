"""The temporary folder of a scan, and the slow work that fills it."""

import asyncio
import os
import tempfile
import threading
from collections.abc import Callable
from functools import partial
from importlib import import_module
from pathlib import Path

from skillscan_tui.engine.config.settings import Settings
from skillscan_tui.engine.errors import ScanError
from skillscan_tui.engine.events import Event, Fetching
from skillscan_tui.engine.intake.formats.skill_layout import is_skill_file
from skillscan_tui.engine.intake.limits import MIB
from skillscan_tui.engine.intake.targets.fetcher import Fetcher
from skillscan_tui.engine.intake.urls import RemoteTarget
from skillscan_tui.engine.model.skill import SkillRef
from skillscan_tui.engine.text.escaping import one_line


class _StoppedError(Exception):
    """Ends work in a thread that nobody waits for any more."""


class Staging:
    def __init__(self, settings: Settings, emit: Callable[[Event], None]) -> None:
        """`emit` may be called from any thread."""
        self._settings = settings
        self._emit = emit
        self._folder = tempfile.TemporaryDirectory(prefix="skillscan-", ignore_cleanup_errors=True)
        self._stopped = threading.Event()
        self._working = threading.Lock()

    async def archive(self, target: str) -> list[SkillRef]:
        fetcher = self._fetcher(os.path.realpath(target), target)
        try:
            return await self._in_thread(partial(fetcher.from_file, Path(target)))
        except (ScanError, OSError) as error:
            raise ScanError(f"{target}: {_cause(error)}") from None

    async def remote(self, remote: RemoteTarget) -> list[SkillRef]:
        self._emit(Fetching(remote.shown, 0, 0))
        try:
            return await (self._clone(remote) if remote.is_git else self._download(remote))
        except (ScanError, OSError) as error:
            raise ScanError(f"{remote.shown}: {remote.scrub(_cause(error))}") from None

    def close(self) -> None:
        """Stop any work, wait the moment that takes, and remove the folder."""
        self._stopped.set()
        with self._working:
            self._folder.cleanup()

    async def _clone(self, remote: RemoteTarget) -> list[SkillRef]:
        def progress(received: int) -> None:
            self._check()
            self._emit(Fetching(remote.shown, received, 0))

        folder, _, name = remote.shown.rpartition("/")
        shown = folder if remote.location and is_skill_file(name) else remote.shown
        fetcher = self._fetcher(shown.removesuffix(".git"), shown)
        return await self._in_thread(partial(fetcher.from_git, remote, progress))

    async def _download(self, remote: RemoteTarget) -> list[SkillRef]:
        def progress(received: int, total: int) -> None:
            self._emit(Fetching(remote.shown, received, total))

        # Importing httpx takes long enough to freeze the screen.
        await asyncio.to_thread(import_module, "httpx")
        from skillscan_tui.engine.intake.targets.download import download, new_client

        async with await asyncio.to_thread(new_client, remote) as client:
            data = await download(client, remote, self._settings.max_download_mib * MIB, progress)
        fetcher = self._fetcher(remote.shown, remote.shown)
        return await self._in_thread(partial(fetcher.from_bytes, remote.name, data))

    def _fetcher(self, id: str, source: str) -> Fetcher:
        folder = Path(tempfile.mkdtemp(dir=self._folder.name)).resolve()
        return Fetcher(folder, id, source, self._settings, self._check)

    async def _in_thread(self, work: Callable[[], list[SkillRef]]) -> list[SkillRef]:
        def guarded() -> list[SkillRef]:
            with self._working:
                self._check()
                return work()

        return await asyncio.to_thread(guarded)

    def _check(self) -> None:
        if self._stopped.is_set():
            raise _StoppedError


def _cause(error: Exception) -> str:
    return one_line(getattr(error, "strerror", None) or str(error))
