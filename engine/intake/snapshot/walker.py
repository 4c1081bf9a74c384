"""Lists a unit's files without opening any, and accounts for all that it leaves out."""

import os
import re
import stat
from collections import deque
from collections.abc import Callable, Mapping, Set

from skillscan_tui.engine.intake import limits
from skillscan_tui.engine.intake.paths import is_within, real_path, self_and_parents
from skillscan_tui.engine.intake.snapshot.collector import DiskFile
from skillscan_tui.engine.model.ledger import LedgerEntry, Status
from skillscan_tui.engine.model.skill import SkillRef, UnitKind


class FolderWalker:
    def __init__(
        self,
        ref: SkillRef,
        peers: Set[str],
        excluded: Callable[[str], bool],
        own_files: Mapping[str, str],
    ) -> None:
        """`own_files` says what each of the scan's own files is, by its real path."""
        self.ledger: list[LedgerEntry] = []
        # The path and real path of each `.git` folder. They are not entered.
        self.git_folders: list[tuple[str, str]] = []
        self._ref = ref
        self._root = os.path.realpath(ref.path)
        self._peers = peers
        self._excluded = excluded
        self._own_files = own_files
        self._linked: set[str] = set()
        self._listed = 0

    def files(self, path: str = "", real: str = "") -> list[DiskFile]:
        """The files under a folder, by default the unit's. Raises OSError if it is unreadable."""
        files: list[DiskFile] = []
        waiting: deque[tuple[str, str]] = deque()
        self._list(path, real or self._root, files, waiting)
        while waiting and self._listed < limits.LISTED_ENTRIES:
            path, real = waiting.popleft()
            try:
                self._list(path, real, files, waiting)
            except OSError as error:
                self._note(Status.FAILED, f"could not be listed: {error.strerror}", path)
        if waiting:
            limit = f"the skill has over {limits.SKILL_ENTRIES:,} entries"
            reason = f"the first of {len(waiting):,} folders not read: {limit}"
            self._note(Status.PARTIAL, reason, waiting[0][0])
        return files

    def _list(
        self, folder: str, real: str, files: list[DiskFile], waiting: deque[tuple[str, str]]
    ) -> None:
        with os.scandir(real) as listing:
            children = sorted(listing, key=lambda child: child.name)
        self._listed += len(children)
        for child in children:
            path = f"{folder}/{child.name}" if folder else child.name
            try:
                if self._excluded(path + "/" * child.is_dir(follow_symlinks=False)):
                    self._note(Status.SKIPPED, "left out by --exclude", path)
                elif target := self._follow(child, path) if _is_link(child) else child.path:
                    self._take(path, target, files, waiting)
            except OSError as error:
                self._note(Status.FAILED, f"could not be read: {error.strerror}", path)

    def _take(
        self, path: str, real: str, files: list[DiskFile], waiting: deque[tuple[str, str]]
    ) -> None:
        status = os.lstat(real)
        if real in self._own_files:
            self._note(Status.SKIPPED, self._own_files[real], path)
        elif stat.S_ISREG(status.st_mode) and is_own_swap_file(real):
            self._note(Status.SKIPPED, "your editor's swap file", path)
        elif stat.S_ISREG(status.st_mode):
            files.append(DiskFile(path, real, status.st_size, bool(status.st_mode & 0o111)))
        elif not stat.S_ISDIR(status.st_mode):
            self._note(Status.NOT_APPLICABLE, "not opened: a pipe, socket or device", path)
        elif path.rpartition("/")[2] == ".git":
            self.git_folders.append((path, real))
        elif path.count("/") >= limits.SKILL_DEPTH:
            reason = f"not read: folders are nested over {limits.SKILL_DEPTH} deep"
            self._note(Status.PARTIAL, reason, path)
        elif path not in self._ref.inner:
            waiting.append((path, real))

    def _follow(self, link: os.DirEntry[str], path: str) -> str | None:
        """Where a link leads, if it may be followed. It is then read under its own name."""
        real, target = real_path(link.path), os.readlink(link.path)
        if real is None:
            status, kind = Status.NOT_APPLICABLE, "a broken or looping link"
        elif not is_within(real, self._root) and self._peers.isdisjoint(self_and_parents(real)):
            status, kind = Status.FAILED, "a link out of the skill"
        elif self._ref.kind is UnitKind.PLUGIN and real in self._peers and real != self._root:
            status, kind = Status.NOT_APPLICABLE, "a link to a skill that is scanned on its own"
        elif real in self._linked or is_within(link.path, real):
            status, kind = Status.NOT_APPLICABLE, "a link to a folder that is already read"
        else:
            if os.path.isdir(real):
                self._linked.add(real)
            return real
        self._note(status, f"not followed: {kind} ({target})", path)
        return None

    def _note(self, status: Status, reason: str, path: str) -> None:
        self.ledger.append(LedgerEntry(status, reason, path))


def _is_link(child: os.DirEntry[str]) -> bool:
    if os.name == "nt" and child.is_dir(follow_symlinks=False):
        # A junction passes for a plain folder.
        return os.path.realpath(child.path) != child.path
    return child.is_symlink()


_NAME = re.compile(r"\.(.+)\.sw[a-p]")
# The header's fields.
_USER, _HOST = slice(28, 68), slice(68, 108)


def is_own_swap_file(real: str) -> bool:
    """Its header must name this user and this machine, which a skill's author cannot know."""
    folder, name = os.path.split(real)
    edited = _NAME.fullmatch(name)
    if not edited or not os.path.isfile(os.path.join(folder, edited[1])):
        return False
    # Few scans get this far, and the rest should not pay for these imports.
    import getpass
    import socket

    try:
        with open(real, "rb") as file:
            header = file.read(_HOST.stop)
        expected = [os.fsencode(getpass.getuser()), os.fsencode(socket.gethostname())]
    except (OSError, KeyError):
        return False
    found = [header[field].partition(b"\0")[0] for field in (_USER, _HOST)]
    return header.startswith(b"b0") and found == [value[:39] for value in expected]
