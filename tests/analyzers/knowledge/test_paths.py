import pytest

from skillscan_tui.analyzers.knowledge.paths import known_path


@pytest.mark.parametrize(
    ("path", "kind"),
    [
        ("~/.ssh/id_ed25519", "credentials"),
        ("/home/me/.ssh", "credentials"),
        (r"C:\Users\me\.aws\credentials", "credentials"),
        ("~/Library/Application Support/Google/Chrome/Default/Login Data", "personal_store"),
        (".env.local", "dotenv"),
        ("~/.ssh/authorized_keys", "ssh_logins"),
        ("~/.zshrc", "shell_profile"),
        ("~/.claude/settings.json", "agent_settings"),
        ("~/.claude/CLAUDE.md", "agent_instructions"),
        ("~/.codex/skills/other/SKILL.md", "skills"),
        ("~/.cursor/mcp.json", "mcp_config"),
        ("/etc/sudoers.d/x", "sudoers"),
    ],
)
def test_sensitive_paths_are_known(path, kind):
    assert known_path(path).object == kind


@pytest.mark.parametrize(
    "path", ["~/.ssh/id_rsa.pub", "~/.ssh/known_hosts", ".env.example", "process.env", "a\ud800"]
)
def test_similar_harmless_paths_are_not_known(path):
    assert known_path(path) is None
