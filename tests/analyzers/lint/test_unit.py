import re
from pathlib import Path

import pytest

from skillscan_tui.analyzers.lint import unit
from skillscan_tui.analyzers.lint.rules import LintRule
from skillscan_tui.engine.intake import limits
from skillscan_tui.engine.llm.tokens import estimate_tokens
from skillscan_tui.engine.model.lint import TokenCost

BODY = "Read guide.md first.\n"
GUIDE = "A long guide. " * 100


def tokens(project):
    return project.units[0].report.tokens


def test_the_cost_of_a_skill(project):
    text = f"---\nname: notes\ndescription: Tidies.\n---\n{BODY}"
    project.skill({"SKILL.md": text, "guide.md": GUIDE, "node_modules/a/a.js": GUIDE})
    assert tokens(project) == TokenCost(*map(estimate_tokens, ("notes Tidies.", BODY, GUIDE)))


def test_a_skill_that_only_the_user_starts_is_not_always_loaded(project):
    project.frontmatter("name: notes\ndescription: Tidies.\ndisable-model-invocation: true")
    assert tokens(project) == TokenCost(0, estimate_tokens("Sort the notes.\n"), 0)


@pytest.mark.parametrize(
    ("path", "fields", "is_always"),
    [
        ("AGENTS.md", "", True),
        (".claude/rules/a.md", "---\npaths: src/**\n---\n", False),
        (".cursor/rules/a.mdc", "---\nalwaysApply: true\n---\n", True),
        (".cursor/rules/a.mdc", "---\ndescription: A.\n---\n", False),
    ],
)
def test_the_cost_of_instructions(project, path, fields, is_always):
    count = estimate_tokens(GUIDE)
    expected = TokenCost(count, 0, 0) if is_always else TokenCost(0, count, 0)
    assert tokens(project.files({path: fields + GUIDE})) == expected


def test_a_check_that_fails_is_unchecked_and_the_others_go_on(project, monkeypatch):
    monkeypatch.setitem(unit._CHECKS, "Frontmatter", lambda run: 1 / 0)
    project.skill("See [it](gone.md).")
    assert [problem.rule for problem in project.problems] == ["dead-link"]
    assert project.unchecked[0].startswith("Frontmatter could not be checked: ZeroDivisionError")


def test_a_main_file_that_cannot_be_read_is_unchecked(project):
    project.files({"elsewhere.txt": "Text", "notes/a.md": ""})
    (project.folder / "notes/SKILL.md").symlink_to("../elsewhere.txt")
    assert project.rules == []
    assert project.unchecked[0].startswith("SKILL.md: ")


@pytest.mark.parametrize("limit", ["MAX_TEXT_MARKS", "MAX_SKILL_BYTES"])
def test_a_file_that_a_limit_leaves_out_is_unchecked(project, monkeypatch, limit):
    monkeypatch.setattr(limits, limit, 500)
    project.skill(BODY)
    project.files({"notes/guide.md": "\n" * 600})
    assert project.unchecked[0].startswith("guide.md: not read")


def test_the_manual_lists_every_rule_with_its_level():
    page = (Path(__file__).parents[3] / "docs/lint.md").read_text("utf-8")
    listed = re.findall(r"(?m)^\| `([a-z-]+)` \| (error|warning)", page)
    assert listed == [(rule.id, rule.level) for rule in LintRule]
