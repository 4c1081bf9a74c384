"""Builds the result of `scan_skill`, apart from its report: bounded, with skill text fenced."""

from collections.abc import Sequence
from heapq import nsmallest

from skillscan_tui.engine import about
from skillscan_tui.engine.intake.urls import redact_url
from skillscan_tui.engine.model.finding import Finding
from skillscan_tui.engine.model.ledger import LedgerEntry, Status
from skillscan_tui.engine.model.row import Row
from skillscan_tui.engine.model.verdict import Recommendation
from skillscan_tui.engine.reports import wording
from skillscan_tui.engine.reports.json_report import scan_mode
from skillscan_tui.engine.reports.summary import summarize
from skillscan_tui.engine.text.fencing import FENCE_NOTICE, fence
from skillscan_tui.tui.mcp_server.privacy import redact_finding
from skillscan_tui.tui.mcp_server.scans import TargetScan
from skillscan_tui.tui.mcp_server.schema import Assessment, Completeness, Issue
from skillscan_tui.tui.mcp_server.units import (
    describe_unit,
    fenced_name,
    fenced_reason,
    gravest_first,
)

_MAX_FINDINGS = 10
_MAX_UNITS = 10
_MAX_LEDGER_LINES = 5
_MAX_EXCERPT_LENGTH = 120


def assess(target: str, scan: TargetScan, llm_requested: bool, llm_available: bool) -> Assessment:
    rows = sorted(scan.rows, key=gravest_first)
    summary = summarize(rows)
    unsafe = [row for row in rows if not _is_safe(row)]
    has_excluded_units = any(entry.status is Status.SKIPPED for entry in scan.left_out)
    findings = [(row, finding) for row in rows for finding in row.open_findings]
    top = nsmallest(_MAX_FINDINGS, findings, key=lambda pair: -pair[1].severity)
    return {
        "notice": FENCE_NOTICE,
        "target": fence(redact_url(target)),
        "risk_score": summary.worst.score,
        "severity": summary.worst.severity.name,
        "recommendation": summary.worst.recommendation,
        "safe_to_install": not (unsafe or has_excluded_units),
        "reason": _reason(rows, unsafe, has_excluded_units),
        "approved": all(row.is_approved for row in rows),
        "execution_successful": all(
            result.status is not Status.FAILED for row in rows for result in row.results
        ),
        "analysis_completeness": _completeness(rows, scan.left_out),
        "unit_count": len(rows),
        "unsafe_units": [describe_unit(row) for row in unsafe[:_MAX_UNITS]],
        "unsafe_units_omitted": len(unsafe[_MAX_UNITS:]),
        "findings": [_issue(row, finding) for row, finding in top],
        "findings_omitted": len(findings) - len(top) + summary.omitted,
        "suppressed_count": summary.suppressed + summary.dismissed,
        "dismissed_count": summary.dismissed,
        "llm_requested": llm_requested,
        "llm_available": llm_available,
        "llm_used": summary.llm_answered,
        "scan_mode": scan_mode(summary),
        "version": about.VERSION,
    }


def _is_safe(row: Row) -> bool:
    return row.verdict.recommendation is Recommendation.SAFE and row.complete and not row.rejection


def _reason(rows: Sequence[Row], unsafe: Sequence[Row], has_excluded_units: bool) -> str:
    if unsafe:
        return fenced_reason(unsafe[0])
    if has_excluded_units:
        return "The user's `exclude` setting left some of its units unscanned."
    excused = (row for row in rows if row.own_verdict.by_acceptance or row.dismissed)
    return fenced_reason(next(excused, rows[0]))


def _issue(row: Row, finding: Finding) -> Issue:
    finding = redact_finding(row.ref, finding)
    return {
        "id": finding.rule.id,
        "title": fence(finding.title),
        "category": finding.rule.category,
        "severity": finding.severity.name,
        "confidence": round(finding.confidence, 2),
        "unit": fenced_name(row),
        "location": {"file": fence(finding.place.file), "start_line": finding.place.line},
        "finding": finding.evidence and fence(finding.evidence, _MAX_EXCERPT_LENGTH),
    }


def _completeness(rows: Sequence[Row], without_rows: Sequence[LedgerEntry]) -> Completeness:
    gaps = _ledger_lines([entry for row in rows for entry in row.gaps])
    left_out = _ledger_lines(
        [*without_rows, *(entry for row in rows for entry in wording.left_out_entries(row))]
    )
    return {
        "is_complete": all(row.complete for row in rows),
        "gaps": [fence(line) for line in gaps[:_MAX_LEDGER_LINES]],
        "gaps_omitted": len(gaps[_MAX_LEDGER_LINES:]),
        "left_out": [fence(line) for line in left_out[:_MAX_LEDGER_LINES]],
        "left_out_omitted": len(left_out[_MAX_LEDGER_LINES:]),
        # These are fixed sentences, with no skill text.
        "notices": list(dict.fromkeys(text for row in rows for text in wording.notices(row))),
    }


def _ledger_lines(entries: Sequence[LedgerEntry]) -> list[str]:
    """A line for each reason. The reason comes first, so that a long list of files is cut."""
    subjects = wording.subjects_by_reason(entries)
    return [f"{reason}: {', '.join(names)}" for reason, names in subjects.items()]
