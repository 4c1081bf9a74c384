"""Path helpers: ancestors, containment, resolving symlinks and naming duplicates."""

import os
from collections.abc import Iterator


def self_and_parents(path: str) -> Iterator[str]:
    """Yields an absolute path, then each folder above it."""
    yield path
    while (parent := os.path.dirname(path)) != path:
        yield (path := parent)


def is_within(path: str, folder: str) -> bool:
    """Whether `path` is `folder` or is under it. Both must be real paths."""
    return path == folder or path.startswith(os.path.join(folder, ""))


def real_path(path: str) -> str | None:
    """Resolves symlinks. Returns None if the path is missing, or is a broken or looping link."""
    try:
        os.stat(path)
    except PermissionError:
        pass
    except OSError:
        return None
    return os.path.realpath(path)


def duplicate_name(path: str, number: int) -> str:
    """Returns a numbered name for a duplicate, keeping its suffix: "a/b (2).py"."""
    stem, suffix = os.path.splitext(path)
    return f"{stem} ({number}){suffix}"
