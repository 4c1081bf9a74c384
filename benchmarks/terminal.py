"""Runs a program on a pseudo-terminal, and times what it draws."""

import fcntl
import os
import pty
import re
import select
import struct
import subprocess
import tempfile
import termios
import time
from pathlib import Path

from command import isolated_environment

_ESCAPES = re.compile(rb"\x1b\[[0-9;?<>]*[ -/]*[@-~]")


class PtyProcess:
    """A program on a 160x48 pseudo-terminal, with an empty home. Times are `perf_counter`'s."""

    def __init__(self, *command: object) -> None:
        self._home = tempfile.TemporaryDirectory()
        self._master, child_end = pty.openpty()
        fcntl.ioctl(child_end, termios.TIOCSWINSZ, struct.pack("4H", 48, 160, 0, 0))
        self.started = time.perf_counter()
        self._process = subprocess.Popen(
            [str(word) for word in command], stdin=child_end, stdout=child_end, stderr=child_end,
            env=isolated_environment(Path(self._home.name)), start_new_session=True,
        )  # fmt: skip
        os.close(child_end)

    def __enter__(self) -> "PtyProcess":
        return self

    def __exit__(self, *_: object) -> None:
        self._process.terminate()
        while self._process.poll() is None:
            self._read(0.05)
        os.close(self._master)
        self._home.cleanup()

    def press(self, keys: str) -> float:
        """Types the keys, and returns the time."""
        os.write(self._master, keys.encode())
        return time.perf_counter()

    def wait_for(self, pattern: str, seconds: float = 90) -> float:
        """Waits until the program draws text that matches the regex, and returns the time."""
        drawn, deadline = b"", time.perf_counter() + seconds
        while not re.search(pattern.encode(), _ESCAPES.sub(b"", drawn)):
            if time.perf_counter() > deadline:
                raise TimeoutError(f"{pattern!r} was never drawn")
            drawn = drawn[-4000:] + self._read(0.5)
        return time.perf_counter()

    def drain(self, seconds: float) -> None:
        """Reads and discards the program's output for a while, so that it can go on drawing."""
        end = time.perf_counter() + seconds
        while (remaining := end - time.perf_counter()) > 0:
            self._read(remaining)

    def _read(self, seconds: float) -> bytes:
        if not select.select([self._master], [], [], seconds)[0]:
            return b""
        try:
            return os.read(self._master, 1 << 16)
        except OSError:  # The program has exited.
            return b""
