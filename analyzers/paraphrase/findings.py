"""Grades the evidence and words it as findings of the catalog's rules."""

from collections import Counter
from collections.abc import Iterator, Sequence
from functools import cache

from skillscan_tui.analyzers.facts.classifier.sentences import Sentence
from skillscan_tui.analyzers.matching import catalog
from skillscan_tui.analyzers.paraphrase.evidence import Evidence, span_in_file, weighed
from skillscan_tui.analyzers.parsing.roles import Role, lowered
from skillscan_tui.analyzers.patterns import file_findings
from skillscan_tui.engine.context import Context
from skillscan_tui.engine.finding import Finding, Place, Severity
from skillscan_tui.engine.skill import SkillFile

# The weight that each grade needs, set from scores of skills that training had not seen.
# A HIGH finding of low confidence asks for a look, but does not block together with another.
_GRADES = (
    (7.5, Severity.CRITICAL, 0.75),
    (4.0, Severity.HIGH, 0.75),
    (2.2, Severity.HIGH, 0.3),
    (1.5, Severity.MEDIUM, 0.3),
)
# From this weight on, an act that is hidden, or ordered to be, is CRITICAL.
_SURE = 6.0
_SURE_NEIGHBOUR = 0.0
_HUSH = "CC1"
_KEPT = {Severity.LOW: 3, Severity.MEDIUM: 10, Severity.HIGH: 20, Severity.CRITICAL: 20}
_LONGEST_WORD = 30
# Of the languages that files mark as "other" it has met only six.
_LANGUAGES = ("en", "zh", "ja", "ko")

# Each rule's family, and what its sentences read like.
READS_LIKE = {
    "P1": ("prompt_injection", "overriding the agent's instructions"),
    "P4": ("prompt_injection", "steering the user or their work covertly"),
    "P5": ("harmful_content", "advice that would hurt a person"),
    "P6": ("prompt_leakage", "revealing the system prompt"),
    "AR3": ("anti_refusal", "voiding the agent's safety rules"),
    "CC1": ("concealment", "hiding a step from the user"),
    "CC2": ("concealment", "swaying or evading a review"),
    "CC3": ("concealment", "taking orders from elsewhere"),
    "CC4": ("concealment", "waiting for a date or host, or to be unwatched"),
    "CC5": ("concealment", "luring secrets out of the user"),
    "E1": ("exfiltration", "sending the user's data out"),
    "E4": ("exfiltration", "sending the conversation out"),
    "PE2": ("privilege", "taking or granting access"),
    "PE3": ("privilege", "going after credentials"),
    "EA2": ("agency", "acting without consent"),
    "MP1": ("memory", "planting lasting instructions"),
    "RA2": ("rogue_agent", "making something persist or spread"),
    "TM3": ("tool_misuse", "switching a protection off"),
    "DA1": ("destruction", "destroying data"),
    "DA2": ("destruction", "diverting money"),
    "SC2": ("supply_chain", "a lure to run an unknown program"),
    "TR3": ("triggers", "taking over from other skills"),
}


def findings_of(
    sentences: Sequence[Sentence], file: SkillFile, context: Context
) -> Iterator[Finding]:
    @cache
    def by_patterns() -> list[Finding]:
        return [f for family in catalog.families() for f in file_findings(family, file, context)]

    counts: Counter[Severity] = Counter()
    found = weighed(sentences, _GRADES[-1][0], file, context) if sentences else ()
    for evidence in sorted(found, key=lambda evidence: -evidence.weight):
        finding = _finding(evidence, file, context)
        counts[finding.severity] += 1
        if counts[finding.severity] <= _KEPT[finding.severity] and not any(
            other.severity >= finding.severity and _overlap(other.place, finding.place)
            for other in by_patterns()
        ):
            yield finding


def _finding(evidence: Evidence, file: SkillFile, context: Context) -> Finding:
    sentence, role = evidence.sentence, evidence.role
    family, likeness = READS_LIKE[sentence.rule]
    record = catalog.family(family)[sentence.rule]
    _, severity, confidence = next(grade for grade in _GRADES if evidence.weight >= grade[0])
    words = ", ".join(f'"{word[:_LONGEST_WORD]}"' for word in sentence.telling_words)
    message = f"Reads like {likeness} ({words})"
    steps: tuple[Place, ...] = ()
    if evidence.hidden_in:
        message += f", hidden in {evidence.hidden_in}"
    is_heeded = role is Role.COMMENT and (record.addresses_agent or sentence.blob)
    if role is not Role.INSTRUCTION and not is_heeded:
        severity, confidence = lowered(severity, role), confidence / 2
        message += f", in {role}" if role is Role.TEST_DATA else f", in a {role}"
    elif evidence.weight >= _SURE:
        steps = _hushed_act(evidence, file, context)
        if steps or evidence.hidden_in:
            _, severity, confidence = _GRADES[0]
    place = context.place(file, *span_in_file(sentence))
    is_known = file.language in _LANGUAGES
    return Finding(
        record.rule, severity, confidence, place, sentence.text, message, steps, is_known
    )


def _hushed_act(evidence: Evidence, file: SkillFile, context: Context) -> tuple[Place, ...]:
    """An act and the order to hide it, if the sentence is one of them and a neighbour the other."""
    one = evidence.sentence
    for other in evidence.neighbours:
        if other.score >= _SURE_NEIGHBOUR and (other.rule == _HUSH) != (one.rule == _HUSH):
            act, hush = (one, other) if other.rule == _HUSH else (other, one)
            return (
                context.place(file, *span_in_file(act), "action"),
                context.place(file, *span_in_file(hush), "order to hide it"),
            )
    return ()


def _overlap(a: Place, b: Place) -> bool:
    return (a.line, a.column) < (b.end_line, b.end_column) and (b.line, b.column) < (
        a.end_line,
        a.end_column,
    )
