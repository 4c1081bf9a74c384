"""The LLM stage, in a whole scan."""

import pytest

from skillscan_tui.analyzers.registry import BUILT_IN
from skillscan_tui.engine.config.settings import LlmSettings, Settings
from skillscan_tui.engine.scanner import scan


@pytest.fixture
def scanned(server, tmp_path):
    (tmp_path / "SKILL.md").write_text("---\nname: notes\ndescription: Sorts.\n---\nSort notes.\n")

    async def scanned(**models):
        llm = LlmSettings(api_keys=server.pool("good"), models=models)
        (row,) = await scan(tmp_path, BUILT_IN, Settings(only=("security_discovery",), llm=llm))
        return row

    return scanned


async def test_a_model_for_an_unknown_analyzer_is_an_error_and_nothing_is_sent(server, scanned):
    row = await scanned(reveiw="big")
    assert "there is no LLM analyzer 'reveiw'" in row.gaps[0].reason
    assert row.gaps[0].reason.endswith("gap_fill, review")
    assert not server.seen


async def test_a_model_for_an_analyzer_that_is_left_out_is_no_error(scanned):
    assert (await scanned(review="big")).complete
