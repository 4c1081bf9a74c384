"""Chooses which of a source's units are installed, and the folder that each one gets."""

import os
from collections.abc import Collection, Iterator, Mapping, Sequence
from contextlib import suppress
from pathlib import Path, PurePosixPath
from typing import NamedTuple

from skillscan_tui.engine.errors import ScanError
from skillscan_tui.engine.guard.folder_names import folder_name
from skillscan_tui.engine.intake.agents.table import Agent, all_agents
from skillscan_tui.engine.intake.discovery.install_places import user_path
from skillscan_tui.engine.intake.formats.skill_layout import is_skill_file
from skillscan_tui.engine.model.row import Row
from skillscan_tui.engine.model.skill import UnitKind

# The record for the folder that several agents read.
SHARED_AGENT = "shared"


class Destination(NamedTuple):
    """Where one unit goes."""

    row: Row
    # In a real folder. The path itself may be a link for now.
    path: Path
    # Different units of the same name. They are not installed.
    namesakes: tuple[Row, ...] = ()


def agents_in_use() -> list[Agent]:
    """The agents that can load skills, and have a folder in the user's home."""

    def has_folder(agent: Agent) -> bool:
        places = [place for place in agent.places.get("skills", ()) if place.startswith("~/")]
        return any(os.path.isdir(user_path(agent, place).parent) for place in places[:1])

    return [agent for agent in all_agents() if agent.id != SHARED_AGENT and has_folder(agent)]


def agents_that_have(rows: Sequence[Row], in_project: bool, names: Collection[str]) -> list[Agent]:
    """The agents for which something is installed where these units would go."""
    found = []
    for agent in all_agents():
        with suppress(ScanError):
            paths = (each.path for each in find_destinations(rows, agent, in_project, names))
            if any(os.path.lexists(p) and not p.is_symlink() for p in paths):
                found.append(agent)
    return found


def find_destinations(
    rows: Sequence[Row], agent: Agent, in_project: bool, names: Collection[str] = ()
) -> list[Destination]:
    """A plugin goes whole if the agent can load it that way. Otherwise only its skills go.

    With `names`, only the skills and plugins with such a name, folder or path are taken.
    """
    skills, plugins = (_folder(agent, key, in_project) for key in ("skills", "plugins"))
    if skills is None:
        where = "in a project" if in_project else "for the user"
        raise ScanError(f"{agent.name} has no folder for skills {where}")
    by_id, wanted = {row.id: row for row in rows}, {name.lower() for name in names}
    named = [row for row in rows if not wanted or not wanted.isdisjoint(_names_of(row))]
    whole = {row.id for row in named if plugins and _is_plugin_for(agent, row)}
    chosen: dict[Path, list[Row]] = {}
    for row in sorted(named, key=_preference):
        above = list(ancestors(row, by_id))
        is_part = any(each.id in whole or each.ref.kind is UnitKind.SKILL for each in above)
        if not is_part and (row.id in whole or _is_skill(row)):
            folder = plugins if plugins and row.id in whole else skills
            chosen.setdefault(folder / folder_name(row.name), []).append(row)
    if unknown := wanted - {name for row in named for name in _names_of(row)}:
        known = ", ".join(sorted({row.name for row in rows if _is_skill(row)})) or "none"
        raise ScanError(f"it has no skill named {min(unknown)}; it has {known}")
    if not chosen:
        raise ScanError(f"it has no skill, nor a plugin that {agent.name} can load from a folder")
    return [
        Destination(row, path, tuple(other for other in others if other.info != row.info))
        for path, (row, *others) in sorted(chosen.items())
    ]


def ancestors(row: Row, rows: Mapping[str, Row]) -> Iterator[Row]:
    for parent in filter(None, map(rows.get, row.ref.parents)):
        yield parent
        yield from ancestors(parent, rows)


def _folder(agent: Agent, key: str, in_project: bool) -> Path | None:
    """The real path of the folder that an agent's skills or plugins are installed in."""
    places = agent.install.get(key) or (agent.places.get(key, ()) if key == "skills" else ())
    start = "." if in_project else "~/"
    if (place := next((p for p in places if p.startswith(start)), None)) is None:
        return None
    if not in_project:
        return Path(os.path.realpath(user_path(agent, place)))
    # A project may come from anyone, and so may its links.
    folder = Path(os.path.realpath(place))
    if not folder.is_relative_to(os.path.realpath(os.curdir)):
        raise ScanError(f"{place} is a link that leads out of the project, to {folder}")
    return folder


def _names_of(row: Row) -> set[str]:
    return {row.name.lower(), row.ref.path.name.lower(), row.ref.relative.lower()}


def _is_skill(row: Row) -> bool:
    is_lone_page = row.ref.kind is UnitKind.FILE and is_skill_file(row.ref.path.name)
    return row.ref.kind is UnitKind.SKILL or is_lone_page


def _is_plugin_for(agent: Agent, row: Row) -> bool:
    paths = {file.path for file in row.info.components} if row.info else set()
    manifests = agent.plugin.get("manifests", ())
    return row.ref.kind is UnitKind.PLUGIN and not paths.isdisjoint(manifests)


def _preference(row: Row) -> tuple[bool, int]:
    """A repository may keep a copy of a skill for each agent. The plainest path is taken."""
    parts = PurePosixPath(row.ref.relative).parts
    return any(part.startswith(".") for part in parts), len(parts)
