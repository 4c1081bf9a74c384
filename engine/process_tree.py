"""Kills a process together with its descendants."""

import os
import signal
import subprocess
import sys
from contextlib import suppress


def kill_tree(pid: int) -> None:
    """Kill a process and its descendants. It must have been started with `start_new_session`."""
    if sys.platform == "win32":
        subprocess.run(["taskkill", "/F", "/T", "/PID", str(pid)], capture_output=True)
    else:
        with suppress(ProcessLookupError, PermissionError):
            os.killpg(pid, signal.SIGKILL)
