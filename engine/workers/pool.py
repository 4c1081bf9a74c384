"""Starts worker processes. It imports little, so that one can start before the app has loaded."""

import os
import subprocess
import sys

Process = subprocess.Popen[bytes]


class WorkerPool:
    def __init__(self) -> None:
        self._warm = ""
        self._spare: Process | None = None
        self._processes: list[Process] = []

    def start(self, warm: str = "") -> None:
        """Start the first worker now.

        `warm` names a generator function, as "package.module:name", that workers step through
        while they have nothing to do.
        """
        self._warm = warm
        self._spare = self.take()

    def take(self) -> Process:
        spare, self._spare = self._spare, None
        if spare:
            return spare
        # -P keeps the current folder, which may be a hostile skill, off the import path.
        process = subprocess.Popen(
            [sys.executable, "-P", "-m", "skillscan_tui.engine.workers.process", self._warm],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=subprocess.DEVNULL,
            env=_environment(),
            start_new_session=os.name == "posix",
        )
        self._processes = [*(p for p in self._processes if p.poll() is None), process]
        return process

    def close(self) -> None:
        for process in self._processes:
            process.kill()
        for process in self._processes:
            process.wait()
        if self._spare:
            self._spare.communicate()
        self._spare, self._processes = None, []


def _environment() -> dict[str, str]:
    """An empty or relative entry in PYTHONPATH would undo -P."""
    entries = os.environ.get("PYTHONPATH", "").split(os.pathsep)
    return os.environ | {"PYTHONPATH": os.pathsep.join(filter(os.path.isabs, entries))}
