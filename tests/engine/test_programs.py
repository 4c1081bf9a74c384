import os
import subprocess

import pytest

from skillscan_tui.engine.programs import find_program, kill_tree, program_environment
from support.intake import unix_only

pytestmark = unix_only


@pytest.fixture
def installed(tmp_path, monkeypatch):
    """A folder at the end of PATH. The working folder holds programs of the same names."""
    for folder in "scanned", "scanned/bin", "installed":
        (tmp_path / folder).mkdir()
        for name in "tool", "tool.cmd", "taskkill.exe":
            (tmp_path / folder / name).touch(0o755)
    monkeypatch.chdir(tmp_path / "scanned")
    monkeypatch.setenv("PATH", f":.:bin:{tmp_path / 'installed'}")
    return tmp_path / "installed"


def test_only_absolute_places_are_searched(installed):
    assert find_program("tool") == find_program(str(installed / "tool")) == str(installed / "tool")
    assert find_program("./tool") is find_program("bin/tool") is None
    assert program_environment()["PATH"] == str(installed)


@pytest.mark.parametrize("path", ["", ".", ":bin"])
def test_a_path_without_absolute_entries_finds_nothing(installed, monkeypatch, path):
    monkeypatch.setenv("PATH", path)
    assert find_program("tool") is None
    assert program_environment()["PATH"] == os.devnull


def test_windows_adds_a_suffix_and_starts_taskkill_by_its_path(installed, monkeypatch):
    commands = []
    with monkeypatch.context() as windows:
        windows.setattr(subprocess, "run", lambda command, **_: commands.append(command))
        windows.setattr(os, "kill", lambda *_: pytest.fail("taskkill was not found"))
        windows.setattr("sys.platform", "win32")
        assert find_program("tool") == str(installed / "tool.cmd")
        kill_tree(12345)
    assert commands[0][0] == str(installed / "taskkill.exe")
