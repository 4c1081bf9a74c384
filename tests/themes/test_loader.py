import pytest

from skillscan_tui.engine.storage.folders import config_folder
from skillscan_tui.themes.loader import load_themes


def write_theme(text, encoding="utf-8"):
    (config_folder() / "themes").mkdir(parents=True)
    (config_folder() / "themes/mine.toml").write_text(text, encoding)


def luminance(color):
    parts = [int(color[n : n + 2], 16) / 255 for n in (1, 3, 5)]
    red, green, blue = (p / 12.92 if p <= 0.04045 else ((p + 0.055) / 1.055) ** 2.4 for p in parts)
    return 0.2126 * red + 0.7152 * green + 0.0722 * blue


@pytest.mark.parametrize(("name", "ratio"), [("dark", 4.5), ("light", 4.5), ("high-contrast", 7)])
def test_text_colours_meet_the_wcag_contrast_ratio(name, ratio):
    themes, _ = load_themes()
    colors = themes[name].colors
    assert colors.keys() == themes["dark"].colors.keys()
    for key in colors.keys() - {"background", "surface", "selection", "border"}:
        low, high = sorted(luminance(colors[k]) + 0.05 for k in (key, "background"))
        assert high / low >= ratio, key


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_a_users_theme_takes_missing_colours_from_a_built_in_one(encoding):
    write_theme('dark = false\n[colors]\ncritical = "#ff0000"\n', encoding)
    themes, errors = load_themes()
    assert themes["mine"].colors == {**themes["light"].colors, "critical": "#ff0000"}
    assert errors == []


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("[colors\n", "mine.toml:1: not valid TOML"),
        pytest.param("a = " + "[" * 5000, "nested too deeply", id="deep"),
        ('[colors]\nhigh = "red"', "high must be written like"),
        ('[colors]\nhihg = "#ff0000"', "no colour 'hihg'"),
        ('dark = "true"', "`dark = true` or `false`"),
        ("version = 2", "version 2 is newer"),
    ],
)
def test_a_broken_theme_is_named_and_the_others_load(text, cause):
    write_theme(text)
    themes, [error] = load_themes()
    assert "mine.toml" in error
    assert cause in error
    assert list(themes) == ["dark", "high-contrast", "light"]
