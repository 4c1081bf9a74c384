"""Loads the user's TOML rule files, and reports any error in them with its file and line.

rule_format.py validates each table by itself. This module adds the checks that need all the files
or the lexicon: unique ids, names that exist, and patterns that compile.
"""

import re
from collections.abc import Iterator, Mapping, Sequence
from functools import cache, lru_cache
from pathlib import Path
from typing import Any, NamedTuple

from skillscan_tui.analyzers.facts.extractors.hidden_text import HIDING_METHODS
from skillscan_tui.analyzers.facts.host_trust import TrustLevel
from skillscan_tui.analyzers.facts.lexicon import (
    Lexicon,
    LexiconPattern,
    PatternError,
    built_in_lexicon,
)
from skillscan_tui.analyzers.facts.model import FactKind
from skillscan_tui.analyzers.facts.objects import OBJECTS
from skillscan_tui.analyzers.facts.traits import FLOW_TRAITS, HOST_TRAITS, TRAITS
from skillscan_tui.analyzers.knowledge.data_files import knowledge_table
from skillscan_tui.analyzers.matching import catalog
from skillscan_tui.analyzers.matching.rule_file import build_records
from skillscan_tui.analyzers.matching.rule_record import Condition, FactQuery, RuleRecord
from skillscan_tui.analyzers.parsing import manifests
from skillscan_tui.analyzers.plugins import USER_RULES
from skillscan_tui.analyzers.rule_files import RuleFiles, read_toml_rules
from skillscan_tui.engine.config.settings import Settings
from skillscan_tui.engine.errors import ScanError
from skillscan_tui.engine.text.decoding import read_user_file
from skillscan_tui.engine.text.phrases import did_you_mean
from skillscan_tui.engine.text.toml import parse_toml

# The vocabulary of a query's labels, by the kind of fact. Labels of other kinds name config
# entries. Each check makes up its own labels, so those have no vocabulary.
_LABEL_CATEGORIES = {FactKind.ACT: "act", FactKind.HIDDEN_TEXT: "way of hiding", FactKind.CHECK: ""}


class RuleSet(NamedTuple):
    """The user's rules, ready to match."""

    records: Sequence[RuleRecord]
    # The rules' patterns and the user's word lists, on top of the built-in word lists.
    lexicon: Lexicon


def load_user_rules(settings: Settings) -> RuleSet:
    """The rules in all of the user's rule files. Any error in a file is a ScanError."""
    return parse_user_rules(read_toml_rules(settings))


@cache
def query_vocabulary() -> Mapping[str, frozenset[str]]:
    """The names that a query may use, by category. Error messages quote the category."""
    patterns = built_in_lexicon().patterns
    return {
        "act": frozenset(p.label for p in patterns if not p.is_object),
        "entry": frozenset(kind.name.lower() for kind in manifests.ManifestKind),
        "way of hiding": frozenset(HIDING_METHODS),
        "object": frozenset(p.label for p in patterns if p.is_object)
        | {*OBJECTS, *(entry["object"] for entry in knowledge_table("paths").values())},
        "trust level": frozenset(TrustLevel),
        "trait": frozenset((*TRAITS, *HOST_TRAITS, *FLOW_TRAITS)),
    }


@lru_cache(maxsize=1)
def parse_user_rules(files: RuleFiles) -> RuleSet:
    """The rules in these files. Any error in a file is a ScanError."""
    word_lists: dict[str, Sequence[str]] = {}
    records: dict[str, RuleRecord] = {}
    for path in files.contents:
        file_word_lists, file_records = _parse_file(path, files.text(path))
        for name in file_word_lists:
            if name in word_lists:
                raise _error_at(path, name, "another word list has this name")
        for id in file_records:
            if id in catalog.all_records():
                raise _error_at(path, id, "this id is taken by a built-in rule")
            if id in records:
                raise _error_at(path, id, f"this id is taken by a rule in {records[id].path}")
        word_lists |= file_word_lists
        records |= file_records
    patterns = [
        LexiconPattern(source, condition.fact.labels[0], is_code=is_code)
        for record in records.values()
        for condition in record.conditions
        for is_code, sources in ((False, condition.patterns), (True, condition.code))
        for source in sources
    ]
    lexicon = Lexicon(patterns, word_lists, base=built_in_lexicon())
    for record in records.values():
        _check_references(record, records)
        _check_names_and_patterns(record, lexicon)
    return RuleSet(list(records.values()), lexicon)


def _parse_file(path: Path, source: str) -> tuple[dict[str, Any], dict[str, RuleRecord]]:
    """The word lists and the rule records of one file, validated against the format."""
    # Imported here, because pydantic takes about 80 ms and most scans have no user rules.
    from skillscan_tui.analyzers.matching import rule_format

    tables = parse_toml(path, source)
    word_lists = tables.pop("words", {})
    try:
        rule_format.validate_word_lists(word_lists)
    except rule_format.RuleFormatError as error:
        name = error.location[0] if error.location else "words"
        raise _error_at(path, str(name), str(error)) from None
    for id, rule_table in tables.items():
        try:
            rule_format.validate_rule(rule_table)
        except rule_format.RuleFormatError as error:
            raise _error_at(path, id, str(error), *_landmarks(id, error.location)) from None
    return word_lists, build_records(tables, USER_RULES, path)


def _check_references(record: RuleRecord, records: Mapping[str, RuleRecord]) -> None:
    """Raise a ScanError if nothing can raise the rule, or it names an unknown rule or a check."""
    path, id = record.path, record.rule.id
    if not record.conditions and not any(id in other.ids.values() for other in records.values()):
        raise _error_at(path, id, "patterns or code is missing, and so is fact")
    if unknown := set(record.ids.values()) - records.keys():
        raise _error_at(path, id, f"you have no rule {min(unknown)}", "ids")
    queries = (query for condition in record.conditions for query in _queries_in(condition))
    if any(FactKind.CHECK in query.kinds for query in queries):
        raise _error_at(path, id, "only built-in rules can ask for a check", "check")


def _check_names_and_patterns(record: RuleRecord, lexicon: Lexicon) -> None:
    """Raise a ScanError for a name that is not in the vocabulary, or a pattern that cannot work."""
    names, path, id = query_vocabulary(), record.path, record.rule.id
    for condition in record.conditions:
        for category, name in _names_in(condition):
            if name not in names[category]:
                cause = f"there is no {category} {name!r}"
                hint = did_you_mean(name, names[category], count=3)
                raise _error_at(path, id, f"{cause}; {hint}" if hint else cause, f'"{name}"')
        for pattern in _patterns_in(condition):
            try:
                if lexicon.search(pattern, ""):
                    raise _error_at(path, id, "the pattern matches empty text", pattern)
            except PatternError as error:
                raise _error_at(path, id, f"bad pattern: {str(error)[:120]}", pattern) from None


def _queries_in(condition: Condition) -> Iterator[FactQuery]:
    """The queries that the author wrote. A pattern condition's `fact` is generated."""
    if not (condition.patterns or condition.code):
        yield condition.fact
    if condition.source:
        yield condition.source
    yield from (*condition.with_facts, *condition.without_facts)


def _names_in(condition: Condition) -> Iterator[tuple[str, str]]:
    """Each name in the condition's queries, as (vocabulary category, name)."""
    for query in _queries_in(condition):
        categories = (_LABEL_CATEGORIES[kind] for kind in query.kinds if kind in _LABEL_CATEGORIES)
        if label_category := next(categories, "entry"):
            yield from ((label_category, name) for name in query.labels)
        yield from (("object", name) for name in query.objects)
        yield from (("trust level", name) for name in query.hosts)
        yield from (("trait", name) for name in (*query.has, *query.lacks))


def _patterns_in(condition: Condition) -> Iterator[str]:
    yield from (*condition.patterns, *condition.code, *condition.near, *condition.unless)
    yield from condition.undocumented
    for query in _queries_in(condition):
        yield from (*query.value, *query.data, *query.via)


def _landmarks(id: str, location: Sequence[str | int]) -> list[str]:
    """The texts that `_error_at` must find, in order, to reach a location in the rule `id`."""
    match location:
        case ["when" | "variants" as key, int(position), *rest]:
            # A search starts at the previous landmark, so a newline steps past each header.
            return [f"[[{id}.{key}]]", "\n"] * (position + 1) + _landmarks(id, rest)
    return [part for part in location if isinstance(part, str)]


def _error_at(path: Path, id: str, cause: str, *landmarks: str) -> ScanError:
    """The error "path:LINE: ID: cause".

    tomllib keeps no positions, so the line is found by searching the text: first for the table or
    key `id`, then onward for each landmark, which is a key or literal text. A landmark that is not
    found is skipped.
    """
    source = read_user_file(path)
    header = re.search(rf"""(?m)^[ \t]*\[*[ "']*{re.escape(id)}[ "']*[].=]""", source)
    offset = header.start() if header else 0
    for landmark in landmarks:
        if landmark.isidentifier():
            pattern = rf"(?m)^[ \t]*{landmark}\s*="
        else:
            # The file may use either kind of quotes.
            pattern = re.sub("[\"']", "[\"']", re.escape(landmark))
        if found := re.compile(pattern).search(source, offset):
            offset = found.start()
    line = source.count("\n", 0, offset) + 1
    return ScanError(f"{path}:{line}: {id}: {cause}")
