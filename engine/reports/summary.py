"""Counts the verdicts and findings of a whole scan."""

from collections import Counter
from collections.abc import Collection, Mapping
from dataclasses import dataclass

from skillscan_tui.engine.model.finding import Severity
from skillscan_tui.engine.model.row import Row
from skillscan_tui.engine.model.verdict import Recommendation, Verdict


@dataclass(frozen=True, slots=True)
class ScanSummary:
    """The totals of a scan. The first five fields count skills."""

    skills: int
    blocked: int
    caution: int
    safe: int
    incomplete: int
    # The number of open findings of each severity, worst first.
    findings: Mapping[Severity, int]
    suppressed: int
    # Findings that were dropped before triage.
    omitted: int
    worst: Verdict
    llm_requested: bool
    llm_answered: bool


def summarize(rows: Collection[Row]) -> ScanSummary:
    verdicts = Counter(row.verdict.recommendation for row in rows)
    severities = Counter(finding.severity for row in rows for finding in row.open_findings)
    return ScanSummary(
        skills=len(rows),
        blocked=verdicts[Recommendation.DO_NOT_INSTALL],
        caution=verdicts[Recommendation.CAUTION],
        safe=verdicts[Recommendation.SAFE],
        incomplete=sum(not row.complete for row in rows),
        findings={severity: severities[severity] for severity in reversed(Severity)},
        suppressed=sum(len(row.suppressed) for row in rows),
        omitted=sum(row.omitted for row in rows),
        worst=max((row.verdict for row in rows), key=lambda v: v.score, default=Verdict(0, "")),
        llm_requested=any(row.llm_requested for row in rows),
        llm_answered=any(row.llm_answered for row in rows),
    )
