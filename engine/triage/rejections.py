"""The user's rejections of whole units, kept in a table of the user store."""

import sqlite3
from collections.abc import Mapping
from dataclasses import replace
from typing import NamedTuple

from skillscan_tui.engine.model.decision import Rejection
from skillscan_tui.engine.model.row import Row
from skillscan_tui.engine.model.skill import UnitKind
from skillscan_tui.engine.triage.skill_location import encode_id, id_of_all_releases

# The first rejection makes the table, so a store without one stays as it was.
_CREATE = (
    "CREATE TABLE IF NOT EXISTS rejections (place BLOB PRIMARY KEY, content BLOB NOT NULL,"
    " reason TEXT NOT NULL, rejected_at TEXT NOT NULL)"
)


class StoredRejection(NamedTuple):
    # What identifies the rejected files wherever they are. Empty if only the place counts.
    content: bytes
    reason: str
    rejected_at: str


# The new rejection of each place. None removes it.
RejectionEdits = dict[bytes, StoredRejection | None]


class Rejections:
    """The table as it was last read.

    A rejection holds for its place and its source through every update, and for a copy anywhere.
    """

    def __init__(self, by_place: Mapping[bytes, StoredRejection]) -> None:
        self.by_place = by_place
        self._by_content = {each.content: each for each in by_place.values() if each.content}

    def find(self, row: Row) -> Rejection | None:
        if not self.by_place:
            return None
        found = self.by_place.get(id_of_all_releases(row.ref)) or self._by_content.get(
            _content(row)
        )
        return Rejection(found.reason, found.rejected_at) if found else None

    def edits_to_withdraw(self, row: Row) -> RejectionEdits:
        """A copy that was rejected at another place stays rejected there."""
        content = _content(row)
        edits: RejectionEdits = {
            place: each._replace(content=b"")
            for place, each in self.by_place.items()
            if content and each.content == content
        }
        return edits | {place: None for place in _places(row) if place in self.by_place}


def edit_to_reject(row: Row, rejection: Rejection) -> RejectionEdits:
    stored = StoredRejection(_content(row), rejection.reason, rejection.rejected_at)
    return dict.fromkeys(_places(row), stored)


def read_rejections(connection: sqlite3.Connection) -> Rejections:
    if not connection.execute("SELECT 1 FROM sqlite_master WHERE name = 'rejections'").fetchone():
        return Rejections({})
    found = connection.execute("SELECT place, content, reason, rejected_at FROM rejections")
    return Rejections({place: StoredRejection(*fields) for place, *fields in found})


def write_rejections(connection: sqlite3.Connection, edits: RejectionEdits) -> None:
    for place, stored in edits.items():
        connection.execute(_CREATE)
        connection.execute("DELETE FROM rejections WHERE place = ?", [place])
        if stored:
            connection.execute("INSERT INTO rejections VALUES (?, ?, ?, ?)", (place, *stored))


def _places(row: Row) -> list[bytes]:
    """Where the unit is, and where it was installed from."""
    source = (
        [replace(row.ref, id=row.approval.source)] if row.approval and row.approval.source else []
    )
    return [id_of_all_releases(ref) for ref in (row.ref, *source)]


def _content(row: Row) -> bytes:
    if row.info is None:
        return b""
    # A plugin's digest leaves out its skills, so plugins that have nothing else share one.
    name = row.name if row.ref.kind is UnitKind.PLUGIN else ""
    return encode_id(row.info.digest + name)
