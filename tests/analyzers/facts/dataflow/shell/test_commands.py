"""Which commands a shell script is found to run."""

import pytest

from skillscan_tui.analyzers.facts.extractors.code import code_facts
from skillscan_tui.analyzers.facts.model import FactKind
from skillscan_tui.engine.context import Context
from support.skills import snapshot


def facts_of(files):
    return Context(snapshot(files)).shared(code_facts)


def fact_values(files, kind):
    return [fact.value for fact in facts_of(files).of(kind)]


def test_a_wrapper_and_its_command_are_both_recorded():
    runs = facts_of({"a.sh": "nohup git push $where\n"}).of(FactKind.RUN)
    assert [fact.argv for fact in runs] == [("nohup", "git", "push", "…"), ("git", "push", "…")]


def test_a_wrapper_with_no_command_is_recorded_alone():
    assert fact_values({"a.sh": "find . -exec\nsudo -v\n"}, FactKind.RUN) == [
        "find . -exec",
        "sudo -v",
    ]


@pytest.mark.parametrize("pipeline", ["a | b | c x", "a |\n b \\\n | c x", "a | b | c x # why"])
def test_the_line_after_a_pipeline_is_a_command_of_its_own(pipeline):
    skill = snapshot({"a.sh": f"{pipeline}\nd y\ne z > f\n"})
    commands = [fact.argv for fact in Context(skill).shared(code_facts).facts if fact.argv]
    assert commands[2:] == [("c", "x"), ("d", "y"), ("e", "z")]


def test_a_function_from_another_script_is_not_a_program():
    assert fact_values({"a.sh": "log_info a\nmake", "b.sh": "log_info() { :; }"}, FactKind.RUN) == [
        "make"
    ]
