"""Lists the units that are installed for the user's agents, and marks the user's own settings."""

import os
import re
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from functools import lru_cache
from pathlib import Path

from skillscan_tui.engine.intake.agents.fields import find_settings
from skillscan_tui.engine.intake.agents.places import FILE_KINDS, is_local
from skillscan_tui.engine.intake.agents.table import glob_to_regex
from skillscan_tui.engine.intake.discovery.install_places import (
    InstallPlace,
    display_path,
    find_install_places,
)
from skillscan_tui.engine.intake.discovery.install_records import InstallRecords
from skillscan_tui.engine.intake.discovery.plugins_in_place import find_plugins_in_place
from skillscan_tui.engine.intake.discovery.unit_search import UnitSearch
from skillscan_tui.engine.intake.formats.documents import read_document
from skillscan_tui.engine.intake.formats.values import as_strings, mapping_at
from skillscan_tui.engine.intake.paths import is_within
from skillscan_tui.engine.model.skill import SkillRef, UnitKind


def installed_roots() -> list[Path]:
    """The files and folders that hold what is installed."""
    return list(dict.fromkeys(p.path for p in _find_all_places() if p.key != "records"))


def discover_installed(recursive: bool) -> Iterator[tuple[Path, list[SkillRef]]]:
    """Yields each place that agents load from, with its units."""
    places = _find_all_places()
    records = InstallRecords(places)
    plugin_folders = {os.path.realpath(p.path) for p in places if p.key == "plugin_folders"}
    searched = (place for place in places if place.key not in ("plugin_folders", "records"))
    found = [(place, _find_units(place, recursive, plugin_folders)) for place in searched]
    # A skill stays its plugin's member, even where a link from elsewhere leads to it.
    parents: defaultdict[str, dict[str, None]] = defaultdict(dict)
    for ref in (ref for _, refs in found for ref in refs if ref.kind is UnitKind.SKILL):
        parents[ref.id] |= dict.fromkeys(ref.parents)

    def label(ref: SkillRef, agent: str) -> SkillRef:
        parent, *others = parents.get(ref.id) or (ref.parent, *ref.other_parents)
        # Relative paths from different places could clash, so full paths are used.
        relative = Path(ref.source).as_posix()
        return replace(ref, group=agent, relative=relative, parent=parent, other_parents=(*others,))

    for place, refs in found:
        yield place.path, records.annotate([label(ref, place.agent) for ref in refs])


def mark_installed(refs: list[SkillRef]) -> list[SkillRef]:
    """Adds what is known about those of a local target's units that the user has installed."""
    places = find_install_places(in_projects=False)
    # By their real paths, and by their own in case they are links.
    personal = {
        written: Path(os.path.realpath(place.path))
        for place in filter(_is_personal, places)
        for written in (
            os.path.realpath(place.path),
            str(place.path.parent.resolve() / place.path.name),
        )
    }

    def mark(ref: SkillRef) -> SkillRef:
        if real := personal.get(ref.id):
            return _as_personal(replace(ref, id=str(real), path=real))
        # A download is in no repository, and a clone has no untracked file.
        is_own = is_local(ref.path.as_posix()) and not ref.plugin_folder and _is_untracked(ref.path)
        return replace(ref, personal=True) if is_own else ref

    return InstallRecords(places).annotate(list(map(mark, refs)))


def _find_all_places() -> list[InstallPlace]:
    """The places in the table, and those that settings and install records add."""
    places = find_install_places()
    added = [*_folders_named_in_settings(places), *find_plugins_in_place(places)]
    known = [os.path.realpath(place.path) for place in places if place.key in ("skills", "plugins")]
    for place in added:
        real = os.path.realpath(place.path)
        # A folder above the home folder may span the whole disk.
        is_too_wide = is_within(os.path.realpath(Path.home()), real)
        is_there = place.key == "marketplace" or os.path.isdir(real)
        if is_there and not is_too_wide and not any(is_within(real, k) for k in known):
            places.append(place)
    # An agent's units stay together, in the order of the table.
    order = list(dict.fromkeys(place.agent for place in places))
    return sorted(places, key=lambda place: order.index(place.agent))


def _find_units(place: InstallPlace, recursive: bool, plugin_folders: set[str]) -> list[SkillRef]:
    if place.key == "marketplace":
        real = os.path.realpath(place.path)
        return [SkillRef(real, Path(real), UnitKind.MARKETPLACE, display_path(place.path))]
    kind = FILE_KINDS.get(place.key)
    scope = Path(os.path.realpath(place.project or Path.home()))
    if kind is None or place.pattern:
        if not os.path.isdir(place.path) and os.path.exists(place.path):
            return []
        pattern = re.compile(glob_to_regex(place.pattern), re.I)
        search = UnitSearch(
            place.path,
            display_path(place.path),
            recursive,
            lambda path: kind if pattern.fullmatch(path) else None,
            plugin_folders,
        )
        return [
            replace(ref, scope=scope)
            if ref.scope and ref.kind is kind and not ref.plugin_folder
            else ref
            for ref in search.run()
        ]
    real = os.path.realpath(place.path)
    if os.path.isdir(real):
        return []
    # A project may come from anyone, so its links must not expose the user's files.
    is_safe = (
        not place.project
        or real.endswith(".md")
        or (is_within(real, str(scope)) and Path(real).suffix == place.path.suffix)
    )
    path = real if is_safe else os.path.join(os.path.realpath(place.path.parent), place.path.name)
    ref = SkillRef(path, Path(path), kind, display_path(place.path), scope=scope)
    return [_as_personal(ref) if _is_personal(place) else ref]


def _is_personal(place: InstallPlace) -> bool:
    """Whether a file holds the user's own settings, not those that came with a project."""
    if place.key not in FILE_KINDS or not FILE_KINDS[place.key].is_config:
        return False
    if place.project is None or place.key != "local":
        return place.project is None
    return _is_untracked(place.path) is not False


def _is_untracked(path: Path) -> bool | None:
    # Few scans meet such a file, and the rest should not pay for this import.
    from skillscan_tui.engine.intake.git.changed_since import is_untracked

    return is_untracked(path)


def _as_personal(ref: SkillRef) -> SkillRef:
    # The user's own hooks and servers may be anywhere on the disk.
    return replace(ref, personal=True, scope=Path(ref.path.anchor))


def _folders_named_in_settings(places: Iterable[InstallPlace]) -> Iterator[InstallPlace]:
    for place in places:
        if FILE_KINDS.get(place.key) is UnitKind.SETTINGS and os.path.isfile(place.path):
            base = place.project or place.path.parent
            for folder in _read_skill_folders(place.path, os.stat(place.path).st_mtime_ns):
                path = Path(os.path.normpath(base / os.path.expanduser(folder)))
                if place.project is None or path.is_relative_to(place.project):
                    yield InstallPlace(place.agent, "skills", path, project=place.project)


# Watch mode asks often. `modified_ns` serves only as the cache key.
@lru_cache(maxsize=256)
def _read_skill_folders(path: Path, modified_ns: int) -> Sequence[str]:
    settings = find_settings(read_document(os.path.realpath(path)), ["skill_folders"])
    # VS Code gives them as a table from each folder to whether it is used.
    return [
        folder
        for setting in settings
        for folder in (
            *as_strings(setting.value),
            *(k for k, on in mapping_at(setting.value).items() if on),
        )
        if isinstance(folder, str) and folder.isprintable()
    ]
