"""Reads a unit's name without loading its files."""

import os
from contextlib import suppress

from skillscan_tui.engine.intake.formats import frontmatter
from skillscan_tui.engine.intake.formats.documents import read_document
from skillscan_tui.engine.intake.formats.skill_layout import find_skill_file
from skillscan_tui.engine.intake.formats.values import mapping_at
from skillscan_tui.engine.intake.limits import HEAD_TAIL_BYTES
from skillscan_tui.engine.intake.snapshot.builder import name_from_path
from skillscan_tui.engine.intake.snapshot.collector import open_regular_file
from skillscan_tui.engine.model.skill import SkillRef, UnitKind
from skillscan_tui.engine.text.decoding import decode


def read_name(ref: SkillRef) -> str:
    """The name in a unit's frontmatter or manifest, or else the one that its path gives."""
    name = None
    with suppress(OSError):
        main = os.path.realpath(main_file(ref))
        if ref.kind in (UnitKind.PLUGIN, UnitKind.MARKETPLACE):
            name = mapping_at(read_document(main)).get("name")
        elif not ref.kind.is_config:
            with open_regular_file(main) as file:
                name = frontmatter.parse(decode(file.read(HEAD_TAIL_BYTES)).text).fields.get("name")
    return (name.strip() if isinstance(name, str) else "") or name_from_path(ref)


def main_file(ref: SkillRef) -> str:
    """The path of a skill's SKILL.md or a plugin's manifest, or else of the unit itself."""
    with suppress(OSError):
        if ref.kind is UnitKind.SKILL:
            return str(ref.path / (find_skill_file(os.listdir(ref.path)) or ""))
        if ref.kind is UnitKind.PLUGIN:
            # A scan of one skill should not pay for the table of agents.
            from skillscan_tui.engine.intake.agents.plugins import find_manifests

            manifests = find_manifests(str(ref.path), os.listdir(ref.path))
            return str(ref.path / next(iter(manifests), ""))
    return str(ref.path)
