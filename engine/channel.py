"""The scanner's end of one worker process."""

import asyncio
import threading
from contextlib import suppress
from io import BufferedReader
from typing import IO, cast

from skillscan_tui.engine import wire
from skillscan_tui.engine.workers import Process


class WorkerDiedError(Exception):
    pass


class Channel:
    def __init__(self, process: Process) -> None:
        self._process = process
        self._out = cast(IO[bytes], process.stdin)
        self._replies: asyncio.Queue[list[wire.Reply]] = asyncio.Queue()
        self._setup: wire.Setup | None = None
        self._killed = False
        # A thread, since Windows cannot poll a pipe.
        loop = asyncio.get_running_loop()
        threading.Thread(target=self._read, args=(loop,), daemon=True).start()

    @property
    def alive(self) -> bool:
        return not self._killed and self._process.poll() is None

    def start(self, setup: wire.Setup, job: wire.Job) -> None:
        if setup is not self._setup:
            self._setup = setup
            self._send(setup)
        self._send(job)

    async def replies(self) -> list[wire.Reply]:
        """All that have arrived, once there are any."""
        replies = await self._replies.get()
        while replies and not self._replies.empty():
            more = self._replies.get_nowait()
            if not more:
                self._replies.put_nowait(more)
                break
            replies += more
        if not replies:
            self.kill()
            raise WorkerDiedError(f"its worker process died (exit {self._process.wait()})")
        return replies

    async def abort(self, seconds: float) -> None:
        """End the current job: by asking, which keeps the worker warm, or else by force."""
        self._send(wire.Abort())
        ended = False
        try:
            with suppress(TimeoutError, WorkerDiedError):
                async with asyncio.timeout(seconds):
                    while not ended:
                        ended = isinstance((await self.replies())[-1], wire.Ended)
        finally:
            if not ended:
                self.kill()

    def kill(self) -> None:
        self._killed = True
        self._process.kill()

    def _send(self, message: object) -> None:
        # A dead worker is noticed, and reported, when its replies are awaited.
        with suppress(OSError, ValueError):
            wire.send(self._out, message)

    def _read(self, loop: asyncio.AbstractEventLoop) -> None:
        pipe = cast(BufferedReader, self._process.stdout)
        # The loop may have closed by the time the worker has.
        with suppress(RuntimeError, OSError), pipe, self._out:
            try:
                for replies in wire.receive(pipe):
                    loop.call_soon_threadsafe(self._replies.put_nowait, replies)
            finally:
                loop.call_soon_threadsafe(self._replies.put_nowait, [])
