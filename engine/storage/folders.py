"""The user's config, data and cache folders. The program keeps no state in a scanned tree."""

from pathlib import Path

import platformdirs

_APP_NAME = "skillscan-tui"


def config_folder() -> Path:
    return platformdirs.user_config_path(_APP_NAME, appauthor=False)


def data_folder() -> Path:
    return platformdirs.user_data_path(_APP_NAME, appauthor=False)


def cache_folder() -> Path:
    return platformdirs.user_cache_path(_APP_NAME, appauthor=False)
