"""What a rule says: its conditions, and the facts that each asks for."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from enum import StrEnum
from pathlib import Path
from typing import NamedTuple

from skillscan_tui.analyzers.facts.model import FactKind
from skillscan_tui.engine.model.finding import Rule, Severity

# The files of a small skill, by path.
Example = Mapping[str, str]


class FactQuery(NamedTuple):
    """Which facts will do. A field that is empty allows any. Of several values, one must hold."""

    kinds: tuple[FactKind, ...] = ()
    labels: tuple[str, ...] = ()
    objects: tuple[str, ...] = ()
    hosts: tuple[str, ...] = ()
    # All of these traits, and none of those.
    has: tuple[str, ...] = ()
    lacks: tuple[str, ...] = ()
    # Patterns for the fact's fields.
    value: tuple[str, ...] = ()
    data: tuple[str, ...] = ()
    via: tuple[str, ...] = ()
    # For a flow's source: the parts of the sink that it may reach.
    into: tuple[str, ...] = ()
    # For a partner: some other rule must find it at least this grave.
    raises: Severity | None = None


class Scope(StrEnum):
    """Where a condition looks for the partners of its fact."""

    SENTENCE = "sentence"
    # The text around it, and the scripts that are named there.
    SECTION = "section"
    FILE = "file"
    SKILL = "skill"
    # The code that a hook or another trigger starts.
    STARTED = "started"


@dataclass(frozen=True, slots=True, eq=False)
class Condition:
    severity: Severity
    # The finding stands at this fact.
    fact: FactQuery
    message: str = ""
    confidence: float | None = None
    # What must flow into the fact.
    source: FactQuery | None = None
    # Facts that must all be there too, and facts of which none may be.
    partners: tuple[FactQuery, ...] = ()
    without: tuple[FactQuery, ...] = ()
    within: Scope = Scope.SECTION
    # Patterns of which one must be near, none in the sentence, and none in the skill's pages.
    near: tuple[str, ...] = ()
    unless: tuple[str, ...] = ()
    undocumented: tuple[str, ...] = ()
    # The condition's own patterns, whose matches are its facts.
    patterns: tuple[str, ...] = ()
    code: tuple[str, ...] = ()
    # It notes a capability, so one finding for each file and title says it all.
    once: bool = False
    # Though it is LOW, it bears out loose wording beside it.
    witness: bool = False
    # Though it is MEDIUM, it keeps the skill from SAFE until someone has decided on it.
    needs_review: bool = False
    flags: tuple[Example, ...] = ()

    @property
    def is_chain(self) -> bool:
        """Whether it builds on what other rules find."""
        return any(query.raises for query in self.partners)


@dataclass(frozen=True, slots=True, eq=False)
class RuleRecord:
    rule: Rule
    # The id of the analyzer that raises it. For a built-in rule, also its file's name.
    family: str
    path: Path
    conditions: tuple[Condition, ...] = ()
    # Skills that must raise it, and skills that must not.
    flags: tuple[Example, ...] = ()
    passes: tuple[Example, ...] = ()
    # For a fact with one of these traits or labels, the finding goes by that rule's id.
    ids: Mapping[str, str] = field(default_factory=dict)
    # Its words act on the agent wherever it reads them, even in a comment.
    addresses_agent: bool = True
