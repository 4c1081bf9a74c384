import json
import sys

import pytest

from skillscan_tui.engine.guard import quarantine
from skillscan_tui.tui.cli import streams
from support.agent_files import RUNS_DOWNLOAD, write_files
from support.skills import HARMLESS, write_skill

SERVERS = {"mcpServers": {"one": {"command": "a", "args": ["two"]}, "two": {"command": "b"}}}
TOML = '[mcp_servers.one]\nargs = ["two"]\n\n[mcp_servers.two]\ncommand = "b"\n'


def test_what_is_held_is_listed_and_restored(cli, home):
    skill = write_skill(home / ".claude/skills/notes", HARMLESS)
    assert cli("quarantine")[1] == "Nothing is in quarantine.\n"
    out = cli("quarantine", "notes", "--reason", "Looks odd.")[1]
    assert out.startswith("Quarantined notes. Moved:\n  ~/.claude/skills/notes\n")
    assert cli("quarantine", str(skill))[:2] == (0, "notes is in quarantine already.\n")
    assert "~/.claude/skills/notes  Looks odd." in cli("restore")[1]
    [held] = json.loads(cli("quarantine", "-f", "json")[1])["held"]
    assert (held["id"], held["state"], held["paths"]) == ("notes", "held", [str(skill)])
    assert "x is not in quarantine, which holds notes" in cli("restore", "x")[2]
    assert (cli("restore", "notes")[0], skill.exists()) == (0, True)


def test_running_it_again_finishes_an_interrupted_move(cli, home, monkeypatch):
    skill = write_skill(home / ".claude/skills/notes", HARMLESS)
    with monkeypatch.context() as patch, pytest.raises(SystemExit):
        patch.setattr(quarantine, "move", lambda *_: sys.exit())
        cli("quarantine", "notes")
    assert "Interrupted" in cli("quarantine")[1]
    assert (cli("quarantine", "notes")[0], skill.exists()) == (0, False)
    assert [unit.id for unit in quarantine.list_held()[0]] == ["notes"]


@pytest.mark.parametrize(
    ("path", "content", "name", "line"),
    [
        (".claude.json", SERVERS, "two", 9),
        (".codex/config.toml", TOML, "two", 4),
        (".claude/settings.json", {"model": "m", "apiKeyHelper": RUNS_DOWNLOAD}, "", 3),
    ],
)
def test_an_entry_of_a_shared_file_is_opened_in_the_editor(
    cli, home, monkeypatch, path, content, name, line
):
    file = write_files(home, {path: content}) / path
    code, _, errors = cli("quarantine", name or str(file))
    assert (code, errors.endswith(f"Edit ~/{path}:{line}\n")) == (1, True)
    monkeypatch.setattr(streams, "is_terminal", lambda _: True)
    monkeypatch.setenv("EDITOR", f"'{sys.executable}' -c 'import sys; print(*sys.argv[1:])'")
    code, out, _ = cli("quarantine", name or str(file))
    assert (code, f"+{line} {file}\n" in out, file.exists()) == (0, True, True)
