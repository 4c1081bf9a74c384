import sys
from contextlib import nullcontext
from pathlib import Path

from support.workbench_driver import workbench


async def test_the_editor_opens_at_the_line_and_the_skill_is_rescanned(skills, monkeypatch):
    Path("editor.py").write_text(
        "import sys\nopen(sys.argv[2], 'w').write('LOW E1 opened at ' + sys.argv[1])\n"
    )
    monkeypatch.setenv("EDITOR", f'"{sys.executable}" editor.py')
    async with workbench(skills / "nasty") as driver:
        # The test driver has no terminal to hand over.
        monkeypatch.setattr(driver.app, "suspend", nullcontext)
        await driver.press("e")
        await driver.until("opened at +3")


async def test_a_missing_editor_is_explained(skills, monkeypatch):
    monkeypatch.setenv("PATH", "")
    async with workbench(skills) as driver:
        await driver.press("e")
        await driver.until("Set $VISUAL or $EDITOR")
