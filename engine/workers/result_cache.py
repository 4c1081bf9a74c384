"""The on-disk cache of static results, keyed by content, analyzer versions and settings."""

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

_FORMAT_VERSION = "2"
_MAX_BYTES = 256 * 2**20
_RECORDS = (AnalyzerResult, Result, Finding, Rule, Place, Capability, Dependency, LedgerEntry)
_ENUMS = (Severity, Basis, Reach, CapabilityKind, Status)
_ALLOWED_CLASSES = {(kind.__module__, kind.__name__): kind for kind in (*_RECORDS, *_ENUMS)}


class _RestrictedUnpickler(pickle.Unpickler):
    """Unpickles only result classes.

    The cache folder may be restored from an untrusted source, so it must not be able to run code.
    """

    def find_class(self, module: str, name: str) -> Any:
        return _ALLOWED_CLASSES[module, name]


class ResultCache:
    """The cache entry for one snapshot and list of analyzers.

    Caching is off if any of the analyzers has no version. Runs with a failure are not stored.
    """

    def __init__(self, skill: Skill, specs: Sequence[AnalyzerSpec], settings: Settings) -> None:
        self._enabled = settings.cache and all(spec.version for spec in specs)
        self._store = BlobStore(cache_folder() / "results", _MAX_BYTES)
        versions = (f"{spec.id} {spec.target} {spec.version}" for spec in specs)
        inputs = (skill.digest, skill.name, skill.ref.path.name, skill.ref.kind, settings.lang)
        self._key = short_hash(_FORMAT_VERSION, *inputs, *versions)

    def read(self) -> list[AnalyzerResult] | None:
        data = self._store.read(self._key) if self._enabled else None
        try:
            return list(_RestrictedUnpickler(io.BytesIO(data)).load()) if data else None
        except Exception:  # A damaged entry can fail in any way, and is only a miss.
            return None

    def write(self, results: list[AnalyzerResult]) -> None:
        if self._enabled and all(reply.result.status is not Status.FAILED for reply in results):
            self._store.write(self._key, pickle.dumps(results, pickle.HIGHEST_PROTOCOL))
