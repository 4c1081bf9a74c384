"""Code that is very long, dense, deeply nested or malformed."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from skillscan_tui.analyzers.facts.extractors.code import code_facts
from skillscan_tui.analyzers.facts.model import FactKind
from skillscan_tui.engine.context import Context
from support.skills import snapshot


def facts_of(files):
    return Context(snapshot(files)).shared(code_facts)


def fact_values(files, kind):
    return [fact.value for fact in facts_of(files).of(kind)]


@pytest.mark.parametrize("quote", ["#", '"""'])
def test_a_long_module_is_analyzed_as_one_wherever_the_parser_splits_it(quote):
    padding = "#" * 300_000
    code = f"import os\n{quote}{padding}\nx = os.remove('a')\n{quote}\ny = os.remove('b')\n"
    spans = [code[f.start : f.end] for f in facts_of({"a.py": code}).of(FactKind.DELETE)]
    assert spans == ["os.remove('a')"] * (quote == "#") + ["os.remove('b')"]


@pytest.mark.parametrize(
    ("name", "code"),
    [
        ("a.py", "x = " + "(" * 5000 + "1" + ")" * 5000 + "\nimport os; os.remove('b')"),
        ("a.sh", "$(" * 5000 + "a" + ")" * 5000 + "\nrm b"),
    ],
    ids=["python", "shell"],
)
def test_too_deep_code_is_a_gap_and_the_rest_is_analyzed(name, code):
    facts = facts_of({name: code})
    assert [(entry.file, entry.status.is_gap) for entry in facts.ledger] == [(name, True)]
    assert [fact.value for fact in facts.of(FactKind.DELETE)] == ["b"]


def test_unrolling_nested_loops_is_bounded():
    code = "for a in 1 2; do " * 30 + "rm b;" + " done;" * 30
    assert fact_values({"a.sh": code}, FactKind.DELETE) == ["b"]


_TOKENS = """( ) [ ] { } , . : ; = + % / * ' " ` $ ${ $( | < > <<A <<< & @ - -c -d \\ => 1 a f x if
    else for in do done def class lambda return import from as new function async with os open exec
    getattr subprocess.run requests.post fetch require curl tar find xargs printf sudo eval join"""


@given(st.lists(st.sampled_from([*_TOKENS.split(), " ", "\n"]), max_size=40))
def test_broken_code_gives_facts_within_its_file(tokens):
    code = " ".join(tokens) + "\n" + "".join(tokens)
    for fact in facts_of({f"a.{ending}": code for ending in ("py", "sh", "js", "ts")}).facts:
        assert 0 <= fact.start <= fact.end <= len(fact.file.text)


def test_only_the_ends_of_very_dense_code_are_analyzed_and_a_gap_is_recorded(monkeypatch):
    monkeypatch.setattr("skillscan_tui.analyzers.facts.dataflow.fragments.MAX_OPERATIONS", 400)
    code = "open('first')\n" + "a=b(c)\n" * 200 + "open('last')\n"
    facts = facts_of({"a.py": code, "b.py": "open('beside')\n"})
    reads = [(f.value, f.file.text[f.start : f.end]) for f in facts.of(FactKind.READ)]
    assert reads == [(name, f"open('{name}')") for name in ("first", "last", "beside")]
    assert [(gap.file, "operations" in gap.reason) for gap in facts.ledger] == [("a.py", True)]
