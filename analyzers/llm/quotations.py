"""Finds a model's quotation in the text that it was shown."""

import re
from bisect import bisect_left
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import chain

from skillscan_tui.engine.llm.batching import Piece
from skillscan_tui.engine.text.escaping import is_invisible

_LINE_NUMBER = re.compile(r"^ *\d+\|", re.MULTILINE)
# Models drop emphasis and straighten punctuation when they copy.
_DROPPED = "*`"
_STRAIGHT = str.maketrans("‘’“”–—", "''\"\"--")
# Anything shorter is found in any file, and proves nothing.
_SHORTEST = 4
_ELLIPSIS = re.compile(r"\[?(?:\.{3}|…)\]?")
# Of a quotation that leaves words out, one part must be this long.
_SHORTEST_PART = 12


@dataclass(frozen=True, slots=True)
class Quotation:
    path: str
    # Offsets in the whole file.
    start: int
    end: int


class _Squeezed:
    """A piece with only the characters that count, and the offset of each."""

    def __init__(self, piece: Piece) -> None:
        self.piece = piece

    @cached_property
    def _bare(self) -> tuple[str, list[int]]:
        return _squeeze(self.piece.text)

    def find(self, quote: str, line: int) -> Quotation | None:
        """Of several occurrences, the one nearest to the start of this line."""
        text, offsets = self._bare
        above = self.piece.text.split("\n")[: max(0, line - 1)]
        hint = bisect_left(offsets, sum(map(len, above)) + len(above))
        found = [
            at
            for at in (text.find(quote, hint), text.rfind(quote, 0, hint + len(quote)))
            if at >= 0
        ]
        if not found:
            return None
        at = min(found, key=lambda at: abs(self.piece.text.count("\n", 0, offsets[at]) + 1 - line))
        start, end = offsets[at], offsets[at + len(quote) - 1] + 1
        return Quotation(self.piece.path, self.piece.offset + start, self.piece.offset + end)

    def find_abridged(self, quote: str, line: int) -> Quotation | None:
        """The longest part of "these ... words", if every part is here."""
        parts = [_squeeze(part)[0] for part in _ELLIPSIS.split(quote)]
        longest = max(parts, key=len)
        is_real = len(longest) >= _SHORTEST_PART and all(part in self._bare[0] for part in parts)
        return self.find(longest, line) if is_real else None


class Quotations:
    def __init__(self, pieces: Sequence[Piece]) -> None:
        self._pieces = [_Squeezed(piece) for piece in pieces]

    def find(self, quote: str, file: str, line: int) -> Quotation | None:
        """The model's file and line only choose among places that hold the words."""
        spellings = (quote, _LINE_NUMBER.sub("", quote).strip(".… "))
        bare = [text for text, _ in map(_squeeze, spellings) if len(text) >= _SHORTEST]
        pieces = sorted(self._pieces, key=lambda squeezed: squeezed.piece.path != file)
        whole = (piece.find(text, line) for piece in pieces for text in bare)
        abridged = (piece.find_abridged(spellings[1], line) for piece in pieces)
        return next(filter(None, chain(whole, abridged)), None)


def _squeeze(text: str) -> tuple[str, list[int]]:
    offsets = [
        at for at, c in enumerate(text) if not (c.isspace() or c in _DROPPED or is_invisible(c))
    ]
    return "".join(text[at].lower()[0] for at in offsets).translate(_STRAIGHT), offsets
