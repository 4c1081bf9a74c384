"""Reloads the snapshot that a row describes. To save memory, rows do not hold file contents."""

import asyncio

from skillscan_tui.engine.config.settings import Settings
from skillscan_tui.engine.errors import ScanError
from skillscan_tui.engine.model.row import Row
from skillscan_tui.engine.model.skill import Skill
from skillscan_tui.engine.model.view_cache import ViewCache

_MAX_CACHED = 8


class SnapshotCache:
    """Loads snapshots on demand, and keeps a few in an LRU cache."""

    def __init__(self, settings: Settings) -> None:
        self._settings = settings
        self._cached: dict[str, Skill] = {}
        # The decoded files of the latest snapshots, so that a reload decodes only what changed.
        self._views: dict[str, ViewCache] = {}
        self.unit_paths: frozenset[str] = frozenset()

    async def get(self, row: Row, keep: bool) -> Skill | None:
        """The row's snapshot, or None if it is not cached and the files have changed since.

        `keep` adds it to the cache.
        """
        if row.info is None:
            return None
        skill = self._cached.get(row.id)
        if skill is None or skill.digest != row.info.digest:
            skill = await self._reload(row, keep)
        if skill is None or skill.digest != row.info.digest:
            return None
        if keep:
            self._cached.pop(row.id, None)
            self._cached[row.id] = skill
            if len(self._cached) > _MAX_CACHED:
                del self._cached[next(iter(self._cached))]
        return skill

    async def digest_on_disk(self, row: Row) -> str | None:
        """The digest of the skill's files as they are now, or None if they cannot be loaded."""
        skill = await self._reload(row, keep=row.id in self._views)
        return skill.digest if skill else None

    async def _reload(self, row: Row, keep: bool) -> Skill | None:
        # It is taken out while the thread uses it, so that no two threads share it.
        views = self._views.pop(row.id, None) or ViewCache()
        skill = await asyncio.to_thread(self._load, row, views)
        if keep:
            views.trim(0)
            self._views[row.id] = views
            if len(self._views) > _MAX_CACHED:
                del self._views[next(iter(self._views))]
        return skill

    def _load(self, row: Row, views: ViewCache) -> Skill | None:
        # A headless static scan never gets here, and should not pay for the import.
        from skillscan_tui.engine.intake.snapshot.loader import load_skill

        try:
            return load_skill(row.ref, self._settings, self.unit_paths, views)
        except (ScanError, OSError):
            return None
