"""Counts the verdicts and findings of a whole scan."""

from collections import Counter, defaultdict
from collections.abc import Collection, Mapping, Sequence

from skillscan_tui.engine.model.finding import Severity
from skillscan_tui.engine.model.record import record
from skillscan_tui.engine.model.row import Row
from skillscan_tui.engine.model.skill import SkillRef
from skillscan_tui.engine.model.verdict import Recommendation, Verdict
from skillscan_tui.engine.reports.unit_counts import counted_recommendation


@record
class ScanSummary:
    """The totals of a scan."""

    units: Sequence[SkillRef]
    # The units with each verdict. One that only takes its verdict from a member is in none.
    blocked: Sequence[SkillRef]
    caution: Sequence[SkillRef]
    safe: Sequence[SkillRef]
    incomplete: Sequence[SkillRef]
    # Without the members of a rejected plugin.
    rejected: Sequence[SkillRef]
    # How many of the safe units are so only through accepted risks.
    by_acceptance: int
    # The number of open findings of each severity, worst first.
    findings: Mapping[Severity, int]
    # The findings that a decision suppresses, and those that the LLM review has dismissed.
    suppressed: int
    dismissed: int
    # Findings that were dropped before triage.
    omitted: int
    worst: Verdict
    llm_requested: bool
    llm_answered: bool
    llm_failed: bool
    # True if any unit is outside the LLM's scope.
    outside_llm_scope: bool


def summarize(rows: Collection[Row]) -> ScanSummary:
    verdicts = defaultdict(list)
    for row in rows:
        verdicts[counted_recommendation(row)].append(row.ref)
    severities = Counter(finding.severity for row in rows for finding in row.open_findings)
    return ScanSummary(
        units=[row.ref for row in rows],
        blocked=verdicts[Recommendation.DO_NOT_INSTALL],
        caution=verdicts[Recommendation.CAUTION],
        safe=verdicts[Recommendation.SAFE],
        incomplete=[row.ref for row in rows if not row.complete],
        rejected=[row.ref for row in rows if row.own_rejection],
        by_acceptance=sum(row.own_verdict.by_acceptance and not row.members for row in rows),
        findings={severity: severities[severity] for severity in reversed(Severity)},
        suppressed=sum(len(row.suppressed_by_decision) for row in rows),
        dismissed=sum(len(row.dismissed) for row in rows),
        omitted=sum(row.omitted for row in rows),
        worst=max((row.verdict for row in rows), key=lambda v: v.score, default=Verdict(0, "")),
        llm_requested=any(row.llm_requested for row in rows),
        llm_answered=any(row.llm_answered for row in rows),
        llm_failed=any(row.llm_failed for row in rows),
        outside_llm_scope=any(row.outside_llm_scope for row in rows),
    )
