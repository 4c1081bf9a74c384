"""What is different in a skill from the snapshot that was approved."""

from collections.abc import Iterator
from dataclasses import dataclass
from enum import StrEnum

from skillscan_tui.engine.model.capability import Capability
from skillscan_tui.engine.model.finding import Finding
from skillscan_tui.engine.model.row import Row
from skillscan_tui.engine.model.skill import Skill
from skillscan_tui.engine.text.diff import unified_diff
from skillscan_tui.engine.triage.approvals import KeptFile, comparable
from skillscan_tui.engine.triage.service import TriageService

# Lines of diff. The second bound leaves a few for each further file, so none goes unseen.
_LINES_A_FILE = 2000
_LINES_A_SKILL = 20_000
_LINES_AT_LEAST = 12


class Change(StrEnum):
    ADDED = "added"
    REMOVED = "removed"
    MODIFIED = "modified"


@dataclass(frozen=True, slots=True)
class FileChange:
    path: str
    change: Change
    # Unified diff lines, which start with "@@", "+", "-" or " ". Masked, but not yet `visible`.
    diff: tuple[str, ...]
    # What the diff does not show, such as "now executable".
    notes: tuple[str, ...]


@dataclass(frozen=True, slots=True)
class Changes:
    """Empty for a skill that is unchanged, or was never approved."""

    files: tuple[FileChange, ...] = ()
    findings: tuple[Finding, ...] = ()
    capabilities: tuple[Capability, ...] = ()


def changes_since_approval(triage: TriageService, row: Row, skill: Skill) -> Changes:
    """`skill` is the row's snapshot. It may take a moment, and may be called in a thread."""
    if row.approval is None or not row.changed_since_approval:
        return Changes()
    findings = tuple(f for f in row.findings if f.fingerprint not in row.approval.fingerprints)
    return Changes(tuple(_files(triage, row, skill)), findings, row.new_capabilities)


def _files(triage: TriageService, row: Row, skill: Skill) -> Iterator[FileChange]:
    approved, now, room = triage.approved_files(row), comparable(skill), _LINES_A_SKILL
    for path in sorted({*approved, *now}, key=lambda path: (path != skill.main, path)):
        old, file = approved.get(path), now.get(path)
        if old and file and old.digest == file.digest:
            continue
        limit = max(_LINES_AT_LEAST, min(room, _LINES_A_FILE))
        change = _compare(path, old, KeptFile.of(file) if file else None, limit)
        room -= len(change.diff)
        yield change


def _compare(path: str, old: KeptFile | None, new: KeptFile | None, limit: int) -> FileChange:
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
    if omitted:
        notes.append(f"{omitted:,} more lines of the diff are not shown")
    change = Change.MODIFIED if old and new else Change.ADDED if new else Change.REMOVED
    return FileChange(path, change, tuple(lines), tuple(notes))
