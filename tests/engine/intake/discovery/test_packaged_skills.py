import pytest

from skillscan_tui.engine.config.settings import Settings
from skillscan_tui.engine.intake.targets.target_set import TargetSet
from support.archives import gaps, tarred, zipped
from support.intake import load_targets, unix_only
from support.skills import skill_md, write_skill

pytestmark = unix_only


@pytest.mark.parametrize("packed", [False, True])
async def test_a_package_beside_skills_is_a_unit(tmp_path, packed):
    members = {
        "ok/SKILL.md": skill_md().encode(),
        "a.skill": zipped({"a/SKILL.md": skill_md("Packed.")}),
        "b.tar.gz": tarred({"SKILL.md": skill_md()}, "gz"),
        "data.zip": zipped({"rows.csv": "1,2"}),
    }
    for name, data in ({"all.zip": zipped(members)} if packed else members).items():
        (tmp_path / name).parent.mkdir(exist_ok=True)
        (tmp_path / name).write_bytes(data)
    found = await load_targets(tmp_path / "all.zip" if packed else tmp_path)
    mains = [skill.main for skill in found.values()]
    assert mains == ["a.skill!/a/SKILL.md", "b.tar.gz!/SKILL.md", "SKILL.md"]
    assert not any(map(gaps, found.values()))


async def test_an_archive_that_cannot_be_searched_is_listed_as_left_out(tmp_path):
    write_skill(tmp_path / "ok", "Hi.")
    (tmp_path / "a.7z").write_bytes(b"7z\xbc\xaf\x27\x1c")
    targets = TargetSet([str(tmp_path)], Settings(), lambda event: None)
    assert [ref.relative for ref in targets.discover()] == ["ok"]
    assert [entry.file for entry in targets.left_out] == [str(tmp_path / "a.7z")]
