import pytest

from skillscan_tui.analyzers.registry import all_analyzers
from skillscan_tui.engine.config.settings import Settings
from skillscan_tui.engine.scanner import scan
from support.skills import write_skill


@pytest.mark.parametrize(
    ("settings", "steps"),
    [
        (Settings(), ["code"]),
        (Settings(only=("taint",)), ["taint"]),
        (Settings(only=("secrets", "remote_content")), ["remote_content"]),
        (Settings(skip=("code",)), ["prompt_injection"]),
        (Settings(only=("secrets",)), []),
    ],
)
async def test_code_that_was_not_followed_is_one_gap_if_it_matters(tmp_path, home, settings, steps):
    skill = write_skill(tmp_path / "notes", {"a.py": "x = " + "(" * 5000 + "1" + ")" * 5000})
    [row] = await scan([skill], all_analyzers(), settings)
    assert [(gap.step, gap.file) for gap in row.gaps] == [(step, "a.py") for step in steps]
