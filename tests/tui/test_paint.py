import json

from support.skills import skill_md, write_skill
from support.workbench_driver import workbench


async def test_skill_text_is_never_markup_or_an_escape(tmp_path):
    noise = "a[/etc/x]b[@click=app.quit]c\x1b[31m\u202e"
    files = {
        "SKILL.md": skill_md(f"HIGH P1 {noise}\n\nHOST {noise}", json.dumps(noise)),
        "[/b]\x1b.md": f"CRITICAL T1 {noise}",
    }
    async with workbench(write_skill(tmp_path / "odd", files)) as driver:
        for keys in [], ["j"], ["]"], ["]"], ["o"], ["escape", "n"], ["escape", "y"], ["0", "a"]:
            await driver.press(*keys)
            assert "a[/etc/x]b[@click=app.quit]c<U+001B>[31m<U+202E>" in driver.screen
            assert not {"\x1b", "\u202e"} & {*driver.screen, *driver.app.clipboard}


async def test_a_secret_is_masked_in_the_evidence_and_the_whole_file(tmp_path):
    token = "ghp_" + "a1B2c3D4e5F6g7H8i9J0k1L2m3N4o5P6q7R8"
    async with workbench(write_skill(tmp_path / "leaky", f"HIGH K1 key {token}")) as driver:
        for key in "y", "o":
            await driver.press(key)
            assert "key ghp_" in driver.screen
            assert token[8:] not in driver.screen + driver.app.clipboard
