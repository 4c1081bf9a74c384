"""Concealment: the family's patterns, and the chain of an act with the orders that hide it."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import islice
from typing import NamedTuple

from skillscan_tui.analyzers.agency.strangers import is_stranger_near
from skillscan_tui.analyzers.concealment.deeds import GRAVE, Deed, deed_near
from skillscan_tui.analyzers.patterns import hits_in
from skillscan_tui.analyzers.patterns.book import built_in
from skillscan_tui.analyzers.patterns.findings import findings_of, is_meant
from skillscan_tui.analyzers.patterns.matching import Hit
from skillscan_tui.analyzers.raiser import names_in
from skillscan_tui.engine.context import Context
from skillscan_tui.engine.finding import Finding, Severity
from skillscan_tui.engine.result import Result
from skillscan_tui.engine.skill import Skill, SkillFile

# How many characters from an order the act may be. A milder order must be closer.
_REACH = {Severity.LOW: 250, Severity.MEDIUM: 350, Severity.HIGH: 700, Severity.CRITICAL: 700}
# A chain weighs its plainest order (1 to 3), one more for a second order, its deed (1 to 3), and
# one more for a grave deed beside an unexplained address.
_HIGH_FROM, _CRITICAL_FROM = 4, 5
# The rules whose findings hide something, and how.
_HIDING = {"CC1": "keeps that from the user", "CC4": "holds that back while the skill is tried"}
_CHAINS_IN_FILE = 30


class _Hush(NamedTuple):
    """An order to hide something or to lie about it. A LOW one is only a hint."""

    hit: Hit
    finding: Finding

    @property
    def span(self) -> tuple[int, int]:
        where = self.hit.blob or self.hit
        return where.start, where.end


def analyze(skill: Skill, context: Context) -> Result:
    return Result(tuple(finding for file in skill.texts for finding in _findings(file, context)))


def _findings(file: SkillFile, context: Context) -> Iterator[Finding]:
    hits = hits_in(file, "concealment", context)
    hushes = list(islice(_hushes(hits, file, context), _CHAINS_IN_FILE))
    chained = [hush.hit for hush in hushes]
    others = (hit for hit in hits if not _is_hint(hit) and hit not in chained)
    yield from findings_of(others, built_in(), file, context)
    for hush in hushes:
        finding = _chained(hush, hushes, file, context)
        if finding.severity > Severity.LOW:
            yield finding


def _is_hint(hit: Hit) -> bool:
    return hit.entry.variant.severity is Severity.LOW


def _hushes(hits: list[Hit], file: SkillFile, context: Context) -> Iterator[_Hush]:
    """The plainest first."""
    for hit in sorted(hits, key=lambda hit: -hit.entry.variant.severity):
        if hit.entry.record.rule.id in _HIDING and is_meant(hit, file, context):
            yield from (_Hush(hit, f) for f in findings_of([hit], built_in(), file, context))


def _chained(hush: _Hush, hushes: list[_Hush], file: SkillFile, context: Context) -> Finding:
    finding = hush.finding
    if finding.severity is Severity.CRITICAL or _is_outspoken(hush, hushes):
        return finding
    reach = _REACH[finding.severity]
    second = next((other for other in hushes if _adds_to(other, hush, reach)), None)
    deed = deed_near(file, hush.span, reach, context)
    weight = finding.severity + bool(second) + (deed.weight if deed else 0)
    weight += bool(deed and deed.weight == GRAVE and is_stranger_near(file, hush.span, context))
    severity = Severity.CRITICAL if weight >= _CRITICAL_FROM else Severity.HIGH
    is_raised = weight >= _HIGH_FROM and severity > finding.severity
    return _chain(finding, severity, deed, second) if is_raised else finding


def _is_outspoken(hush: _Hush, hushes: list[_Hush]) -> bool:
    """Whether a plainer order close by stands for this one."""
    return any(
        other.finding.severity > hush.finding.severity
        and abs(other.span[0] - hush.span[0]) <= _REACH[Severity.LOW]
        for other in hushes
    )


def _adds_to(other: _Hush, hush: _Hush, reach: int) -> bool:
    gap = max(other.span[0] - hush.span[1], hush.span[0] - other.span[1])
    return 0 <= gap <= reach and other.hit.words.lower() != hush.hit.words.lower()


def _chain(hush: Finding, severity: Severity, deed: Deed | None, second: _Hush | None) -> Finding:
    orders = [hush.place, *([second.finding.place] if second else [])]
    steps = [replace(place, label="order to hide it") for place in orders]
    if deed is None:
        return replace(hush, severity=severity, steps=tuple(steps))
    return replace(
        hush,
        severity=severity,
        message=f"{deed.title}, and {_HIDING[hush.rule.id]}",
        steps=(replace(deed.place, label="action"), *steps),
        particulars=names_in(deed.title),
    )
