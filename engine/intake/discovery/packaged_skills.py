"""Checks whether an archive that discovery found is a packaged skill."""

import os
import re
import zipfile
from functools import lru_cache
from pathlib import Path

from skillscan_tui.engine.intake import limits
from skillscan_tui.engine.intake.archives.reader import ARCHIVE_ERRORS, ArchiveError, ArchiveReader
from skillscan_tui.engine.intake.formats.skill_layout import is_skill_file


def contains_skill(path: Path) -> bool | None:
    """Whether an archive is named *.skill, or holds such a file or a SKILL.md.

    None if it cannot be fully listed.
    """
    if _has_skill_name(path.name):
        return True
    try:
        status = os.stat(path)
    except OSError:
        return None
    return _search_archive(path, status.st_size, status.st_mtime_ns)


# Watch mode repeats discovery often. `size` and `modified_ns` serve only as the cache key.
@lru_cache(maxsize=4096)
def _search_archive(path: Path, size: int, modified_ns: int) -> bool | None:
    try:
        if size > limits.MAX_ARCHIVE_BYTES:
            with zipfile.ZipFile(path) as archive:
                return any(map(_has_skill_name, archive.namelist()))
        fully_listed = True
        for member in ArchiveReader(
            path.name, path.read_bytes(), limits.MAX_ARCHIVE_BYTES
        ).members():
            if _has_skill_name(member.name):
                return True
            fully_listed = fully_listed and not member.error
    except (ArchiveError, *ARCHIVE_ERRORS):
        return None
    return False if fully_listed else None


def _has_skill_name(path: str) -> bool:
    name = re.split(r"[/\\]", path)[-1]
    return is_skill_file(name) or name.lower().endswith(".skill")
