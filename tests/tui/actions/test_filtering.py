from support.skills import skill_md, write_skill
from support.workbench_driver import workbench


async def test_the_filter_narrows_as_you_type_and_escape_clears_it(skills):
    async with workbench(skills / "iffy") as driver:
        await driver.type("/sev:l")
        assert driver.listed == ["two", "three"]
        await driver.type(" !three")
        await driver.press("enter")
        assert driver.listed == ["two"]
        await driver.press("escape")
        assert driver.listed == ["one", "two", "three"]


async def test_the_filter_finds_skills_too(skills):
    async with workbench(skills) as driver:
        await driver.type("/calm")
        assert [item.name for item in driver.panes.skills.items] == ["calm"]
        await driver.press("escape")
        assert driver.selected[0] == "calm"


async def test_all_findings_in_one_list_sorted_and_grouped(skills):
    async with workbench(skills) as driver:
        await driver.press("0")
        assert driver.listed == ["keys leave", "one", "hides it", "two", "three"]
        await driver.press("j")
        assert driver.selected == ("iffy", "one")
        await driver.press("s")
        assert driver.listed == ["one", "two", "three", "hides it", "keys leave"]
        await driver.press("s", "s", "S")
        assert driver.listed[-3:] == ["S1 Rule S1", "two", "three"]
        assert driver.selected == ("iffy", "one")


async def test_namesakes_are_told_apart_and_found_by_their_folders(skills):
    write_skill(skills / "copy", {"SKILL.md": skill_md("HIGH P1 twin", "iffy")})
    async with workbench(skills) as driver:
        assert "skills/copy" in driver.screen
        assert "skills/iffy" in driver.screen
        await driver.type("/copy")
        await driver.until(lambda: driver.listed == ["twin"])
