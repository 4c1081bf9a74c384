"""Serializes an approved snapshot for the user store, and reads it back."""

import json
import os
import zlib
from collections.abc import Mapping
from dataclasses import asdict
from datetime import UTC, datetime
from pathlib import PurePosixPath
from typing import NamedTuple

from skillscan_tui.engine.model.decision import Approval
from skillscan_tui.engine.model.record import record
from skillscan_tui.engine.model.row import Row
from skillscan_tui.engine.model.skill import ContentType, Skill, SkillFile, SkillRef, UnitKind
from skillscan_tui.engine.text.masking import mask_secrets


@record
class ApprovedFile:
    """A file as an approval stores it. The fields are saved by name."""

    digest: str
    size: int
    executable: bool
    # With secrets masked. None for a file that is not text.
    text: str | None
    truncated: bool

    @classmethod
    def from_file(cls, file: SkillFile) -> "ApprovedFile":
        text = mask_secrets(file.text) if file.content is ContentType.TEXT else None
        return cls(file.digest, file.size, file.executable, text, file.truncated)


class PackedApproval(NamedTuple):
    """An approval in its stored form."""

    # The `Approval`, as JSON.
    summary: str
    # Each `ApprovedFile` by path, as compressed JSON.
    files: bytes


def pack_approval(row: Row, skill: Skill, source: str = "") -> PackedApproval:
    """Without a `source`, that of the row's earlier approval is kept."""
    summary: dict[str, object] = {
        "digest": skill.digest,
        "approved_at": timestamp(),
        "capabilities": [(capability.kind, capability.value) for capability in row.capabilities],
        "fingerprints": [finding.fingerprint for finding in row.findings],
        "triggers": [
            (trigger.field, mask_secrets(trigger.value)) for trigger in skill.info().triggers
        ],
    }
    if source:
        summary |= {"source": source, "installed_digest": skill.digest}
    elif (earlier := row.approval) and earlier.source:
        installed = earlier.digest if earlier.is_from_source else ""
        summary |= {"source": earlier.source, "installed_digest": installed}
    if row.ref.kind is UnitKind.PLUGIN:
        summary["skills"] = skill_folders(skill.ref)
    files = {
        path: asdict(ApprovedFile.from_file(file)) for path, file in skill.comparable_files.items()
    }
    return PackedApproval(json.dumps(summary), zlib.compress(json.dumps(files).encode(), level=1))


def timestamp() -> str:
    return datetime.now(UTC).isoformat(timespec="seconds")


def skill_folders(plugin: SkillRef) -> list[str]:
    """The outermost folders among a plugin's members. Its digest covers those that are files."""
    folders = {path for path in plugin.nested_units if not os.path.isfile(plugin.path / path)}
    return sorted(f for f in folders if folders.isdisjoint(map(str, PurePosixPath(f).parents)))


def missing_from_approval(approval: Approval, row: Row) -> dict[str, list[object]]:
    """The row's static capabilities and fingerprints that the approval lacks, by summary key."""
    results = row.static_results
    capabilities = {
        (entry.kind, entry.value) for result in results for entry in result.capabilities
    }
    fingerprints = {finding.fingerprint for result in results for finding in result.findings}
    missing: dict[str, list[object]] = {
        "capabilities": [*sorted(capabilities - approval.capabilities)],
        "fingerprints": [*sorted(fingerprints - approval.fingerprints)],
    }
    return {key: values for key, values in missing.items() if values}


def extend_summary(packed: PackedApproval, additions: Mapping[str, list[object]]) -> PackedApproval:
    summary = json.loads(packed.summary)
    for key, values in additions.items():
        summary[key] += values
    return packed._replace(summary=json.dumps(summary))


def unpack_summary(summary: str) -> Approval:
    data = json.loads(summary)
    return Approval(
        data["digest"],
        data["approved_at"],
        frozenset((kind, value) for kind, value in data["capabilities"]),
        frozenset(data["fingerprints"]),
        frozenset((field, value) for field, value in data["triggers"]),
        frozenset(data["skills"]) if "skills" in data else None,
        source=data.get("source", ""),
        is_from_source=data.get("installed_digest") == data["digest"],
    )


def unpack_files(files: bytes) -> Mapping[str, ApprovedFile]:
    try:
        data = json.loads(zlib.decompress(files))
    except zlib.error as error:
        raise ValueError(error) from error
    return {path: ApprovedFile(**fields) for path, fields in data.items()}
