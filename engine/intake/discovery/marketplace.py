"""A marketplace's listing, which can make a plugin of a folder that does not look like one."""

import json
import os
from collections.abc import Iterator
from typing import Any

from skillscan_tui.engine.intake.limits import FILE_BYTES
from skillscan_tui.engine.intake.paths import is_within
from skillscan_tui.engine.text.decoding import decode

# An entry may stand in for a plugin's manifest.
_PARTS = frozenset({"commands", "agents", "hooks", "mcpServers", "lspServers"})


def sources(listing: str) -> Iterator[tuple[str, bool]]:
    """The real path of each local plugin, and whether its entry declares more than skills."""
    root = os.path.dirname(os.path.dirname(listing))
    document = _read(listing)
    base = _field(_field(document, "metadata", dict), "pluginRoot", str)
    for entry in _field(document, "plugins", list):
        source = _field(entry, "source", str)
        for path in (source, os.path.join(base, source)) if source else ():
            folder = os.path.join(root, path)
            if os.path.isdir(folder) and is_within(real := os.path.realpath(folder), root):
                yield real, not _PARTS.isdisjoint(entry)


def _read(listing: str) -> object:
    """A fault is not reported here, since the listing is also scanned as a unit."""
    if os.path.islink(listing) or not os.path.isfile(listing):
        return None
    try:
        with open(listing, "rb") as file:
            return json.loads(decode(file.read(FILE_BYTES)).text)
    except (OSError, ValueError, RecursionError):
        return None


def _field(mapping: object, key: str, kind: type) -> Any:
    value = mapping.get(key) if isinstance(mapping, dict) else None
    return value if isinstance(value, kind) else kind()
