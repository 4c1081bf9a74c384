"""Recognizes a skill after it has moved, or was updated into a folder for its new version."""

import os
import re
from typing import NamedTuple, Self

from skillscan_tui.engine.model.row import Row
from skillscan_tui.engine.model.skill import SkillRef, UnitKind

# A folder named after a version or a commit, such as `v1.2.0` or `3b9c0db`.
_VERSION_FOLDER = re.compile(rb"(?<=[/\\])(?:v?\d+\.\d+[\w.+-]*|[0-9a-f]{7,40})(?=[/\\])")


class SkillLocation(NamedTuple):
    """A skill's digest and place on disk when last seen, as the `skills` table stores them."""

    # Empty if the skill has moved away from this place.
    digest: str
    # The path of the skill's main file. Empty for a download, which cannot move.
    anchor: bytes

    @classmethod
    def from_row(cls, row: Row) -> Self:
        assert row.info
        main = row.ref.folder / row.info.main
        anchor = main if os.path.lexists(main) else row.ref.path
        return cls(row.info.digest, b"" if row.ref.temporary else os.fsencode(anchor))

    @property
    def is_vacated(self) -> bool:
        """Whether the skill is gone, or only a link is left. This tells a move from a copy."""
        if not self.anchor:
            return False
        folder = os.path.dirname(self.anchor)
        return not os.path.lexists(self.anchor) or os.path.realpath(folder) != folder


def encode_id(id: str) -> bytes:
    """An id as the store keeps it. A file name need not be valid Unicode."""
    return id.encode("utf-8", "surrogatepass")


def versionless_id(id: bytes) -> bytes:
    """The id with its version folders replaced by `*`, so all releases of a skill share it."""
    return _VERSION_FOLDER.sub(b"*", id + b"/")


def id_of_all_releases(ref: SkillRef) -> bytes:
    """An id without a git ref, nor the version folder that an agent keeps a plugin in."""
    id = encode_id(without_git_ref(ref.id))
    if ref.kind is UnitKind.PLUGIN:
        return versionless_id(id)
    folder, name = os.path.split(id)
    return versionless_id(folder) + name + b"/" if ref.parent else id + b"/"


def without_git_ref(id: str) -> str:
    return id if os.path.isabs(id) else id.partition("#")[0]
