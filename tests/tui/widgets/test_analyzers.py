from support.skills import write_skill
from support.workbench_driver import workbench


async def test_an_analyzer_whose_only_finding_is_accepted_did_find_something(tmp_path):
    write_skill(tmp_path / "notes", "HIGH P1 one")
    async with workbench(tmp_path / "notes") as driver:
        await driver.press("a")
        assert [entry.key for entry in driver.panes.analyzers.items] == ["marked"]
        assert "0 open" in driver.screen and "2 more found nothing" in driver.screen


async def test_cancelled_analyzers_are_not_called_failed(tmp_path):
    write_skill(tmp_path / "notes", "HANG")
    async with workbench(tmp_path / "notes", wait=False) as driver:
        await driver.until(lambda: any(r.cells["marked"].result for r in driver.rows.values()))
        await driver.press("X")
        await driver.until("1 found nothing, 2 cancelled")
        await driver.press("3", "enter")
        assert "1 completed · 2 cancelled" in driver.screen
        assert "! cancelled moody" in driver.screen and "failed" not in driver.screen
