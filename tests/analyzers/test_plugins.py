import pytest

from skillscan_tui.analyzers.registry import all_analyzers
from skillscan_tui.engine.errors import ScanError
from support.skills import snapshot


@pytest.fixture
def install(tmp_path, monkeypatch):
    def install(entry):
        info = tmp_path / "house-1.0.dist-info"
        info.mkdir()
        (info / "METADATA").write_text("Name: house\nVersion: 1.0\n")
        (info / "entry_points.txt").write_text(f"[skillscan_tui.analyzers]\n{entry}\n")
        monkeypatch.syspath_prepend(tmp_path)

    return install


def test_an_installed_plugin_is_listed_with_the_analyzers(install):
    install("house_style = support.skills:snapshot")
    [spec] = [spec for spec in all_analyzers() if spec.id == "house_style"]
    assert spec.load() is snapshot


@pytest.mark.parametrize(
    ("entry", "error"),
    [
        ("style = no_such_module:analyze", "'style' of house 1.0 cannot be loaded"),
        ("style = support.skills:HARMLESS", "neither a function"),
        ("memory = support.skills:snapshot", "as does a built-in analyzer"),
    ],
)
def test_a_broken_plugin_is_an_error_that_names_it(install, entry, error):
    install(entry)
    with pytest.raises(ScanError, match=error):
        all_analyzers()
