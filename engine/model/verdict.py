"""Computes a skill's verdict (score, recommendation and reason) from its open findings."""

from collections.abc import Callable, Iterable, Set
from enum import StrEnum

from skillscan_tui.engine.model.finding import Confidence, Finding, Severity
from skillscan_tui.engine.model.record import record

MAX_SAFE_SCORE = 20
MAX_CAUTION_SCORE = 50
MAX_HIGH_SCORE = 80
# From this confidence on, a CRITICAL finding blocks by itself.
_MIN_BLOCKING_CONFIDENCE = 0.7

# The score of the strongest finding, at confidence 0 and at confidence 1.
_BASE_SCORE_RANGES = {
    Severity.LOW: (2, 6),
    Severity.MEDIUM: (8, 18),
    Severity.HIGH: (21, 42),
    Severity.CRITICAL: (58, 90),
}
_UNSURE_CRITICAL_RANGE = (36, 56)
# The points that each further independent finding adds, at confidence 1.
_EXTRA_POINTS = {Severity.LOW: 1, Severity.MEDIUM: 4, Severity.HIGH: 20, Severity.CRITICAL: 25}
# Each further finding is weighted by this factor relative to the one before, so that a large skill
# cannot reach a bad verdict by the number of its findings alone.
_DECAY = 0.7
# How many findings the reason names after the first.
_MAX_EXTRA_REASONS = 1


class Recommendation(StrEnum):
    """Install advice: SAFE up to a score of 20, CAUTION up to 50, then DO_NOT_INSTALL."""

    SAFE = "SAFE"
    CAUTION = "CAUTION"
    DO_NOT_INSTALL = "DO_NOT_INSTALL"


@record
class Verdict:
    """A skill's risk score, from 0 to 100, with the recommendation that follows from it."""

    score: int
    # One sentence on why the score is what it is.
    reason: str
    # True if it is SAFE only because risks were accepted. False alarms are not risks.
    by_acceptance: bool = False
    # True if it is CAUTION only because something was not analysed.
    by_gaps: bool = False

    @property
    def recommendation(self) -> Recommendation:
        if self.score <= MAX_SAFE_SCORE:
            return Recommendation.SAFE
        if self.score <= MAX_CAUTION_SCORE:
            return Recommendation.CAUTION
        return Recommendation.DO_NOT_INSTALL

    @property
    def is_blocked(self) -> bool:
        return self.score > MAX_CAUTION_SCORE

    @property
    def is_plainly_safe(self) -> bool:
        """Whether it is SAFE, and would be without any accepted risk."""
        return self.score <= MAX_SAFE_SCORE and not self.by_acceptance

    @property
    def severity(self) -> Severity:
        if self.score <= MAX_SAFE_SCORE:
            return Severity.LOW
        if self.score <= MAX_CAUTION_SCORE:
            return Severity.MEDIUM
        return Severity.HIGH if self.score <= MAX_HIGH_SCORE else Severity.CRITICAL


def compute_verdict(
    findings: Iterable[Finding], gap: str = "", doubted: Set[str] = frozenset()
) -> Verdict:
    """Score the open findings.

    `gap` says what was not analysed, if anything. `doubted` holds the fingerprints of findings
    that the LLM review doubts: they weigh less, but that alone never makes the skill SAFE.
    """

    def confidence(finding: Finding) -> float:
        return finding.confidence * (0.5 if finding.fingerprint in doubted else 1)

    # Of two findings with the same score, one with a data flow ranks first: it explains more.
    ranked = sorted(
        findings, key=lambda f: (-_base_score(f.severity, confidence(f)), not f.steps, f.order)
    )
    blocking = [f for f in ranked if f.is_breach or (f.blocks and f.fingerprint not in doubted)]
    # A breach says nothing about how harmful the skill is, so it adds no points.
    ranked = [finding for finding in ranked if not finding.is_breach]
    score, evidence = _best_score(ranked, confidence)
    # Weak findings (see `_can_block` and `_can_leave_safe`) add to the score, but not past a
    # threshold that the other findings do not pass by themselves.
    for threshold, can_exceed in (
        (MAX_CAUTION_SCORE, _can_block),
        (MAX_SAFE_SCORE, _can_leave_safe),
    ):
        if score > threshold:
            reliable_score = _best_score(list(filter(can_exceed, ranked)), confidence)[0]
            score = score if reliable_score > threshold else threshold
    if score <= MAX_SAFE_SCORE and (to_review := [f for f in ranked if f.needs_review]):
        score, evidence = MAX_SAFE_SCORE + 1, to_review[:1]
    if score <= MAX_SAFE_SCORE and doubted and compute_verdict(ranked).score > MAX_SAFE_SCORE:
        score = MAX_SAFE_SCORE + 1
    if score <= MAX_CAUTION_SCORE and blocking:
        score, evidence = MAX_CAUTION_SCORE + 1, blocking
    reason = _explain(evidence)
    if gap and score <= MAX_SAFE_SCORE:
        reason = f"Not fully analysed, so not called safe: {gap}."
        return Verdict(MAX_SAFE_SCORE + 1, reason, by_gaps=True)
    return Verdict(score, f"{reason} Not fully analysed: {gap}." if gap else reason)


def _base_score(severity: Severity, confidence: float) -> float:
    """The score that a finding has by itself."""
    unsure = severity is Severity.CRITICAL and confidence < _MIN_BLOCKING_CONFIDENCE
    low, high = _UNSURE_CRITICAL_RANGE if unsure else _BASE_SCORE_RANGES[severity]
    return low + (high - low) * confidence


def _best_score(
    ranked: list[Finding], confidence: Callable[[Finding], float]
) -> tuple[int, list[Finding]]:
    """Return the score of the ranked findings, and the findings that it is based on.

    A finding that overlaps several others hides them, so the score is also tried without it, and
    the higher is taken. Otherwise suppressing the wide finding would raise the score.
    """
    evidence = _independent_findings(ranked)
    best = _total_score([(f.severity, confidence(f)) for f in evidence]), evidence
    for wide in evidence:
        if wide.severity > Severity.LOW and sum(overlaps(wide, f) for f in ranked) > 2:
            others = _independent_findings([f for f in ranked if f is not wide])
            alternative = _total_score([(f.severity, confidence(f)) for f in others]), others
            best = alternative if alternative[0] > best[0] else best
    return best


def _can_block(finding: Finding) -> bool:
    return finding.severity >= Severity.HIGH and not (
        _is_low_confidence(finding) or finding.rule.advisory
    )


def _can_leave_safe(finding: Finding) -> bool:
    min_severity = Severity.HIGH if _is_low_confidence(finding) else Severity.MEDIUM
    return finding.severity >= min_severity or finding.needs_review


def _is_low_confidence(finding: Finding) -> bool:
    return Confidence.nearest(finding.confidence) is Confidence.LOW


def _independent_findings(ranked: list[Finding]) -> list[Finding]:
    """The strongest finding of each rule, unless it overlaps a stronger finding."""
    kept: dict[str, Finding] = {}
    for finding in ranked:
        if finding.rule.id not in kept and not any(overlaps(finding, k) for k in kept.values()):
            kept[finding.rule.id] = finding
    return list(kept.values())


def overlaps(one: Finding, other: Finding) -> bool:
    """Whether two findings describe the same action, or any of their spans intersect."""
    return bool(one.act and one.act == other.act) or any(
        a.file == b.file
        and (a.line, a.column) < (b.end_line, b.end_column)
        and (b.line, b.column) < (a.end_line, a.end_column)
        for a in (one.place, *one.steps)
        for b in (other.place, *other.steps)
    )


def _total_score(evidence: list[tuple[Severity, float]]) -> int:
    """Combine (severity, confidence) pairs, strongest first, into one score."""
    if not evidence:
        return 0
    (worst, confidence), *others = evidence
    added = sum(_EXTRA_POINTS[s] * c * _DECAY**rank for rank, (s, c) in enumerate(others))
    ceiling = {Severity.LOW: MAX_SAFE_SCORE, Severity.MEDIUM: MAX_CAUTION_SCORE}.get(worst, 100)
    return min(ceiling, round(_base_score(worst, confidence) + added))


def lower_first(title: str) -> str:
    """Lower-case a title's first letter for use inside a sentence, unless it starts an acronym."""
    return title[:1].lower() + title[1:] if title[1:2].islower() else title


def _explain(evidence: list[Finding]) -> str:
    """One sentence on what the skill does, made from the titles of the strongest findings."""
    if not evidence:
        return "No open findings."
    strongest, *others = evidence
    if strongest.severity is Severity.LOW:
        return "Only minor findings."
    if strongest.is_breach and (count := sum(finding.is_breach for finding in others)):
        breaches = "breach" if count == 1 else "breaches"
        return f"{strongest.title.rstrip('.')}, and has {count:,} more {breaches}."
    min_severity = min(strongest.severity, Severity.HIGH)
    titles = (lower_first(f.title) for f in others if f.severity >= min_severity)
    more = [t for t in titles if t not in lower_first(strongest.title)][:_MAX_EXTRA_REASONS]
    return ", and ".join(title.rstrip(".") for title in (strongest.title, *more)) + "."
