"""Finds the installed units that an agent would use, given a skill's name or its folder."""

import os
import re
from collections.abc import Iterable, Iterator
from functools import cached_property
from pathlib import Path

from skillscan_tui.engine.intake.agents.plugins import find_manifests
from skillscan_tui.engine.intake.agents.table import Agent, find_agent
from skillscan_tui.engine.intake.discovery.install_places import possible_places
from skillscan_tui.engine.intake.discovery.installed import discover_installed
from skillscan_tui.engine.intake.discovery.unit_names import main_file, read_name
from skillscan_tui.engine.intake.formats.syntax import SCRIPT_SYNTAXES
from skillscan_tui.engine.model.row import Row
from skillscan_tui.engine.model.skill import InstallState, SkillRef, UnitKind

_CALLABLE_KINDS = (UnitKind.SKILL, UnitKind.COMMAND, UnitKind.PLUGIN)
_PLACE_KEYS = ("skills", "plugins", "command")


class CallResolver:
    """Where it cannot tell which of several units an agent would take, it returns them all."""

    def __init__(self, agent: Agent) -> None:
        self._agents = [agent, *map(find_agent, agent.also_reads)]
        # Some agents also load the skills that are nested in a skill.
        self._places = list(discover_installed(recursive=True))
        self._units = {ref.id: ref for _, refs in reversed(self._places) for ref in refs}

    def by_folder(self, folder: str) -> list[SkillRef]:
        """The skill or plugin in this folder, if it is installed for any agent."""
        ref = self._units.get(os.path.realpath(folder))
        return [self._outermost(ref)] if ref and not ref.kind.is_file else []

    def by_name(self, called: str) -> list[SkillRef]:
        """`called` may start with a plugin's name or a project's folder, as in "kit:deploy"."""
        called = called.strip().lstrip("/")
        prefix, _, name = called.rpartition(":")
        found = [
            *self._named(called),
            *(ref for ref in self._named(name) if prefix and self._is_under(ref, prefix)),
            # A skill that is also a plugin is scanned whole, with its commands.
            *(ref for ref in self._named(prefix) if _has_manifest(ref)),
        ]
        found = [ref for ref in found if ref.kind is not UnitKind.PLUGIN]
        found = [ref for ref in found if ref.state is not InstallState.STALE] or found
        # A plugin's skill answers to its bare name only if no other skill has that.
        found = [ref for ref in found if prefix or not ref.parent] or found
        return list({(unit := self._outermost(ref)).id: unit for ref in found}.values())

    def plugin_parts(self, refs: Iterable[SkillRef]) -> list[SkillRef]:
        """The plugins that these units are or are in, and their members that are files."""
        ids = {id for ref in refs for id in (ref.id, *ref.parents)}
        units = (ref for ref in self._units.values() if ref.kind is not UnitKind.MARKETPLACE)
        return [
            ref
            for ref in units
            if (ref.kind is UnitKind.PLUGIN and ref.id in ids) or str(ref.plugin_folder) in ids
        ]

    def watched_paths(self) -> Iterator[str]:
        """The files and folders whose change can give a name another meaning."""
        for place in set(possible_places(self._agents, _PLACE_KEYS)):
            yield from map(str, (place, *place.glob("*")))
        for folder in possible_places(self._agents, ["records"]):
            yield str(folder / "plugins" / "installed_plugins.json")
        for place, ref in self._callable:
            root = Path(os.path.realpath(place))
            above = (folder for folder in ref.path.parents if root in folder.parents)
            yield from map(str, (ref.path, main_file(ref), *above))

    @cached_property
    def _callable(self) -> list[tuple[Path, SkillRef]]:
        """Each unit that this agent loads, with the place that it is found in."""
        groups = {agent.name for agent in self._agents}
        found = ((place, ref) for place, refs in self._places for ref in refs)
        return [(p, ref) for p, ref in found if ref.group in groups and ref.kind in _CALLABLE_KINDS]

    @cached_property
    def _names(self) -> dict[str, set[str]]:
        """What each unit answers to: its own name, its folder's or file's, and its links'."""
        names: dict[str, set[str]] = {}
        for _, ref in self._callable:
            paths = (ref.path, Path(ref.source))
            written = (read_name(ref), *(p.stem if ref.kind.is_file else p.name for p in paths))
            names.setdefault(ref.id, set()).update(map(_normalize, written))
        for place in {place for place, _ in self._callable}:
            for link in filter(Path.is_symlink, place.glob("*")):
                name = _normalize(link.name.removesuffix(".md"))
                names.get(os.path.realpath(link), set()).add(name)
        return names

    def _named(self, name: str) -> list[SkillRef]:
        name = _normalize(name)
        return [ref for _, ref in self._callable if name and name in self._names[ref.id]]

    def _is_under(self, ref: SkillRef, prefix: str) -> bool:
        parts = {*Path(ref.source).parts[:-1], *ref.path.parts[:-1]}
        known = {*map(_normalize, parts), *(n for p in ref.parents for n in self._names.get(p, ()))}
        return known.issuperset(map(_normalize, re.split(r"[:/\\]", prefix)))

    def _outermost(self, ref: SkillRef) -> SkillRef:
        """A nested skill is scanned as a part of the skill around it."""
        around = (self._units.get(str(folder)) for folder in reversed(ref.path.parents))
        return next((each for each in around if each and each.kind is UnitKind.SKILL), ref)


def is_shared_with_skills(part: Row) -> bool:
    """Whether a plugin's skills may run this part of it: its own files, or a member's scripts."""
    types = {file.type for file in part.info.components} if part.info else set()
    return part.ref.kind is UnitKind.PLUGIN or not types.isdisjoint(SCRIPT_SYNTAXES)


def paths_of_unit(row: Row) -> Iterator[str]:
    """The files and folders whose change can change the unit's snapshot."""
    names = [file.path for file in row.info.components] if row.info else []
    for path in (
        row.ref.folder / name for name in (*names, *(e.file for e in row.ledger if e.file))
    ):
        yield from map(str, (path, path.parent))
    yield str(row.ref.path)
    if not row.ref.kind.is_file:
        for folder, folders, _ in os.walk(row.ref.path):
            folders[:] = ["hooks"] if os.path.basename(folder) == ".git" else folders
            yield folder


def _has_manifest(ref: SkillRef) -> bool:
    return ref.kind is UnitKind.SKILL and bool(find_manifests(ref.id, os.listdir(ref.path)))


def _normalize(name: str) -> str:
    """Agents differ in case, and in the characters that they replace in a name."""
    return re.sub(r"""[\s:\\/<>*?"|]""", "-", name.lower())
