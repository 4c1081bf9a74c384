"""The built-in rule records. Analyzers, tests, `rules ID` and the rule reference read them here."""

from collections.abc import Mapping
from functools import cache
from pathlib import Path

from skillscan_tui.analyzers.knowledge.tables import packaged_toml
from skillscan_tui.analyzers.matching.rule_file import records_of
from skillscan_tui.analyzers.matching.schema import RuleRecord
from skillscan_tui.engine.model.finding import Rule

FOLDER = Path(__file__).parents[1] / "rules"


@cache
def family(name: str) -> Mapping[str, RuleRecord]:
    """The records of one analyzer, by rule id."""
    path = FOLDER / f"{name}.toml"
    return records_of(packaged_toml(path), name, path)


def rule(family_name: str, id: str) -> Rule:
    return family(family_name)[id].rule


@cache
def records() -> Mapping[str, RuleRecord]:
    """Every record, by rule id."""
    names = sorted(path.stem for path in FOLDER.glob("*.toml"))
    return {id: record for name in names for id, record in family(name).items()}
