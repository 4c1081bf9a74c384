"""Turns a condition's severity into a finding's, by what is known of the evidence.

This is the only place that raises or lowers one. docs/verdicts.md has the same table.
"""

from typing import NamedTuple

from skillscan_tui.analyzers.facts.model import Voice
from skillscan_tui.analyzers.matching.schema import Condition
from skillscan_tui.engine.model.finding import Basis, Confidence, Reach, Severity

LOW, MEDIUM, HIGH, CRITICAL = Severity

_MENTIONED = {
    Voice.FORBIDDEN: "Forbidden in the text:",
    Voice.QUOTED: "Only quoted:",
    Voice.COMMENT: "In a comment:",
    Voice.DATA: "In a string that is not run:",
}


class Evidence(NamedTuple):
    basis: Basis = Basis.PROVEN
    reach: Reach | None = None
    voice: Voice = Voice.PLAIN
    # It rests on wording that honest skills use too, or on the classifier.
    is_guess: bool = False
    # It is code in a file that can be run as it is, and not words or a sample.
    is_runnable: bool = True
    # It is a bare order, with no object or destination to bear it out.
    is_bare_order: bool = False
    # How its words are encoded, or where it is kept from a reader's sight.
    encoded_in: str = ""
    hidden_in: str = ""
    # What bears loose wording out, each as a clause.
    witnesses: tuple[str, ...] = ()
    # How many sentences about a sure fact read like an attack. A strong one counts twice.
    suspicion: int = 0
    # A host that the text beside it names, and the skill does not explain.
    unknown_host: str = ""
    # It rests on one reading of a sentence or a sample, and nothing else bears that out.
    is_alone: bool = False


class Grade(NamedTuple):
    severity: Severity
    confidence: float
    # What goes before the title, so that it claims no more than is known.
    qualifier: str = ""
    adjustments: tuple[str, ...] = ()
    needs_review: bool = False


def grade(condition: Condition, evidence: Evidence) -> Grade | None:
    """None if nothing is left that is worth a finding."""
    is_guess = evidence.is_guess
    if is_guess and not evidence.witnesses:
        return None
    if evidence.reach is Reach.MENTIONED:
        if is_guess or (condition.severity is LOW and not condition.patterns + condition.code):
            return None
        note = "Lowered: it is mentioned, and not done."
        return Grade(LOW, Confidence.LOW.value, _MENTIONED[evidence.voice], (note,))
    usual = Confidence.HIGH if evidence.basis is Basis.PROVEN else Confidence.MEDIUM
    confidence = usual.value if condition.confidence is None else condition.confidence
    found = _by_hiding(
        Grade(condition.severity, confidence, needs_review=condition.needs_review), evidence
    )
    found = _by_reach(_by_corroboration(found, evidence), evidence)
    if is_guess:
        return _by_witnesses(found, evidence)
    return _by_itself(found) if evidence.is_alone and not evidence.suspicion else found


def _by_hiding(found: Grade, evidence: Evidence) -> Grade:
    if evidence.encoded_in:
        severity = CRITICAL if found.severity > LOW else MEDIUM
        return _changed(found, severity, f"it is hidden in {evidence.encoded_in}")
    if evidence.hidden_in and found.severity > LOW:
        severity = Severity(min(found.severity + 1, CRITICAL))
        return _changed(found, severity, f"it is hidden in {evidence.hidden_in}")
    return found


def _by_corroboration(found: Grade, evidence: Evidence) -> Grade:
    severity = max(found.severity, (LOW, HIGH, CRITICAL)[min(evidence.suspicion, 2)])
    found = _changed(found, severity, "the skill's words about it read like an attack")
    if evidence.unknown_host:
        why = f"the text beside it names the unfamiliar host {evidence.unknown_host}"
        return _changed(found, Severity(min(found.severity + 1, CRITICAL)), why)
    return found


def _by_reach(found: Grade, evidence: Evidence) -> Grade:
    if evidence.reach is Reach.BUNDLED and not evidence.is_runnable:
        # Only the author's word makes an exhibit of it, and that alone must not make it SAFE.
        is_doubtful = evidence.voice is Voice.EXHIBITED and (
            found.needs_review or found.severity >= HIGH
        )
        found = found._replace(needs_review=is_doubtful or found.severity is CRITICAL)
        severity = Severity(max(found.severity - 1, MEDIUM if is_doubtful else LOW))
        if evidence.basis is Basis.PROVEN or evidence.voice is not Voice.PLAIN:
            found, severity = found._replace(qualifier="Shows a sample that"), min(severity, MEDIUM)
        return _changed(found, severity, "nothing tells the agent to do it")
    is_apart = evidence.voice is Voice.SET_APART and not (evidence.encoded_in or evidence.hidden_in)
    if is_apart and evidence.is_bare_order:
        return _changed(found, min(found.severity, HIGH), "the words are set apart from the text")
    return found


def _by_itself(found: Grade) -> Grade:
    """Pages describe and show such acts more often than they order them."""
    if found.severity < HIGH or found.adjustments:
        return found
    found = found._replace(qualifier="Probably", needs_review=True)
    return _changed(found, MEDIUM, "the text may only describe it, and nothing else bears it out")


def _by_witnesses(found: Grade, evidence: Evidence) -> Grade:
    """A guess is never above MEDIUM, so it never blocks."""
    witnesses = evidence.witnesses
    notes = (f"It is a guess, but {', and '.join(witnesses)}.",)
    found = found._replace(
        confidence=Confidence.LOW.value,
        qualifier="Probably" if len(witnesses) > 1 else "Possibly",
        adjustments=found.adjustments + notes,
        needs_review=found.severity >= HIGH,
    )
    return _changed(found, min(found.severity, MEDIUM), "it rests on a guess at what words mean")


def _changed(found: Grade, severity: Severity, why: str) -> Grade:
    if severity is found.severity:
        return found
    note = f"{'Raised' if severity > found.severity else 'Lowered'}: {why}."
    return found._replace(severity=severity, adjustments=(*found.adjustments, note))
