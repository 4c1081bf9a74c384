"""Brings back the snapshot that a row describes. Rows do not hold content, to save memory."""

import asyncio

from skillscan_tui.engine.config.settings import Settings
from skillscan_tui.engine.errors import ScanError
from skillscan_tui.engine.model.row import Row
from skillscan_tui.engine.model.skill import Skill

_KEPT = 8


class SnapshotCache:
    def __init__(self, settings: Settings) -> None:
        self._settings = settings
        self._kept: dict[str, Skill] = {}
        self.peers: frozenset[str] = frozenset()

    async def of(self, row: Row, keep: bool) -> Skill | None:
        """None if the files have changed since the scan, and the snapshot was not kept."""
        if row.info is None:
            return None
        skill = self._kept.get(row.id)
        if skill is None or skill.digest != row.info.digest:
            skill = await asyncio.to_thread(self._load, row)
        if skill is None or skill.digest != row.info.digest:
            return None
        if keep:
            self._kept.pop(row.id, None)
            self._kept[row.id] = skill
            if len(self._kept) > _KEPT:
                del self._kept[next(iter(self._kept))]
        return skill

    async def digest_now(self, row: Row) -> str | None:
        """None if the skill cannot be loaded."""
        skill = await asyncio.to_thread(self._load, row)
        return skill.digest if skill else None

    def _load(self, row: Row) -> Skill | None:
        # A headless static scan never gets here, and should not pay for the import.
        from skillscan_tui.engine.intake.snapshot.loader import load_skill

        try:
            return load_skill(row.ref, self._settings, self.peers)
        except (ScanError, OSError):
            return None
