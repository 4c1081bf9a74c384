"""Writes a target's members into a temporary folder, and accounts for each that it cannot."""

import os
from collections import Counter
from collections.abc import Callable, Iterable
from pathlib import Path, PureWindowsPath
from typing import NamedTuple

from skillscan_tui.engine.config.settings import Settings
from skillscan_tui.engine.intake import limits
from skillscan_tui.engine.intake.archives.reader import (
    ARCHIVE_ERRORS,
    ArchiveError,
    ArchiveMember,
    OverLimitError,
)
from skillscan_tui.engine.intake.formats.archive_types import is_package_name
from skillscan_tui.engine.intake.formats.read_priority import read_priority
from skillscan_tui.engine.intake.formats.skill_layout import is_skill_file
from skillscan_tui.engine.intake.paths import copy_name, is_within
from skillscan_tui.engine.model.ledger import LedgerEntry, Status

_DEPTH = 2 * limits.SKILL_DEPTH


class Loss(NamedTuple):
    entry: LedgerEntry
    # It may be any skill's, or a skill by itself, so it counts against all if it lies in none.
    anyones: bool
    # It may be a whole skill, or a folder of them.
    may_be_unit: bool = False


class Unpacker:
    def __init__(self, root: Path, settings: Settings, check: Callable[[], None]) -> None:
        """`root` is a real path. `check` is called often, and stops the work by raising."""
        self.written: list[str] = []
        self.losses: list[Loss] = []
        self._root = root
        self._check = check
        self._members = settings.max_download_members
        self._bytes = self._max_bytes = settings.max_download_mib * limits.MIB
        self._copies: Counter[str] = Counter()

    def unpack(self, listing: Iterable[ArchiveMember]) -> None:
        members = self._listed(listing)
        self._root.mkdir(parents=True)
        links: dict[str, str] = {}
        too_much: list[str] = []
        for member in members[: self._members]:
            self._check()
            path = _safe(member.name)
            if path is None:
                self._lose(Status.FAILED, "not unpacked: its path is not safe", member.name, True)
            elif member.link:
                links[path] = member.link
            elif member.size > self._bytes:
                too_much.append(path)
            else:
                self._place(path, member)
        self._link(links)
        self._cut_off(too_much, limits.over_download_limit(self._max_bytes))
        limit = f"over {self._members:,} members, the limit for a target (max_download_members)"
        self._cut_off([member.name for member in members[self._members :]], limit)

    def _listed(self, listing: Iterable[ArchiveMember]) -> list[ArchiveMember]:
        members: list[ArchiveMember] = []
        try:
            for member in listing:
                self._check()
                members.append(member)
        except ArchiveError as error:
            over = isinstance(error, OverLimitError)
            reason = limits.over_download_limit(self._max_bytes) if over else error
            self._lose(Status.PARTIAL, f"not read to its end: {reason}", "", True)
        return sorted(members, key=lambda m: read_priority(m.name, m.size, m.executable))

    def _place(self, path: str, member: ArchiveMember) -> None:
        if member.problem:
            self._lose(Status.FAILED, f"not read: {member.problem}", path, True)
        elif member.elsewhere:
            self._miss(f"not fetched: {member.elsewhere}", path, member.is_folder)
        elif member.open is None:
            self._lose(Status.NOT_APPLICABLE, "not opened: a pipe or device", path, False)
        else:
            try:
                with member.open() as source:
                    data = source.read(self._bytes + 1)
                if len(data) > self._bytes:
                    raise ValueError(limits.over_download_limit(self._max_bytes))
                self._bytes -= len(data)
                self._write(path, data, member.executable)
            except ARCHIVE_ERRORS as error:
                self._bytes -= member.size
                self._lose(Status.FAILED, f"not unpacked: {_cause(error)}", path, True)

    def _write(self, path: str, data: bytes, executable: bool) -> None:
        if os.path.lexists(self._root / path):
            self._copies[path] += 1
            copy = copy_name(path, self._copies[path] + 1)
            # Which of the two is installed depends on the tool, and a name can decide what runs.
            self._lose(
                Status.PARTIAL, "another member has this name, so it was renamed", path, True
            )
            path = copy
        file = self._root / path
        file.parent.mkdir(parents=True, exist_ok=True)
        with file.open("xb") as out:
            out.write(data)
        file.chmod(0o700 if executable else 0o600)
        self.written.append(path)

    def _link(self, links: dict[str, str]) -> None:
        """Last, so that nothing is written through a link. Those that lead out are taken away."""
        made: list[str] = []
        for path, target in links.items():
            link = self._root / path
            try:
                if os.path.realpath(link.parent) != str(link.parent):
                    raise OSError("it lies behind another link")
                link.parent.mkdir(parents=True, exist_ok=True)
                link.symlink_to(target)
                made.append(path)
            except ARCHIVE_ERRORS as error:
                self._lose(Status.FAILED, f"link not unpacked: {_cause(error)}", path, True)
        for path in [path for path in made if self._leads_out(path)]:
            (self._root / path).unlink()
            self._miss(f"not followed: a link out of the target ({links[path]})", path, True)

    def _leads_out(self, path: str) -> bool:
        link = str(self._root / path)
        try:
            real = os.path.realpath(link)
            # Through a very long path, realpath gives up early and names another place.
            misled = os.path.exists(link) and not os.path.samefile(link, real)
        except (OSError, RecursionError):
            return True
        return misled or not is_within(real, str(self._root))

    def _cut_off(self, paths: list[str], limit: str) -> None:
        if paths:
            others = f", nor {len(paths) - 1:,} more" if paths[1:] else ""
            self._lose(Status.PARTIAL, f"{paths[0]} not unpacked{others}: {limit}", "", True)

    def _miss(self, reason: str, path: str, may_be_folder: bool) -> None:
        name = path.rpartition("/")[2]
        may_be_unit = may_be_folder or is_skill_file(name) or is_package_name(name)
        self.losses.append(Loss(LedgerEntry(Status.FAILED, reason, path), False, may_be_unit))

    def _lose(self, status: Status, reason: str, path: str, anyones: bool) -> None:
        self.losses.append(Loss(LedgerEntry(status, reason, path), anyones))


def _safe(name: str) -> str | None:
    """`name` as a plain relative path, if it is one."""
    windows = PureWindowsPath(name)
    parts = [part for part in name.replace("\\", "/").split("/") if part not in ("", ".")]
    if windows.anchor or ".." in parts or not 0 < len(parts) <= _DEPTH:
        return None
    if os.name == "nt" and (":" in name or any(PureWindowsPath(p).is_reserved() for p in parts)):
        return None
    return "/".join(parts)


def _cause(error: BaseException) -> str:
    """Without the temporary path."""
    return getattr(error, "strerror", None) or str(error)
