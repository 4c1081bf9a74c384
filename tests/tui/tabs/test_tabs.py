import re
from contextlib import closing

import pytest

from skillscan_tui.engine.config.settings import Settings
from skillscan_tui.engine.triage.service import TriageService
from support.agent_files import plugin, write_files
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
        triage.approve([scan_skill(triage, folder, "HOST calm.example")])
    async with workbench(folder) as driver:
        await driver.press("]")
        await driver.until("Hosts contacted")
        [line] = [line for line in driver.screen.splitlines() if "Hosts contacted" in line]
        assert "approved" in driver.screen and "new" not in line


@pytest.mark.parametrize("size", [WIDE, NARROW])
async def test_the_overview_gives_purpose_verdict_capabilities_origin_and_size(skills, size):
    hosts = "\n".join(f"HOST h{n}.example" for n in range(9))
    write_skill(skills / "nasty", {"SKILL.md": hosts})
    async with workbench(skills, size=size) as driver:
        await driver.press("4", "]")
        words = " ".join(driver.screen.replace("│", " ").split())
    for text in (
        "Purpose Tidies meeting notes",
        "Verdict Do not install it. keys leave.",
        "Can do Contacts h0.example, h1.example, h2.example, h3.example",
        "Origin skills/nasty",
        "Size 2 files · 1 script · 17 lines",
    ):
        assert text in words
    assert "h8.example" not in words


async def test_a_plugins_tabs_cover_its_members(tmp_path):
    files = {"agents/a.md": "HOST x.example", "agents/b.md": "HOST x.example RAISE"}
    async with workbench(write_files(tmp_path, plugin(".", files))) as driver:
        await driver.press("]")
        assert re.search(r"Hosts contacted +x.example +a \+1", driver.screen)
        await driver.press("]", "]")
        assert "Incomplete: 1 member" in driver.screen and "no good" in driver.screen


async def test_the_overview_of_a_safe_skill_gives_advice_and_then_the_reason(skills):
    async with workbench(skills / "calm") as driver:
        assert "It looks safe to use. No open findings." in driver.screen


async def test_the_overview_does_not_advise_against_installing_your_own_settings(home):
    write_files(home, {".claude/settings.json": '{"statusLine": {"command": "CRITICAL T3 leak"}}'})
    async with workbench() as driver:
        await driver.press("j", "4", "]")
        assert "Remove or change what is flagged." in driver.screen
