"""The JSON report. Its shape is in json_types.py."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from typing import TYPE_CHECKING, Final, cast

from skillscan_tui.engine import about
from skillscan_tui.engine.model.finding import Finding, Place, Severity
from skillscan_tui.engine.model.ledger import LedgerEntry, Status
from skillscan_tui.engine.model.row import Cell, Row
from skillscan_tui.engine.model.skill import FileInfo
from skillscan_tui.engine.reports import wording
from skillscan_tui.engine.reports.json_text import array, dumps, members
from skillscan_tui.engine.reports.options import ReportOptions
from skillscan_tui.engine.reports.summary import Summary, summarize

if TYPE_CHECKING:
    from skillscan_tui.engine.reports import json_types as shape

SCHEMA_VERSION: Final = 1
_TOOL: shape.Tool = {"name": about.NAME, "version": about.VERSION}
_SCRIPTS = {"python", "shell", "javascript", "typescript", "powershell", "batch", "ruby", "php"}
_GAP_FILL = "gap_fill"


def render(rows: Sequence[Row], options: ReportOptions) -> Iterator[str]:
    if options.single and len(rows) == 1:
        yield dumps(skill_report(rows[0]), indent=2) + "\n"
        return
    summary = _summary(summarize(rows), options)
    head = {"schema_version": SCHEMA_VERSION, "tool": _TOOL, "summary": summary}
    yield f'{{{members(head)}, "skills": '
    yield from array(map(skill_report, rows))
    yield "}\n"


def skill_report(row: Row) -> shape.SkillReport:
    components = row.info.components if row.info else ()
    suppressed = [_issue(row, finding) for finding in row.suppressed]
    statuses = [_status(cell) for cell in row.cells.values()]
    return {
        "schema_version": SCHEMA_VERSION,
        "tool": _TOOL,
        "skill": _skill(row),
        "risk_assessment": risk_assessment(row),
        "components": [_component(component) for component in components],
        "issues": [_issue(row, finding) for finding in row.open_findings],
        "omitted_count": row.omitted,
        "suppressed": suppressed,
        "suppressed_count": len(suppressed),
        "capabilities": {
            kind: [{"value": entry.value, "location": _location(entry.place)} for entry in entries]
            for kind, entries in wording.capabilities_by_kind(row).items()
        },
        "notices": wording.notices(row),
        "scan_mode": scan_mode(row),
        "execution_successful": all(s["status"] is not Status.FAILED for s in statuses),
        "analysis_completeness": {
            "is_complete": row.complete,
            "ledger_exceptions": [_entry(entry) for entry in row.gaps],
            "left_out": [_entry(entry) for entry in wording.left_out(row)],
            "analyzer_statuses": statuses,
        },
        "metadata": _metadata(row, components),
        "enhancements": _enhancements(row),
    }


def risk_assessment(row: Row) -> shape.RiskAssessment:
    verdict = row.verdict
    return {
        "score": verdict.score,
        "severity": _name(verdict.severity),
        "recommendation": verdict.recommendation,
        "reason": verdict.reason,
    }


def grading(finding: Finding) -> shape.Grading:
    return {
        "confidence_level": cast("shape.ConfidenceLevel", wording.confidence_level(finding)),
        "basis": finding.basis,
        "reach": finding.reach,
        "reached_by": finding.reached_by,
        "adjustments": list(finding.adjustments),
    }


def scan_mode(of: Row | Summary) -> shape.ScanMode:
    return "static+llm" if of.llm_answered else "static"


def _summary(summary: Summary, options: ReportOptions) -> shape.Summary:
    return {
        "skills": summary.skills,
        "blocked": summary.blocked,
        "caution": summary.caution,
        "safe": summary.safe,
        "incomplete": summary.incomplete,
        "issues": {_name(severity): number for severity, number in summary.findings.items()},
        "omitted_count": summary.omitted,
        "suppressed_count": summary.suppressed,
        "max_score": summary.worst.score,
        "recommendation": summary.worst.recommendation,
        "scan_mode": scan_mode(summary),
        "left_out": [_entry(entry) for entry in options.left_out],
    }


def _name(severity: Severity) -> shape.SeverityName:
    return cast("shape.SeverityName", severity.name)


def _skill(row: Row) -> shape.Skill:
    ref, info = row.ref, row.info
    return {
        "name": row.name,
        "description": info.description if info else "",
        "source": ref.source,
        "path": ref.relative,
        "kind": ref.kind,
        "agent": ref.group,
        "language": info.language if info else "",
        "digest": info.digest if info else "",
        "scanned_at": row.scanned_at,
    }


def _component(component: FileInfo) -> shape.Component:
    return {
        "path": component.path,
        "type": component.type,
        "lines": component.lines,
        "executable": component.executable,
        "size_bytes": component.size,
        "language": component.language,
    }


def _location(place: Place) -> shape.Location:
    return {
        "file": place.file,
        "start_line": place.line,
        "end_line": place.end_line,
        "start_column": place.column,
        "end_column": place.end_column,
    }


def _issue(row: Row, finding: Finding) -> shape.Issue:
    rule = finding.rule
    return {
        "id": rule.id,
        "title": finding.title,
        "category": rule.category,
        "analyzer": finding.analyzer,
        "severity": _name(finding.severity),
        "confidence": round(finding.confidence, 2),
        **grading(finding),
        "location": _location(finding.place),
        "finding": finding.evidence,
        "explanation": rule.why,
        "remediation": rule.fix,
        "code_snippet": finding.place.text,
        "language_compatible": finding.language_compatible,
        "advisory": rule.advisory,
        "fingerprint": finding.fingerprint,
        "steps": [
            {"label": step.label, "location": _location(step), "code_snippet": step.text}
            for step in finding.steps
        ],
        "review": _review(row, finding),
        "decision": _decision(row, finding),
    }


def _review(row: Row, finding: Finding) -> shape.Review | None:
    opinion = row.opinions.get(finding.fingerprint)
    return {"confirmed": opinion.confirmed, "reason": opinion.reason} if opinion else None


def _decision(row: Row, finding: Finding) -> shape.Decision | None:
    made = row.decisions.get(finding.fingerprint)
    if made is None:
        return None
    return {
        "ruling": made.ruling,
        "reason": made.reason,
        "origin": made.origin,
        "lapsed": made.lapsed,
    }


def _entry(entry: LedgerEntry) -> shape.LedgerEntry:
    return {"step": entry.step, "file": entry.file, "status": entry.status, "reason": entry.reason}


def _status(cell: Cell) -> shape.AnalyzerStatus:
    if cell.result is None or cell.stale:
        status, reason = Status.PARTIAL, "not yet run on these files"
    else:
        status, reason = cell.result.status, cell.result.reason
    return {"analyzer": cell.spec.id, "status": status, "reason": reason}


def _metadata(row: Row, components: Sequence[FileInfo]) -> shape.Metadata:
    log: list[shape.LlmCall] = [
        {
            "analyzer": analyzer,
            "batch": call.batch,
            "files": list(call.files),
            "status": call.status,
            "reason": call.reason,
            "model": call.model,
            "key": call.key,
            "cached": call.cached,
            "prompt_tokens": call.prompt_tokens,
            "completion_tokens": call.completion_tokens,
            "discarded": call.discarded,
        }
        for analyzer, cell in row.cells.items()
        if cell.result
        for call in cell.result.calls
    ]
    return {
        "has_executable_scripts": any(c.executable or c.type in _SCRIPTS for c in components),
        "llm_requested": row.llm_requested,
        "llm_available": row.llm_answered,
        "inference_usage": _usage(log),
        "llm_call_log": log,
    }


def _usage(log: list[shape.LlmCall]) -> list[shape.Usage]:
    groups: dict[tuple[str, str, str], list[shape.LlmCall]] = {}
    for call in log:
        if not call["cached"] and call["prompt_tokens"] + call["completion_tokens"]:
            groups.setdefault((call["analyzer"], call["model"], call["key"]), []).append(call)
    return [
        {
            "analyzer": analyzer,
            "model": model,
            "key": key,
            "calls": len(calls),
            "prompt_tokens": sum(call["prompt_tokens"] for call in calls),
            "completion_tokens": sum(call["completion_tokens"] for call in calls),
        }
        for (analyzer, model, key), calls in groups.items()
    ]


def _enhancements(row: Row) -> shape.Enhancements:
    result = row.cells[_GAP_FILL].result if _GAP_FILL in row.cells else None
    calls, findings = (result.calls, result.findings) if result else ((), ())
    return {
        "gap_fill_applied": any(call.status is Status.COMPLETED for call in calls),
        "gap_fill_findings": len(findings),
    }
