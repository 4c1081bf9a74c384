"""Finds the units to scan under a local path."""

import os
from pathlib import Path

from skillscan_tui.engine.skill import SkillRef, UnitKind


def discover(root: Path, source: str, recursive: bool = False) -> list[SkillRef]:
    if root.is_file():
        return [SkillRef(str(root.resolve()), root.resolve(), UnitKind.FILE, source)]
    refs = []
    for folder, folders, names in os.walk(root):
        folders.sort()
        if any(name.lower() == "skill.md" for name in names):
            real, relative = Path(folder).resolve(), Path(folder).relative_to(root)
            shown = str(source / relative)
            refs.append(SkillRef(str(real), real, UnitKind.SKILL, shown, relative.as_posix()))
            if not recursive:
                folders.clear()
    return refs
