"""The Evidence tab: the marked source, how it is known, why it matters, and how to fix it."""

from collections.abc import Callable, Sequence
from itertools import groupby

from rich.text import Text

from skillscan_tui.engine.model.finding import Finding, Place
from skillscan_tui.engine.model.row import Row
from skillscan_tui.engine.reports.wording import evidence_places, explanation, remarks
from skillscan_tui.tui.model.finding_list import ListEntry
from skillscan_tui.tui.model.source_text import LinePiece, Source
from skillscan_tui.tui.page import Page
from skillscan_tui.tui.styled_text import joined, severity_style, untrusted, where

# How much of a long line, or of a span of many lines, is shown.
_REACH = 160
_MAX_ROWS = 8
_MAX_LABEL = 24


def evidence(
    page: Page, row: Row, entry: ListEntry, source_of: Callable[[str], Source | None]
) -> None:
    finding = entry.finding
    style = severity_style(finding.severity)
    badge = Text.assemble((f" {finding.severity.name} ", f"{style}.badge"), " ")
    page.paragraph(untrusted(f"{finding.rule.id} {finding.title}", "bold"), badge)
    if page.roomy:
        page.paragraph(_facts(row, finding))
    if entry.fixed:
        page.paragraph(Text("Fixed by the last edit. This is how it was:", "safe"))
    outdated = entry.fixed or row.cells[finding.analyzer].stale
    start = len(page.lines)
    for file, places in groupby(evidence_places(finding), lambda place: place.file):
        page.gap()
        if finding.steps:
            page.line(untrusted(file, "name"))
        _excerpt(page, list(places), None if outdated else source_of(file), f"{style}.span")
    end = len(page.lines)
    page.gap()
    page.paragraph(untrusted(explanation(finding)))
    page.elide(start, end)
    for label, text in remarks(row, finding):
        page.section(label, untrusted(text))
    page.section("Why it matters", untrusted(finding.rule.why))
    page.section("How to fix", untrusted(finding.rule.fix))


def numbered(piece: LinePiece, body: Text, digits: int, style: str = "muted") -> Text:
    number = f"{piece.line:>{digits}}" if piece.first else " " * digits
    return Text.assemble((number, style), (" │ ", "border"), body)


def _facts(row: Row, finding: Finding) -> Text:
    return joined(
        where(finding.place),
        untrusted(row.cells[finding.analyzer].spec.title, "muted"),
        None if finding.language_compatible else Text("rule worded for another language", "muted"),
    )


def _excerpt(page: Page, places: Sequence[Place], source: Source | None, style: str) -> None:
    """Each place in turn. Without the file, a place's own stored text stands in."""
    digits = max(3, len(str(max(place.end_line for place in places) + 2)))
    context = 0 if not page.roomy else 2 if len(places) == 1 else 1
    label_room = min(_MAX_LABEL, max(len(place.label) for place in places))
    width = page.width - digits - 3 - (label_room + 3 if label_room else 0)
    shown = 0
    on_lines = [list(same) for _, same in groupby(places, lambda place: place.line)]
    for same, following in zip(on_lines, [*on_lines[1:], []], strict=True):
        place = same[0]
        text = source or Source(place.text, first_line=place.line)
        spans = [text.span(step) for step in same] if source else [place.mark]
        first = max(text.first_line, place.line - context, shown + 1 if shown < place.line else 0)
        last = min(text.last_line, min(place.end_line, place.line + _MAX_ROWS) + context)
        if following and following[0].line > place.line:
            last = min(last, following[0].line - 1)
        if shown and first != shown + 1 and page.roomy:
            page.line(Text(f"{'···':>{digits}}", "muted"))
        label = ", ".join(dict.fromkeys(step.label for step in same if step.label))
        for line in range(first, last + 1):
            marked = place.line <= line <= place.end_line
            for piece in _pieces(text, line, width, spans[0] if marked else None):
                body = text.styled(piece, [(*span, style) for span in spans])
                if label and piece.first and line == place.line:
                    body.pad_right(width - body.cell_len)
                    body = Text.assemble(body, " ", untrusted(f"← {label}", "accent.strong"))
                page.line(numbered(piece, body, digits, "bold" if marked else "muted"), place)
        shown = last


def _pieces(source: Source, line: int, width: int, span: tuple[int, int] | None) -> list[LinePiece]:
    """A marked line is shown around its span, and a line of context gets one row."""
    start, end = source.bounds(line)
    if span is None:
        return [next(source.pieces(line, width))]
    if end - start > width * 4:
        start = max(start, min(span[0], end) - _REACH // 2)
        end = min(span[1] + _REACH // 2, start + width * _MAX_ROWS)
    return list(source.pieces(line, width, (start, end)))[:_MAX_ROWS]
