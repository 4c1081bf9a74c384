"""Caches what is worked out from each file, so that a rescan repeats it only for changed files."""

from collections.abc import Callable
from typing import Any, TypeVar

from skillscan_tui.engine.model.skill import SkillFile

T = TypeVar("T")
# A file's path, digest, `loaded_as` and `truncated`.
_Key = tuple[str, str, str | None, bool]
# What a file counts for in the cache's size, besides its characters.
_FILE_OVERHEAD = 1000
_MAX_SEEN_FILES = 100_000


class ViewCache:
    """An LRU cache of file views (parsed forms). It is not safe to share between threads."""

    def __init__(self) -> None:
        # The size and views of each file that was used since the last `trim`.
        self._recent: dict[_Key, tuple[int, dict[object, Any]]] = {}
        # The other files, least recently used first.
        self._older: dict[_Key, tuple[int, dict[object, Any]]] = {}
        # The hashes of the keys that `drop_files_seen_once` has met.
        self._seen: set[int] = set()

    def views_of(self, file: SkillFile) -> dict[object, Any]:
        """The views of a file, keyed by the function that made each. The caller adds to them."""
        key = (file.path, file.digest, file.loaded_as, file.truncated)
        if (entry := self._recent.get(key)) is None:
            entry = self._older.pop(key, None) or (len(file.text) + _FILE_OVERHEAD, {})
            self._recent[key] = entry
        return entry[1]

    def view(self, make: Callable[[SkillFile], T], file: SkillFile) -> T:
        """Return `make(file)`, computed once for this path and content."""
        views = self.views_of(file)
        if make not in views:
            views[make] = make(file)
        return views[make]  # type: ignore[no-any-return]

    def find(self, path: str, digest: str, name: object) -> Any:
        """A view of a whole file that has not been decoded yet, or None if it is not cached."""
        key = (path, digest, None, False)
        entry = self._recent.get(key) or self._older.get(key)
        return entry[1].get(name) if entry else None

    def drop_files_seen_once(self) -> None:
        """Of the files used since the last `trim`, keep only those that an earlier call has met.

        In a collection, that leaves room for the files that many skills share. The views of the
        others are cheapest to free at once.
        """
        if len(self._seen) > _MAX_SEEN_FILES:
            self._seen.clear()
        used = self._recent
        self._recent = {key: entry for key, entry in used.items() if hash(key) in self._seen}
        self._seen.update(map(hash, used))

    def trim(self, max_size: int) -> None:
        """Keep the files used since the last call, and at most `max_size` characters of others."""
        excess = sum(size for size, _ in self._older.values()) - max_size
        while excess > 0:
            excess -= self._older.pop(next(iter(self._older)))[0]
        self._older |= self._recent
        self._recent = {}
