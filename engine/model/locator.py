"""Converts character offsets in a file to a `Place`: line, column, excerpt and digest."""

from array import array
from bisect import bisect_right
from itertools import accumulate

from skillscan_tui.engine.model.finding import Place
from skillscan_tui.engine.model.skill import SkillFile
from skillscan_tui.engine.text.hashing import short_hash
from skillscan_tui.engine.text.masking import mask_span

EXCERPT_LENGTH = 240
# When an excerpt cannot start at the beginning of the line, it starts this far before the span.
_EXCERPT_CHARS_BEFORE = 60
# On a very long line, only this many characters on each side of the span go into its digest.
_MAX_DIGEST_CONTEXT = 2000
_MAX_CACHED_PLACES = 200


class Locator:
    """The line index of one file. Get it with `context.view(Locator, file)`."""

    def __init__(self, file: SkillFile) -> None:
        self._path = file.path
        self._text = file.text
        lengths = (len(line) + 1 for line in file.text.split("\n"))
        self._line_starts = array("q", accumulate(lengths, initial=0))
        self._places: dict[tuple[int, int, str], Place] = {}

    def place(self, start: int, end: int, label: str = "") -> Place:
        """The place of `text[start:end]`."""
        # A rescan asks an unchanged file for the same places again.
        place = self._places.get((start, end, label)) or self._make_place(start, end, label)
        if len(self._places) < _MAX_CACHED_PLACES:
            self._places[start, end, label] = place
        return place

    def _make_place(self, start: int, end: int, label: str) -> Place:
        text, line_starts = self._text, self._line_starts
        start = max(0, min(start, len(text)))
        end = max(start, min(end, len(text)))
        line = bisect_right(line_starts, start)
        end_line = bisect_right(line_starts, max(start, end - 1))
        lines_start, lines_end = line_starts[line - 1], line_starts[end_line] - 1
        end = min(end, lines_end)
        excerpt_start = lines_start
        if end - lines_start > EXCERPT_LENGTH:
            excerpt_start = max(lines_start, start - _EXCERPT_CHARS_BEFORE)
        excerpt_end = min(lines_end, excerpt_start + EXCERPT_LENGTH)
        digest_start = max(lines_start, start - _MAX_DIGEST_CONTEXT)
        digest_end = min(lines_end, end + _MAX_DIGEST_CONTEXT)
        return Place(
            file=self._path,
            line=line,
            column=start - lines_start + 1,
            end_line=end_line,
            end_column=end - line_starts[end_line - 1] + 1,
            text=mask_span(text, excerpt_start, excerpt_end),
            mark=(start - excerpt_start, min(end, excerpt_end) - excerpt_start),
            digest=short_hash(*text[digest_start:digest_end].split()),
            label=label,
        )

    def offsets(self, place: Place) -> tuple[int, int]:
        """The start and end of a place in the text."""
        starts, last = self._line_starts, len(self._line_starts) - 1
        start, end = starts[min(place.line - 1, last)], starts[min(place.end_line - 1, last)]
        return start + place.column - 1, end + place.end_column - 1

    def line(self, number: int, label: str = "") -> Place:
        """The place of a whole line."""
        number = max(1, min(number, len(self._line_starts) - 1))
        return self.place(self._line_starts[number - 1], self._line_starts[number] - 1, label)
