"""The SQLite file behind the store: creating it, vetting it, and transactions."""

import os
import sqlite3
import threading
import time
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path

from skillscan_tui.engine.errors import ScanError

VERSION = 1
_APPLICATION = int.from_bytes(b"SkSc")
_WAIT_SECONDS = 10
# Ids and paths are blobs, because a file name need not be valid Unicode.
_OWNER = "skill BLOB NOT NULL REFERENCES skills ON UPDATE CASCADE"
_SCHEMA = (
    "CREATE TABLE skills (id BLOB PRIMARY KEY, digest TEXT NOT NULL, anchor BLOB NOT NULL)",
    f"CREATE TABLE decisions ({_OWNER}, fingerprint TEXT NOT NULL, entry TEXT NOT NULL,"
    " PRIMARY KEY (skill, fingerprint))",
    f"CREATE TABLE approvals ({_OWNER} UNIQUE, summary TEXT NOT NULL, files BLOB NOT NULL)",
    f"PRAGMA application_id = {_APPLICATION}",
    f"PRAGMA user_version = {VERSION}",
)


class Database:
    """Every failure is a ScanError that names the file and the cause."""

    def __init__(self, path: Path) -> None:
        self._path = path
        self._lock = threading.RLock()
        with self._explained():
            path.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
            if not path.exists():
                os.close(os.open(path, os.O_CREAT | os.O_WRONLY, 0o600))
            elif path.stat().st_size:
                self._vet()
            self._connection = self._connect("rw")
            try:
                self._prepare()
            except BaseException:
                self.close()
                raise

    def close(self) -> None:
        with self._lock:
            self._connection.close()

    @contextmanager
    def reading(self) -> Iterator[sqlite3.Connection]:
        with self._lock, self._explained():
            yield self._connection

    @contextmanager
    def writing(self) -> Iterator[sqlite3.Connection]:
        """One transaction, which is on the disk when the block ends."""
        with self.reading() as connection, connection:
            connection.execute("BEGIN IMMEDIATE")
            # A newer release may have taken the file over since it was opened.
            if self._is_blank(connection):
                for statement in _SCHEMA:
                    connection.execute(statement)
            yield connection

    def _connect(self, mode: str) -> sqlite3.Connection:
        uri = f"{self._path.absolute().as_uri()}?mode={mode}"
        return sqlite3.connect(
            uri, timeout=_WAIT_SECONDS, isolation_level=None, check_same_thread=False, uri=True
        )

    def _vet(self) -> None:
        """Read-only, since even closing a writable connection can change the file."""
        with closing(self._connect("ro")) as connection:
            connection.execute("BEGIN")
            self._is_blank(connection)
            if connection.execute("PRAGMA quick_check(1)").fetchone()[0] != "ok":
                raise self._error("is damaged")

    def _prepare(self) -> None:
        deadline = time.monotonic() + _WAIT_SECONDS
        while True:
            try:
                self._connection.execute("PRAGMA journal_mode = WAL")
                break
            except sqlite3.OperationalError as error:
                # This is the one statement for which SQLite does not wait its turn.
                if error.sqlite_errorcode != sqlite3.SQLITE_BUSY or time.monotonic() > deadline:
                    raise
                time.sleep(0.01)
        self._connection.execute("PRAGMA synchronous = FULL")
        self._connection.execute("PRAGMA foreign_keys = ON")
        with self.writing():
            pass

    def _is_blank(self, connection: sqlite3.Connection) -> bool:
        """Whether it is yet to be set up. One that this release must not write is an error."""
        [application] = connection.execute("PRAGMA application_id").fetchone()
        [version] = connection.execute("PRAGMA user_version").fetchone()
        if version > VERSION:
            raise self._error(f"has version {version}, from a newer release: upgrade skillscan-tui")
        if (application, version) == (_APPLICATION, VERSION):
            return False
        if connection.execute("SELECT 1 FROM sqlite_master").fetchone():
            raise self._error("holds another program's data")
        return True

    @contextmanager
    def _explained(self) -> Iterator[None]:
        try:
            yield
        except (OSError, sqlite3.OperationalError) as error:
            raise self._error(f"cannot be used: {getattr(error, 'strerror', error)}") from error
        # The last three come from decoding a record that SQLite itself found sound.
        except (sqlite3.Error, ValueError, LookupError, TypeError) as error:
            raise self._error(f"is damaged ({error})") from error

    def _error(self, cause: str) -> ScanError:
        return ScanError(f"the decision store {self._path} {cause}")
