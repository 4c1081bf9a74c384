"""The review of an update: the changed files of each unit, and which the user has viewed."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING

from skillscan_tui.engine.model.row import Row
from skillscan_tui.engine.model.skill import UnitKind
from skillscan_tui.engine.triage.service import TriageService
from skillscan_tui.tui.model.snapshots import Snapshots

if TYPE_CHECKING:
    from skillscan_tui.engine.triage.changes import FileChange

# A unit's id, its digest, and the digest and time of its approval.
_Update = tuple[str, str, str, str]


@dataclass(frozen=True, slots=True, eq=False)
class ChangedFile:
    """One file of an update."""

    # The id of the unit that has it.
    unit: str
    # Its path from the folder of the reviewed unit or plugin.
    label: str
    change: "FileChange"
    # False for a file in a plugin's folder that no agent loads, such as a test.
    is_loaded: bool
    # The indexes of the diff's lines that have been on screen. Its notes count as line -1.
    seen: set[int]

    @property
    def is_all_seen(self) -> bool:
        return len(self.seen) == len(self.change.diff) + bool(self.change.notes)

    @property
    def is_viewed(self) -> bool:
        return self.is_all_seen and not self.change.is_clipped

    @property
    def state(self) -> str:
        if self.is_all_seen:
            return "cannot be shown whole" if self.change.is_clipped else "viewed"
        return "partly viewed" if self.seen else "not viewed"


class ChangeReview:
    def __init__(self, triage: TriageService, snapshots: Snapshots) -> None:
        self._triage = triage
        self._snapshots = snapshots
        # None for a unit whose files have changed again since the scan.
        self._changes: dict[_Update, tuple[FileChange, ...] | None] = {}
        # By a file's path on disk and its change. An edit to another file leaves it viewed.
        self._seen: dict[tuple[Path, FileChange], set[int]] = {}
        # Goes up whenever a unit's changes have been loaded.
        self.generation = 0

    def is_pending(self, row: Row) -> bool:
        """Whether the unit has changed, and `load` has yet to compare its files."""
        return row.changed_since_approval and _update_of(row) not in self._changes

    def unread(self, rows: Iterable[Row]) -> list[Row]:
        """The changed units whose files are not among `files`."""
        changed = (row for row in rows if row.changed_since_approval)
        return [row for row in changed if self._changes.get(_update_of(row)) is None]

    async def load(self, rows: Iterable[Row], on_loaded: Callable[[], object]) -> None:
        # Imported late: the first frame needs no diff.
        from skillscan_tui.engine.triage.changes import changed_files

        for row in self.unread(rows):
            skill = await self._snapshots.load(row)
            changes = changed_files(self._triage, row, skill) if skill else None
            self._changes = {u: c for u, c in self._changes.items() if u[0] != row.id}
            self._changes[_update_of(row)] = changes
            self.generation += 1
            on_loaded()

    def files(self, rows: Sequence[Row]) -> list[ChangedFile]:
        """The changed files of these units, each once. Those that bring something new are first."""
        files: dict[tuple[Path, FileChange], ChangedFile] = {}
        with_new_findings: set[Path] = set()
        for row in (row for row in rows if row.changed_since_approval):
            folder, base = row.ref.folder, rows[0].ref.folder
            prefix = folder.relative_to(base) if folder.is_relative_to(base) else Path(row.name)
            analysed = {file.path for file in row.info.components} if row.info else set()
            with_new_findings.update(folder / finding.place.file for finding in row.new_findings)
            for change in self._changes.get(_update_of(row)) or ():
                key = folder / change.path, change
                is_loaded = row.ref.kind is not UnitKind.PLUGIN or change.path in analysed
                if is_loaded or key not in files:
                    label, seen = (
                        (prefix / change.path).as_posix(),
                        self._seen.setdefault(key, set()),
                    )
                    files[key] = ChangedFile(row.id, label, change, is_loaded, seen)
        order = sorted(
            files, key=lambda key: (not files[key].is_loaded, key[0] not in with_new_findings)
        )
        return [files[key] for key in order]


def _update_of(row: Row) -> _Update:
    assert row.info and row.approval
    return row.id, row.info.digest, row.approval.digest, row.approval.approved_at
