"""Small questions about paths."""

import os
from collections.abc import Iterator


def self_and_parents(path: str) -> Iterator[str]:
    """An absolute path, then each folder above it."""
    yield path
    while (parent := os.path.dirname(path)) != path:
        yield (path := parent)


def is_within(path: str, folder: str) -> bool:
    """Both are real paths. A folder is within itself."""
    return path == folder or path.startswith(os.path.join(folder, ""))


def real_path(path: str) -> str | None:
    """The real path, or None for a broken or looping link."""
    try:
        os.stat(path)
    except PermissionError:
        pass
    except OSError:
        return None
    return os.path.realpath(path)


def copy_name(path: str, number: int) -> str:
    """The name for another copy, with its suffix kept: "a/b (2).py"."""
    stem, suffix = os.path.splitext(path)
    return f"{stem} ({number}){suffix}"
