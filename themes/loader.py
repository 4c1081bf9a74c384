"""Reads the built-in themes and the user's own."""

import re
from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from skillscan_tui.engine.errors import ScanError
from skillscan_tui.engine.storage.folders import config_folder
from skillscan_tui.engine.text.decoding import read_user_file
from skillscan_tui.engine.text.toml import parse_toml

DEFAULT = "dark"
_VERSION = 1
_COLOR = re.compile(r"#[0-9a-fA-F]{6}")


@dataclass(frozen=True, slots=True)
class Theme:
    name: str
    dark: bool
    # The same names as in dark.toml.
    colors: Mapping[str, str]


def load_themes() -> tuple[dict[str, Theme], list[str]]:
    """The themes by name, and what is wrong with each file that could not be used."""
    themes = {}
    for path in sorted(Path(__file__).parent.glob("*.toml")):
        table = parse_toml(path, path.read_text("utf-8"))
        themes[path.stem] = Theme(path.stem, table["dark"], table["colors"])
    built_in, problems = dict(themes), []
    for path in sorted((config_folder() / "themes").glob("*.toml")):
        try:
            themes[path.stem] = _own(path.stem, parse_toml(path, read_user_file(path)), built_in)
        except ScanError as error:
            problems.append(str(error))
        except ValueError as error:
            problems.append(f"{path}: {error}")
    return themes, problems


def _own(name: str, table: dict[str, Any], built_in: Mapping[str, Theme]) -> Theme:
    """Colours that the user leaves out come from the dark or the light theme."""
    if table.pop("version", _VERSION) != _VERSION:
        raise ValueError(f"only theme version {_VERSION} is known to this release")
    dark, colors = table.pop("dark", True), table.pop("colors", {})
    if table or not isinstance(dark, bool) or not isinstance(colors, dict):
        raise ValueError("a theme has only `dark = true` or `false`, and a [colors] table")
    base = built_in["dark" if dark else "light"].colors
    for key, color in colors.items():
        if key not in base:
            raise ValueError(f"there is no colour {key!r}; choose from {', '.join(base)}")
        if not isinstance(color, str) or not _COLOR.fullmatch(color):
            raise ValueError(f'{key} must be written like "#82aaff", not {color!r}')
    return Theme(name, dark, {**base, **colors})
