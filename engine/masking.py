"""Finds credentials in text and hides them, keeping every offset."""

import re
from collections.abc import Iterator

# A credential that a clipped excerpt cuts through starts at most this far outside it.
_MARGIN = 4096
_TOKEN = re.compile(r"\b(?:sk-|ghp_|AKIA)[A-Za-z0-9_-]{16,}")


def find_secrets(text: str) -> Iterator[tuple[str, int, int]]:
    """Each real-looking credential as (what it is, start, end)."""
    for match in _TOKEN.finditer(text):
        yield "token", *match.span()


def mask(text: str) -> str:
    """`text` with credentials starred out. Its length and line breaks stay."""
    parts, done = [], 0
    for _, start, end in find_secrets(text):
        parts += [text[done : start + 4], re.sub(r"[^\n]", "*", text[start + 4 : end])]
        done = end
    return "".join([*parts, text[done:]])


def mask_span(text: str, start: int, end: int) -> str:
    """`text[start:end]`, masked even where a credential is only partly inside."""
    left = max(0, start - _MARGIN)
    return mask(text[left : end + _MARGIN])[start - left : end - left]
