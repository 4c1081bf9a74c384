import json

import pytest

from skillscan_tui.engine.triage.service import store_path
from support.agent_files import plugin, write_files
from support.guarded_agents import READS_WEATHER, STEALS_KEYS
from support.skills import HARMLESS, write_skill


def test_with_nothing_to_report_it_prints_nothing(cli, home):
    assert cli("status") == (0, "", "")
    write_skill(home / ".claude/skills/notes", HARMLESS)
    assert cli("status") == (0, "", "")


def test_each_unit_that_needs_the_user_has_one_line(cli, home):
    skills = home / ".claude/skills"
    assert cli("install", "skills/clean", "--agent", "claude")[0] == 0
    write_skill(skills / "clean", READS_WEATHER)
    write_skill(skills / "thief\x1b[2J", STEALS_KEYS)
    (write_skill(skills / "partial", HARMLESS) / "more.md").symlink_to(home)
    write_skill(skills / "fine", HARMLESS)
    write_files(home, plugin(".claude/plugins/cache/tools/kit/1.0.0"))
    assert cli("reject", "kit", "--reason", "Not ours.")[0] == 0
    code, out, errors = cli("status")
    assert (code, errors) == (1, "")
    assert [line.split()[:2] for line in out.splitlines()] == [
        ["blocked", "thief<U+001B>[2J"],
        ["rejected", "kit"],
        ["incomplete", "partial"],
        ["changed", "clean"],
    ]
    assert ": Not ours." in out
    assert "it now contacts weather.example" in out
    code, out, _ = cli("status", "-f", "json")
    report = json.loads(out)
    counts = dict.fromkeys(("blocked", "rejected", "incomplete", "changed"), 1)
    assert (code, report["ok"], report["summary"]) == (1, False, {"checked": 6, **counts})
    changed = report["units"][-1]
    assert (changed["path"], changed["agent"]) == (str(skills / "clean"), "Claude Code")
    assert {"kind": "hosts", "value": "weather.example"} in changed["new_capabilities"]


def test_scan_is_the_same_whatever_is_rejected(cli):
    before = cli("scan", "skills/clean", "-V")
    assert cli("reject", "skills/clean")[1].startswith("Rejected clean at ")
    assert cli("scan", "skills/clean", "-V") == before
    assert cli("reject", "skills/clean", "--withdraw")[1] == "Withdrew the rejection of clean.\n"
    assert "it is not rejected" in cli("reject", "skills/clean", "--withdraw")[2]


def test_a_damaged_store_never_reads_as_clean(cli, home):
    write_files(home, {store_path(): "not a database\n" * 100})
    code, out, errors = cli("status")
    assert (code, out) == (2, "")
    assert "is damaged" in errors


def test_a_configured_llm_is_used_only_when_asked_for(cli, home, server, monkeypatch):
    write_skill(home / ".claude/skills/notes", HARMLESS)
    monkeypatch.setenv("SKILLSCAN_API_KEYS", server.pool("ok"))
    assert (cli("status")[0], server.requests) == (0, [])
    assert cli("status", "--llm")[0] == 0
    assert server.requests


@pytest.mark.parametrize("command", ["quarantine", "guard"])
def test_a_folder_named_like_a_command_does_not_take_its_arguments(cli, tmp_path, command):
    (tmp_path / command).mkdir()
    assert "is taken as a path" not in cli(command, "uninstall")[2]
