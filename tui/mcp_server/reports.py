"""Renders an assessment as the `report` field.

The engine's reports are unbounded and quote skills freely. These are made only from an assessment's
fenced strings, so JSON and SARIF parse as usual, and the <data> tags are inside their values.
"""

from collections.abc import Callable, Iterator

from skillscan_tui.engine import about
from skillscan_tui.engine.model.finding import Severity
from skillscan_tui.engine.reports.json_writer import dump_json
from skillscan_tui.engine.reports.markdown_escaping import code_span
from skillscan_tui.engine.reports.sarif_report import (
    LOG_HEADER,
    SEVERITY_LEVELS,
    JsonObject,
    escape_message,
    notification,
)
from skillscan_tui.tui.mcp_server.schema import Assessment, Issue, OutputFormat

_Quote = Callable[[str], str]


def render_report(assessment: Assessment, format: OutputFormat) -> str:
    match format:
        case "json":
            return dump_json(_json(assessment))
        case "sarif":
            return dump_json(_sarif(assessment))
        case "markdown":
            # In a code span, skill text cannot become a link or an image that the client loads.
            return "\n\n".join(_paragraphs(assessment, code_span, heading="## "))
        case "terminal":
            return "\n\n".join(_paragraphs(assessment, str, heading=""))


def _overview(assessment: Assessment) -> JsonObject:
    return {
        "notice": assessment["notice"],
        "skill": {"source": assessment["target"]},
        "risk_assessment": {
            "score": assessment["risk_score"],
            "severity": assessment["severity"],
            "recommendation": assessment["recommendation"],
            "reason": assessment["reason"],
        },
        "safe_to_install": assessment["safe_to_install"],
        "scan_mode": assessment["scan_mode"],
        "omitted_count": assessment["findings_omitted"],
        "suppressed_count": assessment["suppressed_count"],
    }


def _json(assessment: Assessment) -> JsonObject:
    return {
        **_overview(assessment),
        "issues": assessment["findings"],
        "analysis_completeness": assessment["analysis_completeness"],
    }


def _sarif(assessment: Assessment) -> JsonObject:
    invocation = {
        "executionSuccessful": assessment["execution_successful"],
        "toolExecutionNotifications": [
            notification("warning", line) for line in _caveats(assessment, str)
        ],
    }
    run = {
        "tool": {"driver": {"name": about.NAME, "version": about.VERSION}},
        "results": [_sarif_result(issue) for issue in assessment["findings"]],
        "invocations": [invocation],
        "properties": _overview(assessment),
    }
    return {**LOG_HEADER, "runs": [run]}


def _sarif_result(issue: Issue) -> JsonObject:
    return {
        "ruleId": issue["id"],
        "level": SEVERITY_LEVELS[Severity[issue["severity"]]][0],
        "message": {"text": escape_message(issue["title"])},
        # A physical location needs a URI, which cannot be fenced.
        "locations": [{"logicalLocations": [{"name": issue["location"]["file"]}]}],
        "properties": {
            "skill": issue["unit"],
            "start_line": issue["location"]["start_line"],
            "severity": issue["severity"],
            "evidence": issue["finding"],
        },
    }


def _paragraphs(assessment: Assessment, quote: _Quote, heading: str) -> Iterator[str]:
    yield assessment["notice"].replace("<data>", quote("<data>"))
    advice = "Safe to install" if assessment["safe_to_install"] else "Not safe to install"
    verdict = f"{assessment['recommendation']} {assessment['risk_score']}/100"
    yield f"{heading}{advice}: {quote(assessment['target'])}"
    yield f"{verdict}, {assessment['scan_mode']}: {quote(assessment['reason'])}"
    units = [
        f"{unit['recommendation']} {quote(unit['name'])}: {quote(unit['reason'])}"
        for unit in assessment["unsafe_units"]
    ]
    findings = [_finding_line(issue, quote) for issue in assessment["findings"]]
    for lines in (
        units if assessment["unit_count"] > 1 else [],
        findings,
        _caveats(assessment, quote),
    ):
        if lines:
            yield "\n".join(f"- {line}" for line in lines)


def _finding_line(issue: Issue, quote: _Quote) -> str:
    location = issue["location"]
    place = f"{quote(issue['unit'])}, {quote(location['file'])} line {location['start_line']}"
    return f"{issue['severity']} {issue['id']} {quote(issue['title'])} in {place}"


def _caveats(assessment: Assessment, quote: _Quote) -> list[str]:
    """What was not analysed, and what the report does not list."""
    completeness = assessment["analysis_completeness"]
    unlisted = {
        "Unsafe units": assessment["unsafe_units_omitted"],
        "Open findings": assessment["findings_omitted"],
        "Suppressed findings": assessment["suppressed_count"],
        "Gaps": completeness["gaps_omitted"],
        "Parts left out": completeness["left_out_omitted"],
    }
    return [
        *(f"Not analysed: {quote(line)}" for line in completeness["gaps"]),
        *(f"Left out: {quote(line)}" for line in completeness["left_out"]),
        *completeness["notices"],
        *(f"{what} not listed: {count:,}" for what, count in unlisted.items() if count),
    ]
