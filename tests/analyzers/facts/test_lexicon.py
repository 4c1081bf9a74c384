"""Each pattern has an example that only it matches, and nothing in the lexicon is unused."""

import re
from pathlib import Path

import pytest

from skillscan_tui import analyzers
from skillscan_tui.analyzers.facts.classifier.model import LABELS_KEY, built_in_classifier
from skillscan_tui.analyzers.facts.extractors.prose import DELETE, FETCH, FETCH_AND_RUN, SEND
from skillscan_tui.analyzers.facts.lexicon import built_in_lexicon, lexicon_files
from skillscan_tui.analyzers.facts.pattern_matching import match_passages
from skillscan_tui.analyzers.matching.catalog import all_records
from skillscan_tui.analyzers.parsing.normalization import normalize_code, normalize_prose
from skillscan_tui.analyzers.parsing.passages import Passages
from skillscan_tui.engine.model.skill import Syntax

PATTERNS = built_in_lexicon().patterns
ALTERNATIVES = [
    pytest.param(by_example, example, id=f"{language}-{table}-{name}-{number}")
    for language, tables in lexicon_files().items()
    for table in ("verbs", "confirms")
    for name, by_example in tables.get(table, {}).items()
    for number, example in enumerate(by_example, 1)
]


def table_and_label(pattern):
    return pattern.strength, pattern.is_code, pattern.is_object, pattern.label


@pytest.mark.parametrize("pattern", PATTERNS, ids=lambda pattern: pattern.label)
def test_an_example_is_matched_by_its_own_pattern_alone(pattern):
    found = {
        match.pattern
        for match in match_passages(built_in_lexicon(), Passages(pattern.example, Syntax.TEXT))
    }
    assert {other for other in found if table_and_label(other) == table_and_label(pattern)} == {
        pattern
    }


@pytest.mark.parametrize(("by_example", "example"), ALTERNATIVES)
def test_a_verbs_or_confirms_example_is_matched_by_its_own_pattern_alone(by_example, example):
    text = (normalize_code if example.endswith(" §") else normalize_prose)(example).text
    matching = [
        other for other, source in by_example.items() if built_in_lexicon().search(source, text)
    ]
    assert matching == [example]


def test_rules_query_exactly_the_acts_that_the_lexicon_and_classifier_find():
    queries = [
        query
        for record in all_records().values()
        for condition in record.conditions
        for query in (condition.fact, *condition.with_facts, *condition.without_facts)
    ]
    queried = {label for query in queries if query.kinds == ("act",) for label in query.labels}
    classified = set(built_in_classifier()._labels[LABELS_KEY].split(","))
    found = {pattern.label for pattern in PATTERNS if not pattern.is_object} | classified
    assert queried == found - {SEND, FETCH, FETCH_AND_RUN, DELETE}
    assert classified == set(lexicon_files()["en"]["confirms"])


def test_every_word_list_is_used():
    """released.toml keeps the lists that only users' rules name."""
    folder = Path(analyzers.__file__).parent
    sources = [*folder.rglob("*.py"), *folder.rglob("*.toml")]
    text = "".join(path.read_text("utf-8") for path in sources)
    used = set(re.findall(r'[{"](\w+)[}"]', text))
    released = Path(__file__).parents[1] / "matching" / "released_word_lists.txt"
    names = {name for tables in lexicon_files().values() for name in tables.get("words", {})}
    assert names - used - set(released.read_text("utf-8").split()) == set()
