from dataclasses import replace

import pytest

from skillscan_tui.engine.model.skill import UnitKind
from support.report_rows import finding, parsed_report, place, row


def first_location(skill):
    return parsed_report("sarif", skill)["runs"][0]["results"][0]["locations"][0][
        "physicalLocation"
    ]


@pytest.fixture
def repository(tmp_path, monkeypatch):
    (tmp_path / ".git").mkdir()
    (tmp_path / "skills/skill").mkdir(parents=True)
    monkeypatch.chdir(tmp_path / "skills")
    return tmp_path


@pytest.mark.parametrize(
    ("file", "uri"),
    [("a b#.md", "a%20b%23.md"), ("\udcff.md", "%FF.md"), ("a.docx!/word/b.xml", "a.docx")],
)
def test_paths_start_at_the_repository(repository, file, uri):
    skill = row("a", finding("R", at=place(file=file)), folder=repository / "skills")
    assert first_location(skill)["artifactLocation"]["uri"] == f"skills/skill/{uri}"


def test_paths_of_a_single_file_and_of_a_download(repository):
    skill = row("a", finding("R", at=place(file="a.md")))
    single_file = replace(skill.ref, kind=UnitKind.FILE, path=repository / "skills/a.md")
    assert (
        first_location(replace(skill, ref=single_file))["artifactLocation"]["uri"] == "skills/a.md"
    )
    download = replace(skill.ref, temporary=True)
    assert first_location(replace(skill, ref=download))["artifactLocation"]["uri"] == "skill/a.md"
