"""Implements `--changed-since`: selects the units that have changed since a git revision.

`git diff` and `git status` run the filter programs that the repository configures. So git is only
asked to list files, and the files are hashed here.
"""

import hashlib
import os
import stat
from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path

from skillscan_tui.engine.config.settings import Settings
from skillscan_tui.engine.errors import ScanError
from skillscan_tui.engine.intake.git.command import GitError, parse_listing, run_git
from skillscan_tui.engine.intake.limits import MAX_SKILL_BYTES
from skillscan_tui.engine.intake.paths import is_within, self_and_parents
from skillscan_tui.engine.intake.snapshot.loader import UnitLoader
from skillscan_tui.engine.intake.snapshot.supporting_files import find_supporting_files
from skillscan_tui.engine.model.skill import SkillRef
from skillscan_tui.engine.model.view_cache import ViewCache

_LINK_MODE, _EXECUTABLE_MODE = "120000", "100755"
# The mode and object id of each file, by its absolute path.
_Listing = dict[str, tuple[str, str]]


def select_changed_since(
    revision: str, root: Path, refs: list[SkillRef], with_parents: bool = False
) -> list[SkillRef]:
    """Returns the units that differ from `revision` in the repository that contains `root`.

    A unit that is outside that repository, or links to something outside it, counts as changed.
    `with_parents` adds the plugins and marketplaces that bring the changed units.
    """
    repo = _find_repo(os.path.realpath(root))
    if repo is None:
        raise ScanError(f"--changed-since: {root} is not in a git repository")
    units = {ref.id for ref in refs if _find_repo(ref.id) == repo}
    peers = {ref.id for ref in refs}
    supporting = {ref.id: _supporting_paths(ref, peers, repo) for ref in refs if ref.scope}
    try:
        committed = _list_commit(repo, _resolve_commit(repo, revision))
        link_targets = _follow_links(
            units, [path for path, (mode, _) in committed.items() if mode == _LINK_MODE]
        )
        scanned = units.union(*link_targets.values(), *supporting.values())
        changed = _find_changed_paths(repo, committed, scanned)
    except GitError as error:
        raise ScanError(f"--changed-since: {error}") from error
    changed_by_folder = _index_by_folder(changed)

    def has_changed(ref: SkillRef) -> bool:
        if ref.id not in units:
            return True
        # The skills nested in a plugin are judged on their own.
        nested = (str(ref.path / path) for path in ref.nested_units)
        nested_units = set(filter(os.path.isdir, nested))
        files_changed = any(
            nested_units.isdisjoint(self_and_parents(path))
            for path in changed_by_folder.get(ref.id, ())
        ) or not changed.isdisjoint(supporting.get(ref.id, ()))
        link_target_changed = any(
            path in changed_by_folder or not is_within(path, repo) for path in link_targets[ref.id]
        )
        # Retargeting a symlink on the way to the unit or its link targets also changes the unit.
        discovered_path = os.path.normpath(os.path.join(os.path.realpath(root), ref.relative))
        routes = (discovered_path, *link_targets[ref.id])
        return (
            files_changed
            or link_target_changed
            or any(not changed.isdisjoint(self_and_parents(route)) for route in routes)
        )

    changed_ids = {ref.id for ref in refs if has_changed(ref)}
    # A member's decisions are kept with its plugin, so the plugin is scanned with it.
    changed_ids |= {str(r.plugin_folder) for r in refs if r.plugin_folder and r.id in changed_ids}
    while with_parents and (
        parents := {id for r in refs if r.id in changed_ids for id in r.parents} - changed_ids
    ):
        changed_ids |= parents
    return [ref for ref in refs if ref.id in changed_ids]


def is_untracked(path: Path) -> bool | None:
    """Whether git says that a file is neither committed nor staged. None outside a repository."""
    if (repo := _find_repo(str(path.parent))) is None:
        return None
    try:
        listed = run_git(repo, f"--work-tree={repo}", "ls-files", "--", os.path.realpath(path))
    except GitError:
        return False
    return not listed and not path.is_symlink()


def _supporting_paths(ref: SkillRef, peers: set[str], repo: str) -> set[str]:
    """The files outside a unit that are read with it, by their own paths and their real ones."""
    paths: list[str] = []
    if ref.kind.is_file:
        paths += find_supporting_files(ref, peers).found
    elif (loader := UnitLoader(ref, Settings(), peers, ViewCache())).may_read_outside():
        # A unit that cannot be loaded says so when it is scanned.
        with suppress(ScanError):
            files = loader.load().by_path
            paths += (os.path.normpath(ref.path / path) for path in files if path.startswith("../"))
    return {path for path in (*paths, *map(os.path.realpath, paths)) if is_within(path, repo)}


def _index_by_folder(paths: Iterable[str]) -> dict[str, list[str]]:
    """Indexes each path under itself and under every folder above it."""
    by_folder: dict[str, list[str]] = {}
    for path in paths:
        for folder in self_and_parents(path):
            by_folder.setdefault(folder, []).append(path)
    return by_folder


def _follow_links(units: set[str], links: list[str]) -> dict[str, set[str]]:
    """Returns the paths that each unit's symlinks lead to, including intermediate links."""
    links_by_folder = _index_by_folder(filter(os.path.islink, links))
    link_targets: dict[str, set[str]] = {unit: set() for unit in units}
    for unit, reached in link_targets.items():
        pending = [unit]
        while pending:
            for link in links_by_folder.get(pending.pop(), ()):
                target = os.path.normpath(os.path.join(os.path.dirname(link), os.readlink(link)))
                new = {target, os.path.realpath(link)} - reached
                reached |= new
                pending += new
    return link_targets


def _find_repo(path: str) -> str | None:
    """Returns the top folder of the work tree that contains `path`, if any."""
    return next(
        (
            folder
            for folder in self_and_parents(path)
            if os.path.exists(os.path.join(folder, ".git"))
        ),
        None,
    )


def _resolve_commit(repo: str, revision: str) -> str:
    """Returns the object id of the commit that `revision` names."""
    try:
        object_id = run_git(
            repo, "rev-parse", "--verify", "--end-of-options", f"{revision}^{{commit}}"
        )
    except GitError as error:
        if "single revision" not in str(error):
            raise
        raise GitError(f"no commit {revision} here; a shallow clone must fetch it first") from error
    return object_id.decode().strip()


def _git_list(repo: str, *arguments: str) -> bytes:
    return run_git(repo, f"--work-tree={repo}", *arguments, "-z")


def _absolute_path(repo: str, path: str) -> str:
    return os.path.normpath(os.path.join(repo, path))


def _list_commit(repo: str, commit: str) -> _Listing:
    lines = parse_listing(_git_list(repo, "ls-tree", "-r", commit))
    return {_absolute_path(repo, path): (fields[0], fields[2]) for fields, path in lines}


def _find_changed_paths(repo: str, committed: _Listing, scanned: set[str]) -> set[str]:
    """Returns the paths that are untracked, or differ from `committed` in the index or on disk.

    Only symlinks, and the files under a path in `scanned`, are hashed.
    """
    staged = {
        _absolute_path(repo, path): (fields[0], fields[1])
        for fields, path in parse_listing(_git_list(repo, "ls-files", "--stage"))
    }
    # Ignored files count: they are scanned like any other, and a skill can ship its own .gitignore.
    untracked = _git_list(repo, "ls-files", "--others", "--directory", "--no-empty-directory")
    changed = {_absolute_path(repo, path) for path in os.fsdecode(untracked).split("\0") if path}
    changed |= {path for path, _ in committed.items() ^ staged.items()}
    for path, (mode, object_id) in committed.items():
        is_relevant = mode == _LINK_MODE or not scanned.isdisjoint(self_and_parents(path))
        if is_relevant and is_within(path, repo) and not _is_unchanged(path, mode, object_id):
            changed.add(path)
    # Git lists an untracked folder as one path, so the units inside it are added here.
    committed_paths = {folder for path in committed for folder in self_and_parents(path)}
    return changed | set(filter(os.path.lexists, scanned - committed_paths))


def _is_unchanged(path: str, mode: str, object_id: str) -> bool:
    """Whether a file on disk has its committed mode and content. CRLF line ends are allowed."""
    try:
        status = os.lstat(path)
        if stat.S_ISLNK(status.st_mode):
            return mode == _LINK_MODE and _hashes_to(os.fsencode(os.readlink(path)), object_id)
        if not stat.S_ISREG(status.st_mode) or status.st_size > MAX_SKILL_BYTES:
            return False
        data = Path(path).read_bytes()
    except OSError:
        return False
    if os.name != "nt" and bool(status.st_mode & stat.S_IXUSR) != (mode == _EXECUTABLE_MODE):
        return False
    return _hashes_to(data, object_id) or _hashes_to(data.replace(b"\r\n", b"\n"), object_id)


def _hashes_to(data: bytes, object_id: str) -> bool:
    """Whether `data` hashes to this git object id."""
    algorithm = "sha1" if len(object_id) == 40 else "sha256"
    blob = b"blob %d\0" % len(data) + data
    return hashlib.new(algorithm, blob, usedforsecurity=False).hexdigest() == object_id
