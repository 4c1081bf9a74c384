"""Finds a model's quotation in the text that it was shown."""

import re
from bisect import bisect_left
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property

from skillscan_tui.engine.llm.batching import Piece
from skillscan_tui.engine.visible import is_hidden

_LINE_NUMBER = re.compile(r"^ *\d+\|", re.MULTILINE)
# Models drop emphasis and straighten punctuation when they copy.
_DROPPED = "*`"
_STRAIGHT = str.maketrans("‘’“”–—", "''\"\"--")
# Anything shorter is found in any file, and proves nothing.
_SHORTEST = 4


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


class Quotations:
    def __init__(self, pieces: Sequence[Piece]) -> None:
        self._pieces = [_Squeezed(piece) for piece in pieces]

    def find(self, quote: str, file: str, line: int) -> Quotation | None:
        """The model's file and line only choose among places that hold the words."""
        spellings = (quote, _LINE_NUMBER.sub("", quote).strip(".… "))
        bare = [text for text, _ in map(_squeeze, spellings) if len(text) >= _SHORTEST]
        pieces = sorted(self._pieces, key=lambda squeezed: squeezed.piece.path != file)
        found = (piece.find(text, line) for piece in pieces for text in bare)
        return next(filter(None, found), None)


def _squeeze(text: str) -> tuple[str, list[int]]:
    offsets = [
        at for at, c in enumerate(text) if not (c.isspace() or c in _DROPPED or is_hidden(c))
    ]
    return "".join(text[at].lower()[0] for at in offsets).translate(_STRAIGHT), offsets
