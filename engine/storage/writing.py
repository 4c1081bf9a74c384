"""Writes a file whole or not at all."""

import os
import shutil
from collections.abc import Iterable
from pathlib import Path

from skillscan_tui.engine.errors import ScanError


def write_atomically(path: Path, chunks: Iterable[bytes]) -> None:
    """Replace `path`, or what it links to. On any error the old file stays as it was."""
    path = Path(os.path.realpath(path))
    draft = path.with_name(f".{path.name[:100]}.{os.urandom(4).hex()}.tmp")
    try:
        with draft.open("xb") as file:
            file.writelines(chunks)
        if path.exists():
            shutil.copymode(path, draft)
        draft.replace(path)
    finally:
        draft.unlink(missing_ok=True)


_DESCRIPTORS = ("/dev/stderr", "/dev/fd/", "/proc/")


def check_writable(path: Path) -> None:
    folder = Path(os.path.realpath(path)).parent
    if os.path.isdir(path):
        cause = "it is a folder"
    elif os.path.exists(path) and not os.access(path, os.W_OK):
        cause = "permission denied"
    elif is_stream(path):
        return
    elif not os.path.isdir(folder):
        cause = f"there is no folder {path.parent}"
    elif not os.access(folder, os.W_OK | os.X_OK):
        cause = f"no permission to write in {path.parent}"
    else:
        return
    raise ScanError(f"cannot write {path}: {cause}")


def is_stream(path: Path) -> bool:
    """Whether it must be written to, because replacing it would cut off its reader."""
    return str(path).startswith(_DESCRIPTORS) or (os.path.exists(path) and not path.is_file())
