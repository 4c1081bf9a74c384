"""Renews the README's picture from a real scan of the examples: python docs/screenshot.py"""

import asyncio
import os
import re
import tempfile
from pathlib import Path

from skillscan_tui.analyzers.registry import all_analyzers
from skillscan_tui.engine.scanner import Scanner
from skillscan_tui.tui.app import WorkbenchApp
from skillscan_tui.tui.model.workspace import Workspace

DOCS = Path(__file__).resolve().parent


async def take() -> str:
    scanner = Scanner(all_analyzers())
    async with Workspace(scanner, ["examples/skills"]) as workspace:
        app = WorkbenchApp(workspace)
        async with app.run_test(size=(148, 35)) as pilot:
            while scanner.busy or not workspace.opened:
                await pilot.pause(0.1)
            # A key pressed before the last rows are drawn would hold the cursor on another skill.
            await pilot.pause(1)
            await pilot.press("enter", "j")
            await pilot.pause(2)
            return app.export_screenshot(title="skillscan-tui examples/skills")


with tempfile.TemporaryDirectory() as home:
    # No theme, key or cached result of the user's gets into the picture.
    os.environ.clear()
    os.environ["HOME"] = home
    os.chdir(DOCS.parent)
    # Web fonts would not load where the README is shown.
    picture = re.sub(r"@font-face \{[^}]*\}\s*", "", asyncio.run(take()))
    picture = picture.replace("<svg ", '<svg xml:space="preserve" ', 1)
    (DOCS / "workbench.svg").write_text(picture, encoding="utf-8")
