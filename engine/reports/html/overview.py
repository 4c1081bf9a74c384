"""The top of the HTML report: how many units are a problem, which, and why."""

from collections import Counter
from collections.abc import Iterator, Sequence
from datetime import UTC, datetime

from skillscan_tui.engine.model.row import Row
from skillscan_tui.engine.model.skill import UnitKind
from skillscan_tui.engine.model.verdict import Recommendation
from skillscan_tui.engine.reports import wording
from skillscan_tui.engine.reports.html.markup import Html, bullets, element, join, optional
from skillscan_tui.engine.reports.options import ReportOptions
from skillscan_tui.engine.reports.summary import ScanSummary
from skillscan_tui.engine.reports.unit_counts import describe_units
from skillscan_tui.engine.reports.unit_summary import shorten, summarize_unit
from skillscan_tui.engine.text.phrases import pluralize

_MEANINGS = {
    Recommendation.DO_NOT_INSTALL: "Strong signs of harm, or forbidden by policy.",
    Recommendation.CAUTION: "Risky, or not fully analysed. Someone should review it before use.",
    Recommendation.SAFE: "Nothing serious is open. Scans can miss things: this is no guarantee.",
}
_REJECTED_MEANING = "The scan found nothing serious, but a reviewer has refused it."
_MAX_PROBLEMS = 6
_MAX_REASON_LENGTH = 240


def headline(summary: ScanSummary) -> str:
    """Such as "3 of 80 skills need attention"."""
    problems = len({*summary.blocked, *summary.caution, *summary.rejected})
    counted = {*summary.blocked, *summary.caution, *summary.safe, *summary.rejected}
    noun = "skill" if all(ref.kind is UnitKind.SKILL for ref in counted) else "item"
    total = pluralize(len(counted), noun)
    if problems:
        return f"{problems:,} of {total} {'needs' if problems == 1 else 'need'} attention"
    if summary.by_acceptance:
        return f"No open problems in {total}, with accepted risks"
    return f"No serious problems found in {total}" if counted else "Nothing was scanned"


def overview(rows: Sequence[Row], summary: ScanSummary, options: ReportOptions) -> Iterator[Html]:
    scanned = f"Scanned{_scan_time(rows)}: {describe_units(summary.units)}."
    yield element(
        "header",
        element("p", "Security scan of AI agent skills", class_="muted"),
        element("h1", headline(summary)),
        element("p", f"{scanned} {wording.analysis_method(summary)}", class_="muted"),
    )
    yield _verdict_counts(summary)
    yield bullets(_caveats(rows, summary), class_="caveats")
    yield _worst_problems(rows)
    yield bullets(wording.scan_exclusions(rows, options), class_="muted scan-notes")


def verdict_class(recommendation: Recommendation) -> str:
    return recommendation.lower().replace("_", "-")


def verdict_badge(recommendation: Recommendation, is_personal: bool = False) -> Html:
    label = wording.verdict_label(recommendation, is_personal)
    return element("span", label, class_=f"badge {verdict_class(recommendation)}")


def _scan_time(rows: Sequence[Row]) -> str:
    if not (latest := max((row.scanned_at for row in rows), default="")):
        return ""
    time = datetime.fromisoformat(latest).astimezone(UTC)
    return f" on {time.day} {time:%B %Y at %H:%M} UTC"


def _verdict_counts(summary: ScanSummary) -> Html:
    counts = {
        Recommendation.DO_NOT_INSTALL: len(summary.blocked),
        Recommendation.CAUTION: len(summary.caution),
        Recommendation.SAFE: len(set(summary.safe).difference(summary.rejected)),
    }
    cards = [
        join(
            [
                element("p", element("b", f"{count:,}"), " ", verdict_badge(verdict)),
                element("p", _MEANINGS[verdict]),
            ]
        )
        for verdict, count in counts.items()
    ]
    if rejected := len(set(summary.rejected).difference(summary.blocked, summary.caution)):
        badge = element("span", "REJECTED", class_="badge do-not-install")
        count = element("p", element("b", f"{rejected:,}"), " ", badge)
        cards.insert(1, join([count, element("p", _REJECTED_MEANING)]))
    return bullets(cards, class_="counts", aria_label="The verdicts, and what they mean")


def _caveats(rows: Sequence[Row], summary: ScanSummary) -> list[str]:
    """What the three counts do not tell."""
    counts = {
        "Not fully analysed": len(summary.incomplete),
        "In breach of policy": sum(any(f.is_breach for f in row.open_findings) for row in rows),
        "Rejected": len(summary.rejected),
        "Changed since approval": sum(row.changed_since_approval for row in rows),
        "Safe only through accepted risks": summary.by_acceptance,
        "With files left out": sum(bool(wording.skipped_paths(row)) for row in rows),
        "Findings suppressed by a decision": summary.suppressed,
        "Findings dismissed by the LLM review": summary.dismissed,
    }
    notices = Counter(notice for row in rows for notice in row.notices)
    return [
        *(join([f"{label}: ", element("b", f"{n:,}")]) for label, n in counts.items() if n),
        *(join(["Notice on ", element("b", f"{n:,}"), f": {text}"]) for text, n in notices.items()),
    ]


def _worst_problems(rows: Sequence[Row]) -> Html:
    """The first of the units that the headline counts. `rows` are in the table's order."""
    problems = [
        (number, row)
        for number, row in enumerate(rows, 1)
        if row.own_verdict.recommendation is not Recommendation.SAFE or (row.own_rejection)
    ]
    # A plugin's place in the table may come from a member that is worse than its own files.
    problems.sort(key=lambda p: p[1].own_verdict.recommendation is Recommendation.CAUTION)
    if not problems:
        return Html()
    rest = len(problems) - _MAX_PROBLEMS
    return element(
        "section",
        element("h2", "What needs attention"),
        bullets((_problem(*problem) for problem in problems[:_MAX_PROBLEMS]), class_="problems"),
        optional(
            "p", f"And {rest:,} more, in the table below." if rest > 0 else "", class_="muted"
        ),
    )


def _problem(number: int, row: Row) -> Html:
    summary = summarize_unit(row)
    verdict, decision = row.own_verdict, summary.decision
    name = [
        element("b", summary.name),
        optional("small", ", ".join(wording.unit_labels(row))),
    ]
    why = [
        element("bdi", shorten(verdict.reason, _MAX_REASON_LENGTH)),
        optional("small", decision.label and decision.describe()),
    ]
    parts = [
        verdict_badge(verdict.recommendation, row.ref.personal),
        element("span", join(name, " ")),
        element("span", join(why, " ")),
        element("a", "Evidence", href=f"#row-{number}"),
    ]
    return join(parts, " ")
