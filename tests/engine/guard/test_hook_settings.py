import json

import pyjson5
import pytest
from hypothesis import given
from hypothesis import strategies as st

from skillscan_tui.engine.errors import ScanError
from skillscan_tui.engine.guard.hook_settings import HOOK_FORMATS, HookSettings
from support.agent_files import scan_rows

THEIRS = {"matcher": "Edit", "hooks": [{"type": "command", "command": "echo é"}]}
SETTINGS = {"model": "m", "hooks": {"PreToolUse": [THEIRS], "Stop": [THEIRS]}, "env": {"A": "1"}}
LAYOUTS = {
    "spaces": json.dumps(SETTINGS, indent=2, ensure_ascii=False) + "\n",
    "tabs": json.dumps(SETTINGS, indent="\t"),
    "one line": json.dumps(SETTINGS, separators=(",", ":")),
    "windows": "\ufeff" + json.dumps(SETTINGS, indent=4).replace("\n", "\r\n"),
    "comments": '// top\n{\n  /* a, b */ "model": "m" // the best, by far\n}\n',
    "trailing commas": '{\n  "hooks": {"PreToolUse": [{"hooks": []},],},\n}',
    "a comment in an empty list": '{"hooks": {"PreToolUse": [ // mine\n  ]}}',
    "no settings": "{}\n",
}


def load(agent="claude", data=None):
    settings = HookSettings(agent)
    if data is not None:
        settings.path.parent.mkdir(parents=True, exist_ok=True)
        settings.path.write_bytes(data if isinstance(data, bytes) else data.encode())
    settings.read()
    return settings


def install(agent="claude", data=None):
    settings = load(agent, data)
    settings.write(settings.with_hook())
    return load(agent)


@pytest.mark.parametrize("text", LAYOUTS.values(), ids=LAYOUTS)
def test_installing_only_adds_and_uninstalling_restores_every_byte(text):
    settings = install(data=text)
    old, new = pyjson5.loads(text.lstrip("\ufeff")), pyjson5.loads(settings.text)
    ours = new["hooks"]["PreToolUse"].pop(), *new["hooks"].pop("UserPromptExpansion")
    assert [entry["hooks"][0]["command"] for entry in ours] == [settings.command] * 2
    assert new == {"hooks": {"PreToolUse": []}, **old}
    assert ("\r" in text) == ("\n" not in settings.text.replace("\r\n", ""))
    assert settings.with_hook() == settings.text
    settings.write(settings.without_hook())
    assert settings.path.read_bytes() == text.encode()


VALUES = st.recursive(
    st.none() | st.text('a/"{],\n', max_size=5),
    lambda inner: st.lists(inner) | st.dictionaries(st.sampled_from(["a", "command"]), inner),
    max_leaves=6,
)


@given(st.dictionaries(st.text("ab/", max_size=2), VALUES), st.sampled_from([None, 0, 3]))
def test_any_settings_survive_the_round_trip(data, indent):
    settings = HookSettings("claude")
    settings.text = text = json.dumps(data, indent=indent)
    settings.text = settings.with_hook()
    assert json.loads(settings.text).keys() == {*data, "hooks"}
    assert settings.without_hook() == text


def test_an_outdated_hook_is_replaced_and_a_neighbour_in_its_group_is_kept():
    data = json.loads(install().text.replace(" claude ", " claude /old "))
    data["hooks"]["PreToolUse"][0]["hooks"] += THEIRS["hooks"]
    settings = install(data=json.dumps(data))
    assert "/old" not in settings.text
    assert settings.text.count(settings.command) == 2
    groups = json.loads(settings.without_hook())["hooks"]["PreToolUse"]
    assert [group["hooks"] for group in groups] == [THEIRS["hooks"]]


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        ('{\n"a": 1\n"b": 2}', "invalid JSON near line 3"),
        ("[]", "not one JSON object"),
        ('{"hooks": []}', '"hooks" is not an object'),
        ('{"hooks": {"PreToolUse": 3}}', '"PreToolUse" is not a list'),
        ("{}".encode("utf-16"), "not UTF-8"),
    ],
)
def test_a_file_that_cannot_be_edited_is_left_with_the_cause(data, cause):
    with pytest.raises(ScanError, match=f"settings.json is left as it is: .*{cause}"):
        install(data=data)


def test_a_linked_file_stays_a_link_with_its_mode(home):
    (real := home / "dotfiles.json").write_text("{}")
    real.chmod(0o600)
    (home / ".claude").mkdir()
    (home / ".claude/settings.json").symlink_to(real)
    assert install().path.is_symlink()
    assert ("PreToolUse" in real.read_text(), real.stat().st_mode & 0o777) == (True, 0o600)


def test_each_agent_gets_its_documented_form(home):
    files = {agent: install(agent) for agent in HOOK_FORMATS}
    data = {agent: json.loads(file.text) for agent, file in files.items()}
    assert {file.path.relative_to(home).as_posix() for file in files.values()} == {
        *(".claude/settings.json", ".codex/hooks.json", ".gemini/settings.json"),
        *(".cursor/hooks.json", ".copilot/hooks/skillscan-tui.json"),
    }
    assert list(data["codex"]) == ["hooks"]
    assert data["gemini"]["hooks"]["BeforeTool"][0]["hooks"][0]["timeout"] == 60_000
    assert data["cursor"]["version"] == data["copilot"]["version"] == 1
    assert data["cursor"]["hooks"]["beforeShellExecution"] == [
        {"command": files["cursor"].command, "timeout": 60}
    ]
    assert data["copilot"]["hooks"]["preToolUse"][0]["timeoutSec"] == 60
    files["copilot"].write(files["copilot"].without_hook())
    assert not files["copilot"].path.exists()


async def test_our_own_hook_raises_no_alarm(home, monkeypatch):
    monkeypatch.chdir(home)
    for agent in HOOK_FORMATS:
        install(agent)
    rows = (await scan_rows()).values()
    assert [(row.complete, row.verdict.recommendation) for row in rows] == [(True, "SAFE")] * 5


def test_an_agents_variable_moves_its_file_and_is_given_to_the_hook(home, monkeypatch):
    monkeypatch.setenv("CLAUDE_CONFIG_DIR", str(home / "work"))
    monkeypatch.setenv("CURSOR_CONFIG_DIR", str(home / "cli"))
    assert HookSettings("cursor").path == home / ".cursor/hooks.json"
    assert install().path == home / "work/settings.json"
    assert f"CLAUDE_CONFIG_DIR={home}/work" in load().command
    monkeypatch.setenv("CODEX_HOME", "here")
    with pytest.raises(ScanError, match="CODEX_HOME is a relative path"):
        install()
