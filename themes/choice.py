"""Remembers the theme picked in the workbench, without rewriting the user's config file."""

import json
from contextlib import suppress
from pathlib import Path

from skillscan_tui.engine.storage.folders import data_folder
from skillscan_tui.engine.storage.writing import write_atomically
from skillscan_tui.themes.loader import DEFAULT_THEME

_FORMAT_VERSION = 1


def chosen_theme(configured: str) -> str:
    """The theme to use: the one last picked, unless the `theme` setting has changed since."""
    with suppress(OSError, ValueError, LookupError, TypeError):
        stored = json.loads(_choice_path().read_bytes())
        if stored["version"] == _FORMAT_VERSION and stored["configured"] == configured:
            return str(stored["theme"])
    return configured or DEFAULT_THEME


def remember_theme(name: str, configured: str) -> None:
    """Save the picked theme, with the current `theme` setting so that a change to it is seen."""
    stored = {"version": _FORMAT_VERSION, "theme": name, "configured": configured}
    _choice_path().parent.mkdir(mode=0o700, parents=True, exist_ok=True)
    write_atomically(_choice_path(), [json.dumps(stored).encode()])


def _choice_path() -> Path:
    return data_folder() / "theme.json"
