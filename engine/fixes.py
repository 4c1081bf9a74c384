"""Writes a `Fix` to disk and takes it back. All other bytes of the file stay as they are."""

import codecs
import os
import re
from pathlib import Path

from skillscan_tui.engine.errors import FileChangedError, ScanError
from skillscan_tui.engine.intake.limits import MAX_FILE_BYTES
from skillscan_tui.engine.intake.snapshot.collector import open_regular_file
from skillscan_tui.engine.intake.snapshot.file_reader import from_bytes
from skillscan_tui.engine.intake.snapshot.personal_settings import is_confidential
from skillscan_tui.engine.model.fix import Fix, TextEdit
from skillscan_tui.engine.model.record import record
from skillscan_tui.engine.model.skill import SkillRef
from skillscan_tui.engine.storage.disk_errors import describe_error
from skillscan_tui.engine.storage.writing import check_writable, write_atomically
from skillscan_tui.engine.text.diff import unified_diff
from skillscan_tui.engine.text.masking import mask_secrets

_MAX_DIFF_LINES = 2000
_LINE_END = re.compile(r"\r\r?\n|\r|\n")
# The codec that keeps each byte order mark as a character. UTF-32's starts like UTF-16's.
_CODEC_OF_MARK = {
    codecs.BOM_UTF32_LE: "utf-32-le",
    codecs.BOM_UTF32_BE: "utf-32-be",
    codecs.BOM_UTF16_LE: "utf-16-le",
    codecs.BOM_UTF16_BE: "utf-16-be",
}


@record
class PreparedFix:
    """A fix with the file's bytes before and after it. Nothing is written until `apply`."""

    ref: SkillRef
    fix: Fix
    # Unified diff lines. Secrets are masked, but invisible characters are not escaped.
    diff: tuple[str, ...]
    before: bytes
    after: bytes

    def apply(self) -> None:
        self._replace(self.before, self.after, "the fix was shown")

    def undo(self) -> None:
        self._replace(self.after, self.before, "the fix was made")

    def _replace(self, old: bytes, new: bytes, since: str) -> None:
        path = editable_path(self.ref, self.fix.file)
        if _read(path) != old:
            raise _changed(self.fix.file, since)
        check_writable(path)
        try:
            write_atomically(path, [new])
        except OSError as error:
            raise ScanError(f"Cannot write {self.fix.file}: {describe_error(error)}.") from None


def editable_path(ref: SkillRef, file: str) -> Path:
    """The path of one of a unit's files. Raises ScanError if there is none that is safe to edit."""
    if ref.temporary:
        raise ScanError("This skill came from a download or an archive, so edits would be lost.")
    path = ref.folder / file
    if not os.path.isfile(path):
        raise FileChangedError(f"{file} is not a file on disk, so it cannot be edited.")
    if not path.resolve().is_relative_to(ref.scope or ref.path):
        raise ScanError(f"{file} leads out of the skill.")
    return path


def prepare_fix(ref: SkillRef, fix: Fix) -> PreparedFix:
    """Work out the file's new bytes. Raises ScanError if it has changed or cannot be edited."""
    if is_confidential(ref):
        raise ScanError("Your own settings are not changed for you. Use an editor.")
    before = _read(editable_path(ref, fix.file))
    file = from_bytes(before)
    # The digest of an executable file ends in "x".
    if file.digest != fix.digest.removesuffix("x"):
        raise _changed(fix.file, "it was read")
    decoded = file.decode(fix.file)
    codec = next(
        (codec for mark, codec in _CODEC_OF_MARK.items() if before.startswith(mark)),
        decoded.encoding,
    )
    try:
        raw = before.decode(codec)
        if decoded.doubtful or raw.encode(codec) != before:
            raise UnicodeError
        after = _edit_raw_text(raw, fix.edits).encode(codec)
    except UnicodeError:
        raise ScanError(
            f"{fix.file} cannot be rewritten in its text encoding. Save it as UTF-8 first."
        ) from None
    return PreparedFix(ref, fix, _diff(decoded.text, fix.edits), before, after)


def _changed(file: str, since: str) -> FileChangedError:
    return FileChangedError(f"{file} has changed since {since}, so nothing was written.")


def _read(path: Path) -> bytes:
    try:
        with open_regular_file(os.path.realpath(path)) as stream:
            data = stream.read(MAX_FILE_BYTES + 1)
    except OSError as error:
        raise ScanError(f"Cannot read {path.name}: {describe_error(error)}.") from None
    if len(data) > MAX_FILE_BYTES:
        raise ScanError(f"{path.name} is too large to fix.")
    return data


def _edit_raw_text(raw: str, edits: tuple[TextEdit, ...]) -> str:
    """Apply edits to text that still has its byte order mark and its own line ends."""
    line_ends = _LINE_END.finditer(raw)
    pending = next(line_ends, None)
    newline = pending[0] if pending else "\n"
    shift = len(raw) - len(raw.lstrip("\ufeff"))

    def to_raw(offset: int) -> int:
        nonlocal pending, shift
        while pending and pending.start() < offset + shift:
            shift += len(pending[0]) - 1
            pending = next(line_ends, None)
        return offset + shift

    moved = (
        TextEdit(to_raw(edit.start), to_raw(edit.end), edit.replacement.replace("\n", newline))
        for edit in edits
    )
    return _edit_text(raw, tuple(moved))


def _edit_text(text: str, edits: tuple[TextEdit, ...]) -> str:
    parts: list[str] = []
    done = 0
    for edit in edits:
        parts += text[done : edit.start], edit.replacement
        done = edit.end
    return "".join(parts) + text[done:]


def _diff(text: str, edits: tuple[TextEdit, ...]) -> tuple[str, ...]:
    old, new = mask_secrets(text), mask_secrets(_edit_text(text, edits))
    lines, omitted = unified_diff(old, new, _MAX_DIFF_LINES)
    return (*lines, f"@@ {omitted:,} more lines are not shown @@") if omitted else tuple(lines)
