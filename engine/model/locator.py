"""From offsets in a file's text to places."""

from bisect import bisect_right
from itertools import accumulate

from skillscan_tui.engine.model.finding import Place
from skillscan_tui.engine.model.skill import SkillFile
from skillscan_tui.engine.text.hashing import short_hash
from skillscan_tui.engine.text.masking import mask_span

EXCERPT_LENGTH = 240
_LEAD = 60
# On a huge line only this much on each side of the span counts as its evidence.
_REACH = 2000


class Locator:
    """Finds places in one file. Get it with `context.view(Locator, file)`."""

    def __init__(self, file: SkillFile) -> None:
        self._path = file.path
        self._text = file.text
        lengths = (len(line) + 1 for line in file.text.split("\n"))
        self._starts = list(accumulate(lengths, initial=0))

    def place(self, start: int, end: int, label: str = "") -> Place:
        """The place of `text[start:end]`."""
        text, starts = self._text, self._starts
        start = max(0, min(start, len(text)))
        end = max(start, min(end, len(text)))
        line = bisect_right(starts, start)
        end_line = bisect_right(starts, max(start, end - 1))
        first, last = starts[line - 1], starts[end_line] - 1
        end = min(end, last)
        left = first if end - first <= EXCERPT_LENGTH else max(first, start - _LEAD)
        right = min(last, left + EXCERPT_LENGTH)
        whole = text[max(first, start - _REACH) : min(last, end + _REACH)]
        return Place(
            file=self._path,
            line=line,
            column=start - first + 1,
            end_line=end_line,
            end_column=end - starts[end_line - 1] + 1,
            text=mask_span(text, left, right),
            mark=(start - left, min(end, right) - left),
            digest=short_hash(*whole.split()),
            label=label,
        )

    def line(self, number: int, label: str = "") -> Place:
        """The place of a whole line."""
        number = max(1, min(number, len(self._starts) - 1))
        return self.place(self._starts[number - 1], self._starts[number] - 1, label)
