"""Splits text into passages: paragraphs, list items, table rows, comments or lines of code."""

import re
from collections.abc import Container, Iterator
from itertools import accumulate, compress

from skillscan_tui.engine.model.skill import SkillFile, Syntax

# A longer passage is split into windows, which overlap by more than a long sentence.
_WINDOW_LENGTH = 4000
_WINDOW_OVERLAP = 500

_MIN_LENGTH = 4

# Replaces the line break at the end of each passage, so that offsets do not move.
_BREAK = "\r"
_BLOCK_START = r"[ \t>]{0,40}+(?:\n|[-*+] |\d{1,3}[.)] |\||```|~~~|---|#{1,6} |[\w-]{1,30}+:\s)"
_PROSE_BREAKS = re.compile(rf"\n(?:(?={_BLOCK_START})|(?<=[`|{{}}\n]\n)(?<![^`]`\n))")
_HEADING_ENDS = re.compile(r"(\r#{1,6} [^\n\r]*+)\n")
# In code each line is a passage, unless it ends in a backslash, or a sentence in a comment or
# string continues on the next line.
_CODE_BREAKS = re.compile(
    r"""\n(?<!\\\n)(?!(?:(?<=[\w,.]\n)|(?<= ["']\n))[ \t]{0,40}+(?:(?:#|//|\*) |f?["'])?"""
    r"""(?:[^\W\d][\w',]{0,30}+(?: [^\W\d]|\.?["']?\n)|https?:|~/))"""
)
_XML_PARAGRAPH_ENDS = ("</w:p>", "</a:p>", "</si>", "</text:p>")
_PROSE_SYNTAXES = frozenset({Syntax.MARKDOWN, Syntax.TEXT, Syntax.HTML, Syntax.XML})


class Passages:
    """A text's passages. Iterating gives (offset, text) for each, in order. None holds a "\\r".

    Scripts and data files repeat lines. So search `distinct`, and `locate` only what was found.
    """

    def __init__(self, text: str, syntax: Syntax) -> None:
        self._texts = _mark_breaks(text, syntax).split(_BREAK)
        # The distance from the start of each text to the start of the next.
        self._strides = [len(passage) + 1 for passage in self._texts]
        if max(self._strides) > _WINDOW_LENGTH + 1:
            windows = [window for passage in self._texts for window in _windows(passage)]
            self._texts, self._strides = map(list, zip(*windows, strict=True))
        self.distinct = [text for text in dict.fromkeys(self._texts) if len(text) >= _MIN_LENGTH]

    def __iter__(self) -> Iterator[tuple[int, str]]:
        return self.locate(set(self.distinct))

    def locate(self, wanted: Container[str]) -> Iterator[tuple[int, str]]:
        """(offset, text) for each place where one of the wanted passages stands, in order."""
        located = zip(accumulate(self._strides, initial=0), self._texts, strict=False)
        return compress(located, map(wanted.__contains__, self._texts if wanted else ()))


def file_passages(file: SkillFile) -> Passages:
    """Returns a file's passages. Call it through `context.view`, which caches the result."""
    return Passages(file.text, file.syntax)


def _mark_breaks(text: str, syntax: Syntax) -> str:
    text = text.replace(_BREAK, " ")
    if syntax is Syntax.XML:
        for tag in _XML_PARAGRAPH_ENDS:
            text = text.replace(tag, _BREAK.ljust(len(tag)))
    if syntax not in _PROSE_SYNTAXES:
        return _CODE_BREAKS.sub(_BREAK, text)
    # The break in front lets a heading open the text.
    marked = _BREAK + _PROSE_BREAKS.sub(_BREAK, text)
    return _HEADING_ENDS.sub(lambda heading: heading[1] + _BREAK, marked)[1:]


def _windows(passage: str) -> Iterator[tuple[str, int]]:
    """Each window of a passage, with the distance to the next window or passage."""
    stride, start = _WINDOW_LENGTH - _WINDOW_OVERLAP, 0
    while len(passage) - start > _WINDOW_LENGTH:
        yield passage[start : start + _WINDOW_LENGTH], stride
        start += stride
    yield passage[start:], len(passage) - start + 1
