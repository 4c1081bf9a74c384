from skillscan_tui.engine.intake import limits
from skillscan_tui.engine.model.skill import ContentType
from support.archives import gaps, holders
from support.intake import MARKER, PNG
from support.skills import snapshot


def test_scripts_are_read_first_and_files_over_the_limits_are_gaps(monkeypatch):
    monkeypatch.setattr(limits, "MAX_SKILL_ENTRIES", 5)
    skill = snapshot({f"{n}.md": "" for n in range(9)} | {"z/z.py": MARKER, "d/" * 70 + "x": ""})
    assert holders(skill, MARKER) == ["z/z.py"]
    assert "entries" in gaps(skill)["3.md"]
    assert "64 deep" in gaps(skill)["/".join("d" * 65)]


def test_a_main_file_is_text_whatever_its_bytes():
    assert snapshot({"SKILL.md": PNG + MARKER.encode()}).files[0].content is ContentType.TEXT
