"""Where the user's own files live. Never inside a scanned tree."""

from pathlib import Path

import platformdirs

_APP = "skillscan-tui"


def config_folder() -> Path:
    return platformdirs.user_config_path(_APP, appauthor=False)


def data_folder() -> Path:
    return platformdirs.user_data_path(_APP, appauthor=False)


def cache_folder() -> Path:
    return platformdirs.user_cache_path(_APP, appauthor=False)
