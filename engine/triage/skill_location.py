"""How a skill was last seen, by which it is known again after a move or an update."""

import os
import re
from typing import NamedTuple, Self

from skillscan_tui.engine.model.row import Row

_RELEASE = re.compile(rb"(?<=[/\\])(?:v?\d+\.\d+[\w.+-]*|[0-9a-f]{7,40})(?=[/\\])")


class Trace(NamedTuple):
    # Empty for a place that its skill has moved away from.
    digest: str
    # The path of its main file. Empty for a download, which cannot move.
    anchor: bytes

    @classmethod
    def of(cls, row: Row) -> Self:
        assert row.info
        main = row.ref.path / row.info.main
        anchor = main if os.path.lexists(main) else row.ref.path
        return cls(row.info.digest, b"" if row.ref.temporary else os.fsencode(anchor))

    @property
    def has_left(self) -> bool:
        """Whether the skill is gone, or only a link is in its place. If not, it was copied."""
        if not self.anchor:
            return False
        folder = os.path.dirname(self.anchor)
        return not os.path.lexists(self.anchor) or os.path.realpath(folder) != folder


def lineage(id: bytes) -> bytes:
    """The same for each release of a skill that is installed in a folder named by its version."""
    return _RELEASE.sub(b"*", id + b"/")
