import pytest

from support.agent_files import plugin, write_files
from support.skills import skill_md, write_skill
from support.workbench_driver import NARROW, WIDE, workbench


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
        assert driver.tree == ["calm"]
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
        assert "iffy  copy" in driver.screen
        assert "iffy  iffy" in driver.screen
        await driver.type("/copy")
        await driver.until(lambda: driver.listed == ["twin"])


async def test_an_unknown_key_is_an_error_and_hides_nothing(skills):
    async with workbench(skills) as driver:
        await driver.type("/hots:calm")
        await driver.press("enter")
        assert 'There is no filter "hots:". Did you mean "host:"?' in driver.screen
        assert driver.tree == ["nasty", "iffy", "calm"]
        assert driver.app.workbench.filtering
        await driver.press("escape")
        assert "no filter" not in driver.screen


async def test_an_unknown_rule_or_analyzer_is_an_error(skills):
    async with workbench(skills) as driver:
        parse = driver.app.workbench.workspace.parse_filter
        assert parse("rule:S1,tt3 !rule:ssd rule:AST* analyzer:mark").error == ""
        assert parse("analyzer:marekd").error == (
            'There is no analyzer "marekd". Did you mean "marked"?'
        )
        await driver.type("/rule:zz9")
        await driver.until('There is no rule "zz9".')
        assert driver.tree == ["nasty", "iffy", "calm"]


async def test_a_question_across_skills_lists_each_match_under_its_plugin(tmp_path):
    files = plugin("kit", {"agents/a.md": "HOST api.b.example", "agents/b.md": "HIGH R1 one"})
    write_skill(tmp_path / "alone", "HOST b.example")
    write_skill(write_files(tmp_path, files) / "other", "HOST notb.example")
    async with workbench(tmp_path) as driver:
        await driver.type("/host:b.example")
        await driver.press("enter")
        assert driver.tree == ["kit", "  a", "alone"]
        assert driver.selected[0] == "a"
        assert "2 of 5" in driver.screen and "a  api.b.example" in driver.screen
        await driver.press("escape")
        assert driver.selected[0] == "a"


@pytest.mark.parametrize("size", [WIDE, NARROW])
async def test_enter_on_a_capability_lists_every_skill_that_has_it(skills, size):
    write_skill(skills / "twin", "HOST calm.example")
    write_skill(skills / "wider", "HOST calm.example.example")
    async with workbench(skills, size=size) as driver:
        await driver.press("j", "j", "]", "4", "enter")
        assert "List every skill that has it (2)" in driver.screen
        await driver.press("j", "enter")
        await driver.until(lambda: driver.tree == ["calm", "twin"])
        await driver.press("4", "enter", "enter")
        await driver.until("▌  8 │ HOST calm.example")


async def test_the_top_bar_and_the_title_count_the_same_units(tmp_path):
    files = plugin("kit", {"agents/a.md": "HIGH R1 one", "commands/b.md": "CRITICAL R2 two"})
    write_skill(write_files(tmp_path, files) / "other", "Fine.")
    async with workbench(tmp_path, size=(64, 24)) as driver:
        await driver.type("/rule:R1")
        await driver.press("enter")
        assert "4 units" in driver.screen and "1 of 4" in driver.screen
        await driver.press("escape")
        await driver.type("/kind:plugin")
        await driver.until("3 of 4")
