"""Reads the data files beside this module."""

from collections.abc import Mapping
from functools import cache
from pathlib import Path
from typing import Any

from skillscan_tui.analyzers.matching.rule_file import packaged_toml


@cache
def table(name: str) -> Mapping[str, Any]:
    return packaged_toml(Path(__file__).parent / f"{name}.toml")
