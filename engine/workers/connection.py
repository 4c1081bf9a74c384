"""The scanner's end of one worker process."""

import asyncio
import threading
from collections import deque
from contextlib import suppress
from io import BufferedReader
from typing import IO, cast

from skillscan_tui.engine.workers import protocol
from skillscan_tui.engine.workers.pool import Process

# Most analyzers take under a millisecond, which is less than showing each result alone would.
_GATHER_SECONDS = 0.05


class WorkerDiedError(Exception):
    pass


class WorkerConnection:
    def __init__(self, process: Process) -> None:
        self._process = process
        self._out = cast(IO[bytes], process.stdin)
        self._arrived: deque[protocol.Reply] = deque()
        self._due = asyncio.Event()
        self._closed = False
        self._setup: protocol.WorkerSetup | None = None
        self._killed = False
        # A thread, since Windows cannot poll a pipe.
        loop = asyncio.get_running_loop()
        threading.Thread(target=self._read, args=(loop,), daemon=True).start()

    @property
    def alive(self) -> bool:
        return not self._killed and self._process.poll() is None

    def start(self, setup: protocol.WorkerSetup, job: protocol.Job) -> None:
        if setup is not self._setup:
            self._setup = setup
            self._send(setup)
        self._send(job)

    async def replies(self) -> list[protocol.Reply]:
        """All that have arrived, once there are any. Only the end of a job is told at once."""
        while True:
            timer = asyncio.get_running_loop().call_later(_GATHER_SECONDS, self._due.set)
            await self._due.wait()
            timer.cancel()
            self._due.clear()
            closed = self._closed
            if replies := [self._arrived.popleft() for _ in range(len(self._arrived))]:
                return replies
            if closed:
                self.kill()
                raise WorkerDiedError(f"its worker process died (exit {self._process.wait()})")

    async def abort(self, seconds: float) -> None:
        """End the current job: by asking, which keeps the worker warm, or else by force."""
        self._send(protocol.AbortJob())
        ended = False
        try:
            with suppress(TimeoutError, WorkerDiedError):
                async with asyncio.timeout(seconds):
                    while not ended:
                        ended = isinstance((await self.replies())[-1], protocol.JobEnded)
        finally:
            if not ended:
                self.kill()

    def kill(self) -> None:
        self._killed = True
        self._process.kill()

    def _send(self, message: object) -> None:
        # A dead worker is noticed, and reported, when its replies are awaited.
        with suppress(OSError, ValueError):
            protocol.send(self._out, message)

    def _read(self, loop: asyncio.AbstractEventLoop) -> None:
        pipe = cast(BufferedReader, self._process.stdout)
        # The loop may have closed by the time the worker has.
        with suppress(RuntimeError, OSError), pipe, self._out:
            try:
                for replies in protocol.receive(pipe):
                    self._arrived.extend(replies)
                    if isinstance(replies[-1], protocol.JobEnded):
                        loop.call_soon_threadsafe(self._due.set)
            finally:
                self._closed = True
                loop.call_soon_threadsafe(self._due.set)
