"""Finds the files and folders on this machine that each agent loads things from."""

import glob
import os
import posixpath
import re
import sys
from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from functools import cache
from itertools import product
from pathlib import Path
from typing import NamedTuple

from skillscan_tui.engine.intake.agents.table import Agent, all_agents
from skillscan_tui.engine.intake.paths import real_path

_MAX_PACKAGE_DEPTH = 4


class InstallPlace(NamedTuple):
    """A file or folder that exists at one of an agent's places."""

    agent: str
    # Its key in the agent's `places`, such as "skills" or "settings".
    key: str
    path: Path
    # For a folder of files that are units: the pattern that they match. Otherwise empty.
    pattern: str = ""
    # The project that it belongs to. None for the user's and the system's places.
    project: Path | None = None


def display_path(path: Path) -> str:
    """The path, with the home folder written as "~"."""
    home = Path.home()
    return str("~" / path.relative_to(home) if path.is_relative_to(home) else path)


def find_install_places(in_projects: bool = True) -> list[InstallPlace]:
    """The places that exist for this user and, if `in_projects`, around the working folder."""
    projects = {folder: _list_names(folder) for folder in (_find_projects() if in_projects else ())}
    found: dict[tuple[Path, str], InstallPlace] = {}
    for agent in all_agents():
        for key, places in agent.places.items():
            for place in places:
                for base, rest, project in _locate(agent, place, projects):
                    fixed, wildcard, tail = rest.partition("/**/")
                    pattern = f"**/{tail}" if wildcard else ""
                    for path in _existing_paths(base, fixed):
                        found.setdefault(
                            (path, pattern or key),
                            InstallPlace(agent.name, key, path, pattern, project),
                        )
    return list(found.values())


def possible_places(agents: Iterable[Agent], keys: Iterable[str]) -> Iterator[Path]:
    """Where these agents' places of some kinds would be, up to any wildcard, existing or not."""
    names = {name.lower() for name in _first_segments()}
    projects = dict.fromkeys(_find_projects(), names)
    for agent, key in product(agents, keys):
        for place in agent.places.get(key, ()):
            for base, rest, _ in _locate(agent, place, projects):
                yield base / re.sub(r"/?[^/]*\*.*", "", rest)


def user_path(agent: Agent, place: str) -> Path:
    """Where an agent now looks for a place that starts with "~/", given its variables."""
    unused = agent.install.get("unused_variables", ())
    moved_by = {name: starts for name, starts in agent.moved_by.items() if name not in unused}
    at_home, *moved = (
        base / rest for base, rest, _ in _locate(agent._replace(moved_by=moved_by), place, {})
    )
    return moved[-1] if moved else at_home


def _locate(
    agent: Agent, place: str, projects: dict[Path, set[str]]
) -> Iterator[tuple[Path, str, Path | None]]:
    """Yields (base folder, rest of the path, project) for each location of a place."""
    home = Path.home()
    first, _, rest = place.partition("/")
    if first == "~":
        yield home, rest, None
    elif first == "APP":
        yield _application_data_folder(), rest, None
    elif first in ("", "C:"):
        if bool(first) == (os.name == "nt"):
            yield Path(f"{first}/"), rest, None
    else:
        for project, names in projects.items():
            # A place that leaves an agent's folder is meant for a project, not for the home folder.
            if first.lower() in names and not (project == home and ".." in place):
                path = posixpath.normpath(place)
                yield project, path, None if project == home else project
    for variable, starts in {"XDG_CONFIG_HOME": ("~/.config",), **agent.moved_by}.items():
        if start := next((s for s in starts if f"{place}/".startswith(f"{s}/")), None):
            # Some variables hold a list of folders.
            values = os.environ.get(variable, "").replace(",", os.pathsep).split(os.pathsep)
            for value in filter(None, values):
                yield Path(os.path.expanduser(value)).absolute(), place[len(start) + 1 :], None


def _existing_paths(base: Path, pattern: str) -> list[Path]:
    names = sorted(glob.glob(pattern, root_dir=base)) if "*" in pattern else [pattern]
    return [base / name for name in names if real_path(os.path.join(base, name).rstrip("/"))]


def _application_data_folder() -> Path:
    if sys.platform == "win32":
        return Path(os.environ.get("APPDATA") or Path.home() / "AppData/Roaming")
    if sys.platform == "darwin":
        return Path.home() / "Library/Application Support"
    return Path(os.environ.get("XDG_CONFIG_HOME") or Path.home() / ".config")


def _find_projects() -> Sequence[Path]:
    """The working folder, those above it and, in a project, the packages below it."""
    cwd = Path.cwd()
    projects = [cwd, *cwd.parents]
    repository = next((folder for folder in projects if os.path.exists(folder / ".git")), None)
    is_marked = any(os.path.lexists(cwd / name) for name in _first_segments() if name)
    is_project = is_marked or repository not in (None, Path.home())
    if not is_project or Path.home().is_relative_to(cwd):
        return projects
    for folder, folders, files in os.walk(cwd):
        if not _first_segments().isdisjoint([*folders, *files]):
            projects.append(Path(folder))
        too_deep = len(Path(folder).parts) - len(cwd.parts) >= _MAX_PACKAGE_DEPTH
        folders[:] = sorted(
            n for n in folders if not (too_deep or n[0] == "." or n == "node_modules")
        )
    return projects


@cache
def _first_segments() -> frozenset[str]:
    places = (place for agent in all_agents() for group in agent.places.values() for place in group)
    return frozenset(place.partition("/")[0] for place in places)


def _list_names(folder: Path) -> set[str]:
    """A folder's entries in lower case. If it cannot be listed, any name may be there."""
    with suppress(OSError):
        return {name.lower() for name in os.listdir(folder)}
    return {name.lower() for name in _first_segments()}
