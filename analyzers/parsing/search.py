"""Fast, linear searches of a file's source, with offsets that carry over."""

from collections.abc import Iterator
from functools import cache
from typing import Any

import re2

from skillscan_tui.analyzers.parsing.markdown import Span


def spans(pattern: str, text: str) -> Iterator[Span]:
    """The matches of an RE2 pattern, in any case. Characters beyond ASCII read as "?"."""
    found = _compiled(pattern).finditer(text.encode("ascii", "replace"))
    return (match.span() for match in found)


def first(pattern: str, text: str) -> Span | None:
    match = _compiled(pattern).search(text.encode("ascii", "replace"))
    return match.span() if match else None


def line_end(text: str, start: int, reach: int) -> int:
    """Where the line ends, or else where `reach` does. A backslash continues a line."""
    limit = min(len(text), start + reach)
    end = text.find("\n", start, limit)
    while end > 0 and text[end - 1] == "\\":
        end = text.find("\n", end + 1, limit)
    return limit if end < 0 else end


@cache
def _compiled(pattern: str) -> Any:
    options = re2.Options()
    options.encoding = re2.Options.Encoding.LATIN1
    options.case_sensitive = False
    options.never_capture = True
    return re2.compile(pattern.encode(), options)
