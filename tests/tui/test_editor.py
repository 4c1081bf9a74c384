from pathlib import Path

import pytest

from skillscan_tui.engine.errors import ScanError
from skillscan_tui.tui.editor import editor_command

FILE = Path("/skills/a b/-x.md")


@pytest.mark.parametrize(
    ("setting", "arguments"),
    [
        ("vim", ["+7", str(FILE)]),
        ("code --wait", ["--wait", "--goto", f"{FILE}:7"]),
        ("hx", [f"{FILE}:7"]),
    ],
)
def test_each_editor_gets_the_line_its_own_way(monkeypatch, setting, arguments):
    monkeypatch.setattr("skillscan_tui.tui.editor.find_program", lambda name: name)
    monkeypatch.setenv("EDITOR", "ed")
    monkeypatch.setenv("VISUAL", setting)
    assert editor_command(FILE, 7) == [setting.split()[0], *arguments]


@pytest.mark.parametrize(("setting", "cause"), [("no-such-editor", "not found"), ("'a", "quot")])
def test_a_bad_editor_setting_names_its_cause(monkeypatch, setting, cause):
    monkeypatch.setenv("EDITOR", setting)
    with pytest.raises(ScanError, match=cause):
        editor_command(FILE, 1)
