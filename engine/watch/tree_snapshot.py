"""One look at the disk: which folders to listen to, and how each skill's files stand."""

import os
import threading
from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Mapping
from contextlib import suppress

from skillscan_tui.engine.intake.paths import is_within, self_and_parents
from skillscan_tui.engine.model.skill import SkillRef

Identity = tuple[int, int] | None


def identity(path: str) -> Identity:
    try:
        status = os.stat(path)
    except OSError:
        return None
    return status.st_dev, status.st_ino


class TreeSnapshot:
    def __init__(self, refs: Iterable[SkillRef], ignored: Callable[[str], bool]) -> None:
        self.folders: dict[str, Identity] = {}
        # Roots and links, which can come to mean something else without any event.
        self.anchors: dict[str, Identity] = {}
        # By skill id: a sum over its files' metadata, and when any of it last changed.
        self.stamps: defaultdict[str, int] = defaultdict(int)
        self.newest_ns: defaultdict[str, int] = defaultdict(int)
        # The folders in which skills may appear.
        self.searched: set[str] = set()
        self._ignored = ignored
        self._units: defaultdict[str, list[SkillRef]] = defaultdict(list)
        # What a skill's link leads to, and that skill.
        self._linked: defaultdict[str, set[str]] = defaultdict(set)
        self._changed_ns: dict[str, int] = {}
        for ref in refs:
            if not ref.temporary:
                self._units[str(ref.path)].append(ref)

    def explore(self, roots: Iterable[os.PathLike[str]], stop: threading.Event) -> None:
        """It blocks, until it is done or `stop` is set."""
        self.anchors = {path: identity(path) for path in map(os.fspath, roots)}
        waiting = [*self._units, *map(os.path.realpath, self.anchors)]
        while waiting and not stop.is_set():
            path = waiting.pop()
            with suppress(OSError):
                if os.path.isfile(path):
                    self._stamp(path, os.stat(path), self.owners(path))
                    self.folders.setdefault(folder := os.path.dirname(path), identity(folder))
                elif path not in self.searched:
                    waiting += self._list(path)
        for path, refs in self._units.items():
            # Moving a folder into place touches nothing inside it.
            above = max(self._changed_ns.get(folder, 0) for folder in self_and_parents(path))
            for ref in refs:
                self.newest_ns[ref.id] = max(self.newest_ns[ref.id], above)

    def owners(self, path: str) -> Mapping[str, str]:
        """The skills that this path is part of, each with the path that it has there."""
        owners = {}
        for folder in self_and_parents(path):
            for ref in self._units.get(folder, ()):
                inside = path[len(folder) + 1 :].replace(os.sep, "/")
                if not any(f"{inside}/".startswith(f"{inner}/") for inner in ref.inner):
                    owners[ref.id] = inside or ref.path.name
            for id in self._linked.get(folder, ()):
                owners.setdefault(id, "")
        return owners

    def is_noise(self, path: str) -> bool:
        """Our own output, and all that git writes as it works."""
        _, in_git, rest = path.replace(os.sep, "/").rpartition("/.git/")
        live = rest.partition("/")[0] in ("config", "hooks")
        return self._ignored(path) or bool(in_git and not live)

    def _list(self, folder: str) -> Iterator[str]:
        with os.scandir(folder) as listing:
            entries = [entry for entry in listing if not self.is_noise(entry.path)]
        status, owners = os.stat(folder), self.owners(folder)
        self.searched.add(folder)
        self.folders[folder] = (status.st_dev, status.st_ino)
        self._changed_ns[folder] = _changed_ns(status)
        for id in owners:
            self.newest_ns[id] = max(self.newest_ns[id], _changed_ns(status))
        for entry in entries:
            with suppress(OSError):
                if entry.is_dir(follow_symlinks=False):
                    if owners or entry.name != ".git":
                        yield entry.path
                    continue
                if entry.is_symlink():
                    yield from self._follow(entry.path, owners)
                if owners:
                    self._stamp(entry.path, entry.stat(follow_symlinks=False), owners)

    def _follow(self, link: str, owners: Iterable[str]) -> Iterator[str]:
        """As the scan does: between skills to any folder, and from a skill only into a skill."""
        real = os.path.realpath(link)
        if not owners:
            self.anchors[link] = identity(link)
            if os.path.isdir(real) and not is_within(link, real):
                yield real
        elif not self._units.keys().isdisjoint(self_and_parents(real)):
            for id in owners:
                self._linked[real].add(id)
            self._stamp(link, os.stat(real), owners)

    def _stamp(self, path: str, status: os.stat_result, owners: Iterable[str]) -> None:
        changed = _changed_ns(status)
        stamp = hash((path, status.st_ino, status.st_size, status.st_mode, changed))
        for id in owners:
            self.stamps[id] += stamp
            self.newest_ns[id] = max(self.newest_ns[id], changed)


def _changed_ns(status: os.stat_result) -> int:
    """The ctime shows even an edit that restores the mtime, but on Windows it is the birth."""
    return max(status.st_mtime_ns, status.st_ctime_ns) if os.name == "nt" else status.st_ctime_ns
