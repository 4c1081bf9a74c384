"""Reads the archives inside a skill into its snapshot, all under one set of limits."""

from collections.abc import Callable

from skillscan_tui.engine.intake import limits
from skillscan_tui.engine.intake.archives.reader import (
    ARCHIVE_ERRORS,
    Archive,
    ArchiveError,
    ArchiveMember,
    OverLimitError,
)
from skillscan_tui.engine.intake.formats.content_type import sentences
from skillscan_tui.engine.intake.formats.read_priority import read_priority
from skillscan_tui.engine.intake.snapshot import reading
from skillscan_tui.engine.intake.snapshot.collector import FileCollector
from skillscan_tui.engine.model.ledger import Status

_OVER_BYTES = f"archives hold over {limits.mib(limits.ARCHIVE_BYTES)}"
_OVER_MEMBERS = f"archives hold over {limits.ARCHIVE_MEMBERS:,} members"


class MemberReader:
    def __init__(self, collector: FileCollector, excluded: Callable[[str], bool]) -> None:
        self._collector = collector
        self._excluded = excluded
        self._members = limits.ARCHIVE_MEMBERS
        self._bytes = limits.ARCHIVE_BYTES
        self._inflatable = limits.ARCHIVE_BYTES

    def read_all(self) -> None:
        """Outer archives first, so that deep nesting cannot use up what they need."""
        waiting, note = self._collector.archives, self._collector.note
        while waiting:
            path, data, depth = waiting.pop(0)
            if depth >= limits.ARCHIVE_DEPTH:
                reason = f"not opened: archives are nested over {limits.ARCHIVE_DEPTH} deep"
                note(Status.PARTIAL, reason, path)
            elif self._members <= 0:
                note(Status.PARTIAL, f"not opened: {_OVER_MEMBERS}", path)
            else:
                self._read_archive(path, self._list(path, data), depth + 1)

    def _list(self, path: str, data: bytes) -> list[ArchiveMember]:
        archive = Archive(path, data, min(self._bytes, self._inflatable))
        members: list[ArchiveMember] = []
        try:
            for member in archive.members():
                members.append(member)
        except OverLimitError:
            self._collector.note(Status.PARTIAL, f"not read to its end: {_OVER_BYTES}", path)
        except ArchiveError as error:
            self._collector.note(Status.FAILED, str(error), path)
            if not members and f"{path}!/strings" not in self._collector.files:
                self._collector.add_strings(path, sentences(data))
        self._inflatable -= archive.inflated
        return sorted(members, key=lambda m: read_priority(m.name, m.size, m.executable))

    def _read_archive(self, archive: str, members: list[ArchiveMember], depth: int) -> None:
        named = [(f"{archive}!/{m.name.removeprefix('./')}", m) for m in members]
        allowed, beyond = named[: self._members], named[self._members :]
        self._members -= len(allowed)
        too_much = [path for path, member in allowed if not self._read(path, member, depth)]
        self._collector.note_unread(too_much, _OVER_BYTES)
        self._collector.note_unread([path for path, _ in beyond], _OVER_MEMBERS)

    def _read(self, path: str, member: ArchiveMember, depth: int) -> bool:
        """False if there is no room left for it."""
        note = self._collector.note
        if self._excluded(path):
            note(Status.SKIPPED, "left out by --exclude", path)
        elif member.problem:
            note(Status.FAILED, f"not read: {member.problem}", path)
        elif member.open is None:
            kind = f"a link to {member.link}" if member.link else "a special file"
            note(Status.NOT_APPLICABLE, f"not opened: {kind}", path)
        else:
            unaffordable = member.size > self._bytes
            cost = limits.END_BYTES if unaffordable else member.size
            if unaffordable and (member.size <= limits.FILE_BYTES or cost > self._bytes):
                return False
            try:
                with member.open() as stream:
                    blob = reading.from_stream(
                        path, stream, member.size, self._bytes, can_seek=False
                    )
            except ARCHIVE_ERRORS as error:
                note(Status.FAILED, f"could not be read: {error}", path)
            else:
                cost = max(cost, len(blob.head) + len(blob.tail))
                self._collector.add(path, blob, member.executable, depth)
            self._bytes -= cost
        return True
