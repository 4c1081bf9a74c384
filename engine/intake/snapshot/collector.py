"""Reads, classifies and decodes a snapshot's files, within the size limits for a skill."""

import os
import stat
from collections import Counter
from collections.abc import Iterable
from dataclasses import replace
from typing import IO, NamedTuple

from skillscan_tui.engine.intake import limits
from skillscan_tui.engine.intake.formats.archive_types import ends_with_zip
from skillscan_tui.engine.intake.formats.content_type import content_type_of, is_pdf_document
from skillscan_tui.engine.intake.formats.embedded_text import (
    extract_embedded_text,
)
from skillscan_tui.engine.intake.formats.language import language_of
from skillscan_tui.engine.intake.formats.printable_runs import extract_strings
from skillscan_tui.engine.intake.formats.python_encoding import (
    CodingDeclarationError,
    decode_as_python,
)
from skillscan_tui.engine.intake.formats.read_priority import read_priority
from skillscan_tui.engine.intake.formats.syntax import syntax_of
from skillscan_tui.engine.intake.limits import format_mib
from skillscan_tui.engine.intake.paths import duplicate_name
from skillscan_tui.engine.intake.snapshot import file_reader
from skillscan_tui.engine.intake.snapshot.file_reader import FileBytes
from skillscan_tui.engine.model.ledger import LedgerEntry, Status
from skillscan_tui.engine.model.skill import ContentType, SkillFile, Syntax
from skillscan_tui.engine.model.view_cache import ViewCache
from skillscan_tui.engine.text.decoding import decode_as

# A file may be replaced after it was listed, so never follow a symlink or block on a pipe.
_OPEN_FLAGS = getattr(os, "O_NOFOLLOW", 0) | getattr(os, "O_NONBLOCK", 0)
NOT_READ_AS_TEXT = "not read as text"
_TOO_LARGE_PREFIX = f"over {format_mib(limits.MAX_FILE_BYTES)}, the limit for a file: "
UNCLEAR_ENCODING = "its text encoding is unclear, so some words were not read; save it as UTF-8"


class DiskFile(NamedTuple):
    """A regular file on disk, listed but not yet read."""

    # Its path within the unit.
    path: str
    real_path: str
    size: int
    executable: bool


class FileCollector:
    """Accumulates the files and the ledger of one snapshot.

    Text that is derived from a file, such as the sentences in a binary, is added as a virtual file
    named "PATH!/NAME", so that analyzers scan it like any other.
    """

    def __init__(
        self,
        main_path: str,
        language: str,
        views: ViewCache | None = None,
        already_read: dict[str, FileBytes] | None = None,
    ) -> None:
        """`views` may hold files that were decoded before. `already_read` is by path."""
        self.files: dict[str, SkillFile] = {}
        self.ledger: list[LedgerEntry] = []
        # Archives still to be opened, as (path, content, nesting depth).
        self.pending_archives: list[tuple[str, bytes, int]] = []
        # The bytes of each PDF by its path, since one that passes for text keeps none.
        self.pdfs: dict[str, bytes] = {}
        self._main_path = main_path
        self._language = language
        self._views = views or ViewCache()
        self._already_read = {} if already_read is None else already_read
        self._duplicates: Counter[str] = Counter()
        self._remaining_entries = limits.MAX_SKILL_ENTRIES
        self._remaining_bytes = limits.MAX_SKILL_BYTES
        self._remaining_middle_bytes = limits.MAX_MIDDLE_BYTES
        self._remaining_middle_lines = limits.MAX_MIDDLE_LINES

    def record(self, status: Status, reason: str, path: str) -> None:
        self.ledger.append(LedgerEntry(status, reason, path))

    def record_over_limit(self, paths: list[str], limit: str) -> None:
        """Records one ledger entry for all the files that a limit left out."""
        if paths:
            others = f", nor {len(paths) - 1:,} more" if paths[1:] else ""
            self.record(Status.PARTIAL, f"not read{others}: {limit}", paths[0])

    def read_files(self, entries: Iterable[DiskFile]) -> None:
        """Reads files from disk until a limit is reached: the main file, then by read priority."""
        ordered = sorted(
            entries,
            key=lambda e: (e.path != self._main_path, read_priority(e.path, e.size, e.executable)),
        )
        allowed, excess = ordered[: self._remaining_entries], ordered[self._remaining_entries :]
        self._remaining_entries -= len(allowed)
        too_large = [entry.path for entry in allowed if not self._read_file(entry)]
        self.record_over_limit(too_large, f"the skill is over {format_mib(limits.MAX_SKILL_BYTES)}")
        limit = f"the skill has over {limits.MAX_SKILL_ENTRIES:,} entries"
        self.record_over_limit([entry.path for entry in excess], limit)

    def add(self, path: str, file_bytes: FileBytes, executable: bool, depth: int = 0) -> None:
        """Classifies and adds one file. `depth` is the number of archives that it is inside."""
        path = self._unique_path(path)
        # Parsed views are cached by digest, and may depend on the executable bit.
        digest = f"{file_bytes.digest}x" if executable else file_bytes.digest
        view = ("plain text", self._language)
        if not file_bytes.truncated and (file := self._views.find(path, digest, view)):
            self.files[path] = file
        else:
            expected = self._count_entries() + 1
            content = self._classify_and_add(path, digest, file_bytes, executable, depth)
            # Only a text file that brings no other entry with it can be reused as it is.
            if content is not ContentType.TEXT or self._count_entries() != expected:
                return
        self._views.views_of(self.files[path])[view] = self.files[path]

    def _count_entries(self) -> int:
        return len(self.files) + len(self.ledger) + len(self.pending_archives) + len(self.pdfs)

    def _classify_and_add(
        self, path: str, digest: str, file_bytes: FileBytes, executable: bool, depth: int
    ) -> ContentType:
        data = file_bytes.head + file_bytes.tail
        content = content_type_of(path, data)
        if not file_bytes.truncated and (content is ContentType.ARCHIVE or ends_with_zip(data)):
            self.pending_archives.append((path, data, depth))
        if file_bytes.truncated:
            file_bytes = self._record_truncation(path, file_bytes)
        elif is_pdf_document(path, data):
            self.pdfs[path] = data
        if content is ContentType.TEXT or path == self._main_path:
            decoded = file_bytes.decode(path)
            file = self._build_text_file(
                path, path, decoded.text, digest, file_bytes.size, executable
            )
            self.files[path] = replace(file, truncated=True) if file_bytes.truncated else file
            if decoded.doubtful:
                self.record(Status.PARTIAL, UNCLEAR_ENCODING, path)
            self._add_python_decoding(file, data)
            return content
        is_code = content in (ContentType.EXECUTABLE, ContentType.BYTECODE)
        text = extract_strings(data) if is_code else ""
        self.files[path] = SkillFile(
            path,
            digest,
            file_bytes.size,
            content,
            Syntax.TEXT,
            text,
            data,
            executable,
            "en",
            file_bytes.truncated,
        )
        if content is not ContentType.ARCHIVE:
            self.record(Status.NOT_APPLICABLE, NOT_READ_AS_TEXT, path)
        self.add_embedded_text(path, extract_embedded_text(path, data, content))
        return content

    def add_embedded_text(self, path: str, text: str) -> None:
        """Adds the text found inside a binary file as a virtual file."""
        if text:
            self._add_virtual_file(f"{path}!/strings", path, text)

    def add_as_shell_script(self, file: SkillFile) -> None:
        """Adds the strings of a binary file that the skill runs, as a virtual shell script.

        A shell runs the lines of any file that it is given, whatever its name and format.
        """
        if text := extract_strings(file.data):
            self._add_virtual_file(f"{file.path}!/run", "run.sh", text)

    def _add_python_decoding(self, file: SkillFile, data: bytes) -> None:
        """Adds the code that Python would see, if a coding declaration makes it differ."""
        try:
            if text := decode_as_python(data, file.text):
                self._add_virtual_file(f"{file.path}!/decoded", "decoded.py", text)
        except CodingDeclarationError as error:
            # In Markdown, a "# coding:" line is more likely a heading.
            if file.syntax is not Syntax.MARKDOWN:
                self.record(Status.PARTIAL, f"not read as Python would: {error}", file.path)

    def _add_virtual_file(self, path: str, syntax_path: str, text: str) -> None:
        """Adds derived text at `path`. `syntax_path` is the file name that decides its syntax."""
        path = self._unique_path(path)
        file_bytes = file_reader.from_bytes(text.encode("utf-8", "replace"))
        text = decode_as(file_bytes.head, "utf-8")
        self.files[path] = self._build_text_file(
            path, syntax_path, text, file_bytes.digest, file_bytes.size, executable=False
        )

    def _read_file(self, entry: DiskFile) -> bool:
        """Reads one file, or records why not. Returns False if it exceeds the byte budget."""
        is_oversized = entry.size > limits.MAX_FILE_BYTES
        cost = 2 * limits.HEAD_TAIL_BYTES if is_oversized else entry.size
        if cost > self._remaining_bytes:
            return False
        try:
            file_bytes = self._already_read.pop(entry.path, None) or read_disk_file(
                entry, self._remaining_middle_bytes
            )
        except OSError as error:
            self.record(Status.FAILED, f"could not be read: {error.strerror or error}", entry.path)
            return True
        self._remaining_bytes -= len(file_bytes.head) + len(file_bytes.tail)
        if file_bytes.truncated and file_bytes.middle_lines is not None:
            self._remaining_middle_bytes -= file_bytes.size
        self.add(entry.path, file_bytes, entry.executable)
        return True

    def _record_truncation(self, path: str, file_bytes: FileBytes) -> FileBytes:
        """Records that only a file's ends were read. Drops its middle line count if over budget."""
        ends = "first and last" if file_bytes.tail else "first"
        reason = f"only its {ends} {format_mib(limits.HEAD_TAIL_BYTES)} read"
        lines = file_bytes.middle_lines
        if lines is not None and lines <= self._remaining_middle_lines:
            self._remaining_middle_lines -= lines
        elif file_bytes.tail:
            file_bytes = replace(file_bytes, middle_lines=None)
            reason += ", and line numbers in the last part are too low"
        self.record(Status.PARTIAL, _TOO_LARGE_PREFIX + reason, path)
        return file_bytes

    def _build_text_file(
        self, path: str, syntax_path: str, text: str, digest: str, size: int, executable: bool
    ) -> SkillFile:
        syntax = syntax_of(syntax_path, text)
        language = (
            language_of(syntax_path, syntax, text) if self._language == "auto" else self._language
        )
        return SkillFile(
            path, digest, size, ContentType.TEXT, syntax, text, b"", executable, language
        )

    def _unique_path(self, path: str) -> str:
        """Returns `path`, numbered if it is taken: an archive may hold one name several times."""
        name = path
        while name in self.files:
            self._duplicates[path] += 1
            name = duplicate_name(path, self._duplicates[path] + 1)
        return name


def read_disk_file(entry: DiskFile, middle_budget: int) -> FileBytes:
    """Reads a file, within the limits of `file_reader.from_stream`. Raises OSError."""
    with open_regular_file(entry.real_path) as stream:
        return file_reader.from_stream(entry.path, stream, entry.size, middle_budget, can_seek=True)


def open_regular_file(path: str) -> IO[bytes]:
    """Opens a regular file for reading. Raises OSError for a symlink, a pipe or a device."""
    stream = open(path, "rb", opener=lambda name, flags: os.open(name, flags | _OPEN_FLAGS))  # noqa: SIM115
    if not stat.S_ISREG(os.fstat(stream.fileno()).st_mode):
        stream.close()
        raise OSError("it is no longer a regular file")
    return stream
