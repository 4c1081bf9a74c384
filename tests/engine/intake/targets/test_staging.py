import asyncio

import pytest

from skillscan_tui.engine.errors import ScanError
from skillscan_tui.engine.events import Fetching
from support.intake import load_targets, unix_only

pytestmark = unix_only


async def test_a_download_reports_progress_and_shows_no_credentials(file_server):
    events = []
    found = await load_targets(f"http://me:hush@{file_server}/moved?token=hush", emit=events.append)
    assert found["a"].ref.id == f"http://{file_server}/moved?token=***!/a"
    assert any(isinstance(event, Fetching) and event.received for event in events)
    assert "hush" not in repr((events, found))


@pytest.mark.parametrize(
    ("path", "cause"), [("away", "not https"), ("big", "1 MiB"), ("no", "404"), ("no.git", "found")]
)
async def test_a_failed_download_names_its_cause(file_server, path, cause):
    with pytest.raises(ScanError, match=cause) as caught:
        await load_targets(f"http://me:hush@{file_server}/{path}", max_download_mib=1)
    assert "hush" not in str(caught.value)


@pytest.mark.parametrize("path", ["slow", "slow.git"])
async def test_a_transfer_can_be_cancelled(file_server, path):
    with pytest.raises(TimeoutError):
        await asyncio.wait_for(load_targets(f"http://{file_server}/{path}"), 0.5)
