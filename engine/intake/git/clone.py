"""Fetches one commit and lists its files as an archive's members.

Nothing is checked out, so no hook, filter or attribute can run, change a file or hide one.
"""

import io
import os
import re
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from pathlib import Path

from skillscan_tui.engine.errors import ScanError
from skillscan_tui.engine.intake.archives.reader import ArchiveMember
from skillscan_tui.engine.intake.formats.skill_layout import is_skill_file
from skillscan_tui.engine.intake.git.command import git, records
from skillscan_tui.engine.intake.limits import MIB, over_download_limit
from skillscan_tui.engine.intake.urls import RemoteTarget

_FETCHED = "refs/scanned"
_LINK, _SUBMODULE, _EXECUTABLE = "120000", "160000", "100755"
_LFS_POINTER = b"version https://git-lfs."
_BLOB_HEADER_BYTES = 100


class Clone:
    def __init__(
        self, remote: RemoteTarget, folder: Path, max_bytes: int, progress: Callable[[int], None]
    ) -> None:
        """`progress` gets the bytes received so far, and stops the clone by raising."""
        self._remote = remote
        self._folder = folder
        self._max_bytes = max_bytes
        self._progress = progress
        # The linked folder or file, from the top of the repository.
        self.path = ""
        self.is_file = False

    def members(self) -> list[ArchiveMember]:
        self._folder.mkdir()
        self._git("init", "--bare", "--quiet", "--template=")
        revision, self.path = self._locate()
        # A redirect could lead plain http away from loopback.
        options = ("-c", "http.followRedirects=false") if self._remote.scheme == "http" else ()
        shallow = ("--quiet", "--depth=1", "--no-tags", "--no-recurse-submodules")
        self._git(*options, "fetch", *shallow, "--", self._remote.url, f"+{revision}:{_FETCHED}")
        scope = ("--", self.path) if self.path else ()
        listing = records(self._git("ls-tree", "-r", "-l", "-z", _FETCHED, *scope))
        if self.path and not listing:
            raise ScanError(f"the repository has no {self.path}")
        self.is_file = [path for _, path in listing] == [self.path]
        base = self.path.rpartition("/")[0] if self.is_file else self.path
        return self._read([(f, path.removeprefix(base).lstrip("/")) for f, path in listing])

    def _locate(self) -> tuple[str, str]:
        """A branch name may hold slashes, so only the repository knows where it ends."""
        if not self._remote.location:
            return "HEAD", ""
        steps = self._remote.location.split("/")
        revision, length = steps[0], 1
        if not re.fullmatch("[0-9a-f]{40}|HEAD", revision):
            listing = self._git("ls-remote", "--heads", "--tags", "--", self._remote.url)
            known = set(os.fsdecode(listing).split())
            candidates = (
                (f"refs/{kind}/{'/'.join(steps[:length])}", length)
                for length in range(len(steps), 0, -1)
                for kind in ("heads", "tags")
            )
            revision, length = next((c for c in candidates if c[0] in known), ("", 0))
        if not revision:
            raise ScanError(f"no branch or tag {steps[0]}; a commit needs all its 40 digits")
        path = steps[length:]
        return revision, "/".join(path[:-1] if path and is_skill_file(path[-1]) else path)

    def _read(self, listing: list[tuple[list[str], str]]) -> list[ArchiveMember]:
        sizes = {fields[2]: int(fields[3]) for fields, _ in listing if fields[0] != _SUBMODULE}
        if sum(sizes.values()) > self._max_bytes:
            raise ScanError(over_download_limit(self._max_bytes))
        output = git(
            str(self._folder),
            *("--git-dir=.", "cat-file", "--batch"),
            stdin="".join(f"{name}\n" for name in sizes).encode(),
            max_output=self._max_bytes + MIB + _BLOB_HEADER_BYTES * len(sizes),
            tick=self._tick,
        )
        stream, blobs = io.BytesIO(output), {}
        for name, size in sizes.items():
            stream.readline()
            blobs[name] = stream.read(size)
            stream.readline()
        return [_member(path, fields[0], blobs.get(fields[2], b"")) for fields, path in listing]

    def _git(self, *arguments: str) -> bytes:
        protocols = "https:ssh:file" + ":http" * (self._remote.scheme == "http")
        folder = str(self._folder)
        return git(folder, "--git-dir=.", *arguments, protocols=protocols, tick=self._tick)

    def _tick(self) -> None:
        received = 0
        with suppress(FileNotFoundError):
            received = sum(
                pack.stat().st_size for pack in os.scandir(self._folder / "objects/pack")
            )
        if received > self._max_bytes:
            raise ScanError(over_download_limit(self._max_bytes))
        self._progress(received)


def _member(path: str, mode: str, data: bytes) -> ArchiveMember:
    if mode == _SUBMODULE:
        return ArchiveMember(path, elsewhere="a submodule", is_folder=True)
    if mode == _LINK:
        return ArchiveMember(path, link=os.fsdecode(data))
    if data.startswith(_LFS_POINTER) and len(data) < 200:
        return ArchiveMember(path, elsewhere="stored in Git LFS")
    return ArchiveMember(path, len(data), partial(io.BytesIO, data), mode == _EXECUTABLE)
