"""Finds the programs that we start, gives them a safe environment, and kills them.

Nothing is taken from the working folder, which may be the scanned one. Windows searches that folder
first, and so does `shutil.which` there. On every system, an empty or relative entry in PATH leads
into it.
"""

import os
import signal
import subprocess
import sys
from contextlib import suppress


def find_program(name: str) -> str | None:
    """The absolute path of a program, given its bare name or its absolute path."""
    if os.path.isabs(name):
        paths = [name]
    elif os.path.basename(name) == name:
        paths = [os.path.join(folder, name) for folder in _program_folders()]
    else:
        return None
    files = (path + suffix for path in paths for suffix in _suffixes(name))
    return next((file for file in files if os.path.isfile(file) and os.access(file, os.X_OK)), None)


def program_environment() -> dict[str, str]:
    """The environment for a program that we start, so that its own searches are as safe as ours."""
    # An empty PATH would mean the working folder.
    path = os.pathsep.join(_program_folders()) or os.devnull
    windows = {"NODEFAULTCURRENTDIRECTORYINEXEPATH": "1"} if sys.platform == "win32" else {}
    return {**os.environ, "PATH": path, **windows}


def _program_folders() -> list[str]:
    return [folder for folder in os.get_exec_path() if os.path.isabs(folder)]


def _suffixes(name: str) -> list[str]:
    """The endings to try after a program's name."""
    if sys.platform == "win32":
        known = (os.environ.get("PATHEXT") or ".COM;.EXE;.BAT;.CMD").lower().strip(";").split(";")
        if not name.lower().endswith(tuple(known)):
            return known
    return [""]


def kill_tree(pid: int) -> None:
    """Kill a process and its descendants. It must have been started with `start_new_session`."""
    if sys.platform == "win32":
        if taskkill := find_program("taskkill.exe"):
            subprocess.run([taskkill, "/F", "/T", "/PID", str(pid)], capture_output=True)
        else:
            with suppress(OSError):
                os.kill(pid, signal.SIGTERM)
    else:
        with suppress(ProcessLookupError, PermissionError):
            os.killpg(pid, signal.SIGKILL)


def python_environment() -> dict[str, str]:
    """The environment without empty or relative PYTHONPATH entries, which would undo -P."""
    entries = os.environ.get("PYTHONPATH", "").split(os.pathsep)
    return os.environ | {"PYTHONPATH": os.pathsep.join(filter(os.path.isabs, entries))}
