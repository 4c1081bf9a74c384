"""A place's source as numbered lines, safe to show, with the span still marked."""

import unicodedata
from collections.abc import Iterator
from dataclasses import dataclass

from skillscan_tui.engine.model.finding import Place
from skillscan_tui.engine.text.escaping import escape_invisible

_MOST_LINES = 6


@dataclass(frozen=True, slots=True)
class Line:
    # None where a long line goes on.
    number: int | None
    before: str
    span: str
    after: str

    @property
    def text(self) -> str:
        return self.before + self.span + self.after

    @property
    def carets(self) -> str:
        """What goes under `text` to mark the span."""
        return " " * cells(self.before) + "^" * cells(self.span)


def cells(text: str) -> int:
    """How many columns of a terminal `text` takes."""
    if text.isascii():
        return len(text)
    return sum(
        0 if unicodedata.combining(c) else 2 if unicodedata.east_asian_width(c) in "WF" else 1
        for c in text
    )


def fitting(text: str, width: int) -> int:
    """How many of `text`'s first characters fit in `width` columns. At least one."""
    head = text[:width]
    while len(head) > 1 and (over := cells(head) - width) > 0:
        head = head[: -((over + 1) // 2)]
    return max(1, len(head))


def excerpt(place: Place, width: int) -> Iterator[Line]:
    """Lines longer than `width` are folded, so that no evidence is off the screen."""
    start, end = place.mark
    sources = list(enumerate(place.text.split("\n"), place.line))
    offset, shown = 0, 0
    for number, source in sources:
        left, right = max(0, start - offset), max(0, end - offset)
        offset += len(source) + 1
        if not source.strip():
            continue
        shown += 1
        if shown > _MOST_LINES:
            yield Line(None, "…", "", "")
            return
        before, span, after = map(_shown, (source[:left], source[left:right], source[right:]))
        # A lone line's indentation says nothing.
        before = before.lstrip() if len(sources) == 1 else before
        yield from _folded(Line(number, before, span, after.rstrip()), width)


def _shown(source: str) -> str:
    return escape_invisible(source.replace("\t", "    "))


def _folded(line: Line, width: int) -> Iterator[Line]:
    text, number = line.text, line.number
    left, right = len(line.before), len(line.before) + len(line.span)
    while text:
        cut = fitting(text, width)
        if cut < len(text) and (space := text.rfind(" ", cut // 2, cut)) > 0:
            cut = space + 1
        piece, text = text[:cut], text[cut:]
        yield Line(number, piece[:left], piece[left:right], piece[right:])
        number, left, right = None, max(0, left - cut), max(0, right - cut)
