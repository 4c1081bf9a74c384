"""Tells what an error means, by status and words together: a 429 can last, a 400 can be a bill."""

import math
import re
import time
from collections.abc import Mapping
from contextlib import suppress
from email.utils import parsedate_to_datetime

from skillscan_tui.engine.llm.messages import ErrorKind, LlmError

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
    (ErrorKind.RATE_LIMITED, r"rate[_ ]limit|too many requests|(hit|reached) your.{0,20} limit"),
    (ErrorKind.REJECTED, rf"{_BAD_KEY}|not logged in|/login|unauthorized"),
    (ErrorKind.REFUSED, r"content_filter|content_policy|invalid_prompt|usage policy|exists risk"),
    (ErrorKind.TOO_LONG, r"context[_ ](length|size|window)|(prompt|input) is too long"),
    (ErrorKind.TOKEN_FIELD, rf"^(?=.*max_(completion_)?tokens)(?=.*({_UNSUPPORTED}))"),
    (ErrorKind.JSON_MODE, r"response_format|json.(mode|object)|schema|output_config|structured"),
    (ErrorKind.NO_MODEL, _NO_MODEL),
)
_BY_STATUS = {
    401: ErrorKind.REJECTED,
    402: ErrorKind.EXHAUSTED,
    403: ErrorKind.FORBIDDEN,
    404: ErrorKind.NO_MODEL,
    408: ErrorKind.SERVER,
    409: ErrorKind.SERVER,
    410: ErrorKind.NO_MODEL,
    413: ErrorKind.TOO_LONG,
    429: ErrorKind.RATE_LIMITED,
}


def fault_of(status: int, body: object, headers: Mapping[str, str] | None = None) -> LlmError:
    """`status` is 0 for an error that came with none of its own."""
    detail = f"{status or ''} {_message(body)}".strip()
    return LlmError(_trouble(status, str(body)[:4000].lower()), detail, _wait(headers or {}))


def _trouble(status: int, words: str) -> ErrorKind:
    if status >= 500:
        return ErrorKind.SERVER
    if 300 <= status < 400:
        return ErrorKind.REDIRECTED
    if re.search(_OUT_OF_CREDIT, words):
        return ErrorKind.EXHAUSTED
    if status == 403 and re.search(_NO_MODEL, words):
        return ErrorKind.NO_MODEL
    if status == 403 and re.search(_BAD_KEY, words):
        return ErrorKind.REJECTED
    if status in _BY_STATUS:
        return _BY_STATUS[status]
    matching = (trouble for trouble, pattern in _BY_WORDS if re.search(pattern, words, re.DOTALL))
    return next(matching, ErrorKind.BAD_REQUEST if status else ErrorKind.SERVER)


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
