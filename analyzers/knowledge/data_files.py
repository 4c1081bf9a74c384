"""Loads the TOML data files that come with the package."""

from collections.abc import Mapping
from functools import cache
from pathlib import Path
from typing import Any

from skillscan_tui.analyzers.disk_cache import disk_cached
from skillscan_tui.engine.text.toml import parse_toml


@cache
def knowledge_table(name: str) -> Mapping[str, Any]:
    """The content of a TOML file in this folder, by its stem, such as "hosts"."""
    return load_packaged_toml(Path(__file__).parent / f"{name}.toml")


@cache
def knowledge_words(table: str, key: str) -> frozenset[str]:
    """The words of one list in such a file."""
    return frozenset(knowledge_table(table)[key].split())


def load_packaged_toml(path: Path) -> dict[str, Any]:
    """Parses one of the package's TOML files, with a disk cache to keep start-up fast."""
    source = path.read_text("utf-8")
    name = f"{path.parent.name}.{path.stem}"
    return dict(disk_cached(name, source, lambda: parse_toml(path, source)))
