import shutil
import sys
from contextlib import nullcontext
from pathlib import Path

from skillscan_tui.engine.guard import quarantine
from support.agent_files import plugin, write_files
from support.archives import zipped
from support.skills import skill_md, write_skill
from support.workbench_driver import NARROW, workbench


async def test_rejecting_takes_a_reason_covers_copies_and_is_undone(skills):
    shutil.copytree(skills / "nasty", skills / "z-copy")
    async with workbench(skills) as driver:
        await driver.press("V")
        await driver.type("Not ours")
        await driver.press("enter")
        await driver.until("2 rejected")
        assert driver.panes.selection.row.rejection.reason == "Not ours"
        await driver.press("V", "enter")
        await driver.until("No longer rejected: nasty")
        assert driver.panes.selection.row.rejection is None
        await driver.press("u")
        await driver.until("2 rejected")
        await driver.press("u")
        assert not any(row.rejection for row in driver.scanner.rows.values())


async def test_a_plugins_rejection_covers_its_members_until_it_is_approved(tmp_path):
    async with workbench(write_files(tmp_path, plugin("kit")) / "kit", size=NARROW) as driver:
        await driver.press("V", "enter")
        assert driver.rows["notes"].rejection.inherited
        await driver.press("l", "j", "v")
        await driver.until("The plugin of notes is rejected")
        await driver.press("k", "v")
        await driver.until("An approval withdraws that")
        await driver.press("enter")
        await driver.until("Approved kit")
        assert [row.is_approved for row in driver.rows.values()] == [True, True]


async def test_quarantine_asks_and_both_undo_and_restore_bring_it_back(skills, home):
    (home / ".claude/skills").mkdir(parents=True)
    (link := home / ".claude/skills/nasty").symlink_to((skills / "nasty").absolute())
    async with workbench(skills) as driver:
        await driver.press("Q")
        await driver.until("~/.claude/skills/nasty  link")
        await driver.press("escape")
        assert link.exists()
        for keys in ["u"], ["B", "enter"]:
            driver.panes.skills.reveal(driver.rows["nasty"].id)
            await driver.press("g", "Q", "enter")
            await driver.until("Quarantined nasty")
            assert (driver.tree, link.is_symlink()) == (["iffy", "calm"], False)
            await driver.press(*keys)
            await driver.until("Restored nasty")
            await driver.wait_until_idle()
            assert (link.exists(), quarantine.list_held()[0]) == (True, [])
        await driver.press("u")
        await driver.until("Not undone: nasty is no longer in quarantine")


async def test_an_entry_of_a_shared_file_opens_the_editor_instead(tmp_path, monkeypatch):
    file = (
        write_files(tmp_path, {"p/.mcp.json": '{\n"a": 1,\n"b": "HIGH M1 odd"\n}'}) / "p/.mcp.json"
    )
    script = f"import sys; open('{tmp_path}/opened', 'w').write(sys.argv[1])"
    monkeypatch.setenv("EDITOR", f'"{sys.executable}" -c "{script}"')
    async with workbench(file.parent) as driver:
        monkeypatch.setattr(driver.app, "suspend", nullcontext)
        await driver.press("Q")
        await driver.until("so it is not moved")
        assert ((tmp_path / "opened").read_text(), file.exists()) == ("+3", True)


async def test_a_fetched_skill_is_installed_with_the_decisions_made_on_it(home, tmp_path):
    (home / ".claude").mkdir()
    page = skill_md("CRITICAL T1 looks bad")
    (archive := tmp_path / "notes.zip").write_bytes(zipped({"SKILL.md": page}))
    async with workbench(archive) as driver:
        await driver.press("Q")
        await driver.until("is a download or an archive")
        await driver.press("I", "enter")
        await driver.until("notes is blocked")
        await driver.press("f", "I")
        await driver.until("Claude Code: ~/.claude/skills")
        await driver.press("enter")
        await driver.until("→ ~/.claude/skills/notes")
        await driver.press("enter")
        await driver.until("Installed and approved notes")
    assert (home / ".claude/skills/notes/SKILL.md").read_text() == page
    async with workbench(home / ".claude/skills/notes") as driver:
        row = driver.rows["notes"]
        assert (row.is_approved, row.open_findings, row.approval.source) == (True, (), str(archive))


async def test_an_update_by_key_shows_its_changes_before_it_replaces(skills, home):
    installed = write_skill(home / ".agents/skills/calm", "Older words.")
    async with workbench(skills / "calm") as driver:
        await driver.press("I", "enter")
        await driver.until("Replace what is installed?")
        assert "- Older words." in driver.screen
        await driver.press("enter")
        await driver.until("What was there is in quarantine")
    assert (installed / "SKILL.md").read_text() == Path(skills / "calm/SKILL.md").read_text()
