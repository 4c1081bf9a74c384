import pytest

from skillscan_tui.engine.config.settings import Settings
from skillscan_tui.engine.errors import ScanError
from skillscan_tui.engine.model.ledger import Status
from skillscan_tui.engine.scanner import Scanner, scan
from support.scans import STATIC, write_skills


async def test_skipped_analyzers_are_in_the_ledger_and_leave_the_skill_complete(tmp_path):
    write_skills(tmp_path, a="DANGER")
    [row] = await scan([tmp_path], STATIC, Settings(skip=("word",)))
    assert [(entry.step, entry.status) for entry in row.ledger] == [("word", Status.SKIPPED)]
    assert row.complete


def test_an_unknown_analyzer_is_an_error():
    with pytest.raises(ScanError, match="no analyzer 'wrod'"):
        Scanner(STATIC, Settings(only=("wrod",)))
