"""Start-up, which only a whole process shows: imports, PYTHONPATH and HOME."""

import os

import pytest


@pytest.mark.parametrize(
    ("format", "forbidden"),
    [
        ("json", {"rich"}),
        ("sarif", {"rich"}),
        ("markdown", {"rich.console", "rich.text"}),
        ("terminal", {"rich.console", "rich.text"}),
    ],
)
def test_a_scan_imports_nothing_slow(start_scan, format, forbidden):
    _, err = start_scan("-f", format, python=["-X", "importtime"]).communicate()
    modules = {line.rpartition("|")[2].strip() for line in err.splitlines()}
    assert "skillscan_tui.engine.scanner" in modules
    assert not modules & {"pydantic", "textual", "httpx", "re2", "skillscan_tui.tui.app"}
    assert not modules & forbidden


@pytest.mark.parametrize("path", [".", os.pathsep, "lib"])
def test_a_relative_python_path_imports_nothing_from_the_current_folder(start_scan, tmp_path, path):
    (tmp_path / "lib").mkdir()
    for name in "pickle.py", "subprocess.py", "lib/pickle.py":
        (tmp_path / name).write_text("open('imported', 'w').close()")
    out, _ = start_scan(python=["-P"], PYTHONPATH=path).communicate()
    assert "P1" in out
    assert not (tmp_path / "imported").exists()


def test_a_scan_needs_no_home(start_scan, tmp_path):
    no_xdg_folders = dict.fromkeys(["XDG_CONFIG_HOME", "XDG_CACHE_HOME", "XDG_DATA_HOME"], "")
    out, _ = start_scan(HOME="unknown", **no_xdg_folders).communicate()
    assert "P1" in out
    assert os.listdir(tmp_path) == ["notes"]
