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
from skillscan_tui.engine.intake.git.command import parse_listing, run_git
from skillscan_tui.engine.intake.limits import MIB, download_limit_message
from skillscan_tui.engine.intake.urls import RemoteTarget

_FETCHED_REF = "refs/scanned"
_LINK_MODE, _SUBMODULE_MODE, _EXECUTABLE_MODE = "120000", "160000", "100755"
_LFS_POINTER = b"version https://git-lfs."
_BLOB_HEADER_BYTES = 100


class ShallowClone:
    """A shallow, bare clone of one commit of a remote repository."""

    def __init__(
        self, remote: RemoteTarget, folder: Path, max_bytes: int, progress: Callable[[int], None]
    ) -> None:
        """`progress` is called with the bytes received so far, and can abort by raising."""
        self._remote = remote
        self._folder = folder
        self._max_bytes = max_bytes
        self._progress = progress
        # Set by `fetch_members`: the folder or file that the URL points at, relative to the top of
        # the repository, and whether it is a file.
        self.path = ""
        self.is_file = False

    def fetch_members(self) -> list[ArchiveMember]:
        """Fetches the commit, and returns the files at or under the path that the URL names."""
        self._folder.mkdir()
        self._run_git("init", "--bare", "--quiet", "--template=")
        revision, self.path = self._resolve_revision_and_path()
        # A redirect could lead plain http away from loopback.
        options = ("-c", "http.followRedirects=false") if self._remote.scheme == "http" else ()
        shallow = ("--quiet", "--depth=1", "--no-tags", "--no-recurse-submodules")
        self._run_git(
            *options, "fetch", *shallow, "--", self._remote.url, f"+{revision}:{_FETCHED_REF}"
        )
        pathspec = ("--", self.path) if self.path else ()
        listing = parse_listing(self._run_git("ls-tree", "-r", "-l", "-z", _FETCHED_REF, *pathspec))
        if self.path and not listing:
            raise ScanError(f"the repository has no {self.path}")
        self.is_file = [path for _, path in listing] == [self.path]
        base = self.path.rpartition("/")[0] if self.is_file else self.path
        return self._read_members(
            [(fields, path.removeprefix(base).lstrip("/")) for fields, path in listing]
        )

    def _resolve_revision_and_path(self) -> tuple[str, str]:
        """Splits the end of a GitHub link into the revision to fetch and the path within it.

        A branch name may contain slashes, so the remote's refs decide where the name ends. A link
        to a SKILL.md selects its whole folder.
        """
        if not self._remote.revision_and_path:
            return "HEAD", ""
        segments = self._remote.revision_and_path.split("/")
        revision, length = segments[0], 1
        if not re.fullmatch("[0-9a-f]{40}|HEAD", revision):
            listing = self._run_git("ls-remote", "--heads", "--tags", "--", self._remote.url)
            remote_refs = set(os.fsdecode(listing).split())
            candidates = (
                (f"refs/{kind}/{'/'.join(segments[:length])}", length)
                for length in range(len(segments), 0, -1)
                for kind in ("heads", "tags")
            )
            revision, length = next((c for c in candidates if c[0] in remote_refs), ("", 0))
        if not revision:
            raise ScanError(
                f"no branch or tag {segments[0]}; to name a commit, give its full 40-digit hash"
            )
        path = segments[length:]
        return revision, "/".join(path[:-1] if path and is_skill_file(path[-1]) else path)

    def _read_members(self, listing: list[tuple[list[str], str]]) -> list[ArchiveMember]:
        """Reads the content of each listed file with one `git cat-file --batch`."""
        sizes = {fields[2]: int(fields[3]) for fields, _ in listing if fields[0] != _SUBMODULE_MODE}
        if sum(sizes.values()) > self._max_bytes:
            raise ScanError(download_limit_message(self._max_bytes))
        output = run_git(
            str(self._folder),
            *("--git-dir=.", "cat-file", "--batch"),
            stdin="".join(f"{object_id}\n" for object_id in sizes).encode(),
            max_output=self._max_bytes + MIB + _BLOB_HEADER_BYTES * len(sizes),
            on_poll=self._check_progress,
        )
        stream, blobs = io.BytesIO(output), {}
        for object_id, size in sizes.items():
            stream.readline()
            blobs[object_id] = stream.read(size)
            stream.readline()
        return [_to_member(path, fields[0], blobs.get(fields[2], b"")) for fields, path in listing]

    def _run_git(self, *arguments: str) -> bytes:
        protocols = "https:ssh:file" + ":http" * (self._remote.scheme == "http")
        folder = str(self._folder)
        return run_git(
            folder, "--git-dir=.", *arguments, protocols=protocols, on_poll=self._check_progress
        )

    def _check_progress(self) -> None:
        """Enforces the download limit and reports progress, by the size of the packs received."""
        received = 0
        with suppress(FileNotFoundError):
            received = sum(
                pack.stat().st_size for pack in os.scandir(self._folder / "objects/pack")
            )
        if received > self._max_bytes:
            raise ScanError(download_limit_message(self._max_bytes))
        self._progress(received)


def _to_member(path: str, mode: str, data: bytes) -> ArchiveMember:
    if mode == _SUBMODULE_MODE:
        return ArchiveMember(path, not_fetched="a submodule", is_folder=True)
    if mode == _LINK_MODE:
        return ArchiveMember(path, link_target=os.fsdecode(data))
    if data.startswith(_LFS_POINTER) and len(data) < 200:
        return ArchiveMember(path, not_fetched="stored in Git LFS")
    return ArchiveMember(path, len(data), partial(io.BytesIO, data), mode == _EXECUTABLE_MODE)
