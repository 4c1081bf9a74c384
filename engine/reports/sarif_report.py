"""Renders the SARIF 2.1.0 report, within the requirements of GitHub code scanning."""

import re
from collections.abc import Iterator, Mapping, Sequence
from itertools import islice
from typing import Any

from skillscan_tui.engine import about
from skillscan_tui.engine.model.finding import Finding, Place, Rule, Severity
from skillscan_tui.engine.model.row import Row
from skillscan_tui.engine.model.skill import SkillRef
from skillscan_tui.engine.reports import wording
from skillscan_tui.engine.reports.json_report import (
    grading,
    max_severities,
    risk_assessment,
    scan_mode,
)
from skillscan_tui.engine.reports.json_writer import dump_members, stream_array
from skillscan_tui.engine.reports.options import ReportOptions
from skillscan_tui.engine.reports.policy_summary import policy_fields
from skillscan_tui.engine.reports.sarif_locations import SarifLocations
from skillscan_tui.engine.reports.summary import summarize
from skillscan_tui.engine.reports.unit_decision import unit_decision_fields
from skillscan_tui.engine.text.escaping import one_line
from skillscan_tui.engine.text.hashing import short_hash
from skillscan_tui.engine.text.phrases import pluralize

JsonObject = dict[str, Any]

# GitHub rejects a run with more results than this.
MAX_RESULTS = 25_000
_MAX_DESCRIPTION = 1024
# GitHub keeps this many of a rule's tags, and rejects a rule with more than twice as many.
_MAX_TAGS = 10
LOG_HEADER = {"$schema": "https://json.schemastore.org/sarif-2.1.0.json", "version": "2.1.0"}
# SARIF's level, and the "security-severity" score from which GitHub derives its own severity.
SEVERITY_LEVELS = {
    Severity.CRITICAL: ("error", "9.5"),
    Severity.HIGH: ("error", "8.0"),
    Severity.MEDIUM: ("warning", "5.5"),
    Severity.LOW: ("note", "2.0"),
}


def render(rows: Sequence[Row], options: ReportOptions) -> Iterator[str]:
    rules = {_rule_id(f): (f.rule, f.severity) for row in rows for f in row.open_findings}
    descriptors = [_rule_descriptor(id, *rules[id]) for id in sorted(rules)]
    driver = {"name": about.NAME, "version": about.VERSION, "rules": descriptors}
    header = {"tool": {"driver": driver}, "columnKind": "unicodeCodePoints"}
    yield f'{{{dump_members(LOG_HEADER)}, "runs": [{{{dump_members(header)},\n"results": '
    yield from stream_array(islice(_results(rows), MAX_RESULTS))
    yield ',\n"invocations": [{"executionSuccessful": true, "toolExecutionNotifications": '
    yield from stream_array(_notifications(rows, options))
    yield f'}}],\n"properties": {{{dump_members({"policy": policy_fields(rows)})}, "skills": '
    severities = max_severities(rows)
    yield from stream_array(_skill_properties(row, severities) for row in rows)
    yield "}}]}\n"


def _rule_id(finding: Finding) -> str:
    """The SARIF rule id, such as "P1", or "P1/low" if the severity is not the rule's usual one.

    GitHub reads the severity from the rule, so each severity needs a rule of its own.
    """
    rule, severity = finding.rule, finding.severity
    return rule.id if severity is rule.severity else f"{rule.id}/{severity.name.lower()}"


def _rule_descriptor(id: str, rule: Rule, severity: Severity) -> JsonObject:
    level, score = SEVERITY_LEVELS[severity]
    title = rule.title or rule.id
    tags = ["quality" if rule.advisory else "security", rule.category, *map(_tag, rule.tags)]
    properties: JsonObject = {"tags": list(dict.fromkeys(filter(None, tags)))[:_MAX_TAGS]}
    if not rule.advisory:
        properties["security-severity"] = score
    return {
        "id": id,
        "shortDescription": {"text": escape_message(title)[:_MAX_DESCRIPTION]},
        "fullDescription": {"text": escape_message(rule.why or title)[:_MAX_DESCRIPTION]},
        "help": {"text": escape_message(f"{rule.why} {rule.fix}".strip() or title)},
        "defaultConfiguration": {"level": level},
        "properties": properties,
    }


def _tag(tag: str) -> str:
    """A rule's tag as GitHub spells it: "CWE-78" is "external/cwe/cwe-078"."""
    scheme, _, number = tag.partition("-")
    return f"external/cwe/cwe-{number:0>3}" if scheme == "CWE" else tag


def partial_fingerprints(ref: SkillRef, identity: str) -> dict[str, str]:
    """A result's `partialFingerprints`.

    GitHub tracks an alert by `primaryLocationLineHash`. Its upload action computes that from the
    checkout, and warns if the result has another value. So we give one only for a download or an
    unpacked archive, whose files the action cannot read.
    """
    line_hash = {"primaryLocationLineHash": f"{identity}:1"} if ref.temporary else {}
    return {"skillscanFingerprint/v1": identity, **line_hash}


def escape_message(text: str) -> str:
    """Escape a SARIF message, in which brackets would make a link and braces a placeholder."""
    text = re.sub(r"[\\\[\]]", r"\\\g<0>", one_line(text))
    return text.replace("{", "{{").replace("}", "}}")


def _results(rows: Sequence[Row]) -> Iterator[JsonObject]:
    for row in rows:
        if row.open_findings:
            locations = SarifLocations(row.ref)
            yield from (_result(row, finding, locations) for finding in row.open_findings)


def _result(row: Row, finding: Finding, locations: SarifLocations) -> JsonObject:
    place = finding.place
    sentences = [f"{finding.title.rstrip('.')} ({wording.file_and_line(place)})."]
    sentences += [f"{label}: {text}" for label, text in wording.finding_remarks(row, finding)]
    identity = short_hash(locations.uri(place.file), finding.fingerprint)
    result = {
        "ruleId": _rule_id(finding),
        "level": SEVERITY_LEVELS[finding.severity][0],
        "message": {"text": escape_message(" ".join(sentences))},
        "locations": [locations.location(place)],
        "partialFingerprints": partial_fingerprints(row.ref, identity),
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
        steps = [{"location": _flow_step(step, locations)} for step in finding.steps]
        result["codeFlows"] = [{"threadFlows": [{"locations": steps}]}]
    return result


def _flow_step(place: Place, locations: SarifLocations) -> JsonObject:
    return {
        **locations.location(place),
        "message": {"text": escape_message(place.label) or "step"},
    }


def _notifications(rows: Sequence[Row], options: ReportOptions) -> Iterator[JsonObject]:
    """Notifications for gaps, rejections, exclusions, notices, dismissals and excess results."""
    yield from (notification("note", line) for line in wording.scan_exclusions(rows, options))
    for row in rows:
        if row.rejection:
            yield notification("error", f"{row.ref.source}: {row.rejection.describe()}")
        gaps = [f"not analysed: {line}" for line in wording.ledger_lines(row.gaps, verbose=True)]
        skipped = wording.ledger_lines(wording.skipped_paths(row), options.verbose)
        # GitHub ignores SARIF's suppressions, so a dismissed finding is a note and not a result.
        dismissals = [wording.describe_dismissal(row, finding) for finding in row.dismissed]
        notes = [*wording.notices(row), *skipped, *dismissals]
        for level, texts in (("warning", gaps), ("note", notes)):
            yield from (notification(level, f"{row.ref.source}: {text}") for text in texts)
    if (excess := sum(summarize(rows).findings.values()) - MAX_RESULTS) > 0:
        dropped = pluralize(excess, "finding")
        yield notification("warning", f"{dropped} left out: a run holds {MAX_RESULTS:,} results")


def notification(level: str, text: str) -> JsonObject:
    return {"level": level, "message": {"text": escape_message(text)}}


def _skill_properties(row: Row, severities: Mapping[str, Severity]) -> JsonObject:
    """A skill's verdict, coverage and capabilities, for which SARIF has no standard fields."""
    capabilities = wording.capabilities_by_kind(row)
    return {
        "name": row.name,
        "source": row.ref.source,
        "risk_assessment": risk_assessment(row, severities),
        "decision": unit_decision_fields(row),
        "scan_mode": scan_mode(row),
        "is_complete": row.complete,
        "suppressed_count": len(row.suppressed),
        "dismissed_count": len(row.dismissed),
        "outside_llm_scope": row.outside_llm_scope,
        "omitted_count": row.omitted,
        "capabilities": {
            kind: [entry.value for entry in entries]
            for kind, entries in capabilities.items()
            if entries
        },
    }
