"""The catalog of built-in rules, loaded from analyzers/rules/*.toml.

These files are not validated at run time, because importing pydantic takes about 80 ms. A test
validates them with the models in rule_format.py.
"""

from collections.abc import Mapping
from functools import cache
from pathlib import Path

from skillscan_tui.analyzers.knowledge.data_files import load_packaged_toml
from skillscan_tui.analyzers.matching.rule_file import build_records
from skillscan_tui.analyzers.matching.rule_record import RuleRecord
from skillscan_tui.engine.model.finding import Rule

RULES_FOLDER = Path(__file__).parents[1] / "rules"


@cache
def family_records(name: str) -> Mapping[str, RuleRecord]:
    """The rule records of one analyzer, by rule id."""
    path = RULES_FOLDER / f"{name}.toml"
    return build_records(load_packaged_toml(path), name, path)


def rule(family_name: str, id: str) -> Rule:
    return family_records(family_name)[id].rule


@cache
def all_records() -> Mapping[str, RuleRecord]:
    """Every built-in rule record, by rule id."""
    names = sorted(path.stem for path in RULES_FOLDER.glob("*.toml"))
    return {id: record for name in names for id, record in family_records(name).items()}
