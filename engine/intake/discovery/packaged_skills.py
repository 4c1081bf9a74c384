"""Tells a packaged skill that lies beside others from an archive of anything else."""

import os
import re
import zipfile
from functools import lru_cache
from pathlib import Path

from skillscan_tui.engine.intake import limits
from skillscan_tui.engine.intake.archives.reader import ARCHIVE_ERRORS, Archive, ArchiveError
from skillscan_tui.engine.intake.formats.skill_layout import is_skill_file


def holds_skill(path: Path) -> bool | None:
    """None if it cannot be listed to its end."""
    if _is_skill(path.name):
        return True
    try:
        status = os.stat(path)
    except OSError:
        return None
    return _holds_skill(path, status.st_size, status.st_mtime_ns)


# Watching looks for skills again and again.
@lru_cache(maxsize=4096)
def _holds_skill(path: Path, size: int, modified_ns: int) -> bool | None:
    try:
        if size > limits.ARCHIVE_BYTES:
            with zipfile.ZipFile(path) as archive:
                return any(map(_is_skill, archive.namelist()))
        is_whole = True
        for member in Archive(path.name, path.read_bytes(), limits.ARCHIVE_BYTES).members():
            if _is_skill(member.name):
                return True
            is_whole = is_whole and not member.problem
    except (ArchiveError, *ARCHIVE_ERRORS):
        return None
    return False if is_whole else None


def _is_skill(path: str) -> bool:
    name = re.split(r"[/\\]", path)[-1]
    return is_skill_file(name) or name.lower().endswith(".skill")
