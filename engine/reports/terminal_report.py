"""Renders the terminal report, which is also the plain text report."""

from collections.abc import Iterable, Iterator, Sequence

from rich.style import Style

from skillscan_tui.engine.model.finding import Finding, Place
from skillscan_tui.engine.model.ledger import LedgerEntry
from skillscan_tui.engine.model.record import record
from skillscan_tui.engine.model.row import Row
from skillscan_tui.engine.reports import wording
from skillscan_tui.engine.reports.excerpt import excerpt_lines
from skillscan_tui.engine.reports.options import ReportOptions
from skillscan_tui.engine.reports.policy_summary import policy_lines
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
from skillscan_tui.engine.reports.unit_decision import unit_decision
from skillscan_tui.engine.reports.wording import as_lines
from skillscan_tui.engine.text.escaping import one_line
from skillscan_tui.engine.text.phrases import pluralize

# A finding's details line up under its rule id, which follows the severity.
_FINDING_INDENT = len("  CRITICAL  ")
# Wide enough for the longest capability heading.
_LABEL_WIDTH = len("Packages installed  ")


def render(rows: Sequence[Row], options: ReportOptions) -> Iterator[str]:
    layout = TerminalLayout(options.color, options.width)
    if options.single and len(rows) == 1:
        yield as_lines(_SkillSection(layout, rows[0], None, options).lines())
        if lines := [part for line in policy_lines(rows) for part in layout.paragraph(line, DIM)]:
            yield "\n" + as_lines(lines)
        return
    summary = summarize(rows)
    totals = as_lines(layout.paragraph(" · ".join(wording.summary_totals(summary)), BOLD))
    yield totals + as_lines(layout.paragraph(wording.analysis_method(summary), DIM))
    for line in wording.scan_exclusions(rows, options):
        yield as_lines(layout.paragraph(line, DIM))
    full, brief = wording.split_by_detail(rows, options)
    by_id = {row.id: row for row in rows}
    for row in full:
        section = _SkillSection(layout, row, by_id.get(row.ref.parent), options)
        yield "\n" + as_lines(section.lines())
    if brief:
        yield "\n"
    for row in brief:
        yield f"{_headline(layout, row)}  {wording.count_by_severity(row)}".rstrip() + "\n"
    if any(row.findings or row.notices for row in brief):
        yield layout.styled("Add -V to see these in full.", DIM) + "\n"
    if full:
        # The totals are repeated because the first line has probably scrolled away.
        yield "\n" + totals


def _headline(layout: TerminalLayout, row: Row) -> str:
    verdict = layout.styled(
        f"{wording.recommendation_label(row)} {row.verdict.score:>2}/100",
        VERDICT_STYLES[row.verdict.recommendation],
    )
    name = layout.styled(one_line(row.name), BOLD)
    source = layout.styled(one_line(row.ref.source), DIM)
    labels = ", ".join(wording.unit_labels(row))
    return "  ".join(filter(None, [verdict, name, labels and f"({labels})", source]))


@record
class _SkillSection:
    """The full report of one skill: its verdict, findings, capabilities and coverage."""

    layout: TerminalLayout
    row: Row
    parent: Row | None
    options: ReportOptions

    def lines(self) -> Iterator[str]:
        layout, row = self.layout, self.row
        yield _headline(layout, row)
        yield from layout.paragraph(row.verdict.reason, indent=2)
        if provenance := wording.provenance(row, self.parent):
            yield from layout.paragraph(provenance, DIM, indent=2)
        if row.rejection or row.allowance or row.approval:
            style = YELLOW if row.rejection else DIM
            yield from layout.paragraph(unit_decision(row).describe(), style, indent=2)
        if self.options.single or row.llm_requested or row.outside_llm_scope:
            yield from layout.paragraph(wording.analysis_method(row), DIM, indent=2)
        explained_rules: set[str] = set()
        findings, overflow_note = wording.limit_findings(row, row.open_findings)
        for finding in findings:
            yield ""
            is_first = finding.rule.id not in explained_rules
            yield from self._finding(finding, SEVERITY_STYLES[finding.severity], is_first)
            explained_rules.add(finding.rule.id)
        if overflow_note:
            yield ""
            yield from layout.paragraph(overflow_note, YELLOW, indent=2)
        for block in self._dismissed(), self._suppressed(), self._capabilities(), self._coverage():
            if lines := list(block):
                yield ""
                yield from lines

    def _finding(self, finding: Finding, style: Style, explain_rule: bool) -> Iterator[str]:
        yield from self._finding_heading(finding, style)
        for place in wording.merge_same_line(wording.evidence_places(finding)):
            yield from self._excerpt(place, style)
        fields = [
            ("Basis", wording.describe_grading(finding)),
            *wording.finding_remarks(self.row, finding),
        ]
        if explain_rule:
            fields += [("Why", finding.rule.why), ("Fix", finding.rule.fix)]
        for label, text in fields:
            yield from self.layout.field(f"{label}: ", text, indent=_FINDING_INDENT)

    def _finding_heading(self, finding: Finding, severity_style: Style) -> Iterator[str]:
        severity = (f"  {finding.severity.name}".ljust(_FINDING_INDENT), severity_style)
        rule = (f"{one_line(finding.rule.id)}  ", BOLD)
        return self.layout.hanging_indent([severity, rule], finding.title, BOLD)

    def _excerpt(self, place: Place, span_style: Style) -> Iterator[str]:
        layout, margin = self.layout, " " * _FINDING_INDENT
        location = layout.styled(one_line(f"{wording.file_and_line(place)}:{place.column}"), CYAN)
        label = layout.styled(f"  ← {one_line(place.label)}", DIM) if place.label else ""
        yield margin + location + label
        for line in excerpt_lines(place, layout.width_after(_FINDING_INDENT + len("│ "))):
            gutter = layout.styled(f"{line.number or '':>{_FINDING_INDENT - 1}} │ ", DIM)
            span = layout.styled(line.span, span_style + UNDERLINE)
            yield gutter + line.before + span + line.after
            if not layout.color and line.span.strip():
                yield f"{margin}│ {line.carets}"

    def _dismissed(self) -> Iterator[str]:
        if self.row.dismissed:
            yield self.layout.styled(f"  {wording.dismissed_heading(self.row)}", BOLD)
        for finding in self.row.dismissed:
            yield from self._finding(finding, DIM, explain_rule=False)

    def _suppressed(self) -> Iterator[str]:
        layout, row = self.layout, self.row
        if not row.suppressed_by_decision:
            return
        heading = pluralize(len(row.suppressed_by_decision), "suppressed finding")
        if not self.options.show_suppressed:
            yield layout.styled(f"  {heading}; --show-suppressed lists them.", DIM)
            return
        yield layout.styled(f"  {heading}", BOLD)
        findings, overflow_note = wording.limit_findings(row, row.suppressed_by_decision)
        for finding in findings:
            yield from self._finding_heading(finding, DIM)
            location = wording.file_and_line(finding.place)
            decision = wording.describe_decision(row.decisions[finding.fingerprint])
            yield from layout.paragraph(f"{location}, {decision}", indent=_FINDING_INDENT)
        if overflow_note:
            yield from layout.paragraph(overflow_note, DIM, indent=2)

    def _capabilities(self) -> Iterator[str]:
        for kind, entries in wording.capabilities_by_kind(self.row).items():
            if self.options.verbose:
                items = [f"{e.value} ({wording.file_and_line(e.place)})" for e in entries]
                yield from self._labelled_list(kind.heading, items, DIM)
            elif entries:
                values = wording.truncate_list([entry.value for entry in entries], verbose=False)
                yield from self._labelled_list(kind.heading, [", ".join(values)], DIM)

    def _coverage(self) -> Iterator[str]:
        yield from self._ledger("Not analysed", self.row.gaps, YELLOW)
        yield from self._ledger("Left out", wording.left_out_entries(self.row), DIM)
        for notice in wording.notices(self.row):
            yield from self._labelled_list("Notice", [notice], YELLOW)

    def _ledger(self, label: str, entries: Iterable[LedgerEntry], style: Style) -> Iterator[str]:
        items = wording.ledger_lines(entries, self.options.verbose)
        return self._labelled_list(label, items, style)

    def _labelled_list(self, label: str, items: Iterable[str], style: Style) -> Iterator[str]:
        """`items` one below another, with `label` beside the first."""
        for item in items:
            yield from self.layout.field(label.ljust(_LABEL_WIDTH), item, style, indent=2)
            label = ""
