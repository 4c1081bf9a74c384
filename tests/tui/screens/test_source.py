from skillscan_tui.engine.model.finding import Place
from skillscan_tui.tui.model.source_text import SourceText
from skillscan_tui.tui.screens.source import SourceScreen
from support.skills import write_skill
from support.workbench_driver import workbench


async def test_a_huge_file_can_be_read_at_both_ends(tmp_path):
    text = "first words\n" + "\0" * 10**6 + "\n" * 10**6 + "last words"
    async with workbench(write_skill(tmp_path / "big", "Fine.")) as driver:
        place = Place("data.txt")
        await driver.app.push_screen(
            SourceScreen(driver.panes.row, [place], lambda _: SourceText(text))
        )
        await driver.until("1 │ first words")
        await driver.press("G")
        assert "1000002 │ last words" in driver.screen
