"""What is kept of an approved snapshot."""

import json
import zlib
from collections.abc import Mapping
from dataclasses import asdict, dataclass
from datetime import UTC, datetime
from typing import NamedTuple

from skillscan_tui.engine.model.decision import Approval
from skillscan_tui.engine.model.row import Row
from skillscan_tui.engine.model.skill import ContentType, Skill, SkillFile
from skillscan_tui.engine.text.hashing import short_hash
from skillscan_tui.engine.text.masking import mask_secrets


@dataclass(frozen=True, slots=True)
class KeptFile:
    digest: str
    size: int
    executable: bool
    # Masked. None for a file that is not text.
    text: str | None
    truncated: bool

    @classmethod
    def of(cls, file: SkillFile) -> "KeptFile":
        text = mask_secrets(file.text) if file.content is ContentType.TEXT else None
        return cls(file.digest, file.size, file.executable, text, file.truncated)


class Packed(NamedTuple):
    """An approval in its stored form."""

    summary: str
    files: bytes


def comparable(skill: Skill) -> Mapping[str, SkillFile]:
    """Its files, and a line for each thing that was not read, such as a link out of it."""
    unread = {
        entry.file: SkillFile(entry.file, short_hash(entry.reason), 0, text=f"({entry.reason})")
        for entry in skill.ledger
        if entry.file
    }
    return {**unread, **skill.by_path}


def pack(row: Row, skill: Skill) -> Packed:
    summary = {
        "digest": skill.digest,
        "approved_at": datetime.now(UTC).isoformat(timespec="seconds"),
        "capabilities": [(capability.kind, capability.value) for capability in row.capabilities],
        "fingerprints": [finding.fingerprint for finding in row.findings],
        "triggers": [
            (trigger.field, mask_secrets(trigger.value)) for trigger in skill.info().triggers
        ],
    }
    files = {path: asdict(KeptFile.of(file)) for path, file in comparable(skill).items()}
    return Packed(json.dumps(summary), zlib.compress(json.dumps(files).encode(), level=1))


def unrecorded(approval: Approval, row: Row) -> dict[str, list[object]]:
    """What today's analyzers see in the approved files and the approval lacks, by summary key."""
    results = row.static_results
    card = {(entry.kind, entry.value) for result in results for entry in result.capabilities}
    found = {finding.fingerprint for result in results for finding in result.findings}
    missing: dict[str, list[object]] = {
        "capabilities": [*sorted(card - approval.capabilities)],
        "fingerprints": [*sorted(found - approval.fingerprints)],
    }
    return {key: values for key, values in missing.items() if values}


def extended(packed: Packed, additions: Mapping[str, list[object]]) -> Packed:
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
    )


def unpack_files(files: bytes) -> Mapping[str, KeptFile]:
    try:
        data = json.loads(zlib.decompress(files))
    except zlib.error as error:
        raise ValueError(error) from error
    return {path: KeptFile(**fields) for path, fields in data.items()}
