"""The rule records. Analyzers, tests, `rules ID` and the rule reference all read them here."""

from collections.abc import Mapping, Sequence
from functools import cache
from pathlib import Path
from typing import Any

from skillscan_tui.analyzers.matching.rule_file import (
    Example,
    Record,
    fault,
    is_text_list,
    packaged_toml,
    records_of,
)
from skillscan_tui.engine.finding import Rule
from skillscan_tui.engine.settings import Settings

__all__ = ["Example", "Record", "families", "family", "records", "rule", "word_lists", "words_of"]

_FOLDER = Path(__file__).parents[1] / "rules"


def families() -> list[str]:
    return sorted(path.stem for path in _FOLDER.glob("*.toml") if "." not in path.stem)


@cache
def family(name: str) -> Mapping[str, Record]:
    """The records of one family, by rule id. A long one goes on in `NAME.PART.toml`."""
    records: dict[str, Record] = {}
    for path in (_FOLDER / f"{name}.toml", *sorted(_FOLDER.glob(f"{name}.*.toml"))):
        records |= records_of(packaged_toml(path), name, path)
    return records


def rule(family_name: str, id: str) -> Rule:
    return family(family_name)[id].rule


def records(settings: Settings | None = None) -> list[Record]:
    """Every built-in rule by family, then the user's own if settings are given."""
    built_in = [record for name in families() for record in family(name).values()]
    if settings is None:
        return built_in
    from skillscan_tui.analyzers.checks.user_rules import user_book  # It imports this module.

    return [*built_in, *user_book(settings).records]


@cache
def word_lists() -> Mapping[str, Sequence[str]]:
    """The shared word lists, by name."""
    lists: dict[str, Sequence[str]] = {}
    for path in sorted((_FOLDER / "words").glob("*.toml")):
        lists |= words_of(packaged_toml(path), path, lists)
    return lists


def words_of(
    table: Mapping[str, Any], path: Path, taken: Mapping[str, object]
) -> Mapping[str, Sequence[str]]:
    for name, words in table.items():
        if name in taken:
            raise fault(path, name, "another word list has this name")
        if not (words and is_text_list(words)):
            raise fault(path, name, "a word list must be a list of patterns")
    return table
