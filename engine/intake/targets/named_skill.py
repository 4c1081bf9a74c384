"""Picks the skill that a target names with "@skill"."""

from dataclasses import replace

from skillscan_tui.engine.errors import ScanError
from skillscan_tui.engine.intake.discovery.unit_names import read_name
from skillscan_tui.engine.model.skill import SkillRef, UnitKind
from skillscan_tui.engine.text.masking import mask_secrets

_MAX_LISTED_NAMES = 100


def select_skill(units: list[SkillRef], name: str, recursive: bool) -> list[SkillRef]:
    """Returns the skills with this name, in any case. With `recursive`, those inside them too.

    If several have the name, all are returned: which one is installed depends on the installer.
    Raises ScanError, with the names that there are, if none has it.
    """
    names = {ref.path: read_name(ref) for ref in units if ref.kind is UnitKind.SKILL}
    folders = [path for path, found in names.items() if found.lower() == name.lower()]
    if not folders:
        known = sorted(set(map(mask_secrets, names.values())))
        listed = ", ".join(known[:_MAX_LISTED_NAMES]) or "no skills"
        more = len(known) - _MAX_LISTED_NAMES
        listed += f" and {more:,} more" if more > 0 else ""
        raise ScanError(f"no skill is named {name}; it has {listed}")
    chosen = {
        ref.id: ref
        for ref in units
        if ref.path in folders or (recursive and any(map(ref.path.is_relative_to, folders)))
    }
    return [ref if ref.parent in chosen else replace(ref, parent="") for ref in chosen.values()]
