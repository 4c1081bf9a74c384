"""The user's own decisions and approvals, by each skill's real path or URL."""

import json
import sqlite3
from collections import defaultdict
from collections.abc import Mapping, Sequence
from contextlib import suppress
from dataclasses import asdict, replace
from pathlib import Path
from typing import NamedTuple

from skillscan_tui.engine.errors import ScanError
from skillscan_tui.engine.model.decision import Approval, Ruling
from skillscan_tui.engine.model.finding import Severity
from skillscan_tui.engine.model.row import Row
from skillscan_tui.engine.triage.approvals import (
    KeptFile,
    Packed,
    extended,
    unpack_files,
    unpack_summary,
    unrecorded,
)
from skillscan_tui.engine.triage.database import Database
from skillscan_tui.engine.triage.skill_location import Trace, lineage
from skillscan_tui.engine.triage.stored_decision import (
    DecisionEdit,
    FingerprintVersion,
    StoredDecision,
)


class _Record(NamedTuple):
    entries: Mapping[str, StoredDecision]
    approval: Approval | None


_BLANK = _Record({}, None)
_ENROL = "INSERT OR IGNORE INTO skills VALUES (?, ?, ?)"
_RETRACE = "UPDATE OR IGNORE skills SET id = ?, digest = ?, anchor = ? WHERE id = ?"
_FORGET = "DELETE FROM decisions WHERE skill = ? AND fingerprint = ?"
_MARK_EDITED = (
    "UPDATE OR REPLACE decisions SET fingerprint = fingerprint || ?"
    " WHERE skill = ? AND fingerprint NOT LIKE '%:_'"
)
_VACATED = (
    "SELECT id FROM skills WHERE id = ? AND digest = '' AND id NOT IN (SELECT skill FROM decisions)"
)


class UserStore:
    """If the file is unusable, `problem` says why: it then reads as empty, and writing raises."""

    origin = "user"

    def __init__(self, path: Path) -> None:
        self.problem = ""
        self._database: Database | None = None
        self._generation = -1
        self._traces: dict[bytes, Trace] = {}
        self._by_digest: defaultdict[str, set[bytes]] = defaultdict(set)
        self._by_lineage: defaultdict[bytes, set[bytes]] = defaultdict(set)
        self._records: dict[bytes, _Record] = {}
        # Where skills went, so that a step taken before a move can still be undone.
        self._moved: dict[bytes, bytes] = {}
        try:
            self._database = Database(path)
        except ScanError as error:
            self.problem = str(error)
        self.refresh()

    def close(self) -> None:
        if self._database:
            self._database.close()

    def refresh(self) -> bool:
        """Take up what other processes wrote, and say whether there was any."""
        if self.problem:
            return False
        try:
            with self._usable().reading() as connection:
                [generation] = connection.execute("PRAGMA data_version").fetchone()
                if generation == self._generation:
                    return False
                skills = connection.execute("SELECT id, digest, anchor FROM skills").fetchall()
        except ScanError as error:
            self.problem = str(error)
            return True
        self._generation = generation
        for index in self._traces, self._records, self._by_digest, self._by_lineage:
            index.clear()
        for key, digest, anchor in skills:
            self._note(key, Trace(digest, anchor))
        return True

    def follow(self, row: Row) -> None:
        """Keep track of the skill's content, and bring its record along if it has moved."""
        if row.info is None or not self._traces:
            return
        key, digest = _bytes(row.id), row.info.digest
        self._moved.pop(key, None)
        # This is only bookkeeping: a full disk must not stop a scan.
        with suppress(ScanError):
            known = self._traces.get(key)
            alike = () if known and known.digest else sorted(self._by_digest.get(digest, ()))
            if old := next((k for k in alike if self._traces[k].has_left), None):
                self._move(old, row)
            elif known is None:
                self._inherit(row)
            elif known.digest != digest and (known.digest or not Trace.of(row).has_left):
                self._retrace(row)

    def current_id(self, row: Row) -> str:
        return self._key(row).decode("utf-8", "surrogatepass")

    def entries(self, row: Row) -> Mapping[str, StoredDecision]:
        return self._record(self._key(row)).entries

    def is_unchanged(self, row: Row, fingerprint: str) -> bool:
        trace, approval = self._traces.get(self._key(row)), self.approval(row)
        if row.info is None or trace is None or trace.digest != row.info.digest:
            return False
        # The trace follows every edit that a workbench sees. An approval knows more: it lists
        # the findings of one exact content.
        return approval is None or (
            (approval.digest == row.info.digest) == (fingerprint in approval.fingerprints)
        )

    def update_approval(self, row: Row) -> None:
        """Add what today's analyzers see in the approved files, so that it never shows as new."""
        approval = self.approval(row)
        if approval is None or row.info is None or approval.digest != row.info.digest:
            return
        if additions := unrecorded(approval, row):
            with self._usable().writing() as connection:
                packed = self.packed(row)
                # Another workbench may have approved other files meanwhile.
                if packed and unpack_summary(packed.summary) == approval:
                    update = "UPDATE approvals SET summary = ? WHERE skill = ?"
                    connection.execute(
                        update, (extended(packed, additions).summary, self._key(row))
                    )
            self._records.pop(self._key(row), None)

    def approval(self, row: Row) -> Approval | None:
        return self._record(self._key(row)).approval

    def packed(self, row: Row) -> Packed | None:
        with self._usable().reading() as connection:
            query = "SELECT summary, files FROM approvals WHERE skill = ?"
            found = connection.execute(query, [self._key(row)]).fetchone()
        return Packed(*found) if found else None

    def files(self, row: Row) -> Mapping[str, KeptFile]:
        with self._usable().reading():
            packed = self.packed(row)
            return unpack_files(packed.files) if packed else {}

    def write(self, edits: Sequence[DecisionEdit]) -> None:
        with self._usable().writing() as connection:
            for row in {edit.row.id: edit.row for edit in edits}.values():
                self._enrol(connection, row)
            for edit in edits:
                key = self._key(edit.row)
                connection.executemany(
                    _FORGET, [(key, edit.fingerprint + s) for s in FingerprintVersion]
                )
                if edit.entry:
                    fields = asdict(edit.entry.without_digest())
                    values = (key, edit.fingerprint + fields.pop("scheme"), json.dumps(fields))
                    connection.execute("INSERT INTO decisions VALUES (?, ?, ?)", values)

    def approve(self, row: Row, packed: Packed | None) -> None:
        """None withdraws the approval."""
        key = self._key(row)
        with self._usable().writing() as connection:
            self._enrol(connection, row)
            connection.execute("DELETE FROM approvals WHERE skill = ?", [key])
            if packed:
                connection.execute("INSERT INTO approvals VALUES (?, ?, ?)", (key, *packed))

    def _usable(self) -> Database:
        if self.problem or self._database is None:
            raise ScanError(self.problem)
        return self._database

    def _key(self, row: Row) -> bytes:
        key = _bytes(row.id)
        return self._moved.get(key, key)

    def _record(self, key: bytes) -> _Record:
        if key in self._traces and key not in self._records:
            try:
                with self._usable().reading() as connection:
                    self._records[key] = _read(connection, key)
            except ScanError as error:
                self.problem = str(error)
        return self._records.get(key, _BLANK)

    def _enrol(self, connection: sqlite3.Connection, row: Row) -> None:
        key = self._key(row)
        trace = self._traces.get(key) or Trace.of(row)
        connection.execute(_ENROL, (key, *trace))
        self._note(key, trace)
        self._records.pop(key, None)

    def _retrace(self, row: Row) -> None:
        key, trace = _bytes(row.id), Trace.of(row)
        with self._usable().writing() as connection:
            connection.execute(_RETRACE, (key, *trace, key))
            connection.execute(_MARK_EDITED, (FingerprintVersion.LEGACY_EDITED.value, key))
        self._note(key, trace)
        self._records.pop(key, None)

    def _move(self, old: bytes, row: Row) -> None:
        """The approval also stays behind, since an update may put the old copy aside."""
        key, trace, vacated = _bytes(row.id), Trace.of(row), Trace("", b"")
        with self._usable().writing() as connection:
            # A skill that moves back brings its own record.
            connection.execute(f"DELETE FROM approvals WHERE skill IN ({_VACATED})", [key])
            connection.execute(f"DELETE FROM skills WHERE id IN ({_VACATED})", [key])
            connection.execute(_RETRACE, (key, *trace, old))
            _copy_approval(connection, key, old, vacated)
        self._note(key, trace)
        self._note(old, vacated)
        self._records.pop(key, None)
        self._records.pop(old, None)
        self._moved = {a: key if b == old else b for a, b in self._moved.items()} | {old: key}

    def _inherit(self, row: Row) -> None:
        """A new release is held against the last one that was approved."""
        key, trace = _bytes(row.id), Trace.of(row)
        approvals = {k: self._record(k).approval for k in self._by_lineage.get(lineage(key), ())}
        if dated := [(approval.approved_at, k) for k, approval in approvals.items() if approval]:
            with self._usable().writing() as connection:
                _copy_approval(connection, max(dated)[1], key, trace)
            self._note(key, trace)

    def _note(self, key: bytes, trace: Trace) -> None:
        if earlier := self._traces.get(key):
            self._by_digest[earlier.digest].discard(key)
        self._traces[key] = trace
        self._by_digest[trace.digest].add(key)
        self._by_lineage[lineage(key)].add(key)


def _copy_approval(connection: sqlite3.Connection, source: bytes, key: bytes, trace: Trace) -> None:
    connection.execute(_ENROL, (key, *trace))
    copy = "INSERT OR IGNORE INTO approvals SELECT ?, summary, files FROM approvals WHERE skill = ?"
    connection.execute(copy, (key, source))


def _bytes(id: str) -> bytes:
    return id.encode("utf-8", "surrogatepass")


def _read(connection: sqlite3.Connection, key: bytes) -> _Record:
    decided = connection.execute("SELECT fingerprint, entry FROM decisions WHERE skill = ?", [key])
    entries = dict(_entry(stored, text) for stored, text in decided)
    found = connection.execute("SELECT summary FROM approvals WHERE skill = ?", [key]).fetchone()
    return _Record(entries, unpack_summary(found[0]) if found else None)


def _entry(stored: str, text: str) -> tuple[str, StoredDecision]:
    fingerprint, scheme = FingerprintVersion.parse(stored)
    raw = StoredDecision(**json.loads(text), scheme=scheme)
    return fingerprint, replace(
        raw, severity=Severity(raw.severity), ruling=Ruling(raw.ruling), siblings=(*raw.siblings,)
    )
