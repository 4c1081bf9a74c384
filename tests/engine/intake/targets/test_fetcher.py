from support.archives import gaps, tarred
from support.intake import git, load_targets, unix_only
from support.skills import skill_md

pytestmark = unix_only


async def test_an_external_link_beside_skills_is_an_incomplete_unit(tmp_path):
    packed = tarred({"ok/SKILL.md": skill_md()}, links=[("far", tmp_path)])
    (tmp_path / "s.tar").write_bytes(packed)
    found = await load_targets(tmp_path / "s.tar")
    assert {name: list(gaps(skill)) for name, skill in found.items()} == {"ok": [], "far": ["far"]}


async def test_a_submodule_beside_skills_is_an_incomplete_unit(repository):
    git(repository, "update-index", "--add", "--cacheinfo", f"160000,{'1' * 40},skills/far")
    git(repository, "commit", "-m", "two")
    found = await load_targets(repository.as_uri())
    unread = {name: gaps(skill) for name, skill in found.items() if gaps(skill)}
    assert unread == {"skills/far": {"far": "not fetched: a submodule"}}
    assert "skills/far" not in await load_targets(repository.as_uri(), exclude=("far/",))


async def test_a_single_file_download_lists_the_files_that_were_not_fetched(file_server):
    skill = (await load_targets(f"http://{file_server}/SKILL.md"))["."]
    assert gaps(skill) == {"scripts/setup.sh": "the skill runs it, but it was not fetched"}
    assert [entry.file for entry in skill.ledger] == ["docs/a.md", "scripts/setup.sh"]
