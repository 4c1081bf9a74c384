"""The on-disk cache of static results, keyed by content, analyzer versions, rules and settings."""

import io
import pickle
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import fields
from functools import cache
from pkgutil import resolve_name
from typing import Any, NamedTuple

from skillscan_tui.engine.about import VERSION
from skillscan_tui.engine.context import Context
from skillscan_tui.engine.errors import ScanError
from skillscan_tui.engine.intake.snapshot.external_files import PathReference
from skillscan_tui.engine.intake.snapshot.loader import Surroundings
from skillscan_tui.engine.model.analyzer_spec import AnalyzerSpec
from skillscan_tui.engine.model.capability import Capability, CapabilityKind
from skillscan_tui.engine.model.finding import Basis, Finding, Place, Reach, Rule, Severity
from skillscan_tui.engine.model.ledger import LedgerEntry, Status
from skillscan_tui.engine.model.remote import RemoteKind, RemoteReference, RemoteUse
from skillscan_tui.engine.model.result import EMPTY_RESULT, Dependency, Result
from skillscan_tui.engine.model.skill import FileInfo, Skill, SkillInfo, SkillRef, Syntax
from skillscan_tui.engine.model.triggers import Trigger
from skillscan_tui.engine.storage.blob_store import BlobStore
from skillscan_tui.engine.storage.folders import cache_folder
from skillscan_tui.engine.text.hashing import short_hash
from skillscan_tui.engine.workers.protocol import AnalyzerResult

_FORMAT_VERSION = "4"
_MAX_BYTES = 256 * 2**20
# The fields of a SkillRef that only say where it is. A result does not depend on them, so a copy or
# a new download of a skill shares its entry. Every other field is part of the key.
_LOCATION_FIELDS = frozenset({
    "id", "path", "source", "relative", "sole_target", "parent", "other_parents", "plugin_folder",
    "scope", "group", "origin", "state",
})  # fmt: skip
_KEY_FIELDS = tuple(field.name for field in fields(SkillRef) if field.name not in _LOCATION_FIELDS)
_resolve = cache(resolve_name)


class CacheEntry(NamedTuple):
    """All that a row needs from a static run."""

    info: SkillInfo
    results: tuple[AnalyzerResult, ...]
    # Set if the entry is stored under the hash of the skill's bytes, which does not cover this.
    surroundings: Surroundings | None = None


_ENTRY = (CacheEntry, SkillInfo, FileInfo, Trigger, Surroundings, PathReference)
_RECORDS = (AnalyzerResult, Result, Finding, Rule, Place, Capability, Dependency, LedgerEntry)
_ENUMS = (Severity, Basis, Reach, CapabilityKind, Status)
_REFERENCES = (RemoteReference, RemoteKind, RemoteUse, Syntax)
_ALLOWED_NAMES: dict[tuple[str, str], object] = {
    (kind.__module__, kind.__name__): kind for kind in (*_ENTRY, *_RECORDS, *_ENUMS, *_REFERENCES)
}
_ALLOWED_NAMES[Result.__module__, "EMPTY_RESULT"] = EMPTY_RESULT


class _RestrictedUnpickler(pickle.Unpickler):
    """Unpickles only result classes.

    The cache folder may be restored from an untrusted source, so it must not be able to run code.
    """

    def find_class(self, module: str, name: str) -> Any:
        return _ALLOWED_NAMES[module, name]


class ResultCache:
    """The cache entries for one unit and list of analyzers, by a hash of the unit's content.

    Caching is off if any of the analyzers has no version, or its rule files cannot be read. Runs
    with a failure are not stored.
    """

    def __init__(self, context: Context, specs: Sequence[AnalyzerSpec]) -> None:
        """The analyzers must be given the memo of `context`, which holds the rules in the key.

        Of the context's skill, only `ref` is used.
        """
        self._store = BlobStore(cache_folder() / "results", _MAX_BYTES)
        self._analyzers = [spec.id for spec in specs]
        self._inputs = ""
        if context.settings.cache and all(spec.version for spec in specs):
            # An analyzer that cannot read its rules reports that itself.
            with suppress(ScanError, OSError):
                self._inputs = _inputs_hash(context, specs)

    @property
    def is_on(self) -> bool:
        return bool(self._inputs)

    def read(self, content: str) -> CacheEntry | None:
        if not (data := self.is_on and self._store.read(short_hash(self._inputs, content))):
            return None
        try:
            entry: CacheEntry = _RestrictedUnpickler(io.BytesIO(data)).load()
            is_whole = [reply.analyzer for reply in entry.results] == self._analyzers
            is_valid = _is_valid_info(entry.info) and all(map(_is_valid_reply, entry.results))
            return entry if is_whole and is_valid else None
        except Exception:  # A damaged entry can fail in any way, and is only a miss.
            return None

    def write(self, content: str, entry: CacheEntry) -> None:
        if self.is_on and all(reply.result.status is not Status.FAILED for reply in entry.results):
            data = pickle.dumps(entry, pickle.HIGHEST_PROTOCOL)
            self._store.write(short_hash(self._inputs, content), data)


def snapshot_hash(skill: Skill) -> str:
    """The content hash of a unit that has to be loaded to tell whether it has changed."""
    # A unit's digest does not say which of a plugin's files are analysed, nor what was excluded.
    contents = [(file.path, file.digest, file.executable) for file in skill.files]
    return short_hash(repr((skill.name, skill.digest, skill.main, contents, skill.ledger)))


def _inputs_hash(context: Context, specs: Sequence[AnalyzerSpec]) -> str:
    ref, policy = context.skill.ref, context.policy
    unit = (ref.path.name, [getattr(ref, name) for name in _KEY_FIELDS], context.settings.lang)
    versions = (f"{spec.id} {spec.target} {spec.version}" for spec in specs)
    rules = (context.shared(_resolve(s.rule_files)).digest for s in specs if s.rule_files)
    lists = (policy.path.name, policy.lists, policy.installers) if policy else None
    # An entry also holds the loader's work, which an analyzer's version need not cover.
    return short_hash(_FORMAT_VERSION, VERSION, repr(unit), repr(lists), *versions, *rules)


def _is_valid_info(info: object) -> bool:
    """Whether a summary and the records in it have the types that the scanner relies on."""
    match info:
        case SkillInfo(str(), str(), str(), str(), str(), files, ledger, triggers):
            return (
                _holds(files, FileInfo)
                and _holds(ledger, LedgerEntry)
                and _holds(triggers, Trigger)
            )
    return False


def _is_valid_reply(reply: object) -> bool:
    """The same for an analyzer's reply."""
    match reply:
        case AnalyzerResult(_, result, float()) if result is EMPTY_RESULT:
            return True
        case AnalyzerResult(_, Result(status=Status(), reason=str(), omitted=int()), float()):
            result = reply.result
            return (
                _holds(result.findings, Finding)
                and _holds(result.capabilities, Capability)
                and _holds(result.dependencies, Dependency)
                and _holds(result.ledger, LedgerEntry)
                and all(
                    (type(f.rule), type(f.severity), type(f.place)) == (Rule, Severity, Place)
                    for f in result.findings
                )
            )
    return False


def _holds(records: object, kind: type) -> bool:
    return isinstance(records, tuple) and all(isinstance(record, kind) for record in records)
