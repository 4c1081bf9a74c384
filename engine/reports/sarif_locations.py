"""Places as SARIF locations, with paths from the repository's root."""

import os
from pathlib import Path, PurePosixPath
from typing import Any
from urllib.parse import quote

from skillscan_tui.engine.model.finding import Place
from skillscan_tui.engine.model.skill import SkillRef, UnitKind

_MEMBER = "!/"


class Locations:
    """For the files of one skill."""

    def __init__(self, ref: SkillRef) -> None:
        lone = ref.kind is UnitKind.FILE
        self._folder = ref.path.parent if lone else ref.path
        self._within = PurePosixPath(ref.relative).parent if lone else PurePosixPath(ref.relative)
        self._root = None if ref.temporary else _root_of(Path(os.path.realpath(self._folder)))
        self._uris: dict[str, str] = {}

    def uri(self, file: str) -> str:
        """An archive's member has its archive's."""
        if file not in self._uris:
            path = self._path(self._archive_of(file) or file)
            self._uris[file] = quote(path, errors="surrogateescape")
        return self._uris[file]

    def of(self, place: Place) -> dict[str, Any]:
        # A member's lines mean nothing in its archive.
        span = Place(place.file) if self._archive_of(place.file) else place
        region: dict[str, Any] = {
            "startLine": span.line,
            "startColumn": span.column,
            "endLine": span.end_line,
            "endColumn": span.end_column,
        }
        physical = {"artifactLocation": {"uri": self.uri(place.file)}, "region": region}
        return {"physicalLocation": physical}

    def _archive_of(self, file: str) -> str:
        archive, inside, _ = file.partition(_MEMBER)
        # A folder's name may end in "!" too.
        return archive if inside and not os.path.lexists(self._folder / file) else ""

    def _path(self, file: str) -> str:
        if self._root is None:
            return str(self._within / file)
        real = Path(os.path.realpath(self._folder / file))
        if not real.is_relative_to(self._root):
            real = Path(os.path.realpath(self._folder), file)
        return real.relative_to(self._root).as_posix()


def _root_of(folder: Path) -> Path | None:
    """The repository that the command runs in, else the skill's own, else the current folder."""
    try:
        here = Path.cwd()
    except FileNotFoundError:
        here = folder
    roots = (_repository(here), _repository(folder), here)
    return next((root for root in roots if root and folder.is_relative_to(root)), None)


def _repository(folder: Path) -> Path | None:
    return next((p for p in (folder, *folder.parents) if os.path.lexists(p / ".git")), None)
