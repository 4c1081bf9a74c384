"""Filters the discovered units: drops excluded ones, and archives that hold no skill."""

import os
from collections.abc import Sequence

from skillscan_tui.engine.intake.exclusions import exclude_matcher
from skillscan_tui.engine.intake.formats.archive_types import is_packaged_skill
from skillscan_tui.engine.model.ledger import LedgerEntry, Status
from skillscan_tui.engine.model.skill import SkillRef, UnitKind

_UNSEARCHABLE_REASON = "an archive that could not be searched for skills"


def select_units(
    refs: list[SkillRef], exclude: Sequence[str]
) -> tuple[list[SkillRef], list[LedgerEntry]]:
    """Returns the units to scan, and ledger entries for those excluded or not searchable."""
    is_excluded = exclude_matcher(exclude)
    selected: list[SkillRef] = []
    left_out: list[LedgerEntry] = []
    for ref in refs:
        should_scan = _should_scan(ref)
        if should_scan is False:
            continue
        # A placeholder for something that was not fetched has no file, and may stand for a folder.
        is_file = ref.kind is UnitKind.FILE and os.path.lexists(ref.path)
        if ref.relative != "." and is_excluded(ref.relative if is_file else f"{ref.relative}/"):
            left_out.append(LedgerEntry(Status.SKIPPED, "left out by --exclude", ref.source))
        elif should_scan:
            selected.append(ref)
        else:
            left_out.append(LedgerEntry(Status.NOT_APPLICABLE, _UNSEARCHABLE_REASON, ref.source))
    return selected, left_out


def _should_scan(ref: SkillRef) -> bool | None:
    """False for an archive with no skill, None for one that cannot be searched, or else True."""
    if not is_packaged_skill(ref) or any(entry.status.is_gap for entry in ref.ledger):
        return True
    # Few scans meet an archive, and the rest should not pay for these imports.
    from skillscan_tui.engine.intake.discovery.packaged_skills import contains_skill

    return contains_skill(ref.path)
