"""Keeps the units that have changed since a git revision.

`git diff` and `git status` pass files through the repository's own filters, so git is only asked
for lists, and the files are hashed here.
"""

import hashlib
import os
import stat
from collections.abc import Iterable
from pathlib import Path

from skillscan_tui.engine.errors import ScanError
from skillscan_tui.engine.intake.git import GitError, git, records
from skillscan_tui.engine.intake.limits import SKILL_BYTES
from skillscan_tui.engine.intake.paths import is_within, lineage
from skillscan_tui.engine.skill import SkillRef

_LINK, _EXECUTABLE = "120000", "100755"


def changed_since(revision: str, root: Path, refs: list[SkillRef]) -> list[SkillRef]:
    """A unit that the repository at `root` cannot vouch for counts as changed."""
    top = _repository(os.path.realpath(root))
    if top is None:
        raise ScanError(f"--changed-since: {root} is not in a git repository")
    inside = {ref.id for ref in refs if _repository(ref.id) == top}
    try:
        changed = _changed_paths(top, _commit(top, revision), inside)
    except GitError as error:
        raise ScanError(f"--changed-since: {error}") from error
    by_folder: dict[str, list[str]] = {}
    for path in changed:
        for folder in inside.intersection(lineage(path)):
            by_folder.setdefault(folder, []).append(path)

    def has_changed(ref: SkillRef) -> bool:
        inner = {str(ref.path / folder) for folder in ref.inner}
        own = any(inner.isdisjoint(lineage(path)) for path in by_folder.get(ref.id, ()))
        reached_by = os.path.normpath(os.path.join(os.path.realpath(root), ref.relative))
        return own or ref.id not in inside or not changed.isdisjoint(lineage(reached_by))

    return list(filter(has_changed, refs))


def _repository(path: str) -> str | None:
    return next((f for f in lineage(path) if os.path.exists(os.path.join(f, ".git"))), None)


def _commit(top: str, revision: str) -> str:
    try:
        name = git(top, "rev-parse", "--verify", "--end-of-options", f"{revision}^{{commit}}")
    except GitError as error:
        if "single revision" not in str(error):
            raise
        raise GitError(f"no commit {revision} here; a shallow clone must fetch it first") from error
    return name.decode().strip()


def _changed_paths(top: str, commit: str, units: set[str]) -> set[str]:
    def ask(*arguments: str) -> bytes:
        return git(top, f"--work-tree={top}", *arguments, "-z")

    def absolute(paths: Iterable[str]) -> set[str]:
        return {os.path.normpath(os.path.join(top, path)) for path in paths if path}

    then = {path: (f[0], f[2]) for f, path in records(ask("ls-tree", "-r", commit))}
    staged = {path: (f[0], f[1]) for f, path in records(ask("ls-files", "--stage"))}
    untracked = os.fsdecode(ask("ls-files", "--others", "--exclude-standard")).split("\0")
    changed = absolute(path for path, _ in then.items() ^ staged.items()) | absolute(untracked)
    for path, (mode, name) in then.items():
        [real] = absolute([path])
        matters = mode == _LINK or not units.isdisjoint(lineage(real))
        if matters and is_within(real, top) and not _is_unchanged(real, mode, name):
            changed.add(real)
    # A unit that git ignores as a whole was not there at that commit either.
    known = {folder for path in absolute(then) for folder in lineage(path)}
    return changed | (units - known)


def _is_unchanged(path: str, mode: str, name: str) -> bool:
    try:
        status = os.lstat(path)
        if stat.S_ISLNK(status.st_mode):
            return mode == _LINK and _is_blob(os.fsencode(os.readlink(path)), name)
        if not stat.S_ISREG(status.st_mode) or status.st_size > SKILL_BYTES:
            return False
        data = Path(path).read_bytes()
    except OSError:
        return False
    if os.name != "nt" and bool(status.st_mode & stat.S_IXUSR) != (mode == _EXECUTABLE):
        return False
    return _is_blob(data, name) or _is_blob(data.replace(b"\r\n", b"\n"), name)


def _is_blob(data: bytes, name: str) -> bool:
    algorithm = "sha1" if len(name) == 40 else "sha256"
    blob = b"blob %d\0" % len(data) + data
    return hashlib.new(algorithm, blob, usedforsecurity=False).hexdigest() == name
