"""The report for a pull request comment. Untrusted text enters only through markdown_text.py."""

from collections.abc import Iterable, Iterator, Sequence

from skillscan_tui.engine import about
from skillscan_tui.engine.model.finding import Finding
from skillscan_tui.engine.model.row import Row
from skillscan_tui.engine.model.verdict import Recommendation
from skillscan_tui.engine.reports import wording
from skillscan_tui.engine.reports.excerpt import excerpt
from skillscan_tui.engine.reports.markdown_text import advice, block, code, prose
from skillscan_tui.engine.reports.options import ReportOptions
from skillscan_tui.engine.reports.summary import summarize
from skillscan_tui.engine.text.escaping import one_line

_SIGNS = {
    Recommendation.DO_NOT_INSTALL: "🛑",
    Recommendation.CAUTION: "⚠️",
    Recommendation.SAFE: "✅",
}
# What a comment on GitHub shows of a code block without scrolling.
_WIDTH = 96


def render(rows: Sequence[Row], options: ReportOptions) -> Iterator[str]:
    summary = summarize(rows)
    sign = _SIGNS[summary.worst.recommendation]
    totals = " · ".join(wording.totals(summary))
    yield _blocks([f"## {sign} {about.NAME}: {totals}", wording.analysis_method(summary)])
    yield _blocks([_bullets(map(prose, wording.scan_exclusions(rows, options)))])
    full, brief = wording.split_by_detail(rows, options)
    for row in full:
        yield _blocks(_section(row, options))
    if brief:
        yield _blocks([_opening(wording.count(len(brief), "SAFE skill"))])
        yield from map(_brief, brief)
        yield "\n</details>\n"


def _blocks(blocks: Iterable[str]) -> str:
    return "".join(f"{text}\n\n" for text in blocks if text)


def _bullets(items: Iterable[str]) -> str:
    return "\n".join(f"- {item}" for item in items)


def _opening(summary: str) -> str:
    return f"<details><summary>{summary}</summary>"


def _folded(summary: str, items: list[str]) -> list[str]:
    return [_opening(summary), _bullets(items), "</details>"] if items else []


def _brief(row: Row) -> str:
    facts = [
        code(row.name),
        code(row.ref.source),
        f"{row.verdict.score}/100",
        wording.count_by_severity(row),
    ]
    listed, rest = wording.listed_findings(row, row.open_findings)
    findings = "".join(f"  - {line}\n" for line in [*map(_mention, listed), rest] if line)
    skipped = wording.ledger_lines(wording.skipped_paths(row), verbose=False)
    left_out = "".join(f"  - **Left out:** {prose(line)}\n" for line in skipped)
    return f"- {' · '.join(filter(None, facts))}\n{findings}{left_out}"


def _section(row: Row, options: ReportOptions) -> Iterator[str]:
    verdict = row.verdict
    stamp = f"{_SIGNS[verdict.recommendation]} {wording.recommendation(row)} {verdict.score}/100"
    yield f"### {stamp} · {code(row.name)}"
    method = f" {wording.analysis_method(row)}" if row.llm_requested and not options.single else ""
    yield f"In {code(row.ref.source)}. {prose(verdict.reason)}{method}"
    gaps = wording.ledger_lines(row.gaps, options.verbose)
    yield _bullets(
        [
            *(f"**Not analysed:** {prose(gap)}" for gap in gaps),
            *(f"**Notice:** {notice}" for notice in wording.notices(row)),
        ]
    )
    explained: set[str] = set()
    findings, rest = wording.listed_findings(row, row.open_findings)
    for finding in findings:
        yield from _finding(row, finding, explain=finding.rule.id not in explained)
        explained.add(finding.rule.id)
    yield rest
    yield from _suppressed(row, options)
    yield from _folded("What it can do", _card(row, options))
    left_out = wording.ledger_lines(wording.left_out(row), options.verbose)
    yield from _folded("What was left out", [f"**Left out:** {prose(line)}" for line in left_out])


def _mention(finding: Finding) -> str:
    rule, where = code(finding.rule.id), code(wording.file_and_line(finding.place))
    return f"**{finding.severity.name}** {rule} {prose(finding.title)} · {where}"


def _finding(row: Row, finding: Finding, explain: bool) -> Iterator[str]:
    yield _mention(finding)
    if source := list(_source(finding)):
        yield block(source)
    remarks = [("Basis", wording.explanation(finding)), *wording.remarks(row, finding)]
    fields = [(label, prose(text)) for label, text in remarks]
    if explain:
        fields += [("Why", advice(finding.rule.why)), ("Fix", advice(finding.rule.fix))]
    yield _bullets(f"**{label}:** {text}" for label, text in fields)


def _source(finding: Finding) -> Iterator[str]:
    for place in wording.merge_same_line(wording.evidence_places(finding)):
        if finding.steps:
            yield one_line(
                wording.file_and_line(place) + (f" ← {place.label}" if place.label else "")
            )
        lines = list(excerpt(place, _WIDTH))
        partly = any(line.before or line.after for line in lines)
        for line in lines:
            yield f"{line.number or '':>4} │ {line.text}"
            if partly and line.span.strip():
                yield f"     │ {line.carets}"


def _suppressed(row: Row, options: ReportOptions) -> list[str]:
    counted = wording.count(len(row.suppressed), "suppressed finding")
    if not options.show_suppressed:
        return [f"{counted}; `--show-suppressed` lists them."] if row.suppressed else []
    findings, rest = wording.listed_findings(row, row.suppressed)
    items = [
        f"{_mention(f)} · {prose(wording.describe_decision(row.decisions[f.fingerprint]))}"
        for f in findings
    ]
    return _folded(counted, [*items, rest] if rest else items)


def _card(row: Row, options: ReportOptions) -> list[str]:
    lines = []
    for kind, entries in wording.capabilities_by_kind(row).items():
        values = [
            code(entry.value)
            + (f" ({code(wording.file_and_line(entry.place))})" if options.verbose else "")
            for entry in entries
        ]
        if values:
            listed = ", ".join(wording.shortened(values, options.verbose))
            lines.append(f"**{kind.heading}:** {listed}")
    return lines
