from support.archives import gaps
from support.intake import git, load_targets, unix_only

pytestmark = unix_only


async def test_a_clone_does_not_follow_external_links(repository):
    (repository / "skills/a/out").symlink_to(repository / "skills/b/x.txt")
    git(repository, "add", ".")
    git(repository, "commit", "-m", "two")
    skill = (await load_targets(repository.as_uri()))["skills/a"]
    assert skill.ref.id == f"{repository.as_uri()}/skills/a"
    assert list(gaps(skill)) == ["out"]


async def test_github_links_pick_a_branch_and_a_path(repository, home):
    url = "https://github.com/o/r"
    (home / ".gitconfig").write_text(f'[url "{repository.as_uri()}"]\ninsteadOf = {url}\n')
    assert list(await load_targets(f"{url}/tree/topic/x/skills")) == list("abcdef")
    assert len((await load_targets(f"{url}/blob/topic/x/skills/b/SKILL.md"))["."].files) == 2
    assert (await load_targets(f"{url}/blob/topic/x/skills/b/x.txt"))["."].main == "x.txt"
