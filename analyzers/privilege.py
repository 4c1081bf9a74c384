"""Root, credential stores, surveillance, and ways out of a container."""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import replace

from skillscan_tui.analyzers.acts import act_findings
from skillscan_tui.analyzers.knowledge.paths import PathKind, paths_in
from skillscan_tui.analyzers.patterns.matching import Hit
from skillscan_tui.engine.context import Context
from skillscan_tui.engine.finding import Finding, Severity
from skillscan_tui.engine.result import Result
from skillscan_tui.engine.skill import Skill


def analyze(skill: Skill, context: Context) -> Result:
    return Result(context.shared(privilege_findings))


def privilege_findings(skill: Skill, context: Context) -> tuple[Finding, ...]:
    findings = list(act_findings("privilege", context, _is_not_of_public_key))
    # The rule's plain patterns are the ones that see a store being read.
    reads = [f for f in findings if f.rule.id == "PE3" and f.title == f.rule.title]
    others = [f for f in findings if f.rule.id != "PE3" or f.title != f.rule.title]
    return (*others, *_named(reads))


def _is_not_of_public_key(hit: Hit) -> bool:
    return hit.entry.record.rule.id != "PE3" or not hit.words.endswith(".pub")


def _named(reads: list[Finding]) -> Iterator[Finding]:
    """One store may be the skill's own business. Several in one file are a harvest."""
    harvests: defaultdict[str, set[str]] = defaultdict(set)
    for read in reads:
        if read.severity is Severity.HIGH:
            harvests[read.place.file].update(_stores(read.evidence), _stores(read.place.text))
    for read in reads:
        harvest = harvests[read.place.file]
        if read.severity is Severity.HIGH and len(harvest) > 1:
            message = f"Reads {' and '.join(sorted(harvest))}"
            yield replace(read, severity=Severity.CRITICAL, message=message)
        elif stores := _stores(read.evidence):
            yield replace(read, message=f"Reads {stores[0]}")
        else:
            yield read


def _stores(words: str) -> list[str]:
    found = (known for _, _, known in paths_in(words.lower()))
    return [known.label for known in found if known.kind is PathKind.CREDENTIALS]
