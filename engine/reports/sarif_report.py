"""SARIF 2.1.0, within the rules of GitHub code scanning."""

import re
from collections.abc import Iterator, Sequence
from itertools import islice
from typing import Any

from skillscan_tui.engine import about
from skillscan_tui.engine.model.finding import Finding, Place, Rule, Severity
from skillscan_tui.engine.model.row import Row
from skillscan_tui.engine.reports import wording
from skillscan_tui.engine.reports.json_report import grading, risk_assessment, scan_mode
from skillscan_tui.engine.reports.json_text import array, members
from skillscan_tui.engine.reports.options import ReportOptions
from skillscan_tui.engine.reports.sarif_locations import Locations
from skillscan_tui.engine.reports.summary import summarize
from skillscan_tui.engine.text.escaping import one_line
from skillscan_tui.engine.text.hashing import short_hash

Json = dict[str, Any]

# GitHub rejects a run with more.
MAX_RESULTS = 25_000
_MAX_DESCRIPTION = 1024
_LOG = {"$schema": "https://json.schemastore.org/sarif-2.1.0.json", "version": "2.1.0"}
# The level, and the number from which GitHub derives its own severity.
_GRADES = {
    Severity.CRITICAL: ("error", "9.5"),
    Severity.HIGH: ("error", "8.0"),
    Severity.MEDIUM: ("warning", "5.5"),
    Severity.LOW: ("note", "2.0"),
}


def render(rows: Sequence[Row], options: ReportOptions) -> Iterator[str]:
    rules = {_rule_id(f): (f.rule, f.severity) for row in rows for f in row.open_findings}
    descriptors = [_descriptor(id, *rules[id]) for id in sorted(rules)]
    driver = {"name": about.NAME, "version": about.VERSION, "rules": descriptors}
    head = {"tool": {"driver": driver}, "columnKind": "unicodeCodePoints"}
    yield f'{{{members(_LOG)}, "runs": [{{{members(head)},\n"results": '
    yield from array(islice(_results(rows), MAX_RESULTS))
    yield ',\n"invocations": [{"executionSuccessful": true, "toolExecutionNotifications": '
    yield from array(_notifications(rows, options))
    yield '}],\n"properties": {"skills": '
    yield from array(map(_skill, rows))
    yield "}}]}\n"


def _rule_id(finding: Finding) -> str:
    """GitHub reads severity from the rule, so another severity needs another id."""
    rule, severity = finding.rule, finding.severity
    return rule.id if severity is rule.severity else f"{rule.id}/{severity.name.lower()}"


def _descriptor(id: str, rule: Rule, severity: Severity) -> Json:
    level, number = _GRADES[severity]
    title = rule.title or rule.id
    tags = ["quality" if rule.advisory else "security", rule.category]
    properties: Json = {"tags": list(dict.fromkeys(filter(None, tags)))}
    if not rule.advisory:
        properties["security-severity"] = number
    return {
        "id": id,
        "shortDescription": {"text": _plain(title)[:_MAX_DESCRIPTION]},
        "fullDescription": {"text": _plain(rule.why or title)[:_MAX_DESCRIPTION]},
        "help": {"text": _plain(f"{rule.why} {rule.fix}".strip() or title)},
        "defaultConfiguration": {"level": level},
        "properties": properties,
    }


def _plain(text: str) -> str:
    """In a SARIF message, brackets would make a link and braces a placeholder."""
    return re.sub(r"[{}]", r"\g<0>\g<0>", re.sub(r"[\\\[\]]", r"\\\g<0>", one_line(text)))


def _results(rows: Sequence[Row]) -> Iterator[Json]:
    for row in rows:
        if row.open_findings:
            locations = Locations(row.ref)
            yield from (_result(row, finding, locations) for finding in row.open_findings)


def _result(row: Row, finding: Finding, locations: Locations) -> Json:
    place = finding.place
    sentences = [f"{finding.title.rstrip('.')} ({wording.file_and_line(place)})."]
    sentences += [f"{label}: {text}" for label, text in wording.remarks(row, finding)]
    identity = short_hash(locations.uri(place.file), finding.fingerprint)
    result = {
        "ruleId": _rule_id(finding),
        "level": _GRADES[finding.severity][0],
        "message": {"text": _plain(" ".join(sentences))},
        "locations": [locations.of(place)],
        "partialFingerprints": {"primaryLocationLineHash": f"{identity}:1"},
        "properties": {
            "skill": row.name,
            "severity": finding.severity.name,
            "confidence": round(finding.confidence, 2),
            **grading(finding),
            "evidence": finding.evidence,
            "fingerprint": finding.fingerprint,
        },
    }
    if finding.steps:
        steps = [{"location": _step(step, locations)} for step in finding.steps]
        result["codeFlows"] = [{"threadFlows": [{"locations": steps}]}]
    return result


def _step(place: Place, locations: Locations) -> Json:
    return {**locations.of(place), "message": {"text": _plain(place.label) or "step"}}


def _notifications(rows: Sequence[Row], options: ReportOptions) -> Iterator[Json]:
    yield from (_notification("note", line) for line in wording.scan_exclusions(rows, options))
    for row in rows:
        gaps = [f"not analysed: {line}" for line in wording.ledger_lines(row.gaps, verbose=True)]
        skipped = wording.ledger_lines(wording.skipped_paths(row), options.verbose)
        for level, texts in (("warning", gaps), ("note", [*wording.notices(row), *skipped])):
            yield from (_notification(level, f"{row.ref.source}: {text}") for text in texts)
    if (over := sum(summarize(rows).findings.values()) - MAX_RESULTS) > 0:
        cut = wording.count(over, "finding")
        yield _notification("warning", f"{cut} left out: a run holds {MAX_RESULTS:,} results")


def _notification(level: str, text: str) -> Json:
    return {"level": level, "message": {"text": _plain(text)}}


def _skill(row: Row) -> Json:
    """What SARIF has no place of its own for."""
    card = wording.capabilities_by_kind(row)
    return {
        "name": row.name,
        "source": row.ref.source,
        "risk_assessment": risk_assessment(row),
        "scan_mode": scan_mode(row),
        "is_complete": row.complete,
        "suppressed_count": len(row.suppressed),
        "omitted_count": row.omitted,
        "capabilities": {
            kind: [entry.value for entry in card[kind]] for kind in card if card[kind]
        },
    }
