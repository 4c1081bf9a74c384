"""Turns an untrusted name into a folder's name."""

import re
from pathlib import PureWindowsPath

_MAX_BYTES = 100
# Claude Code keeps the skills that it syncs in a folder of this name.
_RESERVED = ("synced",)


def folder_name(name: str) -> str:
    """One visible path segment, which is no option and means nothing special to any system."""
    words = re.sub(r"[^\w.]+|\.{2,}", "-", name.lower()).encode()[:_MAX_BYTES]
    plain = "".join(filter(str.isprintable, words.decode(errors="ignore"))).strip(".-") or "unnamed"
    return f"skill-{plain}" if plain in _RESERVED or PureWindowsPath(plain).is_reserved() else plain
