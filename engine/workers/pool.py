"""Starts and kills worker processes.

This module imports little, so that the first worker can start while the app is still loading.
"""

import os
import subprocess
import sys

from skillscan_tui.engine.programs import python_environment

# Views are many small objects that live long, and so are modules: collecting often only costs time.
_WORKER_MAIN = (
    "import gc, sys; gc.set_threshold(700_000, 20, 20); "
    "from skillscan_tui.engine.workers.process import main; main(sys.argv[1])"
)

WorkerProcess = subprocess.Popen[bytes]


class WorkerPool:
    """Owns the worker processes of a scan. `StaticStage` decides how many to use."""

    def __init__(self) -> None:
        self._warm = ""
        self._prestarted: WorkerProcess | None = None
        self._processes: list[WorkerProcess] = []

    def start(self, warm: str = "") -> None:
        """Start the first worker ahead of time.

        `warm` names a generator function, as "package.module:name". Workers step through it while
        idle, to warm up their imports and caches.
        """
        self._warm = warm
        self._prestarted = self.get_process()

    def get_process(self) -> WorkerProcess:
        """The prestarted worker if it is still unused, otherwise a new one."""
        prestarted, self._prestarted = self._prestarted, None
        if prestarted:
            return prestarted
        # -P keeps the current folder, which may be a hostile skill, off the import path.
        process = subprocess.Popen(
            [sys.executable, "-P", "-c", _WORKER_MAIN, self._warm],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=subprocess.PIPE,
            env=python_environment(),
            start_new_session=os.name == "posix",
        )
        self._processes = [*(p for p in self._processes if p.poll() is None), process]
        return process

    def close(self) -> None:
        """Kill every worker, and wait for them to exit."""
        for process in self._processes:
            process.kill()
        for process in self._processes:
            process.wait()
        if self._prestarted:
            self._prestarted.communicate()
        self._prestarted, self._processes = None, []
