"""What a row of the HTML report opens to: its findings, capabilities and coverage."""

from collections.abc import Iterator

from skillscan_tui.engine.model.finding import Finding, Place
from skillscan_tui.engine.model.row import Row
from skillscan_tui.engine.reports import wording
from skillscan_tui.engine.reports.excerpt import excerpt_lines
from skillscan_tui.engine.reports.html.markup import (
    Html,
    bullets,
    definitions,
    element,
    join,
    optional,
)
from skillscan_tui.engine.reports.options import ReportOptions
from skillscan_tui.engine.reports.unit_summary import description
from skillscan_tui.engine.text.phrases import pluralize

# Wider than any excerpt, because the browser folds long lines.
_CODE_WIDTH = 10_000


def evidence(row: Row, parent: Row | None, options: ReportOptions) -> Iterator[Html]:
    yield _section("Not analysed", bullets(wording.ledger_lines(row.gaps, options.verbose)))
    yield _section("Findings", join(_open_findings(row)))
    dismissed = (_finding(row, finding, explain_rule=False) for finding in row.dismissed)
    yield _section(wording.dismissed_heading(row), join(dismissed))
    yield _section("Suppressed findings", join(_suppressed(row, options)))
    yield _section("What it can do", definitions(_capabilities(row, options)))
    left_out = wording.ledger_lines(wording.left_out_entries(row), options.verbose)
    yield _section("Left out", bullets(left_out))
    parts = f"It brings {pluralize(row.members.count, 'item')}." if row.members else ""
    facts = [
        ("Description", description(row)),
        ("Origin", wording.provenance(row, parent)),
        ("Parts", parts and f"{parts} Each has its own row, with its findings."),
        ("Method", wording.analysis_method(row)),
    ]
    yield _section("About", definitions(facts))


def _section(heading: str, content: Html) -> Html:
    return join([element("h3", heading), content]) if content else content


def _open_findings(row: Row) -> Iterator[Html]:
    explained_rules: set[str] = set()
    findings, overflow_note = wording.limit_findings(row, row.open_findings)
    for finding in findings:
        yield _finding(row, finding, explain_rule=finding.rule.id not in explained_rules)
        explained_rules.add(finding.rule.id)
    yield optional("p", overflow_note)


def _suppressed(row: Row, options: ReportOptions) -> Iterator[Html]:
    if not row.suppressed_by_decision:
        return
    count = pluralize(len(row.suppressed_by_decision), "suppressed finding")
    count += ", which the verdict ignores."
    if not options.show_suppressed:
        yield element("p", f"{count} A scan with --show-suppressed lists them.")
        return
    findings, overflow_note = wording.limit_findings(row, row.suppressed_by_decision)
    yield element("p", count)
    yield from (_finding(row, finding, explain_rule=False) for finding in findings)
    yield optional("p", overflow_note)


def _finding(row: Row, finding: Finding, explain_rule: bool) -> Html:
    rule, severity = finding.rule, finding.severity.name
    heading = [
        element("span", severity, class_=f"badge {severity.lower()}"),
        element("bdi", finding.title),
    ]
    labels = ["Policy breach" if finding.is_breach else "", f"Rule {rule.id}", *rule.tags]
    fields = [("Basis", wording.describe_grading(finding)), *wording.finding_remarks(row, finding)]
    if explain_rule:
        fields += [("Why it matters", _rule_text(rule.why)), ("How to fix", _rule_text(rule.fix))]
    return element(
        "div",
        element("h4", join(heading, " ")),
        element("p", join(labels, " · "), class_="muted"),
        *map(_excerpt, wording.merge_same_line(wording.evidence_places(finding))),
        definitions(fields),
        class_="finding",
    )


def _rule_text(text: str) -> Html:
    """A rule's text, with what it puts in backticks shown as code."""
    pieces = text.split("`")
    return join(element("code", piece) if n % 2 else piece for n, piece in enumerate(pieces))


def _excerpt(place: Place) -> Html:
    lines = (
        element(
            "span",
            element("i", f"{line.number or ''} "),
            line.before,
            optional("mark", line.span),
            line.after,
        )
        for line in excerpt_lines(place, _CODE_WIDTH)
    )
    caption = wording.file_and_line(place) + (f" ← {place.label}" if place.label else "")
    return element("figure", element("figcaption", caption), optional("pre", *lines))


def _capabilities(row: Row, options: ReportOptions) -> Iterator[tuple[str, str]]:
    for kind, entries in wording.capabilities_by_kind(row).items():
        values: list[str] = [
            join(
                [
                    element("code", entry.value),
                    f" ({wording.file_and_line(entry.place)})" if options.verbose else "",
                ]
            )
            for entry in entries
        ]
        yield kind.heading, join(wording.truncate_list(values, options.verbose), ", ")
