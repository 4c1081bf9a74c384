import re
from dataclasses import replace

import pytest

from skillscan_tui.engine.triage.baseline.document import BaselineDocument


def finding(rule, above="", inline=""):
    return f"""{above}      - rule: "{rule}"
        file: "SKILL.md"
        severity: HIGH{inline}
        evidence: "é😀 # {"long " * 50}"
        ruling: accepted
        reason: ""
        fingerprint: "00{rule}:2"
"""


def skill(path, *findings, above=""):
    return f'{above}  - path: "{path}"\n    digest: "007"\n    findings:\n' + "".join(findings)


def baseline(*skills):
    return "skillscan_baseline: 1\nskills:\n" + "".join(skills)


def rewrite(text):
    document = BaselineDocument(text)
    return document.render(document.sections)


@pytest.mark.parametrize(
    ("before", "after"),
    [
        ("", ""),
        ("# a\n%YAML 1.1\n# b\n---\nrules:\n- id: NO\n", "... # c\n# d\n"),
        ("", "\n# a\nrules: [ # b\n  { id: A }, # c\n  # d\n  {id: B}\n]\n"),
        ("rules:\n    -   id: &a 007\n        reason: two\n          lines\n", "version: *a\n"),
    ],
)
def test_the_text_around_the_skills_is_kept_exactly(before, after):
    text = before + baseline(skill("a", finding("1"))) + after
    assert rewrite(text) == text


def test_comments_on_any_line_of_the_skills_are_kept():
    lines = baseline(skill("a", finding("1"), finding("2"))).splitlines()
    indents = (re.match(" *", line)[0] for line in lines)
    text = "".join(
        f"{indent}# above {n}\n{line}  # inline {n}\n"
        for n, (indent, line) in enumerate(zip(indents, lines, strict=True))
    )
    assert rewrite(text) == text


def test_comments_stay_with_their_item_through_sorting_and_removal():
    one, two, three = (finding(n, f"      # {n}\n", f" # inline {n}") for n in "123")
    a, b, c = (skill(path, three, two, one, above=f"  # {path}\n") for path in "abc")
    document = BaselineDocument(baseline(c, b, a))
    sections = {path: document.sections[path] for path in "ac"}
    entries = {key: entry for key, entry in sections["a"].entries.items() if key != "002"}
    sections["a"] = replace(sections["a"], entries=entries)
    assert document.render(sections) == baseline(
        skill("a", one, three, above="  # a\n"), skill("c", one, two, three, above="  # c\n")
    )


def test_a_skill_listed_twice_is_merged_with_its_comments():
    one, two = finding("1", "      # Seen.\n", " # Sure."), finding("2")
    text = baseline(
        skill("a", one, above="  # Ours.\n"), skill("a", two, one, above="  # Theirs.\n")
    )
    assert rewrite(text) == baseline(skill("a", one, two, above="  # Ours.\n  # Theirs.\n"))


@pytest.mark.parametrize(
    "text",
    [
        '# a\n{"rules": [{"id": "NO"}], # b\n"skills": [{"path": "NO"}] # c\n}',
        "  # a\n  rules: # b\n  - id: NO\n  skills: # c\n  - path: NO",
        "# a\nskills: # c\n- path: &x NO\nrules: # b\n- id: *x",
    ],
    ids=["json", "indented", "anchor in skills"],
)
def test_a_file_whose_lines_cannot_be_copied_keeps_its_rules_and_comments(text):
    written = rewrite(text)
    assert written.startswith("# a\n# b\nrules:\n- id: 'NO'\nskillscan_baseline: 1\nskills:")
    assert "# c" in written and list(BaselineDocument(written).sections) == ["NO"]
