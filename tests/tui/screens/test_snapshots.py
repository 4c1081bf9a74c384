"""Pictures of the screens. After a change that you have looked at: pytest --snapshot-update."""

import pytest

from skillscan_tui.tui.app import WorkbenchApp
from support.workbench_driver import NARROW, WIDE, Driver, open_workspace

SCREENS = {"skills": [], "evidence": ["enter"], "coverage": ["4", "]", "]"], "help": ["?"]}


@pytest.mark.parametrize("size", [WIDE, NARROW], ids=["160x48", "80x24"])
@pytest.mark.parametrize("screen", SCREENS)
def test_screen(snap_compare, skills, monkeypatch, screen, size):
    monkeypatch.setattr(
        "skillscan_tui.tui.widgets.analyzers.format_duration", lambda seconds: "2ms"
    )

    async def prepare(pilot):
        driver = Driver(pilot)
        async with workspace.scanner:
            await driver.wait_until_idle()
            await driver.press(*SCREENS[screen])

    with open_workspace([skills]) as workspace:
        assert snap_compare(WorkbenchApp(workspace), terminal_size=size, run_before=prepare)
