"""A skill with more text than a worker has memory to analyse."""

import pytest

from skillscan_tui.engine.intake import limits
from support.skills import analyse_unit, snapshot


@pytest.mark.parametrize(
    ("name", "text"),
    [
        ("pad.txt", "word " * 2000),
        ("pad.txt", "\n" * 600),
        ("pad.md", "> " * 600),
        ("pad.json", "[" + '"a",' * 600 + "0]"),
    ],
    ids=["characters", "lines", "markdown", "json"],
)
def test_padding_is_left_out_as_a_gap_and_stays_in_the_digest(monkeypatch, name, text):
    files = {name: text, "z.sh": "ls"}
    whole = snapshot(files)
    monkeypatch.setattr(limits, "MAX_TEXT_CHARACTERS", 5000)
    monkeypatch.setattr(limits, "MAX_TEXT_MARKS", 500)
    skill = snapshot(files)
    assert list(skill.by_path) == ["SKILL.md", "z.sh"]
    assert [(entry.file, entry.status.is_gap) for entry in skill.ledger] == [(name, True)]
    assert (skill.digest, skill.comparable_files) == (whole.digest, whole.comparable_files)
    assert analyse_unit(skill).verdict.recommendation != analyse_unit(whole).verdict.recommendation


def test_installed_packages_are_left_out_before_the_skills_own_files(monkeypatch):
    monkeypatch.setattr(limits, "MAX_TEXT_MARKS", 500)
    skill = snapshot({"own.sh": "ls\n" * 400, "node_modules/a/index.js": "a\n" * 200})
    assert list(skill.by_path) == ["SKILL.md", "own.sh"]


def test_the_start_of_a_main_file_that_is_over_the_limit_is_kept(monkeypatch):
    monkeypatch.setattr(limits, "MAX_TEXT_MARKS", 500)
    skill = snapshot("> " * 600)
    assert [(len(file.text), file.truncated) for file in skill.files] == [(125, True)]
    assert [(entry.file, entry.status.is_gap) for entry in skill.ledger] == [("SKILL.md", True)]
