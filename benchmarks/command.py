"""Shared by the benchmarks: the command under test, its environment, and a file writer."""

import os
import sys
from pathlib import Path

# Set the SKILLSCAN variable to measure another installation.
SKILLSCAN = os.environ.get("SKILLSCAN") or str(Path(sys.executable).with_name("skillscan-tui"))


def isolated_environment(home: Path) -> dict[str, str]:
    """Environment variables for a run in `home`, so that none of the user's settings apply."""
    return {
        "PATH": os.environ["PATH"],
        "HOME": str(home),
        "LANG": "C.UTF-8",
        "TERM": "xterm-256color",
    }


def write_files(folder: Path, files: dict[str, str]) -> Path:
    for name, text in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_text(text, encoding="utf-8")
    return folder
