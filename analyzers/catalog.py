"""The rule records. Analyzers, tests, `rules ID` and the rule reference all read them here."""

import tomllib
from collections.abc import Mapping
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import Any

from skillscan_tui.engine.finding import Rule, Severity

_FOLDER = Path(__file__).with_name("rules")

# The files of a small skill, by path.
Example = Mapping[str, str]


@dataclass(frozen=True, slots=True)
class Record:
    rule: Rule
    # The id of the analyzer that raises it, which is also its file's name.
    family: str
    # Skills that must raise it, and skills that must not.
    flags: tuple[Example, ...]
    passes: tuple[Example, ...]


@cache
def family(name: str) -> Mapping[str, Record]:
    """The records of one family, by rule id."""
    tables = tomllib.loads((_FOLDER / f"{name}.toml").read_text("utf-8"))
    return {id: _record(id, name, table) for id, table in tables.items()}


def rule(family_name: str, id: str) -> Rule:
    return family(family_name)[id].rule


def records() -> list[Record]:
    """Every built-in rule, by family."""
    names = sorted(path.stem for path in _FOLDER.glob("*.toml"))
    return [record for name in names for record in family(name).values()]


def _record(id: str, name: str, table: Mapping[str, Any]) -> Record:
    rule = Rule(
        id,
        table["title"],
        Severity[table["severity"]],
        table["why"],
        table["fix"],
        category=name.replace("_", " "),
        advisory=table.get("advisory", False),
    )
    flags, passes = (tuple(map(_example, table.get(key, ()))) for key in ("flags", "passes"))
    return Record(rule, name, flags, passes)


def _example(example: str | Mapping[str, str]) -> Example:
    """A bare string is the body of SKILL.md."""
    return {"SKILL.md": example} if isinstance(example, str) else example
