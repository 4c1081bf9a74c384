import asyncio
import os
import shutil

import pytest

from skillscan_tui.engine.config.settings import LlmSettings, Settings
from skillscan_tui.engine.errors import ScanError
from skillscan_tui.engine.events import AnalyzerFinished, RowChanged, ScanFinished, SkillFinished
from skillscan_tui.engine.model.analyzer_spec import Stage
from skillscan_tui.engine.model.ledger import Status
from skillscan_tui.engine.model.row import CellState
from skillscan_tui.engine.scanner import Scanner, scan
from skillscan_tui.engine.workers.pool import WorkerPool
from support.fake_analyzers import spec
from support.skills import write_skill
from support.waiting import until

STATIC = [spec("word"), spec("moody"), spec("stamp")]
WITH_LLM = [
    *STATIC,
    spec("model_pass", Stage.LLM, "first"),
    spec("model_pass", Stage.LLM, "second"),
    spec("model_pass", Stage.REVIEW, "review"),
]
LLM_ON = Settings(llm=LlmSettings(provider="ollama", model="stand-in"))


def skills(root, **bodies):
    return [str(write_skill(root / name, body).resolve()) for name, body in bodies.items()]


def statuses(row):
    return {id: cell.result.status for id, cell in row.cells.items()}


def reasons(row):
    return {id: cell.result.reason for id, cell in row.cells.items()}


async def until_running(scanner, id, analyzer):
    await until(lambda: scanner.rows[id].cells[analyzer].progress == (1, 2))


async def test_scan_gives_a_row_for_each_skill_in_order(tmp_path):
    skills(tmp_path, b="DANGER", a="Fine.")
    rows = await scan([tmp_path], [*STATIC, spec("noisy")])
    assert [(row.name, row.verdict.recommendation, row.complete) for row in rows] == [
        ("a", "SAFE", True),
        ("b", "CAUTION", True),
    ]


async def test_events_stream_until_the_scan_is_finished(tmp_path):
    skills(tmp_path, a="Fine.")
    async with Scanner(STATIC) as scanner:
        await scanner.open([tmp_path])
        events = [event async for event in scanner.events()]
    finished = [e.cell.spec.id for e in events if isinstance(e, AnalyzerFinished)]
    assert finished == ["word", "moody", "stamp"]
    assert [type(event) for event in events[-2:]] == [SkillFinished, ScanFinished]


async def test_a_folder_without_skills_is_an_error(tmp_path):
    with pytest.raises(ScanError, match="no skills found"):
        await scan([tmp_path], STATIC)


@pytest.mark.parametrize(
    ("order", "reason"),
    [("RAISE", "ValueError: no good"), ("DIE", "worker process died"), ("HANG", "timed out")],
)
async def test_a_faulty_analyzer_fails_only_its_own_cell(tmp_path, order, reason):
    skills(tmp_path, a=order, b="Fine.")
    bad, good = await scan([tmp_path], STATIC, Settings(workers=1, timeout=3))
    assert statuses(bad) == {"word": "completed", "moody": "failed", "stamp": "completed"}
    assert reason in bad.gaps[0].reason
    assert bad.verdict.recommendation == "CAUTION"
    assert good.complete


async def test_a_skill_that_kills_every_worker_still_ends(tmp_path):
    skills(tmp_path, a="DIE")
    [row] = await scan([tmp_path], [spec("moody", id=f"m{n}") for n in range(6)])
    assert set(statuses(row).values()) == {Status.FAILED}


async def test_cancel_ends_at_once_and_owns_up(tmp_path):
    hanging, _ = skills(tmp_path, a="HANG", b="Fine.")
    async with Scanner(STATIC, Settings(workers=1)) as scanner:
        await scanner.open([tmp_path])
        await until_running(scanner, hanging, "moody")
        scanner.cancel()
        assert not scanner.busy
        for row in scanner.rows.values():
            assert row.verdict.recommendation != "SAFE"
            assert row.gaps[0].reason == "cancelled"


async def test_workers_end_with_the_scanner(tmp_path):
    skills(tmp_path, a="Fine.")
    [row] = await scan([tmp_path], STATIC)
    with pytest.raises(OSError):
        os.kill(int(reasons(row)["stamp"].split()[0]), 0)


async def test_the_focused_skill_goes_first(tmp_path, home):
    ids = skills(tmp_path, a="WAIT", b="Fine.", c="Fine.", d="Fine.")
    async with Scanner(STATIC, Settings(workers=1)) as scanner:
        await scanner.open([tmp_path])
        scanner.focus(ids[3])
        (home / "go").touch()
        order = [e.row.name async for e in scanner.events() if isinstance(e, SkillFinished)]
    assert order == ["a", "d", "b", "c"]


async def test_workers_share_the_skills(tmp_path):
    skills(tmp_path, a="Fine.", b="Fine.")
    rows = await scan([tmp_path], STATIC, Settings(workers=2))
    assert len({reasons(row)["stamp"].split()[0] for row in rows}) == 2


async def test_rerun_replaces_one_cell(tmp_path):
    [id] = skills(tmp_path, a="Fine.")
    async with Scanner([spec("stamp", id="one"), spec("stamp", id="two")]) as scanner:
        await scanner.open([tmp_path])
        await scanner.wait()
        before = reasons(scanner.rows[id])
        scanner.rerun(id, "two")
        await scanner.wait()
        after = reasons(scanner.rows[id])
    assert (after["one"] == before["one"], after["two"] == before["two"]) == (True, False)


async def test_rerun_after_an_edit_redoes_the_static_row_and_marks_llm_results_stale(tmp_path):
    [id] = skills(tmp_path, a="Fine.")
    async with Scanner(WITH_LLM, LLM_ON) as scanner:
        await scanner.open([tmp_path])
        await scanner.wait()
        skills(tmp_path, a="DANGER")
        scanner.rerun(id, "stamp")
        await scanner.wait()
        row = scanner.rows[id]
        assert [finding.analyzer for finding in row.findings] == ["word"]
        assert [a for a, cell in row.cells.items() if cell.stale] == ["first", "second", "review"]
        assert not row.complete
        scanner.rescan(id)
        await scanner.wait()
        assert scanner.rows[id].complete


async def test_an_llm_pass_reruns_alone_and_past_the_cache(tmp_path):
    [id] = skills(tmp_path, a="DANGER")
    async with Scanner(WITH_LLM, LLM_ON) as scanner:
        await scanner.open([tmp_path])
        await scanner.wait()
        before = reasons(scanner.rows[id])
        scanner.rerun(id, "second")
        await scanner.wait()
        after = reasons(scanner.rows[id])
    assert before["review"].startswith("fresh=False saw=3")
    assert [a for a in after if after[a] != before[a]] == ["second"]
    assert after["second"].startswith("fresh=True")


async def test_the_llm_can_be_turned_on_and_off(tmp_path, monkeypatch):
    monkeypatch.setenv("OPENAI_API_KEY", "stand-in")
    [id] = skills(tmp_path, a="Fine.")
    async with Scanner(WITH_LLM) as scanner:
        await scanner.open([tmp_path])
        await scanner.wait()
        assert not scanner.rows[id].llm_requested
        scanner.set_llm(True)
        await scanner.wait()
        assert statuses(scanner.rows[id])["review"] is Status.COMPLETED
        gateway = scanner.gateway
        scanner.set_llm(False)
        assert list(scanner.rows[id].cells) == ["word", "moody", "stamp"]
        scanner.set_llm(True)
        assert scanner.gateway is gateway, "the token budget must not start again"


async def test_no_llm_always_wins():
    async with Scanner(WITH_LLM, Settings(llm=LlmSettings(enabled=False))) as scanner:
        with pytest.raises(ScanError, match="--no-llm"):
            scanner.set_llm(True)


async def test_a_rescan_never_shows_two_snapshots_in_one_row(tmp_path):
    [id] = skills(tmp_path, a="DANGER")
    async with Scanner([spec("word"), spec("stamp"), spec("word", id="again")]) as scanner:
        await scanner.open([tmp_path])
        await scanner.wait()
        skills(tmp_path, a="Fine.")
        scanner.rescan(id)
        rows = [e.row async for e in scanner.events() if isinstance(e, RowChanged)]
    assert {len(row.findings) for row in rows} <= {2, 0}
    assert rows[-1].delta.previous_score > 20
    assert len(rows[-1].delta.fixed) == 2


@pytest.mark.parametrize("first", ["WAIT", "HANG"])
async def test_a_newer_rescan_replaces_work_under_way(tmp_path, home, first):
    [id] = skills(tmp_path, a=first)
    async with Scanner(STATIC, Settings(workers=1)) as scanner:
        await scanner.open([tmp_path])
        await until_running(scanner, id, "moody")
        skills(tmp_path, a="DANGER")
        scanner.rescan(id)
        (home / "go").touch()
        await scanner.wait()
        assert scanner.rows[id].complete
        assert len(scanner.rows[id].findings) == 1


async def test_surveys_see_the_whole_collection_as_it_changes(tmp_path):
    kept, gone = skills(tmp_path, a="Fine.", b="Fine.")
    surveys = [spec("headcount", Stage.SURVEY), spec("broken_survey", Stage.SURVEY)]
    async with Scanner([spec("word"), *surveys]) as scanner:
        await scanner.open([tmp_path])
        await scanner.wait()
        assert reasons(scanner.rows[kept])["headcount"] == "one of 2"
        assert "no survey today" in scanner.rows[kept].gaps[0].reason
        shutil.rmtree(gone)
        await scanner.refresh()
        await scanner.wait()
        assert list(scanner.rows) == [kept]
        assert reasons(scanner.rows[kept])["headcount"] == "one of 1"


async def test_a_skill_that_vanishes_is_not_clean(tmp_path):
    [id] = skills(tmp_path, a="Fine.")
    async with Scanner(STATIC) as scanner:
        await scanner.open([tmp_path])
        await scanner.wait()
        shutil.rmtree(id)
        scanner.rescan(id)
        await scanner.wait()
        assert scanner.rows[id].verdict.recommendation == "CAUTION"
        assert all(cell.state is CellState.DONE for cell in scanner.rows[id].cells.values())


async def test_skipped_analyzers_are_in_the_ledger_and_leave_the_skill_complete(tmp_path):
    skills(tmp_path, a="DANGER")
    [row] = await scan([tmp_path], STATIC, Settings(skip=("word",)))
    assert [(entry.step, entry.status) for entry in row.ledger] == [("word", Status.SKIPPED)]
    assert row.complete


def test_an_unknown_analyzer_is_an_error():
    with pytest.raises(ScanError, match="no analyzer 'wrod'"):
        Scanner(STATIC, Settings(only=("wrod",)))


async def test_a_snapshot_is_the_one_that_was_scanned(tmp_path):
    shown, unseen = skills(tmp_path, a="Before.", b="Before.")
    async with Scanner(STATIC) as scanner:
        await scanner.open([tmp_path])
        await scanner.wait()
        await scanner.snapshot(shown)
        skills(tmp_path, a="After.", b="After.")
        assert "Before." in (await scanner.snapshot(shown)).files[0].text
        assert await scanner.snapshot(unseen) is None


async def test_results_are_cached_by_content_and_version(tmp_path, home):
    async def stamp(version="1", **settings):
        [row] = await scan([tmp_path], [spec("stamp", version=version)], Settings(**settings))
        return reasons(row)["stamp"]

    skills(tmp_path, a="Fine.")
    first = await stamp()
    assert await stamp() == first
    assert await stamp(cache=False) != first
    assert await stamp(version="2") != first
    for entry in home.rglob("results/*/*"):
        entry.write_bytes(b"cos\ngetpid\n(tR.")
    second = await stamp()
    assert second != first
    skills(tmp_path, a="Edited.")
    assert await stamp() != second


class ScarcePool(WorkerPool):
    def __init__(self, room):
        super().__init__()
        self.room = room

    def take(self):
        self.room -= 1
        if self.room < 0:
            raise OSError(24, "Too many open files")
        return super().take()


@pytest.mark.parametrize("room", [0, 1])
async def test_a_scan_makes_do_with_the_workers_that_can_be_started(tmp_path, room):
    skills(tmp_path, a="Fine.", b="Fine.", c="Fine.")
    async with Scanner(STATIC, Settings(workers=3), pool=ScarcePool(room)) as scanner:
        await scanner.open([tmp_path])
        await scanner.wait()
    assert [row.complete for row in scanner.rows.values()] == [bool(room)] * 3


@pytest.mark.skipif(not hasattr(asyncio, "eager_task_factory"), reason="needs Python 3.12")
async def test_a_loop_with_eager_tasks_scans_alike(tmp_path):
    asyncio.get_running_loop().set_task_factory(asyncio.eager_task_factory)
    skills(tmp_path, a="DANGER")
    [row] = await scan([tmp_path], [*WITH_LLM, spec("headcount", Stage.SURVEY)], LLM_ON)
    assert row.complete
