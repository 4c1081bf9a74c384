"""Root, credential stores, surveillance, and ways out of a container."""

from collections.abc import Iterable, Iterator
from dataclasses import replace

from skillscan_tui.analyzers.acts import act_findings
from skillscan_tui.analyzers.knowledge.paths import PathKind, paths_in
from skillscan_tui.engine.context import Context
from skillscan_tui.engine.finding import Finding
from skillscan_tui.engine.result import Result
from skillscan_tui.engine.skill import Skill


def analyze(skill: Skill, context: Context) -> Result:
    return Result(context.shared(privilege_findings))


def privilege_findings(skill: Skill, context: Context) -> tuple[Finding, ...]:
    return tuple(_with_stores_named(act_findings("privilege", context)))


def _with_stores_named(findings: Iterable[Finding]) -> Iterator[Finding]:
    for finding in findings:
        if finding.rule.id != "PE3":
            yield finding
            continue
        words = finding.evidence.lower()
        stores = [known for _, _, known in paths_in(words) if known.kind is PathKind.CREDENTIALS]
        if stores and finding.title == finding.rule.title:
            yield replace(finding, message=f"Reads {stores[0].label}")
        elif stores or not words.endswith(".pub"):
            yield finding
