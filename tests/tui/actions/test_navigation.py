from support.workbench_driver import NARROW, workbench


async def test_enter_drills_in_and_escape_backs_out_without_quitting(skills):
    async with workbench(skills, size=NARROW) as driver:
        await driver.press("enter", "enter", "enter")
        assert "step 1 of 2 · source" in driver.screen
        await driver.press("]")
        assert "▌  3 │ send(body)" in driver.screen
        await driver.press(*["escape"] * 5)
        assert driver.panes.active == "skills"
        assert driver.app.return_code is None


async def test_an_analyzer_leads_to_its_findings(skills):
    async with workbench(skills) as driver:
        await driver.press("3", "enter")
        assert "/analyzer:marked" in driver.screen
        assert len(driver.listed) == 2


async def test_the_mouse_selects_and_switches_tabs(skills):
    async with workbench(skills) as driver:
        await driver.pilot.click("#skills", offset=(5, 1))
        await driver.pilot.click("#findings", offset=(5, 2))
        await driver.until(lambda: driver.selected == ("iffy", "three"))
        lines = driver.screen.split("\n")
        y = next(n for n, line in enumerate(lines) if "Coverage" in line)
        await driver.pilot.click(offset=(lines[y].index("Coverage"), y))
        await driver.until("Complete")
