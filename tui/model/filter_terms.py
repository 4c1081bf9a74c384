"""What each key of the filter tests: a finding, or a whole unit and its capabilities."""

import re
from collections.abc import Callable, Mapping
from fnmatch import fnmatchcase
from typing import NamedTuple

from skillscan_tui.engine.model.capability import Capability, CapabilityKind
from skillscan_tui.engine.model.decision import Ruling
from skillscan_tui.engine.model.finding import Finding, Severity
from skillscan_tui.engine.model.row import Row
from skillscan_tui.engine.model.skill import UnitKind
from skillscan_tui.engine.model.verdict import Recommendation
from skillscan_tui.tui.model.unit_state import awaits_decision, decision_state, has_verdict, is_new


class Predicate(NamedTuple):
    """One value of a key. With only `unit`, it holds for all of a unit's findings or for none."""

    finding: Callable[[Row, Finding], bool] | None = None
    unit: Callable[[Row], bool] | None = None
    capability: Callable[[Capability], bool] | None = None


CAPABILITY_KEYS: Mapping[str, tuple[CapabilityKind, ...]] = {
    "autorun": (CapabilityKind.AUTORUN,),
    "host": (CapabilityKind.HOST, CapabilityKind.RUN_TIME_HOST),
    "secret": (CapabilityKind.SECRET,),
    "runs": (CapabilityKind.COMMAND, CapabilityKind.AUTORUN),
    "writes": (CapabilityKind.WRITE,),
    "tool": (CapabilityKind.TOOL,),
    "package": (CapabilityKind.PACKAGE,),
    "variable": (CapabilityKind.VARIABLE,),
}
_VERDICTS = {
    "blocked": Recommendation.DO_NOT_INSTALL,
    "caution": Recommendation.CAUTION,
    "safe": Recommendation.SAFE,
}
_STATES: Mapping[str, Predicate] = {
    "new": Predicate(is_new),
    "changed": Predicate(
        lambda row, f: (
            decision_state(row, f) == "changed" or (row.changed_since_approval and is_new(row, f))
        ),
        lambda row: row.changed_since_approval,
    ),
    "approved": Predicate(unit=lambda row: row.is_approved),
    "rejected": Predicate(unit=lambda row: row.rejection is not None),
    "incomplete": Predicate(unit=lambda row: bool(row.gaps)),
    "open": Predicate(awaits_decision),
    "dismissed": Predicate(Row.is_dismissed),
    "decided": Predicate(lambda row, f: not row.is_undecided(f)),
}
# The keys that take only certain values. A value may be cut short.
CHOICES: Mapping[str, tuple[str, ...]] = {
    "sev": tuple(severity.name.lower() for severity in reversed(Severity)),
    "is": (*_STATES, *Ruling),
    "verdict": tuple(_VERDICTS),
    "kind": tuple(UnitKind),
}
KEYS = (*CHOICES, "rule", "file", "analyzer", *CAPABILITY_KEYS)


def choices_for(key: str, value: str) -> list[str]:
    """The values of a key in `CHOICES` that `value` stands for, such as "high" for "hi"."""
    or_worse = key == "sev" and value.endswith("+")
    value = value.removesuffix("+") if or_worse else value
    named = [c for c in CHOICES[key] if c.startswith(value) or value == f"{c}s"]
    return list(CHOICES[key][: CHOICES[key].index(named[-1]) + 1]) if or_worse and named else named


def matches_id(key: str, value: str, id: str) -> bool:
    """Whether `key:value` stands for this rule or analyzer."""
    if key == "analyzer":
        return id.lower().startswith(value)
    # "P" matches every rule that starts with it. "AST1" matches only itself, and not AST10.
    return fnmatchcase(id.lower(), value if value[-1].isdigit() else f"{value}*")


def predicates_for(key: str, value: str) -> list[Predicate]:
    """The predicates of `key:value`, of which any must hold. `value` is in lower case."""
    if key in CHOICES:
        return [_choice_predicate(key, choice) for choice in choices_for(key, value)]
    if key in CAPABILITY_KEYS:
        return [_capability_predicate(CAPABILITY_KEYS[key], value)]
    if key == "rule":
        return [Predicate(lambda _, finding: matches_id(key, value, finding.rule.id))]
    if key == "analyzer":
        return [Predicate(lambda _, finding: matches_id(key, value, finding.analyzer))]
    if _is_glob(value):
        return [Predicate(lambda _, finding: fnmatchcase(finding.place.file.lower(), value))]
    return [Predicate(lambda _, finding: value in finding.place.file.lower())]


def _choice_predicate(key: str, choice: str) -> Predicate:
    if key == "sev":
        severity = Severity[choice.upper()]
        return Predicate(lambda _, finding: finding.severity is severity)
    if key == "kind":
        return Predicate(unit=lambda row: row.ref.kind == choice)
    if key == "verdict":
        wanted = _VERDICTS[choice]
        return Predicate(unit=lambda row: has_verdict(row) and row.verdict.recommendation is wanted)
    return _STATES.get(choice) or Predicate(lambda row, f: decision_state(row, f) == choice)


def _capability_predicate(kinds: tuple[CapabilityKind, ...], value: str) -> Predicate:
    """A value matches from the start of a word, so "sh" is not found in "ssh" or "push"."""
    boundary = r"(?<![^\W_])" if value[:1].isalnum() else ""
    from_word_start = re.compile(boundary + re.escape(value))

    def holds(capability: Capability) -> bool:
        if capability.kind not in kinds:
            return False
        text = " ".join(capability.value.lower().split())
        if value.startswith("="):
            return text == value[1:]
        return fnmatchcase(text, value) if _is_glob(value) else bool(from_word_start.search(text))

    return Predicate(unit=lambda row: any(map(holds, row.capabilities)), capability=holds)


def _is_glob(value: str) -> bool:
    return "*" in value or "?" in value
