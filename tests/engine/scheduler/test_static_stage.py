import pytest

from skillscan_tui.engine.config.settings import Settings
from skillscan_tui.engine.events import RowChanged, SkillFinished
from skillscan_tui.engine.model.ledger import Status
from skillscan_tui.engine.scanner import Scanner, scan
from skillscan_tui.engine.workers.pool import WorkerPool
from support.fake_analyzers import spec
from support.scans import STATIC, reasons, statuses, until_running, write_skills


@pytest.mark.parametrize(
    ("command", "reason"),
    [("RAISE", "ValueError: no good"), ("DIE", "worker process died"), ("HANG", "timed out")],
)
async def test_a_failing_analyzer_fails_only_its_own_cell(tmp_path, command, reason):
    write_skills(tmp_path, a=command, b="Fine.")
    bad, good = await scan([tmp_path], STATIC, Settings(workers=1, timeout=3))
    assert statuses(bad) == {"word": "completed", "moody": "failed", "stamp": "completed"}
    assert reason in bad.gaps[0].reason
    assert bad.verdict.recommendation == "CAUTION"
    assert good.complete


async def test_a_skill_that_kills_every_worker_still_ends(tmp_path):
    write_skills(tmp_path, a="DIE")
    [row] = await scan([tmp_path], [spec("moody", id=f"m{n}") for n in range(6)])
    assert set(statuses(row).values()) == {Status.FAILED}


async def test_the_focused_skill_goes_first(tmp_path, home):
    ids = write_skills(tmp_path, a="WAIT", b="Fine.", c="Fine.", d="Fine.")
    async with Scanner(STATIC, Settings(workers=1)) as scanner:
        await scanner.open([tmp_path])
        scanner.focus(ids[3])
        (home / "go").touch()
        order = [e.row.name async for e in scanner.events() if isinstance(e, SkillFinished)]
    assert order == ["a", "d", "b", "c"]


async def test_workers_share_the_skills(tmp_path):
    write_skills(tmp_path, a="Fine.", b="Fine.")
    rows = await scan([tmp_path], STATIC, Settings(workers=2))
    assert len({reasons(row)["stamp"].split()[0] for row in rows}) == 2


async def test_a_rescan_never_shows_two_snapshots_in_one_row(tmp_path):
    [id] = write_skills(tmp_path, a="DANGER")
    async with Scanner([spec("word"), spec("stamp"), spec("word", id="again")]) as scanner:
        await scanner.open([tmp_path])
        await scanner.wait()
        write_skills(tmp_path, a="Fine.")
        scanner.rescan(id)
        rows = [e.row async for e in scanner.events() if isinstance(e, RowChanged)]
    assert {len(row.findings) for row in rows} <= {2, 0}
    assert rows[-1].delta.previous_score > 20
    assert len(rows[-1].delta.fixed) == 2


@pytest.mark.parametrize("first", ["WAIT", "HANG"])
async def test_a_newer_rescan_replaces_work_under_way(tmp_path, home, first):
    [id] = write_skills(tmp_path, a=first)
    async with Scanner(STATIC, Settings(workers=1)) as scanner:
        await scanner.open([tmp_path])
        await until_running(scanner, id, "moody")
        write_skills(tmp_path, a="DANGER")
        scanner.rescan(id)
        (home / "go").touch()
        await scanner.wait()
        assert scanner.rows[id].complete
        assert len(scanner.rows[id].findings) == 1


class LimitedPool(WorkerPool):
    def __init__(self, available):
        super().__init__()
        self.available = available

    def get_process(self):
        self.available -= 1
        if self.available < 0:
            raise OSError(24, "Too many open files")
        return super().get_process()


@pytest.mark.parametrize("available", [0, 1])
async def test_a_scan_uses_the_workers_that_can_be_started(tmp_path, available):
    write_skills(tmp_path, a="Fine.", b="Fine.", c="Fine.")
    async with Scanner(STATIC, Settings(workers=3), pool=LimitedPool(available)) as scanner:
        await scanner.open([tmp_path])
        await scanner.wait()
    assert [row.complete for row in scanner.rows.values()] == [bool(available)] * 3
