import pytest

from skillscan_tui.engine.guard.skill_calls import CallResolver
from skillscan_tui.engine.intake.agents.table import find_agent
from support.agent_files import plugin, write_files
from support.skills import skill_md

KIT = ".claude/plugins/cache/tools/kit"


@pytest.fixture
def installed(home, monkeypatch):
    records = {"plugins": {"kit@tools": [{"installPath": f"{KIT}/2.0.0"}]}}
    files = {
        ".claude/skills/folder/SKILL.md": skill_md(name="Front Matter"),
        ".claude/skills/folder/inner/SKILL.md": skill_md(name="inner"),
        ".claude/skills/deploy/SKILL.md": skill_md(name="deploy"),
        ".claude/skills/both/SKILL.md": skill_md(name="both"),
        ".claude/skills/both/.claude-plugin/plugin.json": {"name": "both"},
        ".claude/commands/web/serve.md": "Serve it.",
        ".claude/plugins/installed_plugins.json": records,
        **plugin(f"{KIT}/1.0.0"),
        **plugin(f"{KIT}/2.0.0", {"skills/deploy/SKILL.md": skill_md(name="deploy")}),
        ".codex/skills/other/SKILL.md": skill_md(name="other"),
        ".agents/skills/shared/SKILL.md": skill_md(name="shared"),
        "project/.git/HEAD": "",
        "project/apps/site/.claude/skills/deploy/SKILL.md": skill_md(name="deploy"),
        "project/drafts/notes/SKILL.md": skill_md(),
    }
    write_files(home, files)
    for link in "alias", "second":
        (home / ".claude/skills" / link).symlink_to(home / ".agents/skills/shared")
    monkeypatch.chdir(home / "project")
    return home


@pytest.mark.parametrize(
    ("agent", "name", "paths"),
    [
        ("claude", "/FOLDER", [".claude/skills/folder"]),
        ("claude", "front-matter", [".claude/skills/folder"]),
        ("claude", "second", [".agents/skills/shared"]),
        ("claude", "web:serve", [".claude/commands/web/serve.md"]),
        ("claude", "kit:notes", [f"{KIT}/2.0.0/skills/notes"]),
        ("claude", "notes", [f"{KIT}/2.0.0/skills/notes"]),
        ("claude", "kit:deploy", [f"{KIT}/2.0.0/skills/deploy"]),
        ("claude", "deploy", [".claude/skills/deploy", "project/apps/site/.claude/skills/deploy"]),
        ("claude", "apps/site:deploy", ["project/apps/site/.claude/skills/deploy"]),
        ("claude", "both:any", [".claude/skills/both"]),
        ("claude", "unknown:deploy", []),
        ("claude", "kit", []),
        ("claude", "other", []),
        ("cursor", "other", [".codex/skills/other"]),
        ("cursor", "inner", [".claude/skills/folder"]),
        ("gemini", "shared", [".agents/skills/shared"]),
    ],
)
def test_a_name_leads_to_what_the_agent_would_load(installed, agent, name, paths):
    found = CallResolver(find_agent(agent)).by_name(name)
    assert sorted(ref.path.relative_to(installed).as_posix() for ref in found) == paths


def test_only_an_installed_folder_counts_but_for_any_agent(installed):
    resolver = CallResolver(find_agent("claude"))
    other = installed / ".codex/skills/other"
    assert [ref.path for ref in resolver.by_folder(str(other))] == [other]
    assert resolver.by_folder(str(installed / "project/drafts/notes")) == []


def test_the_places_where_a_name_could_appear_are_watched(installed):
    watched = set(CallResolver(find_agent("claude")).watched_paths())
    paths = ["project/.claude/skills", ".claude/skills/folder/SKILL.md", KIT, f"{KIT}/2.0.0/skills"]
    assert {str(installed / path) for path in paths} <= watched
