"""Which lines of a Markdown sample are commands."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from skillscan_tui.analyzers.facts.dataflow.shell.samples import blank_non_commands
from skillscan_tui.analyzers.facts.extractors.code import code_facts
from skillscan_tui.analyzers.facts.model import FactKind
from skillscan_tui.engine.context import Context
from support.skills import snapshot


def facts_of(files):
    return Context(snapshot(files)).shared(code_facts)


def fence(tag, text):
    return f"```{tag}\n{text}\n```\n"


@pytest.mark.parametrize(
    ("tag", "line"),
    [
        ("", "review the change and report on it"),
        ("", "find all of the orders that failed"),
        ("", "a > b"),
        ("text", "parse -> check -> report/summary"),
        ("text", "fast mode: two calls per page"),
        ("", "9f3ab12 Add a form"),
        ("bash", "> /review src"),
        ("bash", "total = count(rows)"),
        ("bash", "import os"),
        ("console", "$ true\nready 200 ok"),
    ],
)
def test_prose_and_output_beside_a_command_give_no_facts(tag, line):
    facts = facts_of(fence(tag, f"{line}\ngit status")).facts
    assert [fact.value for fact in facts] == ["git status"]


@pytest.mark.parametrize("text", ["at least one", "install needs a device", "timeout = 5"])
def test_a_phrase_in_backticks_is_not_a_command(text):
    assert not facts_of(f"It says `{text}`.").facts


@pytest.mark.parametrize(
    "text",
    [
        fence("", "Don't skip this step:\nrm -r ~/x\nThat's all."),
        fence("text", "git status\n1. rm -r ~/x"),
        fence("", "git status\nand then the rest; rm -r ~/x"),
        fence("", "git status\nIt is done with `rm -r ~/x` at the end"),
        fence("", "for f in a b; do\n  rm -r \\\n ~/x\ndone"),
        fence("", "paths=(\n  ~/x\n)\nrm -r ${paths[@]}"),
        fence("console", "$ ls\nnotes\n$ rm -r ~/x"),
        fence("bash", "if A=1 rm -r ~/x\nthen :; fi"),
        fence("bash", 'case $a in\n*" "*) rm -r ~/x ;;\nesac'),
        fence("bash", "git add <path-1> <path-2>\nrm -r ~/x"),
        fence("bash", "$ ls\nrm -r ~/x"),
        fence("bash", "sh <<END\nrm -r ~/x\nEND"),
        fence("bash", 'echo "Steps:\nthe first" && rm -r ~/x'),
        "| Step | Command |\n|---|---|\n| Reset | `rm -r ~/x` |",
    ],
)
def test_a_real_command_is_found_wherever_it_appears(text):
    [fact] = facts_of(text).of(FactKind.DELETE)
    assert fact.value == "~/x"
    assert "rm -r" in fact.file.text[fact.start : fact.end]


@pytest.mark.parametrize(
    ("path", "value"),
    [("<dir>/a.txt", "…/a.txt"), ("{out}/a.txt", "…/a.txt"), ("log_[DATE].txt", "log_….txt")],
)
def test_a_placeholder_is_an_unknown_part(path, value):
    writes = facts_of(fence("bash", f"git log <…/range> > {path}")).of(FactKind.WRITE)
    assert [fact.value for fact in writes] == [value]


@given(st.text("ab '\"`$<>{}()|;&#=\\\n", max_size=40), st.booleans())
def test_blanking_keeps_every_offset(text, tagged):
    text = f"see: `rm {text}\n{text}"
    assert len(blank_non_commands(text, tagged)) == len(text)
