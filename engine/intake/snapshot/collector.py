"""Gathers a snapshot's files and ledger, from the disk and from archives, within the limits."""

import os
import stat
from collections import Counter
from collections.abc import Iterable
from dataclasses import replace
from typing import IO, NamedTuple

from skillscan_tui.engine.intake import limits
from skillscan_tui.engine.intake.formats.archive_types import ends_as_zip
from skillscan_tui.engine.intake.formats.content_type import (
    content_type_of,
    hidden_text,
    strings,
    text_lost_in_decoding,
)
from skillscan_tui.engine.intake.formats.language import language_of
from skillscan_tui.engine.intake.formats.python_encoding import CodingError, as_python_reads
from skillscan_tui.engine.intake.formats.read_priority import read_priority
from skillscan_tui.engine.intake.formats.syntax import syntax_of
from skillscan_tui.engine.intake.limits import mib
from skillscan_tui.engine.intake.paths import copy_name
from skillscan_tui.engine.intake.snapshot import reading
from skillscan_tui.engine.intake.snapshot.reading import FileBytes
from skillscan_tui.engine.model.ledger import LedgerEntry, Status
from skillscan_tui.engine.model.skill import ContentType, SkillFile, Syntax
from skillscan_tui.engine.text.decoding import DecodedText, decode_as

# Should the file have been swapped since it was listed: follow no link, wait for no pipe.
_OPEN_FLAGS = getattr(os, "O_NOFOLLOW", 0) | getattr(os, "O_NONBLOCK", 0)
_TOO_LARGE = f"over {mib(limits.FILE_BYTES)}, the limit for a file: "


class DiskFile(NamedTuple):
    """A regular file on the disk."""

    path: str
    real: str
    size: int
    executable: bool


class FileCollector:
    def __init__(self, main: str, language: str) -> None:
        self.files: dict[str, SkillFile] = {}
        self.ledger: list[LedgerEntry] = []
        # Archives that wait to be opened, each with its bytes and how many others it lies in.
        self.archives: list[tuple[str, bytes, int]] = []
        self._main = main
        self._language = language
        self._copies: Counter[str] = Counter()
        self._entries = limits.SKILL_ENTRIES
        self._bytes = limits.SKILL_BYTES
        self._middle_bytes = limits.MIDDLE_BYTES
        self._middle_lines = limits.MIDDLE_LINES

    def note(self, status: Status, reason: str, path: str) -> None:
        self.ledger.append(LedgerEntry(status, reason, path))

    def note_unread(self, paths: list[str], limit: str) -> None:
        """One entry for all that a limit cut off."""
        if paths:
            others = f", nor {len(paths) - 1:,} more" if paths[1:] else ""
            self.note(Status.PARTIAL, f"not read{others}: {limit}", paths[0])

    def read(self, entries: Iterable[DiskFile]) -> None:
        ordered = sorted(
            entries,
            key=lambda e: (e.path != self._main, read_priority(e.path, e.size, e.executable)),
        )
        allowed, beyond = ordered[: self._entries], ordered[self._entries :]
        self._entries -= len(allowed)
        too_much = [entry.path for entry in allowed if not self._read(entry)]
        self.note_unread(too_much, f"the skill is over {mib(limits.SKILL_BYTES)}")
        limit = f"the skill has over {limits.SKILL_ENTRIES:,} entries"
        self.note_unread([entry.path for entry in beyond], limit)

    def add(self, path: str, blob: FileBytes, executable: bool, depth: int = 0) -> None:
        path = self._unused(path)
        data = blob.head + blob.tail
        content = content_type_of(path, data)
        if not blob.truncated and (content is ContentType.ARCHIVE or ends_as_zip(data)):
            self.archives.append((path, data, depth))
        if blob.truncated:
            blob = self._note_truncated(path, blob)
        # Views are kept by digest, and may depend on the executable bit.
        digest = blob.digest + "x" * executable
        if content is ContentType.TEXT or path == self._main:
            decoded = blob.decoded(path)
            file = self._text_file(path, path, decoded.text, digest, blob.size, executable)
            self.files[path] = replace(file, truncated=True) if blob.truncated else file
            self._check_encoding(path, data, decoded)
            self._add_as_python_reads(file, data)
            return
        is_code = content in (ContentType.EXECUTABLE, ContentType.BYTECODE)
        text = strings(data) if is_code else ""
        self.files[path] = SkillFile(
            path,
            digest,
            blob.size,
            content,
            Syntax.TEXT,
            text,
            data,
            executable,
            "en",
            blob.truncated,
        )
        if content is not ContentType.ARCHIVE:
            self.note(Status.NOT_APPLICABLE, "not read as text", path)
        self.add_strings(path, hidden_text(path, data, content))

    def add_strings(self, path: str, text: str) -> None:
        """Text found in a binary file is scanned as a member of it."""
        if text:
            self._add_view(f"{path}!/strings", path, text)

    def add_as_run(self, file: SkillFile) -> None:
        """A shell runs the lines of any file that it is given, whatever its name and format."""
        if text := strings(file.data):
            self._add_view(f"{file.path}!/run", "run.sh", text)

    def _check_encoding(self, path: str, data: bytes, decoded: DecodedText) -> None:
        if decoded.doubtful:
            reason = f"its text encoding is unclear (read as {decoded.encoding}); save it as UTF-8"
            self.note(Status.PARTIAL, reason, path)
        if lost := text_lost_in_decoding(data, decoded):
            self._add_view(f"{path}!/utf-8", path, lost)

    def _add_as_python_reads(self, file: SkillFile, data: bytes) -> None:
        try:
            if text := as_python_reads(data, file.text):
                self._add_view(f"{file.path}!/decoded", "decoded.py", text)
        except CodingError as error:
            # In other files, such a line is more likely a heading.
            if file.syntax is not Syntax.MARKDOWN:
                self.note(Status.PARTIAL, f"not read as Python would: {error}", file.path)

    def _add_view(self, path: str, named: str, text: str) -> None:
        """`named` decides its syntax."""
        path, blob = self._unused(path), reading.from_bytes(text.encode("utf-8", "replace"))
        text = decode_as(blob.head, "utf-8")
        self.files[path] = self._text_file(path, named, text, blob.digest, blob.size, False)

    def _read(self, entry: DiskFile) -> bool:
        """False if there is no room left for it."""
        huge = entry.size > limits.FILE_BYTES
        cost = 2 * limits.END_BYTES if huge else entry.size
        if cost > self._bytes:
            return False
        try:
            with open_regular(entry.real) as stream:
                blob = reading.from_stream(
                    entry.path, stream, entry.size, self._middle_bytes, can_seek=True
                )
        except OSError as error:
            self.note(Status.FAILED, f"could not be read: {error.strerror or error}", entry.path)
            return True
        self._bytes -= len(blob.head) + len(blob.tail)
        if blob.truncated and blob.middle_lines is not None:
            self._middle_bytes -= blob.size
        self.add(entry.path, blob, entry.executable)
        return True

    def _note_truncated(self, path: str, blob: FileBytes) -> FileBytes:
        reason = f"only its first {'and last ' if blob.tail else ''}{mib(limits.END_BYTES)} read"
        if blob.middle_lines is not None and blob.middle_lines <= self._middle_lines:
            self._middle_lines -= blob.middle_lines
        elif blob.tail:
            blob = replace(blob, middle_lines=None)
            reason += ", and line numbers in the last part are too low"
        self.note(Status.PARTIAL, _TOO_LARGE + reason, path)
        return blob

    def _text_file(
        self, path: str, named: str, text: str, digest: str, size: int, executable: bool
    ) -> SkillFile:
        syntax = syntax_of(named, text)
        language = language_of(named, syntax, text) if self._language == "auto" else self._language
        return SkillFile(
            path, digest, size, ContentType.TEXT, syntax, text, b"", executable, language
        )

    def _unused(self, path: str) -> str:
        """An archive may hold one name twice, and each copy has to be seen."""
        name = path
        while name in self.files:
            self._copies[path] += 1
            name = copy_name(path, self._copies[path] + 1)
        return name


def open_regular(path: str) -> IO[bytes]:
    stream = open(path, "rb", opener=lambda name, flags: os.open(name, flags | _OPEN_FLAGS))  # noqa: SIM115
    if not stat.S_ISREG(os.fstat(stream.fileno()).st_mode):
        stream.close()
        raise OSError("it is no longer a regular file")
    return stream
