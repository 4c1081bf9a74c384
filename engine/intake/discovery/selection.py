"""Which of the units that discovery lists are scanned, and what is said of the others."""

import os
from collections.abc import Sequence

from skillscan_tui.engine.intake.exclusions import exclude_matcher
from skillscan_tui.engine.intake.formats.archive_types import is_packaged
from skillscan_tui.engine.model.ledger import LedgerEntry, Status
from skillscan_tui.engine.model.skill import SkillRef, UnitKind

_UNLISTED = "an archive that could not be searched for skills"


def select(
    refs: list[SkillRef], exclude: Sequence[str]
) -> tuple[list[SkillRef], list[LedgerEntry]]:
    excluded = exclude_matcher(exclude)
    kept: list[SkillRef] = []
    left_out: list[LedgerEntry] = []
    for ref in refs:
        is_skill = _is_skill(ref)
        if is_skill is False:
            continue
        # What could not be fetched may be a folder.
        is_file = ref.kind is UnitKind.FILE and os.path.lexists(ref.path)
        if ref.relative != "." and excluded(ref.relative + "/" * (not is_file)):
            left_out.append(LedgerEntry(Status.SKIPPED, "left out by --exclude", ref.source))
        elif is_skill:
            kept.append(ref)
        else:
            left_out.append(LedgerEntry(Status.NOT_APPLICABLE, _UNLISTED, ref.source))
    return kept, left_out


def _is_skill(ref: SkillRef) -> bool | None:
    if not is_packaged(ref) or any(entry.status.is_gap for entry in ref.ledger):
        return True
    # Few scans meet an archive, and the rest should not pay for these imports.
    from skillscan_tui.engine.intake.discovery.packaged_skills import holds_skill

    return holds_skill(ref.path)
