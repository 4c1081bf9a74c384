"""The user's decisions, approvals and rejections, stored in SQLite by each unit's path or URL."""

import json
import sqlite3
from collections import defaultdict
from collections.abc import Mapping, Sequence
from contextlib import suppress
from dataclasses import asdict, replace
from pathlib import Path
from typing import NamedTuple

from skillscan_tui.engine.errors import ScanError
from skillscan_tui.engine.model.decision import USER, Approval, Ruling
from skillscan_tui.engine.model.finding import Severity
from skillscan_tui.engine.model.row import Row
from skillscan_tui.engine.triage.approvals import (
    ApprovedFile,
    PackedApproval,
    extend_summary,
    missing_from_approval,
    unpack_files,
    unpack_summary,
)
from skillscan_tui.engine.triage.database import TriageDatabase
from skillscan_tui.engine.triage.rejections import (
    RejectionEdits,
    Rejections,
    read_rejections,
    write_rejections,
)
from skillscan_tui.engine.triage.skill_location import SkillLocation, encode_id, versionless_id
from skillscan_tui.engine.triage.stored_decision import (
    DecisionEdit,
    FingerprintVersion,
    StoredDecision,
)


class _SkillRecord(NamedTuple):
    entries: Mapping[str, StoredDecision]
    approval: Approval | None


_EMPTY_RECORD = _SkillRecord({}, None)
_INSERT_SKILL = "INSERT OR IGNORE INTO skills VALUES (?, ?, ?)"
_UPDATE_SKILL = "UPDATE OR IGNORE skills SET id = ?, digest = ?, anchor = ? WHERE id = ?"
_DELETE_DECISION = "DELETE FROM decisions WHERE skill = ? AND fingerprint = ?"
_MARK_LEGACY_EDITED = (
    "UPDATE OR REPLACE decisions SET fingerprint = fingerprint || ?"
    " WHERE skill = ? AND fingerprint NOT LIKE '%:_'"
)
# A place that a skill has moved away from, and that has no decisions.
_SELECT_VACATED = (
    "SELECT id FROM skills WHERE id = ? AND digest = '' AND id NOT IN (SELECT skill FROM decisions)"
)


class UserStore:
    """The user's personal store of decisions and approvals.

    If its file is unusable, `error` says why. The store then reads as empty, and writing raises.
    """

    origin = USER

    def __init__(self, path: Path) -> None:
        self.error = ""
        self.rejections = Rejections({})
        self._database: TriageDatabase | None = None
        self._data_version = -1
        self._locations: dict[bytes, SkillLocation] = {}
        self._keys_by_digest: defaultdict[str, set[bytes]] = defaultdict(set)
        self._keys_by_versionless_id: defaultdict[bytes, set[bytes]] = defaultdict(set)
        self._records: dict[bytes, _SkillRecord] = {}
        # Maps a moved skill's old key to its new one, so that earlier steps can still be undone.
        self._moved_to: dict[bytes, bytes] = {}
        try:
            self._database = TriageDatabase(path)
        except ScanError as error:
            self.error = str(error)
        self.refresh()

    def close(self) -> None:
        if self._database:
            self._database.close()

    def refresh(self) -> bool:
        """Reload what other processes wrote. Returns whether anything has changed."""
        if self.error:
            return False
        try:
            with self._require_database().reading() as connection:
                [data_version] = connection.execute("PRAGMA data_version").fetchone()
                if data_version == self._data_version:
                    return False
                skills = connection.execute("SELECT id, digest, anchor FROM skills").fetchall()
                self.rejections = read_rejections(connection)
        except ScanError as error:
            self.error = str(error)
            return True
        self._data_version = data_version
        for index in (
            self._locations,
            self._records,
            self._keys_by_digest,
            self._keys_by_versionless_id,
        ):
            index.clear()
        for key, digest, anchor in skills:
            self._index_location(key, SkillLocation(digest, anchor))
        return True

    def track_skill(self, row: Row) -> None:
        """Record the skill's digest, and find its record if it has moved or is a new release."""
        if row.info is None or not self._locations:
            return
        key, digest = encode_id(row.id), row.info.digest
        self._moved_to.pop(key, None)
        # This is only bookkeeping: a full disk must not stop a scan.
        with suppress(ScanError):
            known = self._locations.get(key)
            same_content = (
                () if known and known.digest else sorted(self._keys_by_digest.get(digest, ()))
            )
            if old := next((k for k in same_content if self._locations[k].is_vacated), None):
                self._move_record(old, row)
            elif known is None:
                self._inherit_approval(row)
            elif known.digest != digest and (
                known.digest or not SkillLocation.from_row(row).is_vacated
            ):
                self._update_location(row)

    def current_id(self, row: Row) -> str:
        """The row's id, or the skill's new id if it has moved since."""
        return self._key(row).decode("utf-8", "surrogatepass")

    def entries(self, row: Row) -> Mapping[str, StoredDecision]:
        return self._record(self._key(row)).entries

    def is_skill_unchanged(self, row: Row, fingerprint: str) -> bool:
        location, approval = self._locations.get(self._key(row)), self.approval(row)
        if row.info is None or location is None or location.digest != row.info.digest:
            return False
        if approval is None:
            return True
        # The first release renewed the stored digest on every edit, so a match is weak evidence.
        # An approval lists the findings of one exact content. The decision is for this content
        # only if both are in the approval, or neither is.
        is_content_approved = approval.digest == row.info.digest
        return is_content_approved == (fingerprint in approval.fingerprints)

    def update_approval(self, row: Row) -> None:
        """Add what newer analyzers find in the approved files, so that it never shows as new."""
        approval = self.approval(row)
        if approval is None or row.info is None or approval.digest != row.info.digest:
            return
        if additions := missing_from_approval(approval, row):
            with self._require_database().writing() as connection:
                packed = self.packed_approval(row)
                # Another workbench may have approved other files meanwhile.
                if packed and unpack_summary(packed.summary) == approval:
                    update = "UPDATE approvals SET summary = ? WHERE skill = ?"
                    connection.execute(
                        update, (extend_summary(packed, additions).summary, self._key(row))
                    )
            self._records.pop(self._key(row), None)

    def approval(self, row: Row) -> Approval | None:
        return self._record(self._key(row)).approval

    def packed_approval(self, row: Row) -> PackedApproval | None:
        with self._require_database().reading() as connection:
            query = "SELECT summary, files FROM approvals WHERE skill = ?"
            found = connection.execute(query, [self._key(row)]).fetchone()
        return PackedApproval(*found) if found else None

    def approved_files(self, row: Row) -> Mapping[str, ApprovedFile]:
        # Unpacked inside the block, so that a damaged record is a ScanError.
        with self._require_database().reading():
            packed = self.packed_approval(row)
            return unpack_files(packed.files) if packed else {}

    def write(self, edits: Sequence[DecisionEdit]) -> None:
        with self._require_database().writing() as connection:
            for row in {edit.row.id: edit.row for edit in edits}.values():
                self._register_skill(connection, row)
            for edit in edits:
                key = self._key(edit.row)
                connection.executemany(
                    _DELETE_DECISION,
                    [(key, edit.fingerprint + suffix) for suffix in FingerprintVersion],
                )
                if edit.entry:
                    fields = asdict(edit.entry.distrust_digest())
                    values = (key, edit.fingerprint + fields.pop("version"), json.dumps(fields))
                    connection.execute("INSERT INTO decisions VALUES (?, ?, ?)", values)

    def set_approvals(
        self, approvals: Sequence[tuple[Row, PackedApproval | None]], rejections: RejectionEdits
    ) -> None:
        """Replace approvals and rejections, in one transaction. None withdraws one."""
        with self._require_database().writing() as connection:
            write_rejections(connection, rejections)
            written = read_rejections(connection)
            for row, packed in approvals:
                key = self._key(row)
                self._register_skill(connection, row)
                connection.execute("DELETE FROM approvals WHERE skill = ?", [key])
                if packed:
                    connection.execute("INSERT INTO approvals VALUES (?, ?, ?)", (key, *packed))
        self.rejections = written

    def _require_database(self) -> TriageDatabase:
        if self.error or self._database is None:
            raise ScanError(self.error)
        return self._database

    def _key(self, row: Row) -> bytes:
        key = encode_id(row.id)
        return self._moved_to.get(key, key)

    def _record(self, key: bytes) -> _SkillRecord:
        if key in self._locations and key not in self._records:
            try:
                with self._require_database().reading() as connection:
                    self._records[key] = _read_record(connection, key)
            except ScanError as error:
                self.error = str(error)
        return self._records.get(key, _EMPTY_RECORD)

    def _register_skill(self, connection: sqlite3.Connection, row: Row) -> None:
        key = self._key(row)
        location = self._locations.get(key) or SkillLocation.from_row(row)
        connection.execute(_INSERT_SKILL, (key, *location))
        self._index_location(key, location)
        self._records.pop(key, None)

    def _update_location(self, row: Row) -> None:
        key, location = encode_id(row.id), SkillLocation.from_row(row)
        with self._require_database().writing() as connection:
            connection.execute(_UPDATE_SKILL, (key, *location, key))
            connection.execute(_MARK_LEGACY_EDITED, (FingerprintVersion.LEGACY_EDITED.value, key))
        self._index_location(key, location)
        self._records.pop(key, None)

    def _move_record(self, old: bytes, row: Row) -> None:
        """Move the record at the key `old` to the row's key.

        A copy of the approval stays at `old`. An updater may move the old version aside and put
        the new one there, which must then show as changed.
        """
        key, location, vacated = (
            encode_id(row.id),
            SkillLocation.from_row(row),
            SkillLocation("", b""),
        )
        with self._require_database().writing() as connection:
            # If the skill is moving back, first drop the approval that it left here.
            connection.execute(f"DELETE FROM approvals WHERE skill IN ({_SELECT_VACATED})", [key])
            connection.execute(f"DELETE FROM skills WHERE id IN ({_SELECT_VACATED})", [key])
            connection.execute(_UPDATE_SKILL, (key, *location, old))
            _copy_approval(connection, key, old, vacated)
        self._index_location(key, location)
        self._index_location(old, vacated)
        self._records.pop(key, None)
        self._records.pop(old, None)
        for source, destination in self._moved_to.items():
            if destination == old:
                self._moved_to[source] = key
        self._moved_to[old] = key

    def _inherit_approval(self, row: Row) -> None:
        """Give a new release of a skill the latest approval of any of its other releases."""
        key, location = encode_id(row.id), SkillLocation.from_row(row)
        releases = self._keys_by_versionless_id.get(versionless_id(key), ())
        approvals = {k: self._record(k).approval for k in releases}
        if dated := [(approval.approved_at, k) for k, approval in approvals.items() if approval]:
            with self._require_database().writing() as connection:
                _copy_approval(connection, max(dated)[1], key, location)
            self._index_location(key, location)

    def _index_location(self, key: bytes, location: SkillLocation) -> None:
        if earlier := self._locations.get(key):
            self._keys_by_digest[earlier.digest].discard(key)
        self._locations[key] = location
        self._keys_by_digest[location.digest].add(key)
        self._keys_by_versionless_id[versionless_id(key)].add(key)


def _copy_approval(
    connection: sqlite3.Connection, source: bytes, key: bytes, location: SkillLocation
) -> None:
    connection.execute(_INSERT_SKILL, (key, *location))
    copy = "INSERT OR IGNORE INTO approvals SELECT ?, summary, files FROM approvals WHERE skill = ?"
    connection.execute(copy, (key, source))


def _read_record(connection: sqlite3.Connection, key: bytes) -> _SkillRecord:
    decided = connection.execute("SELECT fingerprint, entry FROM decisions WHERE skill = ?", [key])
    entries = dict(_parse_entry(stored, text) for stored, text in decided)
    found = connection.execute("SELECT summary FROM approvals WHERE skill = ?", [key]).fetchone()
    return _SkillRecord(entries, unpack_summary(found[0]) if found else None)


def _parse_entry(stored: str, text: str) -> tuple[str, StoredDecision]:
    fingerprint, version = FingerprintVersion.parse(stored)
    raw = StoredDecision(**json.loads(text), version=version)
    return fingerprint, replace(
        raw, severity=Severity(raw.severity), ruling=Ruling(raw.ruling), siblings=(*raw.siblings,)
    )
