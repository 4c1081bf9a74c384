"""Turns a download, a clone or an archive into units in a temporary folder."""

import io
import os
import re
from collections.abc import Callable, Container, Iterable
from dataclasses import dataclass, replace
from functools import partial
from pathlib import Path, PurePosixPath

from skillscan_tui.engine.config.settings import Settings
from skillscan_tui.engine.errors import ScanError
from skillscan_tui.engine.intake.archives.reader import Archive, ArchiveMember
from skillscan_tui.engine.intake.archives.unpack import Loss, Unpacker
from skillscan_tui.engine.intake.discovery.search import discover
from skillscan_tui.engine.intake.formats.archive_types import PACKAGE_SUFFIX, is_package
from skillscan_tui.engine.intake.formats.syntax import syntax_of
from skillscan_tui.engine.intake.git.clone import Clone
from skillscan_tui.engine.intake.limits import MIB, over_download_limit
from skillscan_tui.engine.intake.urls import RemoteTarget
from skillscan_tui.engine.model.ledger import LedgerEntry, Status
from skillscan_tui.engine.model.skill import SkillRef, Syntax, UnitKind


@dataclass(frozen=True)
class Fetcher:
    """For one target. Its methods block."""

    # An empty folder, by its real path.
    folder: Path
    # The target's URL or real path, and how to name it.
    id: str
    source: str
    settings: Settings
    # Called often. It stops the work by raising.
    check: Callable[[], None]

    @property
    def _max_bytes(self) -> int:
        return self.settings.max_download_mib * MIB

    def from_file(self, path: Path) -> list[SkillRef]:
        if path.stat().st_size > self._max_bytes:
            raise ScanError(over_download_limit(self._max_bytes))
        return self.from_bytes(path.name, path.read_bytes())

    def from_bytes(self, name: str, data: bytes) -> list[SkillRef]:
        name = _plain_name(name)
        if not is_package(name, data):
            if syntax_of(name, data[:200].decode("latin-1")) is Syntax.TEXT:
                name += ".md"
            return self._lone([ArchiveMember(name, len(data), partial(io.BytesIO, data))])
        members = Archive(name, data, self._max_bytes).members()
        root, unpacker = self._unpack(re.sub(PACKAGE_SUFFIX, "", name), members)
        refs = discover(root, self.source, self.settings.recursive)
        return self._account(root, refs, unpacker.losses + _strays(root, refs, unpacker), "!/")

    def from_git(self, remote: RemoteTarget, progress: Callable[[int], None]) -> list[SkillRef]:
        clone = Clone(remote, self.folder / "git", self._max_bytes, progress)
        members = clone.members()
        if clone.is_file:
            return self._lone(members)
        root, unpacker = self._unpack(clone.path.rpartition("/")[2] or remote.name, members)
        found = discover(root, self.source, self.settings.recursive)
        refs = [replace(ref, excerpt=bool(clone.path)) for ref in found]
        return self._account(root, refs, unpacker.losses, "/")

    def _lone(self, members: list[ArchiveMember]) -> list[SkillRef]:
        root, unpacker = self._unpack("file", members)
        paths = (root / path for path in unpacker.written)
        refs = [
            SkillRef(str(path), path, UnitKind.FILE, self.source, excerpt=True) for path in paths
        ]
        return self._account(root, refs, unpacker.losses, "")

    def _unpack(self, name: str, members: Iterable[ArchiveMember]) -> tuple[Path, Unpacker]:
        # A skill with no name of its own takes its folder's.
        root = self.folder / "files" / _plain_name(name)
        unpacker = Unpacker(root, self.settings, self.check)
        unpacker.unpack(members)
        return root, unpacker

    def _account(
        self, root: Path, refs: list[SkillRef], losses: list[Loss], joint: str
    ) -> list[SkillRef]:
        """Name each unit by its target, and give it the losses that concern it."""
        gaps = [loss.entry for loss in losses if loss.entry.status.is_gap]
        if gaps and not refs:
            raise ScanError(f"{gaps[0].file}: {gaps[0].reason}".removeprefix(": "))
        ledgers: dict[str, list[LedgerEntry]] = {_within(root, ref): [] for ref in refs}
        unowned: list[Loss] = []
        missing: list[SkillRef] = []
        for loss in losses:
            owners = _owners(loss.entry.file, ledgers)
            for owner in owners:
                file = PurePosixPath(loss.entry.file).relative_to(owner).as_posix()
                ledgers[owner].append(replace(loss.entry, file=file))
            if not owners and loss.may_be_unit:
                missing.append(_stand_in(root, loss.entry))
            elif not owners:
                unowned.append(loss)
        common = _summary(unowned)
        return [
            *(self._named(ref, joint, (*ledgers[_within(root, ref)], *common)) for ref in refs),
            *(self._named(ref, joint, ref.ledger) for ref in missing),
        ]

    def _named(self, ref: SkillRef, joint: str, ledger: tuple[LedgerEntry, ...]) -> SkillRef:
        within = "" if ref.relative == "." else joint + ref.relative
        id, source = self.id + within, self.source + within
        return replace(ref, id=id, source=source, temporary=True, ledger=ledger)


def _plain_name(name: str) -> str:
    return re.sub(r"[\\/:\0]", "_", name)[-60:].strip(".") or "download"


def _stand_in(root: Path, entry: LedgerEntry) -> SkillRef:
    """A unit of its own, so that it fails the gate and its neighbours stay complete."""
    path = root / entry.file
    ledger = (replace(entry, file=path.name),)
    return SkillRef(str(path), path, UnitKind.FILE, "", entry.file, ledger=ledger)


def _within(root: Path, ref: SkillRef) -> str:
    return Path(os.path.relpath(ref.path, root)).as_posix()


def _owners(path: str, units: Container[str]) -> list[str]:
    parsed = PurePosixPath(path)
    folders = () if ".." in parsed.parts else map(str, parsed.parents)
    return [folder for folder in folders if folder in units]


def _strays(root: Path, refs: list[SkillRef], unpacker: Unpacker) -> list[Loss]:
    units = {_within(root, ref) for ref in refs}
    paths = (path for path in unpacker.written if path not in units and not _owners(path, units))
    return [Loss(LedgerEntry(Status.NOT_APPLICABLE, "not read", path), False) for path in paths]


def _summary(unowned: list[Loss]) -> list[LedgerEntry]:
    """What lies in no unit goes into every unit's ledger, so each sort makes one entry."""
    entries = []
    for anyones in (True, False):
        if sort := [loss.entry for loss in unowned if loss.anyones is anyones]:
            first = sort[0]
            reason = first.reason + ("" if anyones else "; it lies outside every skill")
            reason += f" (and {len(sort) - 1:,} more)" if sort[1:] else ""
            status = first.status if anyones else Status.NOT_APPLICABLE
            entries.append(LedgerEntry(status, reason, first.file))
    return entries
