"""Turns an untrusted name into a folder's name."""

import re

_MAX_BYTES = 100
# Claude Code keeps the skills that it syncs in "synced". The others are devices on Windows.
_RESERVED = re.compile(r"synced|(?:con|prn|aux|nul|(?:com|lpt)[1-9¹²³])(?:\..*)?")


def folder_name(name: str) -> str:
    """One visible path segment, which is no option and means nothing special to any system."""
    words = re.sub(r"[^\w.]+|\.{2,}", "-", name.lower()).encode()[:_MAX_BYTES]
    plain = "".join(filter(str.isprintable, words.decode(errors="ignore"))).strip(".-") or "unnamed"
    return f"skill-{plain}" if _RESERVED.fullmatch(plain) else plain
