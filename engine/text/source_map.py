"""Rewritten text that can map its spans back to the source that it was made from."""

from array import array
from bisect import bisect_left, bisect_right
from collections.abc import Iterator


class MappedText:
    """Text that is built piece by piece, and remembers where in the source each piece was.

    A piece as long as its source maps character by character. Any other maps as a whole.
    """

    def __init__(self) -> None:
        self._parts: list[str] = []
        self._length = 0
        # For each piece that has a source: its span in the text, and in the source.
        self._starts, self._ends = array("l"), array("l")
        self._source_starts, self._source_ends = array("l"), array("l")

    def __len__(self) -> int:
        return self._length

    @property
    def text(self) -> str:
        if len(self._parts) != 1:
            self._parts = ["".join(self._parts)]
        return self._parts[0]

    def insert(self, text: str) -> None:
        """Appends text that has no source, such as an indent."""
        self._parts.append(text)
        self._length += len(text)

    def add(self, text: str, source_start: int, source_end: int) -> None:
        """Appends text that stands for a span of the source."""
        if text:
            self._starts.append(self._length)
            self._parts.append(text)
            self._length += len(text)
            self._ends.append(self._length)
            self._source_starts.append(source_start)
            self._source_ends.append(source_end)

    def copy(self, other: "MappedText", start: int, end: int) -> None:
        """Appends `other.text[start:end]`. Both texts must have the same source."""
        for first, last, source_start, source_end in other._pieces(start, end):
            self.insert(other.text[start:first])
            self.add(other.text[first:last], source_start, source_end)
            start = last
        self.insert(other.text[start:end])

    def source_span(self, start: int, end: int) -> tuple[int, int]:
        """Returns the smallest span of the source that covers `text[start:end]`.

        Text with no source gets an empty span at the next piece, or else after the last.
        """
        if pieces := list(self._pieces(start, end)):
            return min(piece[2] for piece in pieces), max(piece[3] for piece in pieces)
        following = next(self._pieces(start, self._length), None)
        offset = following[2] if following else max(self._source_ends[-1:], default=0)
        return offset, offset

    def _pieces(self, start: int, end: int) -> Iterator[tuple[int, int, int, int]]:
        """Yields both spans of each piece within `text[start:end]`, cut to that range."""
        for index in range(bisect_right(self._ends, start), bisect_left(self._starts, end)):
            first, last = self._starts[index], self._ends[index]
            source_start, source_end = self._source_starts[index], self._source_ends[index]
            cut_first, cut_last = max(first, start), min(last, end)
            if last - first == source_end - source_start:
                source_start += cut_first - first
                source_end -= last - cut_last
            if cut_first < cut_last:
                yield cut_first, cut_last, source_start, source_end
