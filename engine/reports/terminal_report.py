"""The report for a person at a terminal."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass

from skillscan_tui.engine.model.finding import Finding, Place
from skillscan_tui.engine.model.ledger import LedgerEntry
from skillscan_tui.engine.model.row import Row
from skillscan_tui.engine.reports import wording
from skillscan_tui.engine.reports.excerpt import excerpt
from skillscan_tui.engine.reports.options import ReportOptions
from skillscan_tui.engine.reports.summary import summarize
from skillscan_tui.engine.reports.terminal_layout import (
    BOLD,
    CYAN,
    DIM,
    SEVERITY_STYLES,
    UNDERLINE,
    VERDICT_STYLES,
    YELLOW,
    TerminalLayout,
)
from skillscan_tui.engine.text.escaping import one_line

# Everything about a finding lines up under its rule id.
_INDENT = len("  CRITICAL  ")
_LABEL = len("Packages installed  ")


def render(rows: Sequence[Row], options: ReportOptions) -> Iterator[str]:
    page = TerminalLayout(options.color, options.width)
    if options.single and len(rows) == 1:
        yield _text(_Section(page, rows[0], options).lines())
        return
    summary = summarize(rows)
    totals = list(page.hang(text=" · ".join(wording.totals(summary)), style=BOLD))
    yield _text([*totals, *page.hang(text=wording.analysis_method(summary), style=DIM)])
    for line in wording.scan_exclusions(rows, options):
        yield _text(page.hang(text=line, style=DIM))
    full, brief = wording.split_by_detail(rows, options)
    for row in full:
        yield "\n" + _text(_Section(page, row, options).lines())
    yield "\n" * bool(brief)
    for row in brief:
        yield _text([_brief(page, row)])
    if any(row.findings or row.notices for row in brief):
        yield _text([page.paint("Add -V to see these in full.", DIM)])
    if full:
        # The first line has scrolled away by now.
        yield "\n" + _text(totals)


def _headline(page: TerminalLayout, row: Row) -> str:
    verdict = row.verdict
    stamp = f"{wording.recommendation(row)} {verdict.score:>2}/100"
    name = page.paint(one_line(row.name), BOLD)
    source = page.paint(one_line(row.ref.source), DIM)
    return f"{page.paint(stamp, VERDICT_STYLES[verdict.recommendation])}  {name}  {source}"


def _brief(page: TerminalLayout, row: Row) -> str:
    return f"{_headline(page, row)}  {wording.count_by_severity(row)}".rstrip()


def _text(lines: Iterable[str]) -> str:
    return "".join(f"{line}\n" for line in lines)


@dataclass(frozen=True, slots=True)
class _Section:
    """One skill in full."""

    page: TerminalLayout
    row: Row
    options: ReportOptions

    def lines(self) -> Iterator[str]:
        page, row = self.page, self.row
        yield _headline(page, row)
        yield from page.field(2, "", row.verdict.reason)
        if self.options.single or row.llm_requested:
            yield from page.hang(("  ", ""), text=wording.analysis_method(row), style=DIM)
        explained: set[str] = set()
        findings, rest = wording.listed_findings(row, row.open_findings)
        for finding in findings:
            yield ""
            yield from self._finding(finding, explain=finding.rule.id not in explained)
            explained.add(finding.rule.id)
        if rest:
            yield from ("", *page.hang(("  ", ""), text=rest, style=YELLOW))
        for block in (self._suppressed(), self._card(), self._coverage()):
            if lines := list(block):
                yield from ("", *lines)

    def _finding(self, finding: Finding, explain: bool) -> Iterator[str]:
        page, style = self.page, SEVERITY_STYLES[finding.severity]
        yield from self._title(finding, style)
        for place in wording.merge_same_line(wording.evidence_places(finding)):
            yield from self._source(place, style)
        fields = [("Basis", wording.explanation(finding)), *wording.remarks(self.row, finding)]
        if explain:
            fields += [("Why", finding.rule.why), ("Fix", finding.rule.fix)]
        for label, text in fields:
            yield from page.field(_INDENT, f"{label}:".ljust(4) + " ", text)

    def _title(self, finding: Finding, style: str) -> Iterator[str]:
        severity = (f"  {finding.severity.name}".ljust(_INDENT), style)
        rule = (f"{one_line(finding.rule.id)}  ", BOLD)
        return self.page.hang(severity, rule, text=finding.title, style=BOLD)

    def _source(self, place: Place, style: str) -> Iterator[str]:
        page, margin = self.page, " " * _INDENT
        where = page.paint(one_line(f"{wording.file_and_line(place)}:{place.column}"), CYAN)
        label = page.paint(f"  ← {one_line(place.label)}", DIM) if place.label else ""
        yield margin + where + label
        for line in excerpt(place, page.room(_INDENT + 2)):
            gutter = page.paint(f"{line.number or '':>{_INDENT - 1}} │ ", DIM)
            yield gutter + line.before + page.paint(line.span, f"{style};{UNDERLINE}") + line.after
            if not page.color and line.span.strip():
                yield f"{margin}│ {line.carets}"

    def _suppressed(self) -> Iterator[str]:
        page, row = self.page, self.row
        if not row.suppressed:
            return
        counted = wording.count(len(row.suppressed), "suppressed finding")
        if not self.options.show_suppressed:
            yield page.paint(f"  {counted}; --show-suppressed lists them.", DIM)
            return
        yield page.paint(f"  {counted}", BOLD)
        findings, rest = wording.listed_findings(row, row.suppressed)
        for finding in findings:
            yield from self._title(finding, DIM)
            decided = wording.describe_decision(row.decisions[finding.fingerprint])
            yield from page.field(_INDENT, "", f"{wording.file_and_line(finding.place)}, {decided}")
        if rest:
            yield from page.hang(("  ", ""), text=rest, style=DIM)

    def _card(self) -> Iterator[str]:
        for kind, entries in wording.capabilities_by_kind(self.row).items():
            label = kind.heading.ljust(_LABEL)
            if self.options.verbose:
                for entry in entries:
                    yield from self.page.field(
                        2, label, f"{entry.value} ({wording.file_and_line(entry.place)})"
                    )
                    label = " " * _LABEL
            elif entries:
                values = [entry.value for entry in entries]
                yield from self.page.field(2, label, ", ".join(wording.shortened(values, False)))

    def _coverage(self) -> Iterator[str]:
        yield from self._ledger("Not analysed", self.row.gaps, YELLOW)
        yield from self._ledger("Left out", wording.left_out(self.row), DIM)
        for notice in wording.notices(self.row):
            yield from self.page.field(2, "Notice".ljust(_LABEL), notice, YELLOW)

    def _ledger(self, label: str, entries: Iterable[LedgerEntry], style: str) -> Iterator[str]:
        for text in wording.ledger_lines(entries, self.options.verbose):
            yield from self.page.field(2, label.ljust(_LABEL), text, style)
            label = ""
