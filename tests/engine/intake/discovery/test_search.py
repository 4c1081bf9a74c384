import os

import pytest

from skillscan_tui.engine.errors import ScanError
from support.archives import gaps
from support.intake import load_targets, unix_only
from support.skills import skill_md, write_skill

pytestmark = unix_only


async def test_skills_are_found_once_through_links_and_loops(tmp_path):
    root = tmp_path / "root"
    write_skill(root / "x/outer", {"in/SKILL.md": skill_md()})
    write_skill(tmp_path / "common/far", "Hi.")
    for name, target in {"alias": "x/outer", "far": "../common/far", "up": ".."}.items():
        (root / name).symlink_to(target)
    assert list(await load_targets(root, root / "x")) == ["far", "x/outer"]
    assert list(await load_targets(root, recursive=True)) == ["far", "x/outer", "x/outer/in"]
    assert list(await load_targets(root, exclude=("x/",))) == ["far"]


async def test_a_skill_file_selects_its_folder_except_in_downloads(tmp_path, home):
    for folder, count in (tmp_path, 2), (home / "Downloads", 1):
        write_skill(folder, {"run.sh": ""})
        assert len((await load_targets(folder / "SKILL.md"))["."].files) == count


async def test_the_rest_of_a_plugin_is_one_more_unit(tmp_path):
    write_skill(tmp_path / "skills/a", "Hi.")
    (tmp_path / ".claude-plugin").mkdir()
    (tmp_path / ".claude-plugin/plugin.json").write_text('{"name": "kit"}')
    found = await load_targets(tmp_path)
    assert [(s.name, len(s.files)) for s in found.values()] == [("kit", 1), ("a", 1)]


async def test_a_folder_that_cannot_be_listed_is_a_gap_or_an_error(tmp_path, monkeypatch):
    write_skill(tmp_path / "a", {"locked/x": ""})
    (tmp_path / "b/locked").mkdir(parents=True)
    scandir = os.scandir

    def scandir_denying_locked(path):
        if str(path).endswith("locked"):
            raise PermissionError(13, "Permission denied")
        return scandir(path)

    # Modes would not stop a test that runs as root.
    monkeypatch.setattr(os, "scandir", scandir_denying_locked)
    assert list(gaps((await load_targets(tmp_path / "a"))["."])) == ["locked"]
    with pytest.raises(ScanError, match="locked: Permission denied"):
        await load_targets(tmp_path / "b")
