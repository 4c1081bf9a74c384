"""TODO."""

import json
import re

_PLAIN_RUN = re.compile(r"""[^\s"'\\]+""")


class SpanFinder:
    """Finds parsed values in their source. Ask in reading order, so that repeats stay apart."""

    def __init__(self, text: str, start: int = 0, end: int | None = None) -> None:
        self._text = text
        self._start = self._cursor = start
        self._end = len(text) if end is None else end

    def span(self, first: str, last: str = "") -> tuple[int, int]:
        """From `first` to the end of `last`. The line reached so far, if escapes hide them."""
        runs = _PLAIN_RUN.findall(first) or [first]
        whole = self._find(first) or self._find(json.dumps(first, ensure_ascii=False)[1:-1])
        start, end = whole or self._find(runs[0]) or self._line()
        pieces = ([] if whole else runs[1:]) + _PLAIN_RUN.findall(last)
        reach = min(self._end, end + 2 * (len(first) + len(last)) + 40 * len(pieces))
        for piece in pieces[:200]:
            if (found := self._text.find(piece, end, reach)) >= 0:
                end = found + len(piece)
        self._cursor = end
        return start, end

    def _find(self, value: str) -> tuple[int, int] | None:
        for origin in (self._cursor, self._start):
            if value and (found := self._text.find(value, origin, self._end)) >= 0:
                return found, found + len(value)
        return None

    def _line(self) -> tuple[int, int]:
        end = self._text.find("\n", self._cursor + 1, self._end)
        return self._cursor, self._end if end < 0 else end
