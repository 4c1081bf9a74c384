"""Reports breaches of the team's policy (rules PL1 to PL7). They are not graded by context."""

from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

from skillscan_tui.analyzers.checks.policy.subjects import Subject, subjects_of
from skillscan_tui.analyzers.facts.model import Fact
from skillscan_tui.analyzers.facts.skill_facts import SkillFacts
from skillscan_tui.analyzers.matching import catalog
from skillscan_tui.engine.context import Context
from skillscan_tui.engine.model.finding import Basis, Confidence, Finding, Place
from skillscan_tui.engine.model.policy import (
    BREACH_RULES,
    POLICY,
    UNCERTAIN_RULE,
    AccessList,
    Policy,
)
from skillscan_tui.engine.model.result import Result
from skillscan_tui.engine.model.skill import Skill
from skillscan_tui.engine.policy.patterns import first_match
from skillscan_tui.engine.text.hashing import short_hash
from skillscan_tui.engine.text.phrases import pluralize, truncate

# The longest part of a title that comes from the skill, so that the clause is never cut off.
_MAX_ACTION_LENGTH = 130


class _Violation(NamedTuple):
    """The clause that a subject does not meet."""

    # Completes "..., which".
    words: str
    line: int
    is_breach: bool = True


def analyze(skill: Skill, context: Context) -> Result:
    """One finding for each thing that the policy does not allow, in each file that does it."""
    policy, is_mentioned = context.policy, context.shared(SkillFacts).is_mentioned
    if policy is None:
        return Result()
    groups: dict[tuple[str, str, _Violation], list[Subject]] = {}
    for subject in subjects_of(skill, context, policy):
        violation = _violation(subject, policy.lists[subject.section])
        if violation and not is_mentioned(subject.fact):
            key = subject.value, subject.fact.file.path, violation
            groups.setdefault(key, []).append(subject)
    return Result(tuple(_finding(each, key[2], policy, context) for key, each in groups.items()))


def _violation(subject: Subject, lists: AccessList) -> _Violation | None:
    section = subject.section
    if denied := first_match(section, lists.deny, (*subject.texts, *subject.names), loosely=True):
        item = "" if denied.text.lower() == subject.value.lower() else f' as "{denied.text}"'
        return _Violation(f"the policy's {section}.deny forbids{item}", denied.line)
    # With no allow-list, only what is wholly unknown is left for `run_time` to deny.
    is_allowed = first_match(section, lists.allow, subject.texts) if lists.allow else None
    if subject.is_ordinary or is_allowed or (lists.allow is None and subject.texts):
        return None
    if subject.is_uncertain and lists.run_time_deny_line:
        return _Violation(f"the policy's {section}.run_time forbids", lists.run_time_deny_line)
    if lists.allow is None:
        return None
    if subject.is_uncertain and not subject.names:
        return _Violation(f"the policy's {section}.allow cannot check", lists.allow_line, False)
    words = f"is not in the policy's {section}.allow"
    return _Violation(words, lists.allow_line, is_breach=not subject.is_uncertain)


def _finding(
    subjects: Sequence[Subject], violation: _Violation, policy: Policy, context: Context
) -> Finding:
    facts = sorted({each.fact for each in subjects}, key=lambda fact: fact.start)
    subject, fact, is_breach = subjects[0], facts[0], violation.is_breach
    places = [_place(each, context) for each in facts]
    rule = catalog.rule(POLICY, BREACH_RULES[subject.section] if is_breach else UNCERTAIN_RULE)
    notes = [f"The clause is at {policy.at(violation.line)}."]
    if others := len({place.line for place in places}) - 1:
        notes.append(f"This file does it on {pluralize(others, 'more line')}.")
    reach = context.shared(SkillFacts).reach(fact)
    return Finding(
        rule,
        rule.severity,
        (Confidence.HIGH if fact.basis is Basis.PROVEN else Confidence.MEDIUM).value,
        # One span can hold several subjects, which must not be merged as duplicates.
        replace(places[0], digest=short_hash(places[0].digest, subject.value)),
        subject.value,
        f"{truncate(subject.action, _MAX_ACTION_LENGTH)}, which {violation.words}",
        # A decision lapses when the file does it on another line.
        particulars=(str(len(places)), *(place.digest for place in places)),
        basis=fact.basis,
        reach=reach.reach,
        reached_by=reach.reason,
        adjustments=tuple(notes),
        needs_review=not is_breach,
        is_breach=is_breach,
    )


def _place(fact: Fact, context: Context) -> Place:
    if fact.end:
        return context.place(fact.file, fact.start, fact.end)
    return Place(fact.file.path, text=fact.file.name, mark=(0, len(fact.file.name)))
