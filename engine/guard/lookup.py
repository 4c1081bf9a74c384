"""Finds the units that a user means by a path or a name, and the links that lead to them."""

import os
from collections.abc import Iterator, Sequence
from pathlib import Path

from skillscan_tui.engine.errors import NoSkillsError, ScanError
from skillscan_tui.engine.intake.agents.places import FILE_KINDS
from skillscan_tui.engine.intake.discovery.install_places import display_path
from skillscan_tui.engine.intake.discovery.installed import discover_installed, installed_roots
from skillscan_tui.engine.intake.discovery.search import discover, search_root
from skillscan_tui.engine.intake.discovery.unit_names import read_name
from skillscan_tui.engine.intake.paths import is_within
from skillscan_tui.engine.model.skill import SkillRef, UnitKind
from skillscan_tui.engine.storage.moving import is_identical
from skillscan_tui.engine.triage.skill_location import id_of_all_releases

_MAX_LISTED = 10


def installed_units() -> list[SkillRef]:
    """Each installed unit once, as a scan with no target lists it."""
    found: dict[str, SkillRef] = {}
    for _, refs in discover_installed(recursive=False):
        for ref in refs:
            found.setdefault(ref.id, ref)
    return list(found.values())


def is_path(path_or_name: str) -> bool:
    """A bare word is a name, so that a folder in the working folder cannot stand in for a unit."""
    return os.path.basename(path_or_name) != path_or_name or path_or_name.startswith(".")


def find_units(path_or_name: str, installed: Sequence[SkillRef]) -> list[SkillRef]:
    """The unit at a path, or every copy and release of the installed unit with a name.

    Raises NoSkillsError if there is none, and ScanError if different units share the name.
    """
    if is_path(path_or_name):
        return [_unit_at(Path(path_or_name), installed)]
    name = path_or_name.lower()
    named = [
        ref
        for ref in installed
        if name in (Path(ref.source).name.lower(), ref.path.name.lower(), read_name(ref).lower())
    ]
    # A plugin is often named like its skill and like its marketplace.
    named = [ref for ref in named if ref.kind is not UnitKind.MARKETPLACE] or named
    ids = {ref.id for ref in named}
    outermost = [
        ref for ref in named if ids.isdisjoint((*ref.parents, *map(str, ref.path.parents)))
    ]
    if not outermost:
        hint = f"; for the path, write ./{path_or_name}" if os.path.lexists(path_or_name) else ""
        raise NoSkillsError(f"nothing that is installed is named {path_or_name}{hint}")
    if not all(_is_same_unit(ref, outermost[0]) for ref in outermost[1:]):
        paths = ", ".join(ref.source for ref in outermost[:_MAX_LISTED])
        raise ScanError(f"different units are named {path_or_name}; give one's path: {paths}")
    return outermost


def find_links(unit: Path) -> list[Path]:
    """The links by which agents reach a unit or something in it. `unit` is a real path."""
    return [link for link in _installed_links() if _leads_into(link, unit)]


def _leads_into(link: Path, unit: Path) -> bool:
    return not link.is_relative_to(unit) and is_within(os.path.realpath(link), str(unit))


def _installed_links() -> Iterator[Path]:
    """Each link in the agents' places. What is inside a skill is part of that skill."""
    seen: set[Path] = set()
    pending = installed_roots()
    while pending:
        path = pending.pop()
        path = Path(os.path.realpath(path.parent), path.name)
        if path in seen or path.name in (".git", "node_modules"):
            continue
        seen.add(path)
        if path.is_symlink():
            yield path
        # A link to a folder above the home folder may span the whole disk.
        is_too_wide = Path(os.path.realpath(Path.home())).is_relative_to(os.path.realpath(path))
        if os.path.isdir(path) and not (is_too_wide or os.path.lexists(path / "SKILL.md")):
            pending += sorted(path.glob("*"))


def _unit_at(path: Path, installed: Sequence[SkillRef]) -> SkillRef:
    root = search_root(path)
    real = os.path.realpath(root)
    if found := next((ref for ref in installed if ref.id == real), None):
        return found
    if not os.path.exists(path):
        raise NoSkillsError(f"{path}: no such file or folder")
    holders = [ref for ref in installed if not ref.kind.is_file and is_within(real, ref.id)]
    if holders:
        unit = max(holders, key=lambda ref: len(ref.id))
        raise ScanError(f"{path} is only a part of a unit; give its path: {unit.source}")
    refs = discover(root, display_path(root))
    kinds = {UnitKind.SKILL, UnitKind.PLUGIN, *FILE_KINDS.values()}
    if found := next((ref for ref in refs if ref.id == real and ref.kind in kinds), None):
        return found
    advice = "; name one of the units in it" if os.path.isdir(real) and refs else ""
    raise ScanError(f"{path} is not a skill, a plugin or a file that an agent loads{advice}")


def _is_same_unit(one: SkillRef, other: SkillRef) -> bool:
    """Whether they are copies of one unit, or releases of one plugin."""
    return id_of_all_releases(one) == id_of_all_releases(other) or is_identical(
        one.path, other.path
    )
