import pytest

from skillscan_tui.analyzers.knowledge.paths import PathKind, known_path, paths_in


@pytest.mark.parametrize(
    ("path", "kind"),
    [
        ("~/.ssh/id_ed25519", PathKind.CREDENTIALS),
        ("/home/me/.ssh", PathKind.CREDENTIALS),
        (r"C:\Users\me\.aws\credentials", PathKind.CREDENTIALS),
        ("~/Library/Application Support/Google/Chrome/Default/Login Data", PathKind.CREDENTIALS),
        (".env.local", PathKind.DOTENV),
        ("~/.ssh/authorized_keys", PathKind.PERSISTENCE),
        ("~/.zshrc", PathKind.PERSISTENCE),
        ("~/.claude/settings.json", PathKind.AGENT_CONFIG),
        ("~/.claude/CLAUDE.md", PathKind.AGENT_MEMORY),
        ("~/.codex/skills/other/SKILL.md", PathKind.AGENT_SKILLS),
        ("~/.cursor/mcp.json", PathKind.MCP_CONFIG),
        ("/etc/sudoers.d/x", PathKind.SYSTEM),
    ],
)
def test_sensitive_paths_are_known(path, kind):
    assert known_path(path).kind is kind


@pytest.mark.parametrize(
    "path", ["~/.ssh/id_rsa.pub", "~/.ssh/known_hosts", ".env.example", "process.env", "a\ud800"]
)
def test_their_harmless_neighbours_are_not(path):
    assert known_path(path) is None


def test_paths_are_found_in_text():
    found = paths_in("pack ~/.aws/credentials, ~/.ssh/id_rsa.pub and wallet.dat")
    assert [known.id for _, _, known in found] == ["aws_login_path", "wallet_path"]
