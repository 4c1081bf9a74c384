"""Loads agents.toml, the table of agents. That file explains its own keys."""

import re
from collections.abc import Iterable, Iterator, Mapping
from functools import cache
from itertools import starmap
from pathlib import Path
from typing import Any, NamedTuple

from skillscan_tui.engine.errors import ScanError
from skillscan_tui.engine.text.toml import parse_toml

_ALTERNATIVES = re.compile(r"\{([^{}]*)\}")
_WILDCARDS = {"**/": "(?:[^/]+/)*", "*": "[^/]*"}


class Agent(NamedTuple):
    """One record of the table, with each {a,b} in its lists expanded."""

    # Its key in the table, which `--agent` takes.
    id: str
    name: str
    places: Mapping[str, tuple[str, ...]]
    moved_by: Mapping[str, tuple[str, ...]]
    names: Mapping[str, tuple[str, ...]]
    plugin: Mapping[str, tuple[str, ...]]
    fields: Mapping[str, tuple[str, ...]]
    # For each dotted key, the values that turn a prompt or a protection off.
    bypass: Mapping[str, tuple[str, ...]]
    install: Mapping[str, tuple[str, ...]]
    also_reads: tuple[str, ...]


@cache
def all_agents() -> tuple[Agent, ...]:
    path = Path(__file__).with_name("agents.toml")
    return tuple(starmap(_to_agent, parse_toml(path, path.read_text("utf-8")).items()))


def find_agent(id: str) -> Agent:
    """Raises ScanError if the table has no such agent."""
    agents = {agent.id: agent for agent in all_agents()}
    if id not in agents:
        raise ScanError(f"there is no agent {id!r}; choose from {', '.join(agents)}")
    return agents[id]


@cache
def plugin_paths(key: str) -> tuple[str, ...]:
    """What any agent lists under this key of its `plugin` table."""
    return tuple(
        dict.fromkeys(path for agent in all_agents() for path in agent.plugin.get(key, ()))
    )


def glob_to_regex(pattern: str) -> str:
    """Translates a path with * and **/ into a regular expression."""
    parts = re.split(r"(\*\*/|\*)", pattern)
    return "".join(_WILDCARDS.get(part) or re.escape(part) for part in parts)


def _to_agent(id: str, record: dict[str, Any]) -> Agent:
    bypass = record.get("fields", {}).pop("bypass", {})
    tables = (
        {key: tuple(_expand(patterns)) for key, patterns in record.get(table, {}).items()}
        for table in ("places", "moved_by", "names", "plugin", "fields", "install")
    )
    places, moved_by, names, plugin, fields, install = tables
    values = {key: tuple(values) for keys, values in bypass.items() for key in _expand([keys])}
    name, others = record["name"], tuple(record.get("also_reads", ()))
    return Agent(id, name, places, moved_by, names, plugin, fields, values, install, others)


def _expand(patterns: Iterable[str]) -> Iterator[str]:
    for pattern in patterns:
        if found := _ALTERNATIVES.search(pattern):
            start, end = pattern[: found.start()], pattern[found.end() :]
            yield from _expand(start + choice + end for choice in found[1].split(","))
        else:
            yield pattern
