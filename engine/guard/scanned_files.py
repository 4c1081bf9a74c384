"""Lists the files of a unit that a scan has read, and copies exactly those."""

import os
import shutil
from collections.abc import Iterable, Mapping
from pathlib import Path

from skillscan_tui.engine.errors import FileChangedError
from skillscan_tui.engine.intake.agents.places import is_private
from skillscan_tui.engine.intake.formats.syntax import SCRIPT_SYNTAXES
from skillscan_tui.engine.intake.limits import MAX_MIDDLE_BYTES
from skillscan_tui.engine.intake.snapshot import file_reader
from skillscan_tui.engine.intake.snapshot.collector import open_regular_file
from skillscan_tui.engine.intake.snapshot.personal_settings import is_confidential
from skillscan_tui.engine.model.derived_files import DerivedFile
from skillscan_tui.engine.model.row import Row
from skillscan_tui.engine.model.skill import ContentType, Skill, SkillFile
from skillscan_tui.engine.scanner import Scanner

OUTSIDE = "../"


async def load_snapshots(scanner: Scanner, rows: Iterable[Row]) -> list[tuple[Row, Skill]]:
    """Raises FileChangedError if a unit's files are no longer the ones that its row describes."""
    units = []
    for row in rows:
        skill = await scanner.snapshot(row.id) if row.id in scanner.rows else None
        if skill is None or row.info is None or skill.digest != row.info.digest:
            raise FileChangedError(f"{row.name} has changed since it was scanned")
        units.append((row, skill))
    return units


def files_on_disk(root: Path, skills: Iterable[Skill], is_source: bool) -> dict[str, SkillFile]:
    """The files that were read, by their paths from `root`. Those outside start with "../".

    A plugin's scan reads, but does not analyse, the files that nothing was seen to load. From a
    source, such a file is installed if it is data, which the plugin may need. Code is not.
    """
    files = {}
    # Private settings are redacted as they are read, so their bytes were not scanned.
    for skill in (each for each in skills if not is_confidential(each.ref)):
        others = (f for f in skill.other_files if not (is_source and _is_code(f)))
        for file in (*(f for f in others if _was_read(skill.ref.folder, f)), *skill.files):
            path = relative_path(root, skill.ref.folder / file.path)
            is_own = not isinstance(file, DerivedFile) and ".git" not in path.split("/")
            if is_own and os.path.isfile(root / path):
                files[path] = file
    return files


def _is_code(file: SkillFile) -> bool:
    is_plain = file.content in (ContentType.TEXT, ContentType.MEDIA)
    return not is_plain or file.executable or file.syntax in SCRIPT_SYNTAXES


def _was_read(folder: Path, file: SkillFile) -> bool:
    """A snapshot has an empty stand-in for what it could not read."""
    path = folder / file.path
    is_whole = os.path.isfile(path) and os.path.getsize(path) == file.size
    return is_whole and not is_private(path.as_posix())


def relative_path(root: Path, path: Path) -> str:
    return Path(os.path.relpath(path, root)).as_posix()


def digests(files: Mapping[str, SkillFile]) -> dict[str, str]:
    return {path: file.digest for path, file in files.items() if not path.startswith(OUTSIDE)}


def copy_verified(root: Path, files: Mapping[str, SkillFile], destination: Path) -> None:
    """Copies into a new folder. Raises FileChangedError if a copy is not what was scanned.

    A link becomes a file with the content that was scanned through it.
    """
    for path, file in files.items():
        copy, mode = destination / path, 0o777 if file.executable else 0o666
        copy.parent.mkdir(parents=True, exist_ok=True)
        copy.touch(mode, exist_ok=False)
        with open_regular_file(os.path.realpath(root / path)) as source, copy.open("r+b") as out:
            shutil.copyfileobj(source, out)
            size = out.tell()
            out.seek(0)
            read = file_reader.from_stream(path, out, size, MAX_MIDDLE_BYTES, can_seek=True)
        # The digest of an executable file ends in "x".
        if read.digest != file.digest.removesuffix("x"):
            raise FileChangedError(f"{path} has changed since it was scanned")
