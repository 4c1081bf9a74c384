"""Static results on disk, keyed by content, rules and settings."""

import io
import pickle
from collections.abc import Sequence
from typing import Any

from skillscan_tui.engine.config.settings import Settings
from skillscan_tui.engine.model.analyzer_spec import AnalyzerSpec
from skillscan_tui.engine.model.capability import Capability, CapabilityKind
from skillscan_tui.engine.model.finding import Basis, Finding, Place, Reach, Rule, Severity
from skillscan_tui.engine.model.ledger import LedgerEntry, Status
from skillscan_tui.engine.model.result import Dependency, Result
from skillscan_tui.engine.model.skill import Skill
from skillscan_tui.engine.storage.blob_store import BlobStore
from skillscan_tui.engine.storage.folders import cache_folder
from skillscan_tui.engine.text.hashing import short_hash
from skillscan_tui.engine.workers.protocol import AnalyzerResult

_FORMAT = "2"
_MAX_BYTES = 256 * 2**20
_STORED = (AnalyzerResult, Result, Finding, Rule, Place, Capability, Dependency, LedgerEntry)
_ENUMS = (Severity, Basis, Reach, CapabilityKind, Status)
_CLASSES = {(kind.__module__, kind.__name__): kind for kind in (*_STORED, *_ENUMS)}


class _ResultsOnly(pickle.Unpickler):
    """A cache folder may be restored from elsewhere, so nothing in it can name code to run."""

    def find_class(self, module: str, name: str) -> Any:
        return _CLASSES[module, name]


class ResultCache:
    """The entry for one snapshot. An analyzer with no version cannot be cached."""

    def __init__(self, skill: Skill, specs: Sequence[AnalyzerSpec], settings: Settings) -> None:
        self._on = settings.cache and all(spec.version for spec in specs)
        self._store = BlobStore(cache_folder() / "results", _MAX_BYTES)
        versions = (f"{spec.id} {spec.target} {spec.version}" for spec in specs)
        inputs = (skill.digest, skill.name, skill.ref.path.name, skill.ref.kind, settings.lang)
        self._key = short_hash(_FORMAT, *inputs, *versions)

    def read(self) -> list[AnalyzerResult] | None:
        data = self._store.read(self._key) if self._on else None
        try:
            return list(_ResultsOnly(io.BytesIO(data)).load()) if data else None
        except Exception:  # A damaged entry can fail in any way, and is only a miss.
            return None

    def write(self, results: list[AnalyzerResult]) -> None:
        if self._on and all(ran.result.status is not Status.FAILED for ran in results):
            self._store.write(self._key, pickle.dumps(results, pickle.HIGHEST_PROTOCOL))
