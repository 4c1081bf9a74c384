"""Run by the Python of an installed copy: it has every file, scans, lints and draws."""

import asyncio
import json
import subprocess
import sys
from importlib import import_module
from pathlib import Path

from skillscan_tui.analyzers.registry import all_analyzers
from skillscan_tui.engine.config.settings import Settings
from skillscan_tui.engine.scanner import Scanner
from skillscan_tui.tui.app import WorkbenchApp
from skillscan_tui.tui.model.workspace import Workspace

SOURCE = Path(__file__).resolve().parents[1]
EXAMPLES = SOURCE / "examples" / "skills"


def files(folder):
    found = (path for path in folder.rglob("*") if path.is_file())
    return {path.relative_to(folder) for path in found if "__pycache__" not in path.parts}


def check_files():
    for name in "tui", "engine", "analyzers", "themes":
        installed = Path(import_module(f"skillscan_tui.{name}").__file__).parent
        assert not installed.is_relative_to(SOURCE), f"{name} was imported from the checkout"
        missing = files(SOURCE / name) - files(installed)
        assert not missing, f"not installed from {name}: {sorted(map(str, missing))}"


def check_scan():
    command = [Path(sys.executable).with_name("skillscan-tui"), "scan", EXAMPLES, "--no-llm"]
    done = subprocess.run([*command, "-f", "json"], capture_output=True, cwd=Path.home())
    assert done.returncode == 1, done.stderr
    skills = json.loads(done.stdout)["skills"]
    assert all(skill["analysis_completeness"]["is_complete"] for skill in skills)
    verdicts = {skill["risk_assessment"]["recommendation"] for skill in skills}
    assert verdicts == {"SAFE", "CAUTION", "DO_NOT_INSTALL"}, verdicts


def check_lint():
    command = [Path(sys.executable).with_name("skillscan-tui"), "--command", "lint", EXAMPLES]
    done = subprocess.run([*command, "-f", "json"], capture_output=True, cwd=Path.home())
    summary = json.loads(done.stdout)["summary"]
    assert summary["tokens"]["always"] and not summary["incomplete"], done.stdout


def check_mcp_without_its_extra():
    command = [Path(sys.executable).with_name("skillscan-tui"), "--command", "mcp"]
    done = subprocess.run(command, input="", capture_output=True, text=True, cwd=Path.home())
    line = "skillscan-tui: the MCP server needs the `mcp` extra: pip install '.[mcp]' in a clone\n"
    assert (done.returncode, done.stdout, done.stderr) == (2, "", line), done


async def check_workbench():
    scanner = Scanner(all_analyzers(Settings()))
    async with Workspace(scanner, [str(EXAMPLES)]) as workspace:
        app = WorkbenchApp(workspace)
        async with asyncio.timeout(60), app.run_test() as pilot:
            while "BLOCK" not in app.export_screenshot():
                await pilot.pause(0.1)


check_files()
check_scan()
check_lint()
check_mcp_without_its_extra()
asyncio.run(check_workbench())
print("The installed copy works.")
