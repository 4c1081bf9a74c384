"""Cuts a finding's source into numbered, escaped lines, with the matched span marked."""

from collections.abc import Iterator

from rich.cells import cell_len, chop_cells

from skillscan_tui.engine.model.finding import Place
from skillscan_tui.engine.model.record import record
from skillscan_tui.engine.text.escaping import escape_invisible

_MAX_SOURCE_LINES = 6


@record
class ExcerptLine:
    """One displayed line of source, split around the matched span."""

    # None for the continuation of a folded line.
    number: int | None
    before: str
    span: str
    after: str

    @property
    def text(self) -> str:
        return self.before + self.span + self.after

    @property
    def carets(self) -> str:
        """The line to print under `text` to mark the span. A zero-width span gets one caret."""
        return " " * cell_len(self.before) + "^" * max(1, cell_len(self.span))


def excerpt_lines(place: Place, width: int) -> Iterator[ExcerptLine]:
    """The non-blank source lines of `place`, folded to `width` so that none runs off the screen."""
    start, end = place.mark
    source_lines = place.text.split("\n")
    offset, shown_count = 0, 0
    for number, source in enumerate(source_lines, place.line):
        left, right = max(0, start - offset), max(0, end - offset)
        offset += len(source) + 1
        if not source.strip():
            continue
        shown_count += 1
        if shown_count > _MAX_SOURCE_LINES:
            yield ExcerptLine(None, "…", "", "")
            return
        before, span, after = map(_escape, (source[:left], source[left:right], source[right:]))
        if len(source_lines) == 1:
            # Indentation only matters relative to other lines.
            before = before.lstrip()
        yield from _fold(ExcerptLine(number, before, span, after.rstrip()), width)


def _escape(source: str) -> str:
    return escape_invisible(source.replace("\t", "    "))


def _fold(line: ExcerptLine, width: int) -> Iterator[ExcerptLine]:
    text, number = line.text, line.number
    left, right = len(line.before), len(line.before) + len(line.span)
    while text:
        cut = _fold_position(text, width)
        part, text = text[:cut], text[cut:]
        yield ExcerptLine(number, part[:left], part[left:right], part[right:])
        number, left, right = None, max(0, left - cut), max(0, right - cut)


def _fold_position(text: str, width: int) -> int:
    """Where the first line ends: after a space in its second half, or else when it is full.

    Code has long tokens, so rich's word wrapping would leave many lines nearly empty.
    """
    head = text[:width]
    if cell_len(head) > width:
        head = chop_cells(head, width)[0]
    space = head.rfind(" ", len(head) // 2)
    return space + 1 if space > 0 and len(head) < len(text) else len(head)
