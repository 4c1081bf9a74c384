"""How findings become a score and a recommendation."""

from collections.abc import Callable, Iterable, Set
from dataclasses import dataclass
from enum import StrEnum

from skillscan_tui.engine.model.finding import Confidence, Finding, Severity

MAX_SAFE_SCORE = 20
MAX_CAUTION_SCORE = 50
MAX_HIGH_SCORE = 80
# From this confidence on, a CRITICAL finding blocks by itself.
CONFIDENT = 0.7

# What the strongest finding scores, from no confidence to full.
_LEADS = {
    Severity.LOW: (2, 6),
    Severity.MEDIUM: (8, 18),
    Severity.HIGH: (21, 42),
    Severity.CRITICAL: (58, 90),
}
_UNSURE_CRITICAL = (36, 56)
# What each further, independent finding adds at full confidence.
_ADDS = {Severity.LOW: 1, Severity.MEDIUM: 4, Severity.HIGH: 20, Severity.CRITICAL: 25}
# Each addition counts this much less than the one before, so that size cannot add up to a verdict.
_FADE = 0.7
# How many findings the reason names after the first.
_MOST_REASONS = 1


class Recommendation(StrEnum):
    SAFE = "SAFE"
    CAUTION = "CAUTION"
    DO_NOT_INSTALL = "DO_NOT_INSTALL"


@dataclass(frozen=True, slots=True)
class Verdict:
    score: int
    # One sentence on why the score is what it is.
    reason: str

    @property
    def recommendation(self) -> Recommendation:
        if self.score <= MAX_SAFE_SCORE:
            return Recommendation.SAFE
        if self.score <= MAX_CAUTION_SCORE:
            return Recommendation.CAUTION
        return Recommendation.DO_NOT_INSTALL

    @property
    def severity(self) -> Severity:
        return Severity(
            1 + sum(self.score > top for top in (MAX_SAFE_SCORE, MAX_CAUTION_SCORE, MAX_HIGH_SCORE))
        )


def compute_verdict(
    findings: Iterable[Finding], gap: str = "", doubted: Set[str] = frozenset()
) -> Verdict:
    """Score the open findings.

    `gap` says what was not analysed, if anything. `doubted` holds the fingerprints of findings
    that the LLM review doubts: they weigh less, but a HIGH one still keeps the skill from SAFE.
    """

    def confidence(finding: Finding) -> float:
        return finding.confidence * (0.5 if finding.fingerprint in doubted else 1)

    # Of two that weigh the same, a flow says more.
    ranked = sorted(
        findings, key=lambda f: (-_lead(f.severity, confidence(f)), not f.steps, f.order)
    )
    score, evidence = _strongest_case(ranked, confidence)
    # A guess or a matter of quality adds to the score, but not past the edge of a verdict.
    for edge, can_pass in ((MAX_CAUTION_SCORE, _can_block), (MAX_SAFE_SCORE, _can_leave_safe)):
        if score > edge:
            sure = _strongest_case(list(filter(can_pass, ranked)), confidence)[0]
            score = score if sure > edge else edge
    if score <= MAX_SAFE_SCORE and (unsettled := [f for f in ranked if f.needs_review]):
        score, evidence = MAX_SAFE_SCORE + 1, unsettled[:1]
    reason = _explain(evidence)
    if gap and score <= MAX_SAFE_SCORE:
        return Verdict(MAX_SAFE_SCORE + 1, f"Not fully analysed, so not called safe: {gap}.")
    return Verdict(score, f"{reason} Not fully analysed: {gap}." if gap else reason)


def _lead(severity: Severity, confidence: float) -> float:
    unsure = severity is Severity.CRITICAL and confidence < CONFIDENT
    low, high = _UNSURE_CRITICAL if unsure else _LEADS[severity]
    return low + (high - low) * confidence


def _strongest_case(
    ranked: list[Finding], confidence: Callable[[Finding], float]
) -> tuple[int, list[Finding]]:
    """The score and its evidence.

    A wide finding yields to the several within it if they score more. Deciding on it would
    otherwise raise the score.
    """
    evidence = _independent(ranked)
    best = _score([(f.severity, confidence(f)) for f in evidence]), evidence
    for wide in evidence:
        if wide.severity > Severity.LOW and sum(_overlap(wide, f) for f in ranked) > 2:
            others = _independent([f for f in ranked if f is not wide])
            case = _score([(f.severity, confidence(f)) for f in others]), others
            best = case if case[0] > best[0] else best
    return best


def _can_block(finding: Finding) -> bool:
    return finding.severity >= Severity.HIGH and not (_is_guess(finding) or finding.rule.advisory)


def _can_leave_safe(finding: Finding) -> bool:
    least = Severity.HIGH if _is_guess(finding) else Severity.MEDIUM
    return finding.severity >= least or finding.needs_review


def _is_guess(finding: Finding) -> bool:
    return Confidence.nearest(finding.confidence) is Confidence.LOW


def _independent(ranked: list[Finding]) -> list[Finding]:
    """The strongest finding of each rule, unless a stronger one describes the same act."""
    kept: dict[str, Finding] = {}
    for finding in ranked:
        if finding.rule.id not in kept and not any(_overlap(finding, k) for k in kept.values()):
            kept[finding.rule.id] = finding
    return list(kept.values())


def _overlap(one: Finding, other: Finding) -> bool:
    return bool(one.act and one.act == other.act) or any(
        a.file == b.file
        and (a.line, a.column) < (b.end_line, b.end_column)
        and (b.line, b.column) < (a.end_line, a.end_column)
        for a in (one.place, *one.steps)
        for b in (other.place, *other.steps)
    )


def _score(evidence: list[tuple[Severity, float]]) -> int:
    if not evidence:
        return 0
    (worst, confidence), *others = evidence
    added = sum(_ADDS[s] * c * _FADE**rank for rank, (s, c) in enumerate(others))
    ceiling = {Severity.LOW: MAX_SAFE_SCORE, Severity.MEDIUM: MAX_CAUTION_SCORE}.get(worst, 100)
    return min(ceiling, round(_lead(worst, confidence) + added))


def lower_first(title: str) -> str:
    """A title as it reads within a sentence."""
    return title[:1].lower() + title[1:] if title[1:2].islower() else title


def _explain(evidence: list[Finding]) -> str:
    """What the skill does, by the findings that weigh most."""
    if not evidence:
        return "No open findings."
    lead, *others = evidence
    if lead.severity is Severity.LOW:
        return "Only minor findings."
    least = min(lead.severity, Severity.HIGH)
    more = [lower_first(f.title) for f in others if f.severity >= least][:_MOST_REASONS]
    return ", and ".join(title.rstrip(".") for title in (lead.title, *more)) + "."
