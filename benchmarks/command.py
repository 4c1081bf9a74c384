"""Runs the installed command in an empty home, so that no setting, key or cache plays a part."""

import os
import sys
from pathlib import Path

SKILLSCAN = os.environ.get("SKILLSCAN") or str(Path(sys.executable).with_name("skillscan-tui"))


def environment(home: Path) -> dict[str, str]:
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
