from support.intake import load_targets, unix_only
from support.skills import write_skill

pytestmark = unix_only


async def test_no_target_means_the_installed_skills(home, monkeypatch):
    write_skill(home / ".gemini/skills/a", "Hi.")
    (home / "project/.claude/commands").mkdir(parents=True)
    (home / "project/.claude/commands/go.md").write_text("Go.")
    monkeypatch.chdir(home / "project")
    found = [(s.ref.group, s.name) for s in (await load_targets()).values() if "~" in s.ref.source]
    assert found == [("Claude Code", "go"), ("Gemini CLI", "a")]
