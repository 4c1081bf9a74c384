"""The user's own TOML rule files, checked in full."""

from collections.abc import Iterator, Mapping, Sequence
from difflib import get_close_matches
from functools import lru_cache
from pathlib import Path
from typing import Any, NamedTuple

from skillscan_tui.analyzers.facts.hidden import WAYS
from skillscan_tui.analyzers.facts.lexicon import BadPattern, Lexicon, Pattern, built_in
from skillscan_tui.analyzers.facts.model import FactKind
from skillscan_tui.analyzers.facts.traits import FLOW_TRAITS, HOST_TRAITS, OBJECTS, TRAITS
from skillscan_tui.analyzers.facts.trust import TrustLevel
from skillscan_tui.analyzers.knowledge.tables import table
from skillscan_tui.analyzers.matching import catalog
from skillscan_tui.analyzers.matching.rule_file import (
    check_shape,
    fault,
    is_text_list,
    read_toml,
    records_of,
)
from skillscan_tui.analyzers.matching.schema import Condition, FactQuery, RuleRecord
from skillscan_tui.analyzers.parsing import manifests
from skillscan_tui.analyzers.plugins import USER_RULES, rule_files, stamp
from skillscan_tui.engine.config.settings import Settings


class RuleSet(NamedTuple):
    records: Sequence[RuleRecord]
    # Their own patterns, and all word lists.
    lexicon: Lexicon


def user_rules(settings: Settings) -> RuleSet:
    paths = rule_files(settings)
    return _read(paths, stamp(paths))


def vocabulary() -> Mapping[str, frozenset[str]]:
    """The names that a query may use."""
    patterns = built_in().patterns
    return {
        "act": frozenset(p.label for p in patterns if not p.is_object),
        "entry": frozenset(kind.name.lower() for kind in manifests.ManifestKind),
        "way of hiding": frozenset(WAYS),
        "object": frozenset(p.label for p in patterns if p.is_object)
        | {*OBJECTS, *(entry["object"] for entry in table("paths").values())},
        "trust level": frozenset(TrustLevel),
        "trait": frozenset((*TRAITS, *HOST_TRAITS, *FLOW_TRAITS)),
    }


def check_meaning(record: RuleRecord, lexicon: Lexicon) -> None:
    """Raise a ScanError for a name that means nothing, or a pattern that cannot work."""
    known, path, id = vocabulary(), record.path, record.rule.id
    for condition in record.conditions:
        for sort, name in _names(condition):
            if name not in known[sort]:
                close = get_close_matches(name, sorted(known[sort]))
                hint = f"; did you mean {' or '.join(close)}?" if close else ""
                raise fault(path, id, f"there is no {sort} {name!r}{hint}", f'"{name}"')
        for pattern in _patterns(condition):
            try:
                if lexicon.search(pattern, ""):
                    raise fault(path, id, "the pattern matches empty text", pattern)
            except BadPattern as error:
                raise fault(path, id, f"bad pattern: {str(error)[:120]}", pattern) from None


@lru_cache(maxsize=1)
def _read(paths: Sequence[Path], version: str) -> RuleSet:
    """`version` is here to make an edited file be read again."""
    words: dict[str, Sequence[str]] = {}
    taken = dict.fromkeys(catalog.records(), "a built-in rule")
    records: dict[str, RuleRecord] = {}
    for path in paths:
        tables = read_toml(path)
        words |= _word_lists(tables.pop("words", {}), path, words)
        for id, rule in tables.items():
            check_shape(id, rule, path)
            if id in taken:
                raise fault(path, id, f"this id is taken by {taken[id]}")
            taken[id] = f"a rule in {path}"
        records |= records_of(tables, USER_RULES, path)
    patterns = [
        Pattern(source, condition.fact.labels[0], is_code=is_code)
        for record in records.values()
        for condition in record.conditions
        for is_code, sources in ((False, condition.patterns), (True, condition.code))
        for source in sources
    ]
    lexicon = Lexicon(patterns, words, base=built_in())
    for id, record in records.items():
        if not record.conditions and not any(id in r.ids.values() for r in records.values()):
            raise fault(record.path, id, "patterns or code is missing, and so is fact")
        if unknown := set(record.ids.values()) - records.keys():
            raise fault(record.path, id, f"you have no rule {min(unknown)}", "ids")
        if any(FactKind.CHECK in query.kinds for c in record.conditions for query in _queries(c)):
            raise fault(record.path, id, "only built-in rules can ask for a check", "check")
        check_meaning(record, lexicon)
    return RuleSet(list(records.values()), lexicon)


def _word_lists(lists: Any, path: Path, taken: Mapping[str, object]) -> dict[str, Sequence[str]]:
    if not isinstance(lists, dict):
        raise fault(path, "words", "word lists go under a [words] heading")
    for name, words in lists.items():
        if name in taken:
            raise fault(path, name, "another word list has this name")
        if not (words and is_text_list(words)):
            raise fault(path, name, "a word list must be a list of patterns")
    return lists


def _queries(condition: Condition) -> Iterator[FactQuery]:
    own = () if condition.patterns or condition.code else (condition.fact,)
    yield from filter(None, (*own, condition.source, *condition.partners, *condition.without))


def _names(condition: Condition) -> Iterator[tuple[str, str]]:
    for query in _queries(condition):
        sorts = {FactKind.ACT: "act", FactKind.HIDDEN_TEXT: "way of hiding", FactKind.CHECK: ""}
        sort = next((sorts[kind] for kind in query.kinds if kind in sorts), "entry")
        yield from ((sort, name) for name in query.labels if sort)
        yield from (("object", name) for name in query.objects)
        yield from (("trust level", name) for name in query.hosts)
        yield from (("trait", name) for name in (*query.has, *query.lacks))


def _patterns(condition: Condition) -> Iterator[str]:
    yield from (*condition.patterns, *condition.code, *condition.near, *condition.unless)
    yield from condition.undocumented
    for query in _queries(condition):
        yield from (*query.value, *query.data, *query.via)
