"""The scanner's connection to one worker process: sends jobs and receives replies."""

import asyncio
import threading
from collections import deque
from contextlib import suppress
from io import BufferedReader
from typing import IO, cast

from skillscan_tui.engine.workers import protocol
from skillscan_tui.engine.workers.pool import WorkerProcess

# Replies are delivered in batches, because most analyzers take under a millisecond, which is less
# than it takes to display a result.
_BATCH_SECONDS = 0.1
_READ_PAUSE_SECONDS = _BATCH_SECONDS / 2


class WorkerDiedError(Exception):
    """The worker process exited in the middle of a job."""


class WorkerConnection:
    """An asyncio interface to the pipes of one worker process."""

    def __init__(self, process: WorkerProcess) -> None:
        self._process = process
        self._stdin = cast(IO[bytes], process.stdin)
        self._inbox: deque[protocol.WorkerReply] = deque()
        self._wakeup = asyncio.Event()
        self._closed = False
        self._setup: protocol.WorkerSetup | None = None
        self._killed = False
        self._must_read = threading.Event()
        # A thread, since Windows cannot poll a pipe.
        loop = asyncio.get_running_loop()
        threading.Thread(target=self._read_replies, args=(loop,), daemon=True).start()
        threading.Thread(target=self._read_wakeups, daemon=True).start()

    @property
    def alive(self) -> bool:
        return not self._killed and self._process.poll() is None

    def start_job(
        self, setup: protocol.WorkerSetup, job: protocol.WorkerJob | protocol.CallJob
    ) -> None:
        """Send a job, preceded by `setup` if the worker does not have it yet."""
        if setup is not self._setup:
            self._setup = setup
            self._send(setup)
        self._send(job)

    async def receive(self) -> list[protocol.WorkerReply]:
        """Wait for the next batch of replies. Raises WorkerDiedError if the worker has exited.

        The end of a job is delivered at once. Other replies may wait for `_BATCH_SECONDS`.
        """
        while True:
            timer = asyncio.get_running_loop().call_later(_BATCH_SECONDS, self._wakeup.set)
            await self._wakeup.wait()
            timer.cancel()
            self._wakeup.clear()
            closed = self._closed
            if replies := [self._inbox.popleft() for _ in range(len(self._inbox))]:
                return replies
            if closed:
                self.kill()
                raise WorkerDiedError(f"its worker process died (exit {self._process.wait()})")

    async def abort_job(self, timeout: float) -> None:
        """Ask the worker to stop its job, so it can be reused. Kill it after `timeout` seconds."""
        self._send(protocol.AbortJob())
        ended = False
        try:
            with suppress(TimeoutError, WorkerDiedError):
                async with asyncio.timeout(timeout):
                    while not ended:
                        ended = isinstance((await self.receive())[-1], protocol.JobEnded)
        finally:
            if not ended:
                self.kill()

    def kill(self) -> None:
        self._killed = True
        self._process.kill()

    def _send(self, message: object) -> None:
        # If the worker has died, `receive` reports it.
        with suppress(OSError, ValueError):
            protocol.send(self._stdin, message)

    def _read_wakeups(self) -> None:
        with suppress(OSError), cast(BufferedReader, self._process.stderr) as pipe:
            while pipe.read1():
                self._must_read.set()
        self._must_read.set()

    def _read_replies(self, loop: asyncio.AbstractEventLoop) -> None:
        pipe = cast(BufferedReader, self._process.stdout)
        was_woken = False
        # RuntimeError: the event loop may close before the worker does.
        with suppress(RuntimeError, OSError), pipe, self._stdin:
            try:
                for replies in protocol.receive(pipe):
                    self._inbox.extend(replies)
                    if isinstance(replies[-1], protocol.JobEnded):
                        loop.call_soon_threadsafe(self._wakeup.set)
                        was_woken = False
                    else:
                        # The worker may wake us just before a large reply, which must not wait.
                        was_woken = not was_woken and self._must_read.wait(_READ_PAUSE_SECONDS)
                    self._must_read.clear()
            finally:
                self._closed = True
                loop.call_soon_threadsafe(self._wakeup.set)
