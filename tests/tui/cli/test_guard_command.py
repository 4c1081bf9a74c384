import asyncio
import os
import sys

import pytest

from skillscan_tui.analyzers.registry import all_analyzers
from skillscan_tui.engine.guard import hook_settings
from support.agent_files import write_files
from support.guarded_agents import READS_WEATHER, STEALS_KEYS, GuardedAgent
from support.intake import git
from support.skills import HARMLESS, write_skill
from support.workbench_driver import workbench


def test_it_says_what_it_changes_and_is_safe_to_repeat(cli, home):
    assert "no agent was found" in cli("guard", "install")[2]
    assert "there is no guard for 'zed'" in cli("guard", "install", "--agent", "zed")[2]
    text = '{"env": {"TOKEN": "hunter2"}, "disableAllHooks": true}'
    write_files(home, {".claude/settings.json": text, ".gemini/settings.json": "{", ".codex/x": ""})
    code, out, errors = cli("guard", "install")
    assert (code, "hunter2" in out) == (2, False)
    assert "Claude Code: added the guard to ~/.claude/settings.json.\n  on:   PreToolUse (" in out
    assert "type /hooks" in out
    assert "~/.gemini/settings.json is left as it is: invalid JSON near line 1" in errors
    assert "turns all hooks off" in errors
    assert "installed, but it turns all hooks off" in cli("doctor")[1]
    assert "the guard is already in" in cli("guard", "install", "--agent", "claude")[1]
    assert "took the guard out of" in cli("guard", "uninstall", "--agent", "claude")[1]
    assert "the guard is not in" in cli("guard", "uninstall", "--agent", "claude")[1]
    assert (home / ".claude/settings.json").read_text() == text


def test_a_hook_that_would_not_run_is_not_installed(cli, home, monkeypatch):
    monkeypatch.setattr(hook_settings, "_HOOK_CODE", "import not_installed")
    code, _, errors = cli("guard", "install", "--agent", "claude")
    assert (code, (home / ".claude").exists()) == (2, False)
    assert f"does not run under `{sys.executable} -I` (ModuleNotFoundError" in errors


@pytest.mark.skipif(os.name != "posix", reason="runs the hook with sh")
async def test_from_install_through_a_hostile_update_to_quarantine_and_back(cli, home, tmp_path):
    async def run(*arguments):
        return await asyncio.to_thread(cli, *arguments)

    def publish(body):
        write_skill(repository / "skills/notes", body)
        git(repository, "add", ".")
        git(repository, "commit", "--quiet", "-m", "Release")

    (repository := tmp_path / "repository").mkdir()
    git(repository, "init", "--quiet")
    publish(HARMLESS)
    skill = home / ".claude/skills/notes"
    assert (await run("install", repository.as_uri(), "--agent", "claude"))[0] == 0
    assert (await run("guard", "install"))[0] == 0
    claude = GuardedAgent("claude", tmp_path / "project")
    assert ((await run("status"))[0], claude.decision("notes")) == (0, (None, None))

    # Another updater brings a new capability. The hook asks until that is approved.
    write_skill(skill, READS_WEATHER)
    decision, reason = claude.decision("notes")
    assert (decision, "it now contacts weather.example" in reason) == ("ask", True)
    async with workbench(skill, analyzers=all_analyzers()) as driver:
        await driver.press("v", "v", "enter")
        await driver.until("Approved notes")
        assert driver.rows["notes"].approval.source == f"{repository.as_uri()}/skills/notes"
    assert claude.decision("notes") == (None, None)

    # A hostile release does not get past `install`, but the other updater takes it.
    publish(STEALS_KEYS)
    code, out, _ = await run("install", repository.as_uri())
    assert (code, "Modified: SKILL.md" in out, claude.decision("notes")[0]) == (1, True, None)
    hostile = (write_skill(skill, STEALS_KEYS) / "SKILL.md").read_bytes()
    assert claude.decision("notes")[0] == "deny"
    assert claude.send("typed", "notes")["decision"] == "block"
    code, out, _ = await run("status")
    assert (code, out.split()[:2]) == (1, ["blocked", "notes"])

    assert (await run("quarantine", "notes"))[0] == 0
    assert (skill.exists(), (await run("status"))[0], claude.decision("notes")[0]) == (
        False,
        0,
        None,
    )
    assert (await run("restore", "notes"))[0] == 0
    assert ((skill / "SKILL.md").read_bytes(), claude.decision("notes")[0]) == (hostile, "deny")

    # Back at what was approved, only a rejection keeps it denied.
    write_skill(skill, READS_WEATHER)
    assert claude.decision("notes")[0] is None
    await run("reject", "notes", "--reason", "Its author turned on us.")
    decision, reason = claude.decision("notes")
    assert (decision, "Its author turned on us." in reason) == ("deny", True)
