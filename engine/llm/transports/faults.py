"""Tells what an error means, by status and words together: a 429 can last, a 400 can be a bill."""

import math
import re
import time
from collections.abc import Mapping
from contextlib import suppress
from email.utils import parsedate_to_datetime

from skillscan_tui.engine.llm.exchange import Fault, Trouble

_OUT_OF_CREDIT = (
    r"insufficient[_ ](quota|balance|credit|funds)|credit[_ ]balance|spend[_ ]limit"
    r"|usage_limit_exceeded|api usage limits|billing_(hard_limit|error|not_active)"
)
_NO_MODEL = (
    r"model_not_found|model.{0,80}(not found|not exist|is not supported)|(invalid|unknown) model"
)
_BAD_KEY = (
    r"(invalid|incorrect)[_ ]api[_ ]key|api key not valid|authentication_(error|failed)"
    r"|authorization failed"
)
_UNSUPPORTED = r"unsupported|not supported|unrecognized|unknown|not permitted|extra_forbidden"
# For errors whose status says little. The first match wins.
_BY_WORDS = (
    (Trouble.RATE_LIMITED, r"rate[_ ]limit|too many requests|(hit|reached) your.{0,20} limit"),
    (Trouble.REJECTED, rf"{_BAD_KEY}|not logged in|/login|unauthorized"),
    (Trouble.REFUSED, r"content_filter|content_policy|invalid_prompt|usage policy|exists risk"),
    (Trouble.TOO_LONG, r"context[_ ](length|size|window)|(prompt|input) is too long"),
    (Trouble.TOKEN_FIELD, rf"^(?=.*max_(completion_)?tokens)(?=.*({_UNSUPPORTED}))"),
    (Trouble.JSON_MODE, r"response_format|json.(mode|object)|schema|output_config|structured"),
    (Trouble.NO_MODEL, _NO_MODEL),
)
_BY_STATUS = {
    401: Trouble.REJECTED,
    402: Trouble.EXHAUSTED,
    403: Trouble.FORBIDDEN,
    404: Trouble.NO_MODEL,
    408: Trouble.SERVER,
    409: Trouble.SERVER,
    410: Trouble.NO_MODEL,
    413: Trouble.TOO_LONG,
    429: Trouble.RATE_LIMITED,
}


def fault_of(status: int, body: object, headers: Mapping[str, str] | None = None) -> Fault:
    """`status` is 0 for an error that came with none of its own."""
    detail = f"{status or ''} {_message(body)}".strip()
    return Fault(_trouble(status, str(body)[:4000].lower()), detail, _wait(headers or {}))


def _trouble(status: int, words: str) -> Trouble:
    if status >= 500:
        return Trouble.SERVER
    if 300 <= status < 400:
        return Trouble.REDIRECTED
    if re.search(_OUT_OF_CREDIT, words):
        return Trouble.EXHAUSTED
    if status == 403 and re.search(_NO_MODEL, words):
        return Trouble.NO_MODEL
    if status == 403 and re.search(_BAD_KEY, words):
        return Trouble.REJECTED
    if status in _BY_STATUS:
        return _BY_STATUS[status]
    matching = (trouble for trouble, pattern in _BY_WORDS if re.search(pattern, words, re.DOTALL))
    return next(matching, Trouble.BAD_REQUEST if status else Trouble.SERVER)


def _message(body: object) -> str:
    if isinstance(body, dict):
        for name in ("error", "message", "detail", "title"):
            if body.get(name):
                return _message(body[name])
    return str(body or "")


def _wait(headers: Mapping[str, str]) -> float | None:
    for name, unit in (("retry-after-ms", 0.001), ("retry-after", 1.0)):
        with suppress(KeyError, ValueError):
            if 0 <= (seconds := float(headers[name]) * unit) < math.inf:
                return seconds
    with suppress(KeyError, ValueError, OverflowError):
        return max(0.0, parsedate_to_datetime(headers["retry-after"]).timestamp() - time.time())
    return None
