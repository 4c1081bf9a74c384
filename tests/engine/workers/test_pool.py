import os

import pytest

from skillscan_tui.engine.scanner import scan
from support.scans import STATIC, reasons, write_skills


async def test_workers_are_killed_when_the_scanner_closes(tmp_path):
    write_skills(tmp_path, a="Fine.")
    [row] = await scan([tmp_path], STATIC)
    with pytest.raises(OSError):
        os.kill(int(reasons(row)["stamp"].split()[0]), 0)
