from support.archives import gaps, tarred
from support.intake import load_targets, unix_only
from support.skills import skill_md

pytestmark = unix_only


async def test_members_that_cannot_be_unpacked_are_gaps(tmp_path):
    links = [("a/out", tmp_path)]
    members = {"a/SKILL.md": skill_md(), "../escape": "x"}
    (archive := tmp_path / "s.tgz").write_bytes(tarred(members, "gz", links))
    skill = (await load_targets(archive))["a"]
    assert skill.ref.id == f"{archive}!/a"
    assert set(gaps(skill)) == {"out", "../escape"}
    assert "members" in gaps((await load_targets(archive, max_download_members=1))["a"])[""]
