"""Locates parsed values in their source text, since the parsers do not report positions."""

import json
import re

_UNESCAPED_WORD = re.compile(r"""[^\s"'\\]+""")


class SpanFinder:
    """Searches a file for values. Ask in source order, so that equal values get different spans."""

    def __init__(self, text: str, start: int = 0, end: int | None = None) -> None:
        self._text = text
        self._start = self._cursor = start
        self._end = len(text) if end is None else end

    def span(self, first: str, last: str = "") -> tuple[int, int]:
        """Returns the span from the value `first` to the end of the value `last`.

        Quotes and escapes can make a value differ from its source, so its words are also searched
        for one by one. If `first` is not found, the span starts with the rest of the current line.
        """
        words = _UNESCAPED_WORD.findall(first) or [first]
        whole = self._find(first) or self._find(json.dumps(first, ensure_ascii=False)[1:-1])
        start, end = whole or self._find(words[0]) or self._rest_of_line()
        remaining_words = ([] if whole else words[1:]) + _UNESCAPED_WORD.findall(last)
        limit = min(self._end, end + 2 * (len(first) + len(last)) + 40 * len(remaining_words))
        for word in remaining_words[:200]:
            if (found := self._text.find(word, end, limit)) >= 0:
                end = found + len(word)
        self._cursor = end
        return start, end

    def _find(self, value: str) -> tuple[int, int] | None:
        """Searches from the cursor, and then from the start."""
        for origin in (self._cursor, self._start):
            if value and (found := self._text.find(value, origin, self._end)) >= 0:
                return found, found + len(value)
        return None

    def _rest_of_line(self) -> tuple[int, int]:
        end = self._text.find("\n", self._cursor + 1, self._end)
        return self._cursor, self._end if end < 0 else end
