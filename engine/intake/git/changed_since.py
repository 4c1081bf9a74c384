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
from skillscan_tui.engine.intake.git.command import GitError, git, records
from skillscan_tui.engine.intake.limits import SKILL_BYTES
from skillscan_tui.engine.intake.paths import is_within, self_and_parents
from skillscan_tui.engine.model.skill import SkillRef

_LINK, _EXECUTABLE = "120000", "100755"
# The mode and object name of each file, by its absolute path.
_Listing = dict[str, tuple[str, str]]


def changed_since(revision: str, root: Path, refs: list[SkillRef]) -> list[SkillRef]:
    """A unit that the repository at `root` cannot vouch for counts as changed."""
    top = _repository(os.path.realpath(root))
    if top is None:
        raise ScanError(f"--changed-since: {root} is not in a git repository")
    inside = {ref.id for ref in refs if _repository(ref.id) == top}
    try:
        then = _listing(top, _commit(top, revision))
        reach = _reach(inside, [path for path, (mode, _) in then.items() if mode == _LINK])
        changed = _changed_paths(top, then, inside.union(*reach.values()))
    except GitError as error:
        raise ScanError(f"--changed-since: {error}") from error
    by_folder = _by_folder(changed)

    def has_changed(ref: SkillRef) -> bool:
        if ref.id not in inside:
            return True
        inner = {str(ref.path / folder) for folder in ref.inner}
        own = any(inner.isdisjoint(self_and_parents(path)) for path in by_folder.get(ref.id, ()))
        reached_by = os.path.normpath(os.path.join(os.path.realpath(root), ref.relative))
        linked = any(path in by_folder or not is_within(path, top) for path in reach[ref.id])
        ways = (reached_by, *reach[ref.id])
        return own or linked or any(not changed.isdisjoint(self_and_parents(way)) for way in ways)

    return list(filter(has_changed, refs))


def _by_folder(paths: Iterable[str]) -> dict[str, list[str]]:
    """Each path is listed under itself too."""
    by_folder: dict[str, list[str]] = {}
    for path in paths:
        for folder in self_and_parents(path):
            by_folder.setdefault(folder, []).append(path)
    return by_folder


def _reach(units: set[str], links: list[str]) -> dict[str, set[str]]:
    """The paths that each unit's links lead to, with every link on the way."""
    links_in = _by_folder(filter(os.path.islink, links))
    reach: dict[str, set[str]] = {unit: set() for unit in units}
    for unit, reached in reach.items():
        waiting = [unit]
        while waiting:
            for link in links_in.get(waiting.pop(), ()):
                step = os.path.normpath(os.path.join(os.path.dirname(link), os.readlink(link)))
                new = {step, os.path.realpath(link)} - reached
                reached |= new
                waiting += new
    return reach


def _repository(path: str) -> str | None:
    return next(
        (f for f in self_and_parents(path) if os.path.exists(os.path.join(f, ".git"))), None
    )


def _commit(top: str, revision: str) -> str:
    try:
        name = git(top, "rev-parse", "--verify", "--end-of-options", f"{revision}^{{commit}}")
    except GitError as error:
        if "single revision" not in str(error):
            raise
        raise GitError(f"no commit {revision} here; a shallow clone must fetch it first") from error
    return name.decode().strip()


def _ask(top: str, *arguments: str) -> bytes:
    return git(top, f"--work-tree={top}", *arguments, "-z")


def _absolute(top: str, path: str) -> str:
    return os.path.normpath(os.path.join(top, path))


def _listing(top: str, commit: str) -> _Listing:
    lines = records(_ask(top, "ls-tree", "-r", commit))
    return {_absolute(top, path): (fields[0], fields[2]) for fields, path in lines}


def _changed_paths(top: str, then: _Listing, scanned: set[str]) -> set[str]:
    staged = {_absolute(top, p): (f[0], f[1]) for f, p in records(_ask(top, "ls-files", "--stage"))}
    # Ignored files count: they are scanned like any other, and a skill can bring its own rules.
    others = _ask(top, "ls-files", "--others", "--directory", "--no-empty-directory")
    changed = {_absolute(top, path) for path in os.fsdecode(others).split("\0") if path}
    changed |= {path for path, _ in then.items() ^ staged.items()}
    for path, (mode, name) in then.items():
        matters = mode == _LINK or not scanned.isdisjoint(self_and_parents(path))
        if matters and is_within(path, top) and not _is_unchanged(path, mode, name):
            changed.add(path)
    # Git lists an untracked folder as one path, and not the units in it.
    known = {folder for path in then for folder in self_and_parents(path)}
    return changed | set(filter(os.path.lexists, scanned - known))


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
