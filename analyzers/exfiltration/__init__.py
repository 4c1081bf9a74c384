"""Data leaving the machine: in prose, in code, and in steps that lie in different files."""

from collections.abc import Iterable, Iterator

from skillscan_tui.analyzers.acts import act_findings
from skillscan_tui.analyzers.exfiltration.cargo import FAMILY, is_cue
from skillscan_tui.analyzers.exfiltration.chains import chains_in
from skillscan_tui.analyzers.exfiltration.hunts import hoards, walks
from skillscan_tui.analyzers.exfiltration.sends import send_findings
from skillscan_tui.analyzers.patterns import hits_in
from skillscan_tui.analyzers.patterns.book import built_in
from skillscan_tui.analyzers.patterns.findings import findings_of
from skillscan_tui.engine.context import Context
from skillscan_tui.engine.finding import Finding, Severity
from skillscan_tui.engine.result import Result
from skillscan_tui.engine.skill import Skill

_ENOUGH = 20


def analyze(skill: Skill, context: Context) -> Result:
    findings = [*act_findings(FAMILY, context, lambda hit: not is_cue(hit)), *walks(context)]
    for file in skill.texts:
        if hits := hits_in(file, FAMILY, context):
            chains = findings_of(chains_in(file, hits, context), built_in(), file, context)
            findings += _until_plain(chains)
            findings += hoards(file, hits, context)
    return Result((*findings, *send_findings(findings, context)))


def _until_plain(findings: Iterable[Finding]) -> Iterator[Finding]:
    """Judging a chain is slow, and past this many critical ones another changes nothing."""
    critical = 0
    for finding in findings:
        yield finding
        critical += finding.severity is Severity.CRITICAL
        if critical == _ENOUGH:
            return
