"""The user's own decisions and approvals, by each skill's real path or URL."""

import json
import os
import sqlite3
from collections import defaultdict
from collections.abc import Mapping, Sequence
from contextlib import suppress
from dataclasses import asdict, replace
from pathlib import Path
from typing import NamedTuple

from skillscan_tui.engine.errors import ScanError
from skillscan_tui.engine.finding import Severity
from skillscan_tui.engine.row import Row
from skillscan_tui.engine.triage.approved import KeptFile, Packed, unpack_files, unpack_summary
from skillscan_tui.engine.triage.database import Database
from skillscan_tui.engine.triage.decision import Approval, Ruling
from skillscan_tui.engine.triage.entry import Edit, Entry


class _Trace(NamedTuple):
    """How a skill was last seen, by which it is known again after a move."""

    digest: str
    # The path of its main file. Empty for a download, which cannot move.
    anchor: bytes


class _Record(NamedTuple):
    entries: Mapping[str, Entry]
    approval: Approval | None


_BLANK = _Record({}, None)


class Store:
    """If the file is unusable, `problem` says why: it then reads as empty, and writing raises."""

    origin = "user"

    def __init__(self, path: Path) -> None:
        self.problem = ""
        self._database: Database | None = None
        self._generation = -1
        self._traces: dict[bytes, _Trace] = {}
        self._by_digest: defaultdict[str, set[bytes]] = defaultdict(set)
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
        self._traces, self._records, self._by_digest = {}, {}, defaultdict(set)
        for key, digest, anchor in skills:
            self._note(key, _Trace(digest, anchor))
        return True

    def follow(self, row: Row) -> None:
        """Keep track of the skill's content, and bring its record along if it has moved."""
        if row.info is None or not self._traces:
            return
        key, digest = _bytes(row.id), row.info.digest
        self._moved.pop(key, None)
        # This is only bookkeeping: a full disk must not stop a scan.
        with suppress(ScanError):
            if key not in self._traces:
                alike = sorted(self._by_digest.get(digest, ()))
                if old := next((k for k in alike if _has_left(self._traces[k])), None):
                    self._retrace(old, row)
            elif self._traces[key].digest != digest:
                self._retrace(key, row)

    def current_id(self, row: Row) -> str:
        return self._key(row).decode("utf-8", "surrogatepass")

    def entries(self, row: Row) -> Mapping[str, Entry]:
        return self._record(row).entries

    def approval(self, row: Row) -> Approval | None:
        return self._record(row).approval

    def packed(self, row: Row) -> Packed | None:
        with self._usable().reading() as connection:
            query = "SELECT summary, files FROM approvals WHERE skill = ?"
            found = connection.execute(query, [self._key(row)]).fetchone()
        return Packed(*found) if found else None

    def files(self, row: Row) -> Mapping[str, KeptFile]:
        with self._usable().reading():
            packed = self.packed(row)
            return unpack_files(packed.files) if packed else {}

    def write(self, edits: Sequence[Edit]) -> None:
        with self._usable().writing() as connection:
            for row in {edit.row.id: edit.row for edit in edits}.values():
                self._enrol(connection, row)
            for edit in edits:
                key = (self._key(edit.row), edit.fingerprint)
                connection.execute("DELETE FROM decisions WHERE skill = ? AND fingerprint = ?", key)
                if edit.entry:
                    entry = json.dumps(asdict(edit.entry))
                    connection.execute("INSERT INTO decisions VALUES (?, ?, ?)", (*key, entry))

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

    def _record(self, row: Row) -> _Record:
        key = self._key(row)
        if key in self._traces and key not in self._records:
            try:
                with self._usable().reading() as connection:
                    self._records[key] = _read(connection, key)
            except ScanError as error:
                self.problem = str(error)
        return self._records.get(key, _BLANK)

    def _enrol(self, connection: sqlite3.Connection, row: Row) -> None:
        key = self._key(row)
        trace = self._traces.get(key) or _trace(row)
        connection.execute("INSERT OR IGNORE INTO skills VALUES (?, ?, ?)", (key, *trace))
        self._note(key, trace)
        self._records.pop(key, None)

    def _retrace(self, old: bytes, row: Row) -> None:
        key, trace = _bytes(row.id), _trace(row)
        with self._usable().writing() as connection:
            update = "UPDATE OR IGNORE skills SET id = ?, digest = ?, anchor = ? WHERE id = ?"
            connection.execute(update, (key, *trace, old))
        self._by_digest[self._traces.pop(old).digest].discard(old)
        self._note(key, trace)
        if old != key:
            self._records.pop(old, None)
            self._moved = {a: key if b == old else b for a, b in self._moved.items()} | {old: key}

    def _note(self, key: bytes, trace: _Trace) -> None:
        self._traces[key] = trace
        self._by_digest[trace.digest].add(key)


def _bytes(id: str) -> bytes:
    return id.encode("utf-8", "surrogatepass")


def _trace(row: Row) -> _Trace:
    assert row.info
    main = row.ref.path / row.info.main
    anchor = main if os.path.lexists(main) else row.ref.path
    return _Trace(row.info.digest, b"" if row.ref.temporary else os.fsencode(anchor))


def _has_left(trace: _Trace) -> bool:
    """Whether the skill is gone from its place, or only a link is there. If not, it was copied."""
    if not trace.anchor:
        return False
    folder = os.path.dirname(trace.anchor)
    return not os.path.lexists(trace.anchor) or os.path.realpath(folder) != folder


def _read(connection: sqlite3.Connection, key: bytes) -> _Record:
    decided = connection.execute("SELECT fingerprint, entry FROM decisions WHERE skill = ?", [key])
    entries = {fingerprint: _entry(text) for fingerprint, text in decided}
    found = connection.execute("SELECT summary FROM approvals WHERE skill = ?", [key]).fetchone()
    return _Record(entries, unpack_summary(found[0]) if found else None)


def _entry(text: str) -> Entry:
    raw = Entry(**json.loads(text))
    return replace(
        raw, severity=Severity(raw.severity), ruling=Ruling(raw.ruling), siblings=(*raw.siblings,)
    )
