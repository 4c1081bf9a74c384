"""Reads a marketplace.json, which can declare a plugin in a folder that has no manifest."""

import json
import os
from collections.abc import Iterator
from typing import Any

from skillscan_tui.engine.intake.limits import MAX_FILE_BYTES
from skillscan_tui.engine.intake.paths import is_within
from skillscan_tui.engine.text.decoding import decode

# A marketplace entry with any of these keys acts as the plugin's manifest.
_COMPONENT_KEYS = frozenset({"commands", "agents", "hooks", "mcpServers", "lspServers"})


def local_plugins(marketplace_path: str) -> Iterator[tuple[str, bool]]:
    """Yields each local plugin's real path, and whether its entry declares more than skills."""
    root = os.path.dirname(os.path.dirname(marketplace_path))
    document = _read_json(marketplace_path)
    base = _get_field(_get_field(document, "metadata", dict), "pluginRoot", str)
    for entry in _get_field(document, "plugins", list):
        source = _get_field(entry, "source", str)
        for path in (source, os.path.join(base, source)) if source else ():
            folder = os.path.join(root, path)
            if os.path.isdir(folder) and is_within(real := os.path.realpath(folder), root):
                yield real, not _COMPONENT_KEYS.isdisjoint(entry)


def _read_json(marketplace_path: str) -> object:
    """Parses the file, or returns None. Errors are reported when it is scanned as a unit."""
    if os.path.islink(marketplace_path) or not os.path.isfile(marketplace_path):
        return None
    try:
        with open(marketplace_path, "rb") as file:
            return json.loads(decode(file.read(MAX_FILE_BYTES)).text)
    except (OSError, ValueError, RecursionError):
        return None


def _get_field(mapping: object, key: str, expected_type: type) -> Any:
    """Returns `mapping[key]` if it has the expected type, or else an empty value of that type."""
    value = mapping.get(key) if isinstance(mapping, dict) else None
    return value if isinstance(value, expected_type) else expected_type()
