"""Renders the Markdown report, which is meant for a pull request comment.

All untrusted text must go through markdown_escaping.py.
"""

from collections.abc import Iterable, Iterator, Sequence

from skillscan_tui.engine import about
from skillscan_tui.engine.model.finding import Finding, Severity
from skillscan_tui.engine.model.row import Row
from skillscan_tui.engine.model.verdict import Recommendation
from skillscan_tui.engine.reports import wording
from skillscan_tui.engine.reports.excerpt import excerpt_lines
from skillscan_tui.engine.reports.markdown_escaping import (
    code_block,
    code_span,
    escape_prose,
    escape_rule_text,
    table_row,
)
from skillscan_tui.engine.reports.options import ReportOptions
from skillscan_tui.engine.reports.summary import summarize
from skillscan_tui.engine.reports.unit_summary import COLUMNS, summarize_unit, table_order
from skillscan_tui.engine.text.escaping import one_line
from skillscan_tui.engine.text.phrases import pluralize

_VERDICT_EMOJI = {
    Recommendation.DO_NOT_INSTALL: "🛑",
    Recommendation.CAUTION: "⚠️",
    Recommendation.SAFE: "✅",
}
# The columns of a code block that a GitHub comment shows without scrolling.
_CODE_WIDTH = 96


def render(rows: Sequence[Row], options: ReportOptions) -> Iterator[str]:
    summary = summarize(rows)
    emoji = _VERDICT_EMOJI[summary.worst.recommendation]
    totals = " · ".join(wording.summary_totals(summary))
    yield _join_blocks([f"## {emoji} {about.NAME}: {totals}", wording.analysis_method(summary)])
    yield _join_blocks([_bullets(map(escape_prose, wording.scan_exclusions(rows, options)))])
    if rows:
        yield table_row(COLUMNS) + table_row("---" for _ in COLUMNS)
        yield from (table_row(_summary_cells(row)) for row in table_order(rows))
        yield "\n"
    full, brief = wording.split_by_detail(rows, options)
    by_id = {row.id: row for row in rows}
    for row in full:
        yield _join_blocks(_full_skill(row, by_id.get(row.ref.parent), options))
    # The table says all there is to say about the other SAFE skills.
    if noted := [row for row in brief if row.open_findings or wording.skipped_paths(row)]:
        yield _join_blocks([_details_start("SAFE, with minor findings or paths left out")])
        yield from map(_brief_skill, noted)
        yield "\n</details>\n"


def _join_blocks(blocks: Iterable[str]) -> str:
    return "".join(f"{text}\n\n" for text in blocks if text)


def _bullets(items: Iterable[str]) -> str:
    return "\n".join(f"- {item}" for item in items)


def _details_start(summary: str) -> str:
    return f"<details><summary>{summary}</summary>"


def _collapsed_list(summary: str, items: list[str]) -> list[str]:
    return [_details_start(summary), _bullets(items), "</details>"] if items else []


def _summary_cells(row: Row) -> Iterator[str]:
    summary = summarize_unit(row)
    name = code_span(summary.name)
    yield " · ".join([name, *wording.unit_labels(row), code_span(row.ref.source)])
    yield escape_prose(summary.purpose)
    verdict = f"**{summary.verdict}** {row.verdict.score}/100"
    why = escape_prose(" ".join([summary.why, *summary.caveats]))
    counts = wording.count_by_severity(row)
    emoji = _VERDICT_EMOJI[row.verdict.recommendation]
    yield f"{emoji} {verdict} · {why}" + (f" ({counts})" if counts else "")
    capabilities = [
        f"{kind.heading}: {', '.join(map(code_span, kind.values))}{kind.more}"
        for kind in summary.capabilities
    ]
    yield " · ".join(filter(None, [*capabilities, summary.capabilities_note]))
    label, reason, date = summary.decision
    yield ": ".join(filter(None, [label, escape_prose(reason)]))
    yield escape_prose(date)


def _brief_skill(row: Row) -> str:
    """A SAFE skill's findings and skipped paths, as one list item."""
    listed, overflow_note = wording.limit_findings(row, row.open_findings)
    skipped = wording.ledger_lines(wording.skipped_paths(row), verbose=False)
    parts = [
        *map(_finding_heading, listed),
        overflow_note,
        *(f"**Left out:** {escape_prose(line)}" for line in skipped),
    ]
    return f"- {code_span(row.ref.source)}: {'; '.join(filter(None, parts))}\n"


def _full_skill(row: Row, parent: Row | None, options: ReportOptions) -> Iterator[str]:
    """The Markdown blocks of one skill's full report. Some may be empty."""
    verdict = row.verdict
    emoji, label = _VERDICT_EMOJI[verdict.recommendation], wording.recommendation_label(row)
    title = " · ".join([code_span(row.name), *wording.unit_labels(row)])
    yield f"### {emoji} {label} {verdict.score}/100 · {title}"
    method = f" {wording.analysis_method(row)}" if row.llm_requested and not options.single else ""
    yield f"In {code_span(row.ref.source)}. {escape_prose(verdict.reason)}{method}"
    yield escape_prose(wording.provenance(row, parent))
    gaps = wording.ledger_lines(row.gaps, options.verbose)
    yield _bullets(
        [
            *(f"**Not analysed:** {escape_prose(gap)}" for gap in gaps),
            *(f"**Notice:** {notice}" for notice in wording.notices(row)),
        ]
    )
    explained_rules: set[str] = set()
    findings, overflow_note = wording.limit_findings(row, row.open_findings)
    minor = []
    for finding in findings:
        if _is_minor(row, finding) and not (options.single or options.verbose):
            minor.append(_finding_heading(finding))
            continue
        yield from _finding(row, finding, explain_rule=finding.rule.id not in explained_rules)
        explained_rules.add(finding.rule.id)
    if minor:
        yield "Minor findings, which `-V` shows in full:"
        yield _bullets(minor)
    yield overflow_note
    if row.dismissed:
        yield f"#### {wording.dismissed_heading(row)}"
    for finding in row.dismissed:
        yield from _finding(row, finding, explain_rule=False)
    yield from _suppressed(row, options)
    yield from _collapsed_list("What it can do", _capabilities(row, options))
    left_out = wording.ledger_lines(wording.left_out_entries(row), options.verbose)
    yield from _collapsed_list(
        "What was left out", [f"**Left out:** {escape_prose(line)}" for line in left_out]
    )


def _is_minor(row: Row, finding: Finding) -> bool:
    """Whether it is LOW, with no flow, hidden text, review or decision to show."""
    return finding.severity is Severity.LOW and not (
        finding.steps or wording.finding_remarks(row, finding)
    )


def _finding_heading(finding: Finding) -> str:
    rule, location = code_span(finding.rule.id), code_span(wording.file_and_line(finding.place))
    return f"**{finding.severity.name}** {rule} {escape_prose(finding.title)} · {location}"


def _finding(row: Row, finding: Finding, explain_rule: bool) -> Iterator[str]:
    yield _finding_heading(finding)
    if source := list(_evidence_lines(finding)):
        yield code_block(source)
    remarks = [("Basis", wording.describe_grading(finding)), *wording.finding_remarks(row, finding)]
    fields = [(label, escape_prose(text)) for label, text in remarks]
    if explain_rule:
        fields += [
            ("Why", escape_rule_text(finding.rule.why)),
            ("Fix", escape_rule_text(finding.rule.fix)),
        ]
    yield _bullets(f"**{label}:** {text}" for label, text in fields)


def _evidence_lines(finding: Finding) -> Iterator[str]:
    for place in wording.merge_same_line(wording.evidence_places(finding)):
        if finding.steps:
            label = f" ← {place.label}" if place.label else ""
            yield one_line(wording.file_and_line(place) + label)
        lines = list(excerpt_lines(place, _CODE_WIDTH))
        # If the span is the whole excerpt, carets would add nothing.
        needs_carets = any(line.before or line.after for line in lines)
        for line in lines:
            yield f"{line.number or '':>4} │ {line.text}"
            if needs_carets and line.span.strip():
                yield f"     │ {line.carets}"


def _suppressed(row: Row, options: ReportOptions) -> list[str]:
    heading = pluralize(len(row.suppressed_by_decision), "suppressed finding")
    if not options.show_suppressed:
        return [f"{heading}; `--show-suppressed` lists them."] if row.suppressed_by_decision else []
    findings, overflow_note = wording.limit_findings(row, row.suppressed_by_decision)
    items = []
    for finding in findings:
        decision = wording.describe_decision(row.decisions[finding.fingerprint])
        items.append(f"{_finding_heading(finding)} · {escape_prose(decision)}")
    return _collapsed_list(heading, [*items, overflow_note] if overflow_note else items)


def _capabilities(row: Row, options: ReportOptions) -> list[str]:
    lines = []
    for kind, entries in wording.capabilities_by_kind(row).items():
        values = [
            code_span(entry.value)
            + (f" ({code_span(wording.file_and_line(entry.place))})" if options.verbose else "")
            for entry in entries
        ]
        if values:
            listed = ", ".join(wording.truncate_list(values, options.verbose))
            lines.append(f"**{kind.heading}:** {listed}")
    return lines
