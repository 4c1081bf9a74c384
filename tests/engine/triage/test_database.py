import sqlite3
import sys
from contextlib import closing

import pytest

from skillscan_tui.engine.config.settings import Settings
from skillscan_tui.engine.errors import ScanError
from skillscan_tui.engine.storage.folders import data_folder
from skillscan_tui.engine.triage.service import STORE_NAME, TriageService
from support.triage_rows import accept


@pytest.mark.parametrize("cause", ["damaged", "newer"])
def test_an_unusable_store_is_left_as_it_is(tmp_path, cause):
    TriageService.open(Settings(), True).close()
    path = data_folder() / STORE_NAME
    assert sys.platform == "win32" or not path.stat().st_mode & 0o077
    if cause == "newer":
        with closing(sqlite3.connect(path)) as connection:
            connection.execute("PRAGMA user_version = 2")
    else:
        path.write_bytes(path.read_bytes()[:4096].ljust(path.stat().st_size, b"x"))
    before = path.read_bytes()
    with closing(TriageService.open(Settings(), True)) as triage:
        assert cause in triage.warnings[0]
        with pytest.raises(ScanError, match=cause):
            accept(triage, tmp_path / "a", "DANGER")
    assert path.read_bytes() == before
