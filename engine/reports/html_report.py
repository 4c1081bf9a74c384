"""Renders the HTML report, which is meant for a reader with no terminal.

All text must go through html/markup.py. html/script.js relies on the ids and classes here.
"""

from collections.abc import Iterator, Sequence

from skillscan_tui.engine.model.row import Row
from skillscan_tui.engine.model.verdict import Recommendation
from skillscan_tui.engine.reports import wording
from skillscan_tui.engine.reports.html.evidence import evidence
from skillscan_tui.engine.reports.html.markup import Html, element, join, optional, start_tag
from skillscan_tui.engine.reports.html.overview import (
    headline,
    overview,
    verdict_badge,
    verdict_class,
)
from skillscan_tui.engine.reports.html.page import page
from skillscan_tui.engine.reports.options import ReportOptions
from skillscan_tui.engine.reports.summary import ScanSummary, summarize
from skillscan_tui.engine.reports.unit_summary import (
    COLUMNS,
    UnitSummary,
    summarize_unit,
    table_order,
    verdict_rank,
)

# The script shows them.
_CONTROLS = Html("""\
<div id="controls" hidden>
<label>Search <input id="search" type="search" placeholder="Name, host, rule…"></label>
<label>Show <select id="show">
<option value="">Everything</option>
<option value=".do-not-install, .caution, .rejected">Needs attention</option>
<option value=".do-not-install">Do not install</option>
<option value=".caution">Caution</option>
<option value=".safe">Safe</option>
<option value=".incomplete">Not fully analysed</option>
<option value=".decided">With a decision</option>
<option value=":not(.decided)">With no decision</option>
</select></label>
<button id="open-all" type="button">Open all</button>
<button id="close-all" type="button">Close all</button>
</div>
<p id="status" class="muted" role="status"></p>""")


def render(rows: Sequence[Row], options: ReportOptions) -> Iterator[str]:
    summary = summarize(rows)
    body = _body(table_order(rows), summary, options)
    return page(f"Skill security report: {headline(summary)}", body, with_script=bool(rows))


def _body(rows: Sequence[Row], summary: ScanSummary, options: ReportOptions) -> Iterator[Html]:
    yield from overview(rows, summary, options)
    if not rows:
        return
    yield element("h2", "Everything that was scanned", id="table-heading")
    yield element("p", " ".join(_table_notes(rows)), class_="muted")
    yield _CONTROLS
    yield start_tag("table", id="units", aria_labelledby="table-heading")
    headers = (element("th", column, scope="col") for column in COLUMNS)
    yield element("thead", element("tr", *headers))
    by_id = {row.id: row for row in rows}
    for number, row in enumerate(rows, 1):
        yield _unit(number, row, by_id.get(row.ref.parent), options)
    yield Html("</table>")


def _table_notes(rows: Sequence[Row]) -> Iterator[str]:
    yield "The purpose is the author's own description. The risk score runs from 0 to 100."
    if any(row.members for row in rows):
        yield (
            "A plugin or marketplace takes the verdict of its worst part. "
            "The counts above include it only if its own files are a problem."
        )


def _unit(number: int, row: Row, parent: Row | None, options: ReportOptions) -> Html:
    """Two table rows: the unit's summary, and its evidence."""
    summary, recommendation = summarize_unit(row), row.verdict.recommendation
    classes = [
        verdict_class(recommendation),
        "" if row.complete else "incomplete",
        "rejected" if row.rejection else "",
        "decided" if summary.decision.label else "",
    ]
    counts = wording.count_by_severity(row)
    is_open = options.single or (options.verbose and recommendation is not Recommendation.SAFE)
    details = element(
        "details",
        element(
            "summary",
            "Evidence" if row.findings or row.gaps else "Details",
            element("span", f" for {summary.name}", class_="unseen"),
            counts and f": {counts}",
            **({} if counts else {"class_": "no-counts"}),
        ),
        element("div", *evidence(row, parent, options)),
        **({"open": ""} if is_open else {}),
    )
    return element(
        "tbody",
        element("tr", *_cells(row, summary)),
        element("tr", element("td", details, colspan=str(len(COLUMNS)))),
        id=f"row-{number}",
        class_=" ".join(filter(None, classes)),
    )


def _cells(row: Row, summary: UnitSummary) -> Iterator[Html]:
    yield element(
        "th",
        element("b", summary.name),
        optional("p", ", ".join(wording.unit_labels(row))),
        element("p", row.ref.source, class_="muted"),
        scope="row",
        data_sort=summary.name,
    )
    yield element("td", summary.purpose)
    score = element("small", f"risk {row.verdict.score}/100")
    yield element(
        "td",
        element("p", verdict_badge(row.verdict.recommendation, row.ref.personal), " ", score),
        element("p", summary.why),
        *(element("p", sentence, class_="caveat") for sentence in summary.caveats),
        data_sort=f"{verdict_rank(row)} {row.verdict.score}",
    )
    yield element(
        "td",
        *(
            element(
                "p",
                f"{kind.heading}: ",
                join((element("code", value) for value in kind.values), ", "),
                kind.more,
            )
            for kind in summary.capabilities
        ),
        optional("p", summary.capabilities_note, class_="muted"),
        data_sort=str(len(row.capabilities)),
    )
    label, reason, date = summary.decision
    yield element("td", optional("b", label), optional("p", reason))
    yield element("td", date, data_sort=date.removeprefix("until "))
