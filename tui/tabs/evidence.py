"""The Evidence tab: the marked source, how it is known, why it matters, and how to fix it."""

from collections.abc import Callable, Sequence
from itertools import groupby

from rich.text import Text

from skillscan_tui.engine.model.finding import Finding, Place
from skillscan_tui.engine.model.row import Row
from skillscan_tui.engine.reports.wording import describe_grading, evidence_places, finding_remarks
from skillscan_tui.tui.model.finding_list import FindingEntry
from skillscan_tui.tui.model.source_text import LineSegment, SourceText
from skillscan_tui.tui.page import LineTarget, Page
from skillscan_tui.tui.styled_text import dot_joined, location, severity_style, untrusted

# Limits on what is shown of a long line, of a span of many lines, and of a step's label.
_CONTEXT_CHARACTERS = 160
_MAX_ROWS = 8
_MAX_LABEL = 24


def write_evidence(
    page: Page,
    row: Row,
    entry: FindingEntry,
    source_of: Callable[[str], SourceText | None],
    fix_hint: Text | None,
) -> None:
    finding = entry.finding
    style = severity_style(finding.severity)
    badge = Text.assemble((f" {finding.severity.name} ", f"{style}.badge"), " ")
    page.paragraph(untrusted(f"{finding.rule.id} {finding.title}", "bold"), badge)
    if page.spacious:
        page.paragraph(_subtitle(row, finding))
    if entry.fixed:
        page.paragraph(Text("Fixed by the last edit. This is how it was:", "safe"))
    outdated = entry.fixed or row.cells[finding.analyzer].stale
    start = len(page.lines)
    for file, places in groupby(evidence_places(finding), lambda place: place.file):
        page.blank_line()
        if finding.steps:
            page.line(untrusted(file, "name"))
        source = None if outdated else source_of(file)
        _write_excerpt(page, row.id, list(places), source, f"{style}.span")
    end = len(page.lines)
    page.blank_line()
    page.paragraph(untrusted(describe_grading(finding)))
    page.elide(start, end)
    for label, text in finding_remarks(row, finding):
        page.section(label, untrusted(text))
    page.section("Why it matters", untrusted(finding.rule.why))
    page.section("How to fix", untrusted(finding.rule.fix))
    if fix_hint:
        page.paragraph(fix_hint)


def with_line_number(segment: LineSegment, body: Text, digits: int, style: str = "muted") -> Text:
    """Put the line number before a row of source. A wrapped row gets a blank instead."""
    number = f"{segment.line:>{digits}}" if segment.first else " " * digits
    return Text.assemble((number, style), (" │ ", "border"), body)


def _subtitle(row: Row, finding: Finding) -> Text:
    return dot_joined(
        location(finding.place),
        untrusted(row.cells[finding.analyzer].spec.title, "muted"),
        None if finding.language_compatible else Text("rule worded for another language", "muted"),
    )


def _write_excerpt(
    page: Page, unit: str, places: Sequence[Place], source: SourceText | None, style: str
) -> None:
    """Write the source around each place. Without `source`, use the text stored in the place."""
    digits = max(3, len(str(max(place.end_line for place in places) + 2)))
    context = 0 if not page.spacious else 2 if len(places) == 1 else 1
    on_lines = [list(same) for _, same in groupby(places, lambda place: place.line)]
    label_width = min(_MAX_LABEL, max(len(_label(same)) for same in on_lines))
    width = page.width - digits - 3 - (label_width + 3 if label_width else 0)
    shown = 0
    for same, following in zip(on_lines, [*on_lines[1:], []], strict=True):
        place = same[0]
        text = source or SourceText(place.text, first_line=place.line)
        spans = [text.span(step) for step in same] if source else [place.mark]
        first = max(text.first_line, place.line - context, shown + 1 if shown < place.line else 0)
        last = min(text.last_line, min(place.end_line, place.line + _MAX_ROWS) + context)
        if following and following[0].line > place.line:
            last = min(last, following[0].line - 1)
        if shown and first != shown + 1 and page.spacious:
            page.line(Text(f"{'···':>{digits}}", "muted"))
        label = _label(same)
        for line in range(first, last + 1):
            marked = place.line <= line <= place.end_line
            for segment in _segments(text, line, width, spans[0] if marked else None):
                body = text.styled(segment, [(*span, style) for span in spans])
                if label and segment.first and line == place.line:
                    body.pad_right(width - body.cell_len)
                    body = Text.assemble(body, " ", untrusted(f"← {label}", "accent.strong"))
                numbered = with_line_number(segment, body, digits, "bold" if marked else "muted")
                page.line(numbered, LineTarget(unit, place))
        shown = last


def _label(steps: Sequence[Place]) -> str:
    return ", ".join(dict.fromkeys(step.label for step in steps if step.label))


def _segments(
    source: SourceText, line: int, width: int, span: tuple[int, int] | None
) -> list[LineSegment]:
    """The rows to show of a line: those around `span`, or only the first for a context line."""
    start, end = source.bounds(line)
    if span is None:
        return [next(source.segments(line, width))]
    if end - start > width * 4:
        start = max(start, min(span[0], end) - _CONTEXT_CHARACTERS // 2)
        end = min(span[1] + _CONTEXT_CHARACTERS // 2, start + width * _MAX_ROWS)
    return list(source.segments(line, width, (start, end)))[:_MAX_ROWS]
