from contextlib import closing

import pytest

from skillscan_tui.engine.config.settings import Settings
from skillscan_tui.engine.triage.service import TriageService
from support.fake_analyzers import spec
from support.skills import write_skill
from support.triage_rows import scan_skill
from support.workbench_driver import NARROW, WIDE, workbench

EXPLANATION = (
    "Traced through the code, with high confidence. [bold]a<U+001B>.md:9 leads here."
    " Raised because it is hidden."
)


@pytest.mark.parametrize("size", [WIDE, NARROW])
@pytest.mark.parametrize("steps", [1, 40])
async def test_the_evidence_says_how_it_is_known_right_under_the_excerpt(tmp_path, size, steps):
    write_skill(tmp_path / "a", {"a.py": "STEP\n" * steps + "CRITICAL T3 keys leave"})
    async with workbench(tmp_path / "a", size=size, analyzers=[spec("graded")]) as driver:
        words = " ".join(driver.screen.replace("│", " ").split())
        lines = [line.text.plain for line in driver.panes.details.items if line.text]
    at = next(n for n, line in enumerate(lines) if line.startswith("Traced"))
    assert "keys leave" in lines[at - 1]
    assert " ".join(" ".join(lines[at:]).split()).startswith(EXPLANATION)
    assert "high confidence" in words and "hidden." in words and "%" not in words
    assert ("more lines" in words) == (steps == 40)


async def test_an_unchanged_skill_has_no_new_capability_whatever_its_approval_lists(tmp_path):
    folder = tmp_path.resolve() / "a"
    with closing(TriageService.open(Settings(), True)) as triage:
        triage.approve(*scan_skill(triage, folder, "HOST calm.example"))
    async with workbench(folder) as driver:
        driver.panes.details.tab = "Capabilities"
        driver.panes.details.follow(driver.panes.row, None)
        await driver.until("Hosts contacted")
        [line] = [line for line in driver.screen.splitlines() if "Hosts contacted" in line]
        assert "approved" in driver.screen and "new" not in line
