import pytest

from support.skills import write_skill
from support.workbench_driver import workbench


@pytest.mark.parametrize(("key", "word"), [("a", "accepted"), ("f", "false alarm")])
async def test_one_key_decides_moves_on_and_updates_the_verdict(skills, key, word):
    async with workbench(skills / "iffy") as bench:
        await bench.press(key)
        assert bench.listed == ["two", "three"]
        assert bench.selected == ("iffy", "two")
        assert "SAFE" in bench.screen
        assert "2 open, 1 decided" in bench.screen
        await bench.press("d")
        assert word in bench.screen


async def test_a_confirmed_finding_still_scores(skills):
    async with workbench(skills / "iffy") as bench:
        await bench.press("c")
        assert bench.selected == ("iffy", "two")
        assert "confirmed" in bench.screen
        assert "CAUTION" in bench.screen


async def test_a_reason_goes_to_the_finding_just_decided_and_outlives_a_restart(skills):
    async with workbench(skills / "iffy") as bench:
        await bench.press("a", "n")
        await bench.type("quite [b]fine")
        await bench.press("enter")
    async with workbench(skills / "iffy") as bench:
        assert bench.listed == ["two", "three"]
        await bench.press("d", "g")
        assert "quite [b]fine" in bench.screen


async def test_a_reason_on_an_open_finding_accepts_it(skills):
    async with workbench(skills / "iffy") as bench:
        await bench.press("j", "n", "o", "k", "enter")
        assert [d.reason for d in bench.board.row.decisions.values()] == ["ok"]
        assert bench.listed == ["one", "three"]


async def test_undo_takes_back_each_step_and_returns_to_it(skills):
    async with workbench(skills) as bench:
        await bench.press("J", "a", "f", "K", "u")
        assert bench.selected == ("iffy", "two")
        await bench.press("u")
        assert bench.listed == ["one", "two", "three"]
        await bench.press("u")
        assert "Nothing to undo" in bench.screen


async def test_marked_findings_are_decided_in_one_step(skills):
    async with workbench(skills / "iffy") as bench:
        await bench.press("space", "j", "space", "f")
        assert bench.listed == ["two"]
        await bench.press("u")
        assert len(bench.listed) == 3


async def test_accepting_a_rule_covers_only_what_it_has_now(skills):
    async with workbench(skills / "iffy") as bench:
        await bench.press("j", "A")
        assert bench.listed == ["one"]
        write_skill(skills / "iffy", "LOW S1 two\n\nLOW S1 four\n\nHIGH P1 one\n\nLOW S1 three")
        await bench.press("R")
        await bench.settle()
        assert bench.listed == ["one", "four"]


async def test_a_decision_lapses_when_its_evidence_changes(skills):
    async with workbench(skills / "iffy") as bench:
        await bench.press("a")
        write_skill(skills / "iffy", "HIGH P1 worse")
        await bench.press("R")
        await bench.until("changed since review")
        assert "CAUTION" in bench.screen


async def test_a_decided_finding_can_be_reopened(skills):
    async with workbench(skills / "iffy") as bench:
        await bench.press("a", "d", "g", "U")
        assert not bench.board.row.decisions


async def test_a_skill_keeps_its_place_until_the_cursor_leaves(skills):
    async with workbench(skills) as bench:
        await bench.press("a", "a", "j")
        assert bench.selected[0] == "iffy"
        assert [item.name for item in bench.board.skills.items] == ["iffy", "calm", "nasty"]


async def test_decisions_go_to_the_named_baseline(skills, tmp_path):
    async with workbench(skills, baseline=tmp_path / "team.yaml") as bench:
        await bench.press("a")
    assert "T3" in (tmp_path / "team.yaml").read_text()


async def test_changes_since_approval_are_shown_before_they_can_be_approved(skills):
    async with workbench(skills / "calm") as bench:
        await bench.press("v")
        await bench.settle()
        write_skill(skills / "calm", "HIGH P1 turned\n\nHOST x.example")
        await bench.press("R")
        await bench.settle()
        assert "changed since approval" in bench.screen
        await bench.press("v")
        assert bench.board.row.changed_since_approval
        for text in "now contacts x.example", "P1 turned", "- Nothing here.", "+ HOST x.example":
            assert text in bench.screen
        await bench.press("v")
        await bench.until("Unchanged since you approved it")


async def test_approval_never_covers_an_edit_that_was_not_shown(skills):
    async with workbench(skills / "calm") as bench:
        shown = bench.board.row.info.digest
        write_skill(skills / "calm", "Slipped in.")
        await bench.press("v")
        await bench.settle()
        assert bench.board.row.approval.digest == shown
        assert bench.board.row.changed_since_approval


async def test_long_changes_are_paged_through_before_they_are_approved(skills):
    async with workbench(skills / "calm") as bench:
        await bench.press("v")
        write_skill(skills / "calm", "\n".join(f"Added line {n}." for n in range(60)))
        await bench.press("R")
        await bench.settle()
        assert "1 changed" in bench.screen
        seen = ""
        while bench.board.row.changed_since_approval:
            seen += bench.screen
            await bench.press("v")
        assert all(f"Added line {n}." in seen for n in range(60))


async def test_a_mark_that_the_filter_hides_is_not_decided(skills):
    async with workbench(skills / "iffy") as bench:
        await bench.press("space", "space")
        await bench.type("/sev:low")
        await bench.press("enter", "a", "escape")
        assert bench.listed == ["one", "three"]


async def test_a_rename_keeps_the_cursor_and_a_reason_being_typed(skills):
    async with workbench(skills, watch=True) as bench:
        await bench.press("n", "o", "k")
        (skills / "nasty").rename(skills / "zulu")
        await bench.until(lambda: bench.board.row and bench.board.row.ref.path.name == "zulu")
        await bench.settle()
        await bench.press("enter")
        assert [d.reason for d in bench.board.row.decisions.values()] == ["ok"]


async def test_undo_says_so_when_another_workbench_has_decided_since(skills):
    async with workbench(skills / "iffy") as one:
        await one.press("a")
        async with workbench(skills / "iffy") as other:
            await other.press("d", "g", "f")
        await one.press("u")
        assert "Not undone" in one.screen
