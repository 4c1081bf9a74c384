import json
import sys
from contextlib import nullcontext
from pathlib import Path

import pytest

from skillscan_tui.engine.model.finding import Place
from skillscan_tui.tui.model.source_text import Source
from skillscan_tui.tui.screens.source import SourceScreen
from support.skills import skill_md, write_skill
from support.workbench_driver import NARROW, workbench


async def test_the_filter_narrows_as_you_type_and_escape_clears_it(skills):
    async with workbench(skills / "iffy") as bench:
        await bench.type("/sev:l")
        assert bench.listed == ["two", "three"]
        await bench.type(" !three")
        await bench.press("enter")
        assert bench.listed == ["two"]
        await bench.press("escape")
        assert bench.listed == ["one", "two", "three"]


async def test_the_filter_finds_skills_too(skills):
    async with workbench(skills) as bench:
        await bench.type("/calm")
        assert [item.name for item in bench.board.skills.items] == ["calm"]
        await bench.press("escape")
        assert bench.selected[0] == "calm"


async def test_all_findings_in_one_list_sorted_and_grouped(skills):
    async with workbench(skills) as bench:
        await bench.press("0")
        assert bench.listed == ["keys leave", "one", "hides it", "two", "three"]
        await bench.press("j")
        assert bench.selected == ("iffy", "one")
        await bench.press("s")
        assert bench.listed == ["one", "two", "three", "hides it", "keys leave"]
        await bench.press("s", "s", "S")
        assert bench.listed[-3:] == ["S1 Rule S1", "two", "three"]
        assert bench.selected == ("iffy", "one")


async def test_enter_drills_in_and_escape_backs_out_without_quitting(skills):
    async with workbench(skills, size=NARROW) as bench:
        await bench.press("enter", "enter", "enter")
        assert "step 1 of 2 · source" in bench.screen
        await bench.press("]")
        assert "▌  3 │ send(body)" in bench.screen
        await bench.press(*["escape"] * 5)
        assert bench.board.active == "skills"
        assert bench.app.return_code is None


async def test_an_analyzer_leads_to_its_findings(skills):
    async with workbench(skills) as bench:
        await bench.press("3", "enter")
        assert "/analyzer:marked" in bench.screen
        assert len(bench.listed) == 2


async def test_the_mouse_selects_and_switches_tabs(skills):
    async with workbench(skills) as bench:
        await bench.pilot.click("#skills", offset=(5, 1))
        await bench.pilot.click("#findings", offset=(5, 2))
        await bench.until(lambda: bench.selected == ("iffy", "three"))
        lines = bench.screen.split("\n")
        y = next(n for n, line in enumerate(lines) if "Coverage" in line)
        await bench.pilot.click(offset=(lines[y].index("Coverage"), y))
        await bench.until("Complete")


async def test_skill_text_is_never_markup_or_an_escape(tmp_path):
    noise = "a[/etc/x]b[@click=app.quit]c\x1b[31m\u202e"
    files = {
        "SKILL.md": skill_md(f"HIGH P1 {noise}\n\nHOST {noise}", json.dumps(noise)),
        "[/b]\x1b.md": f"CRITICAL T1 {noise}",
    }
    async with workbench(write_skill(tmp_path / "odd", files)) as bench:
        for keys in [], ["j"], ["]"], ["]"], ["o"], ["escape", "n"], ["escape", "y"], ["0", "a"]:
            await bench.press(*keys)
            assert "a[/etc/x]b[@click=app.quit]c<U+001B>[31m<U+202E>" in bench.screen
            assert not {"\x1b", "\u202e"} & {*bench.screen, *bench.app.clipboard}


async def test_a_secret_is_masked_in_the_evidence_and_the_whole_file(tmp_path):
    token = "ghp_" + "a1B2c3D4e5F6g7H8i9J0k1L2m3N4o5P6q7R8"
    async with workbench(write_skill(tmp_path / "leaky", f"HIGH K1 key {token}")) as bench:
        for key in "y", "o":
            await bench.press(key)
            assert "key ghp_" in bench.screen
            assert token[8:] not in bench.screen + bench.app.clipboard


async def test_the_editor_opens_at_the_line_and_the_skill_is_rescanned(skills, monkeypatch):
    Path("editor.py").write_text(
        "import sys\nopen(sys.argv[2], 'w').write('LOW E1 opened at ' + sys.argv[1])\n"
    )
    monkeypatch.setenv("EDITOR", f'"{sys.executable}" editor.py')
    async with workbench(skills / "nasty") as bench:
        # The test driver has no terminal to hand over.
        monkeypatch.setattr(bench.app, "suspend", nullcontext)
        await bench.press("e")
        await bench.until("opened at +3")


async def test_a_missing_editor_is_explained(skills, monkeypatch):
    monkeypatch.setenv("PATH", "")
    async with workbench(skills) as bench:
        await bench.press("e")
        await bench.until("Set $VISUAL or $EDITOR")


async def test_export_writes_a_report_and_asks_before_replacing_it(skills):
    report = Path("skillscan-report.json")
    async with workbench(skills) as bench:
        await bench.press("x", "j", "enter", "enter")
        await bench.until("Wrote")
        assert len(json.loads(report.read_text())["skills"]) == 3
        report.write_text("mine")
        await bench.press("x", "j", "enter", "enter")
        await bench.until("Replace the file?")
        await bench.press("escape")
        assert report.read_text() == "mine"


async def test_an_exported_report_says_what_was_left_out(skills):
    async with workbench(skills, exclude=("calm/",)) as bench:
        await bench.press("x", "j", "enter", "enter")
        await bench.until("Wrote")
    [entry] = json.loads(Path("skillscan-report.json").read_text())["summary"]["left_out"]
    assert entry["file"].endswith("calm")


async def test_a_report_is_kept_out_of_the_skill_that_it_is_about(skills, monkeypatch):
    monkeypatch.chdir(skills / "iffy")
    async with workbench(Path()) as bench:
        await bench.press("x", "enter", "enter")
        await bench.until("Wrote")
        assert Path("../skillscan-report.md").exists()
        await bench.press("x", "enter", "ctrl+u", "r", "enter")
        await bench.until("Save inside the skill?")


@pytest.mark.parametrize(("choice", "entries"), [(["k", "k"], 1), (["k"], 5)])
async def test_export_writes_a_baseline(skills, choice, entries):
    async with workbench(skills) as bench:
        await bench.press("a", "x", *choice, "enter", "enter")
        await bench.until("Wrote")
    assert Path("skillscan-baseline.yaml").read_text().count("ruling: accepted") == entries


async def test_a_huge_file_can_be_read_at_both_ends(tmp_path):
    text = "first words\n" + "\0" * 10**6 + "\n" * 10**6 + "last words"
    async with workbench(write_skill(tmp_path / "big", "Fine.")) as bench:
        place = Place("data.txt")
        await bench.app.push_screen(SourceScreen(bench.board.row, [place], lambda _: Source(text)))
        await bench.until("1 │ first words")
        await bench.press("G")
        assert "1000002 │ last words" in bench.screen


async def test_namesakes_are_told_apart_and_found_by_their_folders(skills):
    write_skill(skills / "copy", {"SKILL.md": skill_md("HIGH P1 twin", "iffy")})
    async with workbench(skills) as bench:
        assert "skills/copy" in bench.screen
        assert "skills/iffy" in bench.screen
        await bench.type("/copy")
        await bench.until(lambda: bench.listed == ["twin"])


async def test_export_keeps_a_path_that_cannot_be_written(skills):
    async with workbench(skills) as bench:
        await bench.press("x", "enter")
        await bench.type("skills")
        await bench.press("enter")
        await bench.until("it is a folder")
        assert bench.app.screen.focused.value == "skills"
