"""Writes files atomically, and checks ahead of time that an output path can be written."""

import os
import shutil
from collections.abc import Iterable
from pathlib import Path

from skillscan_tui.engine.errors import ScanError

_FILE_DESCRIPTOR_PATHS = ("/dev/stderr", "/dev/fd/", "/proc/")


def write_atomically(path: Path, chunks: Iterable[bytes], sync: bool = False) -> None:
    """Replaces `path`, or the file that it links to. On any error the old file is left intact.

    With `sync`, it waits until the bytes are on the disk, so that a power cut cannot empty it.
    """
    path = Path(os.path.realpath(path))
    temporary = path.with_name(f".{path.name[:100]}.{os.urandom(4).hex()}.tmp")
    try:
        with temporary.open("xb") as file:
            if path.exists():
                shutil.copymode(path, temporary)
            file.writelines(chunks)
            if sync:
                file.flush()
                os.fsync(file.fileno())
        temporary.replace(path)
    finally:
        temporary.unlink(missing_ok=True)


def check_writable(path: Path) -> None:
    """Raises ScanError, with the cause, if `path` cannot be written."""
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
    """Whether `path` is a pipe, a device or an open file descriptor.

    A stream must be written in place: replacing it would disconnect its reader.
    """
    return str(path).startswith(_FILE_DESCRIPTOR_PATHS) or (
        os.path.exists(path) and not path.is_file()
    )
