import asyncio

import pytest

from skillscan_tui.engine.model.analyzer_spec import Stage
from skillscan_tui.engine.scanner import scan
from skillscan_tui.engine.scheduler.table import ResultTable
from support.fake_analyzers import spec
from support.scans import LLM_ON, WITH_LLM, write_skills


async def test_spawn_bypasses_the_task_factory_which_may_be_eager():
    loop, table = asyncio.get_running_loop(), ResultTable(lambda event: None, None)
    loop.set_task_factory(lambda *_, **__: pytest.fail("the task factory was used"))
    try:
        await table.spawn(asyncio.sleep(0))
    finally:
        loop.set_task_factory(None)


@pytest.mark.skipif(not hasattr(asyncio, "eager_task_factory"), reason="needs Python 3.12")
async def test_a_scan_completes_on_a_loop_with_eager_tasks(tmp_path):
    asyncio.get_running_loop().set_task_factory(asyncio.eager_task_factory)
    write_skills(tmp_path, a="DANGER")
    [row] = await scan([tmp_path], [*WITH_LLM, spec("headcount", Stage.SURVEY)], LLM_ON)
    assert row.complete
