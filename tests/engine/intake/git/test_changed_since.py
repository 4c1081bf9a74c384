import pytest

from skillscan_tui.engine.errors import ScanError
from skillscan_tui.engine.intake.snapshot.loader import UnitLoader
from support.agent_files import hook, write_files
from support.intake import git, load_targets, unix_only
from support.skills import write_skill

pytestmark = unix_only


async def test_every_change_is_seen_and_no_configured_program_runs(repository, tmp_path):
    folder = repository / "skills"
    (folder / "a/x.txt").write_text("committed")
    git(repository, "commit", "-am", "two")
    (folder / "b/x.txt").write_text("staged")
    git(repository, "add", ".")
    (folder / "c/x.txt").write_text("two\n")
    (folder / "d/new").write_text("untracked")
    (folder / "e/x.txt").unlink()
    canary = repository / ".git/hooks/post-index-change"
    canary.parent.mkdir(exist_ok=True)
    canary.write_text(f"#!/bin/sh\ntouch {tmp_path}/canary-ran\n")
    canary.chmod(0o755)
    (repository / ".gitattributes").write_text("* filter=t diff=t\n")
    keys = "core.fsmonitor core.pager filter.t.clean filter.t.smudge diff.external diff.t.textconv"
    for key in [*keys.split(), "remote.origin.uploadpack"]:
        git(repository, "config", key, str(canary))
    git(repository, "config", "remote.origin.url", str(repository))
    git(repository, "config", "remote.origin.promisor", "true")
    assert list(await load_targets(folder, changed_since="HEAD~1")) == list("abcde")
    for revision in "1" * 40, "--output=x":
        with pytest.raises(ScanError, match="no commit"):
            await load_targets(folder, changed_since=revision)
    assert not (tmp_path / "canary-ran").exists()


async def test_changes_behind_links_and_in_ignored_files_are_seen(repository):
    folder = repository / "skills"
    for link, target in {"a/lib": "../b/lib", "b/lib": "../c/x.txt", "e/lib": "../f"}.items():
        (folder / link).symlink_to(target)
    git(repository, "add", ".")
    git(repository, "commit", "-m", "two")
    assert not await load_targets(folder, changed_since="HEAD")
    (folder / "c/x.txt").write_text("two")
    (folder / "d/.gitignore").write_text(".gitignore\nx.sh\n")
    (folder / "d/x.sh").touch()
    write_skill(folder / "new/g", "Hi.")
    assert list(await load_targets(folder, changed_since="HEAD")) == [*"abcd", "new/g"]
    assert list(await load_targets(folder / "a", folder / "f", changed_since="HEAD")) == ["."]


async def test_a_change_to_a_script_selects_the_units_that_run_it(repository):
    files = {".claude/settings.json": hook("sh tools/a.sh"), "tools/a.sh": "ls", "AGENTS.md": "Hi."}
    write_skill(write_files(repository, files) / "skills/z", "Run `sh ../../tools/a.sh`.")
    git(repository, "add", "--force", ".")
    git(repository, "commit", "-m", "two")
    write_files(repository, {"tools/a.sh": "pwd"})
    changed = await load_targets(repository, changed_since="HEAD")
    assert list(changed) == [".claude/settings.json", "skills/z"]


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16"])
async def test_only_skills_that_point_outside_are_decoded(repository, encoding, monkeypatch):
    write_files(repository, {"tools/a.sh": "ls"})
    main = write_skill(repository / "skills/z", "Hi.") / "SKILL.md"
    main.write_text("Run `sh ../../tools/a.sh`.", encoding)
    git(repository, "add", "--force", ".")
    git(repository, "commit", "-m", "two")
    write_files(repository, {"tools/a.sh": "pwd"})
    loaded, load = set(), UnitLoader.load
    monkeypatch.setattr(UnitLoader, "load", lambda self: loaded.add(self._ref.id) or load(self))
    assert list(await load_targets(repository, changed_since="HEAD")) == ["skills/z"]
    assert loaded == {str(main.parent.resolve())}
