"""A program on a pseudo-terminal of 160x48, timed by the bytes that it draws."""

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

from command import environment

_ESCAPES = re.compile(rb"\x1b\[[0-9;?<>]*[ -/]*[@-~]")


class Terminal:
    def __init__(self, *command: object) -> None:
        self._home = tempfile.TemporaryDirectory()
        self._master, other = pty.openpty()
        fcntl.ioctl(other, termios.TIOCSWINSZ, struct.pack("4H", 48, 160, 0, 0))
        self.started = time.perf_counter()
        self._process = subprocess.Popen(
            [str(word) for word in command], stdin=other, stdout=other, stderr=other,
            env=environment(Path(self._home.name)), start_new_session=True,
        )  # fmt: skip
        os.close(other)

    def __enter__(self) -> "Terminal":
        return self

    def __exit__(self, *_: object) -> None:
        self._process.terminate()
        while self._process.poll() is None:
            self._read(0.05)
        os.close(self._master)
        self._home.cleanup()

    def press(self, keys: str) -> float:
        """Returns when it was pressed."""
        os.write(self._master, keys.encode())
        return time.perf_counter()

    def until(self, pattern: str, seconds: float = 90) -> float:
        """Returns when the text was drawn."""
        drawn, deadline = b"", time.perf_counter() + seconds
        while not re.search(pattern.encode(), _ESCAPES.sub(b"", drawn)):
            if time.perf_counter() > deadline:
                raise TimeoutError(f"{pattern!r} was never drawn")
            drawn = drawn[-4000:] + self._read(0.5)
        return time.perf_counter()

    def rest(self, seconds: float) -> None:
        """Let it draw for a while."""
        end = time.perf_counter() + seconds
        while (left := end - time.perf_counter()) > 0:
            self._read(left)

    def _read(self, seconds: float) -> bytes:
        if not select.select([self._master], [], [], seconds)[0]:
            return b""
        try:
            return os.read(self._master, 1 << 16)
        except OSError:  # It has exited.
            return b""
