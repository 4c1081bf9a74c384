import pytest

from skillscan_tui.engine.errors import ScanError
from skillscan_tui.engine.intake.urls import parse_remote


@pytest.mark.parametrize("url", ["http://a.invalid/x", "ssh://-oX=y/x", "ftp://a.invalid/x"])
def test_unsafe_urls_are_refused(url):
    with pytest.raises(ScanError):
        parse_remote(url)
