"""Writes a file whole or not at all."""

import os
import shutil
from collections.abc import Iterable
from pathlib import Path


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
