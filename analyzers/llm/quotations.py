"""Locates a model's quotation in the text that it was sent, to verify and place its finding."""

import re
from bisect import bisect_left
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import chain

from skillscan_tui.engine.llm.batching import FileChunk
from skillscan_tui.engine.text.escaping import is_invisible

_LINE_NUMBER = re.compile(r"^ *\d+\|", re.MULTILINE)
# Models drop emphasis and straighten punctuation when they copy.
_EMPHASIS = "*`"
_STRAIGHTEN_PUNCTUATION = str.maketrans("‘’“”–—", "''\"\"--")
# A shorter quotation occurs in any file, and proves nothing.
_MIN_QUOTE_LENGTH = 4
_ELLIPSIS = re.compile(r"\[?(?:\.{3}|…)\]?")
# In a quotation with ellipses, at least one part must be this long.
_MIN_PART_LENGTH = 12


@dataclass(frozen=True, slots=True)
class Quotation:
    """Where a quotation was found."""

    path: str
    # Offsets in the whole file.
    start: int
    end: int


class _SearchableExcerpt:
    """A file excerpt, searched in normalized form."""

    def __init__(self, piece: FileChunk) -> None:
        self.piece = piece

    @cached_property
    def _normalized(self) -> tuple[str, list[int]]:
        return _normalize(self.piece.text)

    def find(self, quote: str, line: int) -> Quotation | None:
        """Returns the occurrence of a normalized quote that is nearest to `line`, or None."""
        text, offsets = self._normalized
        lines_above = self.piece.text.split("\n")[: max(0, line - 1)]
        line_start = bisect_left(offsets, sum(map(len, lines_above)) + len(lines_above))
        after = text.find(quote, line_start)
        before = text.rfind(quote, 0, line_start + len(quote))
        found = [index for index in (after, before) if index >= 0]
        if not found:
            return None

        def lines_away(index: int) -> int:
            return abs(self.piece.text.count("\n", 0, offsets[index]) + 1 - line)

        index = min(found, key=lines_away)
        start, end = offsets[index], offsets[index + len(quote) - 1] + 1
        return Quotation(self.piece.path, self.piece.offset + start, self.piece.offset + end)

    def find_abridged(self, quote: str, line: int) -> Quotation | None:
        """Locates the longest part of a quote with ellipses, if every part is present."""
        parts = [_normalize(part)[0] for part in _ELLIPSIS.split(quote)]
        longest = max(parts, key=len)
        text, _ = self._normalized
        is_present = len(longest) >= _MIN_PART_LENGTH and all(part in text for part in parts)
        return self.find(longest, line) if is_present else None


class QuotationFinder:
    """Searches the excerpts of one batch for quotations."""

    def __init__(self, pieces: Sequence[FileChunk]) -> None:
        self._pieces = [_SearchableExcerpt(piece) for piece in pieces]

    def find(self, quote: str, file: str, line: int) -> Quotation | None:
        """Locates a quote. The model's `file` and `line` only choose between its occurrences."""
        spellings = (quote, _LINE_NUMBER.sub("", quote).strip(".… "))
        normalized = [
            text for text, _ in map(_normalize, spellings) if len(text) >= _MIN_QUOTE_LENGTH
        ]
        pieces = sorted(self._pieces, key=lambda excerpt: excerpt.piece.path != file)
        whole = (piece.find(text, line) for piece in pieces for text in normalized)
        abridged = (piece.find_abridged(spellings[1], line) for piece in pieces)
        return next(filter(None, chain(whole, abridged)), None)


def _normalize(text: str) -> tuple[str, list[int]]:
    """Normalizes text for matching, and returns it with each character's original offset.

    It drops whitespace, emphasis and invisible characters, lowers case and straightens punctuation.
    """
    offsets = [
        index
        for index, c in enumerate(text)
        if not (c.isspace() or c in _EMPHASIS or is_invisible(c))
    ]
    lowered = "".join(text[index].lower()[0] for index in offsets)
    return lowered.translate(_STRAIGHTEN_PUNCTUATION), offsets
