import time
from email.utils import formatdate

import pytest

from skillscan_tui.engine.llm.transports.errors import classify_error


@pytest.mark.parametrize(
    ("headers", "retry_after"),
    [
        ({"retry-after": "1.5"}, 1.5),
        ({"retry-after": "9", "retry-after-ms": "250"}, 0.25),
        *(({"retry-after": junk}, None) for junk in ("soon", "-1", "nan", "inf", "")),
    ],
)
def test_retry_after_headers_are_parsed(headers, retry_after):
    assert classify_error(429, {}, headers).retry_after == retry_after


def test_retry_after_may_be_a_date():
    assert (
        500
        < classify_error(
            429, {}, {"retry-after": formatdate(time.time() + 600, usegmt=True)}
        ).retry_after
        <= 600
    )
