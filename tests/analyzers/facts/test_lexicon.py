"""Each pattern has an example that needs it, and nothing in the lexicon is idle."""

import re
from pathlib import Path

import pytest

from skillscan_tui import analyzers
from skillscan_tui.analyzers.facts.classifier.model import LABELS, shipped
from skillscan_tui.analyzers.facts.hits import _in_passages
from skillscan_tui.analyzers.facts.lexicon import built_in, files
from skillscan_tui.analyzers.facts.prose import DELETE, FETCH, FETCH_AND_RUN, SEND
from skillscan_tui.analyzers.matching.catalog import records
from skillscan_tui.analyzers.parsing.unmasking import as_code, as_prose

PATTERNS = built_in().patterns
ALTERNATIVES = [
    pytest.param(by_example, example, id=f"{language}-{table}-{name}-{number}")
    for language, tables in files().items()
    for table in ("verbs", "confirms")
    for name, by_example in tables.get(table, {}).items()
    for number, example in enumerate(by_example, 1)
]


@pytest.mark.parametrize("pattern", PATTERNS, ids=lambda pattern: pattern.label)
def test_only_its_own_pattern_finds_an_example(pattern):
    found = {hit.pattern for hit in _in_passages(built_in(), [(0, pattern.example)], None)}
    assert {other for other in found if other[1:5] == pattern[1:5]} == {pattern}


@pytest.mark.parametrize(("by_example", "example"), ALTERNATIVES)
def test_only_its_own_verb_or_confirmation_meets_an_example(by_example, example):
    text = (as_code if example.endswith(" §") else as_prose)(example).text
    met = [other for other, source in by_example.items() if built_in().search(source, text)]
    assert met == [example]


def test_the_rules_ask_for_just_the_acts_that_are_found():
    queries = [
        query
        for record in records().values()
        for condition in record.conditions
        for query in (condition.fact, *condition.partners, *condition.without)
    ]
    asked = {label for query in queries if query.kinds == ("act",) for label in query.labels}
    classified = set(shipped()._labels[LABELS].split(","))
    found = {pattern.label for pattern in PATTERNS if not pattern.is_object} | classified
    assert asked == found - {SEND, FETCH, FETCH_AND_RUN, DELETE}
    assert classified == set(files()["en"]["confirms"])


def test_every_word_list_is_used():
    """released.toml keeps the lists that only users' rules name."""
    folder = Path(analyzers.__file__).parent
    sources = [*folder.rglob("*.py"), *folder.rglob("*.toml")]
    text = "".join(path.read_text("utf-8") for path in sources)
    used = set(re.findall(r'[{"](\w+)[}"]', text))
    released = Path(__file__).parents[1] / "matching" / "released_word_lists.txt"
    names = {name for tables in files().values() for name in tables.get("words", {})}
    assert names - used - set(released.read_text("utf-8").split()) == set()
