"""Loads the built-in colour themes, and the user's themes from the config folder."""

import re
from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from skillscan_tui.engine.errors import ScanError
from skillscan_tui.engine.storage.folders import config_folder
from skillscan_tui.engine.text.decoding import read_user_file
from skillscan_tui.engine.text.toml import check_version, parse_toml

DEFAULT_THEME = "dark"
_FORMAT_VERSION = 1
_HEX_COLOR = re.compile(r"#[0-9a-fA-F]{6}")


@dataclass(frozen=True, slots=True)
class Theme:
    """A named set of colours for the workbench."""

    name: str
    dark: bool
    # Colours such as "#82aaff", under the same names as in dark.toml.
    colors: Mapping[str, str]


def load_themes() -> tuple[dict[str, Theme], list[str]]:
    """The themes by name, and an error message for each user's theme that could not be loaded."""
    themes = {}
    for path in sorted(Path(__file__).parent.glob("*.toml")):
        table = parse_toml(path, path.read_text("utf-8"))
        themes[path.stem] = Theme(path.stem, table["dark"], table["colors"])
    built_in, errors = dict(themes), []
    for path in sorted((config_folder() / "themes").glob("*.toml")):
        try:
            table = parse_toml(path, read_user_file(path))
            check_version(table.pop("version", _FORMAT_VERSION), _FORMAT_VERSION, str(path))
            themes[path.stem] = _build_user_theme(path.stem, table, built_in)
        except ScanError as error:
            errors.append(str(error))
        except ValueError as error:
            errors.append(f"{path}: {error}")
    return themes, errors


def _build_user_theme(name: str, table: dict[str, Any], built_in: Mapping[str, Theme]) -> Theme:
    """Validate a user's theme, and take the colours it leaves out from the dark or light theme."""
    dark, colors = table.pop("dark", True), table.pop("colors", {})
    if table or not isinstance(dark, bool) or not isinstance(colors, dict):
        raise ValueError("a theme has only `dark = true` or `false`, and a [colors] table")
    base = built_in["dark" if dark else "light"].colors
    for key, color in colors.items():
        if key not in base:
            raise ValueError(f"there is no colour {key!r}; choose from {', '.join(base)}")
        if not isinstance(color, str) or not _HEX_COLOR.fullmatch(color):
            raise ValueError(f'{key} must be written like "#82aaff", not {color!r}')
    return Theme(name, dark, {**base, **colors})
