"""Compares a skill with its approved snapshot, file by file."""

from collections.abc import Iterator, Mapping
from enum import StrEnum

from skillscan_tui.engine.model.derived_files import source_path_of
from skillscan_tui.engine.model.record import record
from skillscan_tui.engine.model.row import Row
from skillscan_tui.engine.model.skill import Skill, SkillFile
from skillscan_tui.engine.text.diff import CLIPPED_LINE, unified_diff
from skillscan_tui.engine.triage.approvals import ApprovedFile
from skillscan_tui.engine.triage.service import TriageService

# Limits on lines of diff. Past the skill's limit each file still gets a few, so none is hidden.
_MAX_LINES_PER_FILE = 2000
_MAX_LINES_PER_SKILL = 20_000
_MIN_LINES_PER_FILE = 12


class FileChangeKind(StrEnum):
    ADDED = "added"
    REMOVED = "removed"
    MODIFIED = "modified"


@record
class FileChange:
    """How one file differs from its approved version."""

    path: str
    change: FileChangeKind
    # Unified diff lines, which start with "@@", "+", "-" or " ". Secrets are masked, but
    # invisible characters are not escaped.
    diff: tuple[str, ...]
    # What the diff does not show, such as "now executable".
    notes: tuple[str, ...]
    # True if the diff leaves out part of the change, as it does for a binary or a very long line.
    is_clipped: bool

    def count(self, sign: str) -> int:
        """The number of lines that were added ("+") or removed ("-")."""
        return sum(line.startswith(sign) for line in self.diff)


def changed_files(triage: TriageService, row: Row, skill: Skill) -> tuple[FileChange, ...]:
    """Compare `skill`, the row's snapshot, with its approval. Empty if no files of one are kept."""
    if not row.changed_since_approval:
        return ()
    if (approved := triage.approved_files(row)) is None:
        return ()
    return tuple(compare_files(approved, skill.comparable_files, skill.main))


def compare_files(
    approved: Mapping[str, ApprovedFile], current: Mapping[str, SkillFile], main: str
) -> Iterator[FileChange]:
    """How two sets of files differ, starting with the file at the path `main`."""
    lines_left = _MAX_LINES_PER_SKILL
    for path in sorted({*approved, *current}, key=lambda path: (path != main, path)):
        old, file = approved.get(path), current.get(path)
        # Derived text has changed only if the file that it is made from has.
        source = source_path_of(file) if file else path
        if file and source in approved and approved[source].digest == current[source].digest:
            continue
        limit = max(_MIN_LINES_PER_FILE, min(lines_left, _MAX_LINES_PER_FILE))
        change = _compare_file(path, old, ApprovedFile.from_file(file) if file else None, limit)
        lines_left -= len(change.diff)
        yield change


def _compare_file(
    path: str, old: ApprovedFile | None, new: ApprovedFile | None, limit: int
) -> FileChange:
    lines, omitted = unified_diff((old and old.text) or "", (new and new.text) or "", limit)
    notes = []
    if new and new.executable != bool(old and old.executable):
        notes.append("now executable" if new.executable else "no longer executable")
    sides = [side for side in (old, new) if side]
    if any(side.text is None for side in sides):
        notes.append(f"binary, {' → '.join(f'{side.size:,}' for side in sides)} bytes")
    elif any(side.truncated for side in sides):
        notes.append("too large to read whole: only its head and tail are compared")
    elif old and new and not lines and not notes:
        notes.append("only its line ends, its encoding or a masked secret changed")
    elif not lines and not notes:
        notes.append("empty")
    if omitted:
        notes.append(f"{omitted:,} more lines of the diff are not shown")
    if old and new:
        kind = FileChangeKind.MODIFIED
    else:
        kind = FileChangeKind.ADDED if new else FileChangeKind.REMOVED
    is_unreadable = new is not None and (new.text is None or new.truncated)
    has_clipped_line = any(line.startswith("+") and CLIPPED_LINE.search(line) for line in lines)
    is_clipped = is_unreadable or has_clipped_line or omitted > 0
    return FileChange(path, kind, tuple(lines), tuple(notes), is_clipped)
