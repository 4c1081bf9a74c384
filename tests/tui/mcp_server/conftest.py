import os
import shutil
from contextlib import aclosing, asynccontextmanager

import pytest
from mcp import Client

from skillscan_tui.engine.config.settings import Settings
from skillscan_tui.tui.mcp_server.scans import ScanRunner
from skillscan_tui.tui.mcp_server.server import create_server
from support.skills import HARMLESS, write_files, write_skill
from support.waiting import until

STUCK_ANALYZER = """
import os, pathlib, time
from skillscan_tui.engine.model.result import Result

def analyze(skill, context):
    if skill.name == "stuck":
        pathlib.Path(__file__).with_name(f"{os.getpid()}.pid").touch()
        time.sleep(600)
    return Result()
"""


@pytest.fixture(autouse=True)
def project(tmp_path, monkeypatch):
    """The working folder."""
    (folder := tmp_path / "project").mkdir()
    monkeypatch.chdir(folder)
    return folder


@pytest.fixture
def session():
    """Connects the SDK's client to a server in this process, with these settings."""

    @asynccontextmanager
    async def connect(**settings):
        runner = ScanRunner(Settings(workers=1, **settings))
        async with aclosing(runner), Client(create_server(runner)) as client:
            yield client

    return connect


@pytest.fixture
def call(session):
    """Makes one call. Returns its structured result, or the text of its error."""

    async def call(tool, settings=(), **arguments):
        async with session(**dict(settings)) as client:
            result = await client.call_tool(tool, arguments)
        return result.content[0].text if result.is_error else result.structured_content

    return call


class StuckScan:
    """An archive whose scan never ends, because of a plug-in analyzer."""

    def __init__(self, folder):
        skill = write_skill(folder / "stuck", HARMLESS)
        self.target = shutil.make_archive(str(folder / "stuck"), "zip", skill)
        self.temporary = folder / "temporary"
        self.temporary.mkdir()
        entry_point = "[skillscan_tui.analyzers]\nstuck = stuck_analyzer:analyze\n"
        files = {
            "stuck_analyzer.py": STUCK_ANALYZER,
            "stuck-1.dist-info/METADATA": "Name: stuck\nVersion: 1\n",
            "stuck-1.dist-info/entry_points.txt": entry_point,
        }
        self.packages = write_files(folder / "packages", files)

    async def wait_for_worker(self):
        await until(lambda: any(self.packages.glob("*.pid")))
        assert not self.is_cleaned_up()

    def is_cleaned_up(self):
        [pid_file] = self.packages.glob("*.pid")
        try:
            os.kill(int(pid_file.stem), 0)
        except ProcessLookupError:
            return not os.listdir(self.temporary)
        return False


@pytest.fixture
def stuck(tmp_path):
    if os.name != "posix":
        pytest.skip("uses signals")
    return StuckScan(tmp_path)
