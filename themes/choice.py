"""Remembers the theme picked in the workbench, without rewriting the user's config file."""

import json
from contextlib import suppress
from pathlib import Path

from skillscan_tui.engine.storage.folders import data_folder
from skillscan_tui.engine.storage.writing import write_atomically
from skillscan_tui.themes.loader import DEFAULT

_VERSION = 1


def chosen_theme(configured: str) -> str:
    """The user's latest word: the theme last picked, unless the setting has changed since."""
    with suppress(OSError, ValueError, LookupError, TypeError):
        stored = json.loads(_path().read_bytes())
        if stored["version"] == _VERSION and stored["configured"] == configured:
            return str(stored["theme"])
    return configured or DEFAULT


def remember_theme(name: str, configured: str) -> None:
    stored = {"version": _VERSION, "theme": name, "configured": configured}
    _path().parent.mkdir(mode=0o700, parents=True, exist_ok=True)
    write_atomically(_path(), [json.dumps(stored).encode()])


def _path() -> Path:
    return data_folder() / "theme.json"
