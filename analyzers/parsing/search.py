"""Case-insensitive, linear-time regex search (RE2) that returns character offsets.

Each non-ASCII character is searched as "?", so that byte offsets are also character offsets.
"""

from collections.abc import Iterator
from functools import cache
from typing import Any

import re2

from skillscan_tui.analyzers.parsing.markdown import Span

_ASCII = bytes(range(128))


def search_all(pattern: str, text: str) -> Iterator[Span]:
    """Yields the span of each match."""
    matches = _compile(pattern).finditer(text.encode("ascii", "replace"))
    return (match.span() for match in matches)


def search_first(pattern: str, text: str) -> Span | None:
    """Returns the span of the first match, or None."""
    match = _compile(pattern).search(text.encode("ascii", "replace"))
    return match.span() if match else None


def non_ascii_characters(text: str) -> str:
    """The text without its ASCII. Most text has little else, so this is far quicker to search."""
    return "" if text.isascii() else text.encode(errors="replace").translate(None, _ASCII).decode()


@cache
def _compile(pattern: str) -> Any:
    options = re2.Options()
    options.encoding = re2.Options.Encoding.LATIN1
    options.case_sensitive = False
    options.never_capture = True
    return re2.compile(pattern.encode(), options)
