"""Code that is very long, dense, deeply nested or malformed."""

from itertools import count

import pytest
from hypothesis import given
from hypothesis import strategies as st

from skillscan_tui.analyzers.facts.dataflow.fragments import code_fragments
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


_BURNS_FUEL = {
    "py": "[" * 6 + "0" + " for a in 'abcdefghij']" * 6,
    "sh": "for a in 1 2; do " * 20 + ":;" + " done;" * 20 + "\n",
}


@pytest.mark.parametrize(
    ("suffix", "code"),
    [
        ("py", "def run(line): os.system(line)\nrun('ls')\nPADDING\nrun('rm -r b')"),
        ("py", "def call(f): f('rm -r b')\ncall(len)\nPADDING\ncall(os.system)"),
        ("py", "PADDING\nfor line in ['ls', 'rm -r b', 'ls']: os.system(line)"),
        ("sh", 'run() { "$@"; }\nrun ls\nPADDING\nrun rm -r b'),
        ("sh", "PADDING\nfor line in ls 'rm -r b' ls; do $line; done"),
    ],
)
def test_padding_that_uses_up_the_fuel_hides_no_command(suffix, code):
    padded = code.replace("PADDING", _BURNS_FUEL[suffix])
    assert fact_values({f"a.{suffix}": padded}, FactKind.DELETE) == ["b"]


def test_padding_that_uses_up_the_fuel_hides_no_write_to_a_sensitive_path():
    code = f"def add(path): open(path, 'a')\nadd('x')\n{_BURNS_FUEL['py']}\nadd('~/.bashrc')"
    assert "~/.bashrc" in fact_values({"a.py": code}, FactKind.APPEND)


_TOKENS = """( ) [ ] { } , . : ; = + % / * ' " ` $ ${ $( | < > <<A <<< & @ - -c -d \\ => 1 a f x if
    else for in do done def class lambda return import from as new function async with os open exec
    getattr subprocess.run requests.post fetch require curl tar find xargs printf sudo eval join"""


@given(st.lists(st.sampled_from([*_TOKENS.split(), " ", "\n"]), max_size=40))
def test_broken_code_gives_facts_within_its_file(tokens):
    code = " ".join(tokens) + "\n" + "".join(tokens)
    for fact in facts_of({f"a.{ending}": code for ending in ("py", "sh", "js", "ts")}).facts:
        assert 0 <= fact.start <= fact.end <= len(fact.file.text)


def limit(monkeypatch, module, **values):
    for name, value in values.items():
        monkeypatch.setattr(f"skillscan_tui.analyzers.{module}.{name}", value)


def reads_of(facts):
    return [(f.value, f.file.text[f.start : f.end]) for f in facts.of(FactKind.READ)]


def test_only_the_ends_of_too_large_code_are_analyzed_and_a_gap_is_recorded(monkeypatch):
    limit(monkeypatch, "facts.dataflow.fragments", MAX_LOADED_TOKENS=1000)
    code = "open('first')\n" + "a=b(c)\n" * 200 + "open('last')\n"
    facts = facts_of({"a.py": code, "b.py": "open('beside')\n"})
    assert reads_of(facts) == [(name, f"open('{name}')") for name in ("first", "last", "beside")]
    assert [(gap.file, "its ends" in gap.reason) for gap in facts.ledger] == [("a.py", True)]


def test_a_page_with_too_many_samples_is_a_gap(monkeypatch):
    limit(monkeypatch, "facts.dataflow.fragments", MAX_LOADED_TOKENS=1000)
    assert [gap.file for gap in facts_of({"a.md": "`cat a.txt`\n\n" * 200}).ledger] == ["a.md"]


@pytest.mark.parametrize("total", ["MAX_ANALYZED_TOKENS", "MAX_RECORDED_BYTES"])
def test_a_large_file_that_uses_up_a_total_is_a_gap_and_hides_no_small_one(monkeypatch, total):
    limit(monkeypatch, "facts.dataflow.budget", **{total: 5000})
    limit(monkeypatch, "facts.extractors.code", MAX_KEPT_TOKENS=1000)
    facts = facts_of({"a.sh": "ls x\n" * 1000, "z.sh": "rm b"})
    assert [gap.file for gap in facts.ledger] == ["a.sh"]
    assert [fact.value for fact in facts.of(FactKind.DELETE)] == ["b"]


@pytest.mark.parametrize(
    ("name", "line"), [("a.py", "a = b + b\n"), ("a.js", "b.split('')\n"), ("a.sh", "a=$b$b\n")]
)
def test_code_whose_values_take_too_much_memory_is_a_gap(monkeypatch, name, line):
    peaks = count(0, 200_000_000)
    limit(monkeypatch, "facts.dataflow.budget", _peak_memory=lambda: next(peaks))
    ledger = facts_of({name: line * 2000}).ledger
    assert [(gap.file, "memory" in gap.reason) for gap in ledger] == [(name, True)]


_LIBRARY = {
    "SKILL.md": "Run `python a.py`, and then `python b.py`.",
    "z.py": "pass",
    "lib.py": "def load(name):\n    return open(name)\n" + "x = 1\n" * 50,
    **{f"{name}.py": f"import lib\nlib.load('{name}')\n" for name in "ab"},
}


@pytest.mark.parametrize("kept", [10, 10_000])
def test_finished_scripts_are_freed_and_modules_only_if_they_must_be(monkeypatch, kept):
    limit(
        monkeypatch, "facts.dataflow.loaded_code", MAX_KEPT_TOKENS=10, MAX_KEPT_MODULE_TOKENS=kept
    )
    context = Context(snapshot(_LIBRARY))
    facts = context.shared(code_facts)
    assert ([fact.value for fact in facts.of(FactKind.READ)], facts.ledger) == (["a", "b"], ())
    views = {file.path: context.views.views_of(file) for file in context.skill.files}
    assert code_fragments not in views["a.py"]
    assert (code_fragments in views["lib.py"]) == (kept > 10)


def test_an_import_that_does_not_fit_is_a_gap_and_is_analyzed_alone(monkeypatch):
    limit(monkeypatch, "facts.dataflow.loaded_code", MAX_KEPT_TOKENS=10, MAX_LOADED_TOKENS=220)
    limit(monkeypatch, "facts.dataflow.loaded_code", MAX_KEPT_MODULE_TOKENS=10)
    facts = facts_of(_LIBRARY)
    assert [gap.file for gap in facts.ledger] == ["lib.py"]
    assert [text for _, text in reads_of(facts)] == ["open(name)"]


@pytest.mark.parametrize(
    "tricky",
    [
        "const a = '){', b = /[)]{2}'/, c = `){${(() => { return `}` })()}`;",
        "switch (a) { case 1: fs.readFileSync('in a switch, which is not a block') }",
        # The rough lexer takes these regular expressions for a division, and for a comment.
        "if (a) /) { fs.rmSync('in a regular expression, and never run') }/.test(b);",
        "function g() { if (a) /\"/.test(b); fs.readFileSync('a') // \" } `\n"
        "fs.readFileSync('after a brace in a comment') } // `",
    ],
)
def test_a_bundle_that_is_parsed_in_chunks_gives_the_same_facts(monkeypatch, tricky):
    body = "function f%d(e) { var t = [e, e, e, e, e, e, e]; return fs.readFileSync('%d') }\n"
    functions = "".join(body % (n, n) for n in range(30))
    files = {"a.js": f"(function () {{ {functions}{tricky}\n{functions} }})()"}
    whole = facts_of(files)
    limit(monkeypatch, "parsing.syntax_trees", MAX_TREE_TOKENS=1000)
    limit(monkeypatch, "parsing.javascript_chunks", CHUNK_LENGTH=200)
    chunked = facts_of(files)
    assert [(f.kind, f.value, f.start) for f in chunked.facts] == [
        (f.kind, f.value, f.start) for f in whole.facts
    ]
    assert chunked.ledger == ()


@pytest.mark.parametrize("name", ["a.js", "a.py"])
def test_a_statement_that_is_too_large_for_one_tree_is_a_gap(monkeypatch, name):
    limit(monkeypatch, "parsing.syntax_trees", MAX_TREE_TOKENS=1000)
    limit(monkeypatch, "facts.dataflow.fragments", _END_LENGTH=500)
    assert [gap.file for gap in facts_of({name: "x = " + "a+" * 1000 + "1"}).ledger] == [name]
