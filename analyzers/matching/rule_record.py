"""A loaded rule: its record, its conditions and their fact queries.

rule_format.py defines the TOML that these are built from.
"""

from collections.abc import Mapping
from dataclasses import dataclass, field
from enum import StrEnum
from pathlib import Path
from typing import NamedTuple

from skillscan_tui.analyzers.facts.model import FactKind
from skillscan_tui.engine.model.finding import Rule, Severity

# The text of each file of a small skill, by path.
ExampleSkill = Mapping[str, str]


class FactQuery(NamedTuple):
    """A filter on facts. An empty field allows any value. Of several values, one must match."""

    kinds: tuple[FactKind, ...] = ()
    labels: tuple[str, ...] = ()
    objects: tuple[str, ...] = ()
    # Trust levels of the host that the fact contacts or names.
    hosts: tuple[str, ...] = ()
    # The fact must have every trait in `has`, and no trait in `lacks`.
    has: tuple[str, ...] = ()
    lacks: tuple[str, ...] = ()
    # Patterns for the fact's fields of the same names.
    value: tuple[str, ...] = ()
    data: tuple[str, ...] = ()
    via: tuple[str, ...] = ()
    # In a `from` query: the parts of the sink that the data may reach.
    into: tuple[str, ...] = ()
    # In a `with` query: another rule must have graded the fact at least this severe.
    raises: Severity | None = None


class SearchScope(StrEnum):
    """Where a condition looks for its `with` and `without` facts, relative to its main fact."""

    SENTENCE = "sentence"
    # The text around the fact, and the scripts that this text names.
    SECTION = "section"
    FILE = "file"
    SKILL = "skill"
    # The code that a hook or another trigger starts.
    STARTED = "started"


@dataclass(frozen=True, slots=True, eq=False)
class Condition:
    """One combination of facts that raises a rule."""

    severity: Severity
    # Selects the main fact, at which the finding is placed.
    fact: FactQuery
    # The template of the finding's title. If it is empty, the rule's title is used.
    message: str = ""
    confidence: float | None = None
    # The `from` key: data that must flow into the main fact.
    source: FactQuery | None = None
    # The `with` and `without` keys: facts that must all be in scope, and facts that must not be.
    with_facts: tuple[FactQuery, ...] = ()
    without_facts: tuple[FactQuery, ...] = ()
    within: SearchScope = SearchScope.SECTION
    # One of these patterns must match near the main fact.
    near: tuple[str, ...] = ()
    # None of these patterns may match in the main fact's sentence.
    unless: tuple[str, ...] = ()
    # None of these patterns may match in the skill's documentation.
    undocumented: tuple[str, ...] = ()
    # Patterns for prose and for code. Each match becomes a fact that `fact` selects.
    patterns: tuple[str, ...] = ()
    code: tuple[str, ...] = ()
    # Keep one finding per file and title. For conditions that only note a capability.
    once: bool = False
    # Its findings corroborate a nearby guess even though they are LOW.
    witness: bool = False
    # Its findings keep the skill from SAFE until someone triages them, even though they are MEDIUM.
    needs_review: bool = False
    # People set this up for themselves, so it is only listed in their own settings.
    usual_in_own_settings: bool = False
    # Honest libraries meet it as part of their job, so it is lowered in third-party code.
    usual_in_libraries: bool = False
    # Example skills that must meet this condition.
    flags: tuple[ExampleSkill, ...] = ()

    @property
    def is_chain(self) -> bool:
        """Whether the condition builds on other rules' matches, through `raises`."""
        return bool(self.with_facts) and any(query.raises for query in self.with_facts)


@dataclass(frozen=True, slots=True, eq=False)
class RuleRecord:
    """A rule with its conditions and examples, as one table of a rule file defines them."""

    rule: Rule
    # The id of the analyzer that reports the rule. For a built-in rule, also its file's stem.
    family: str
    path: Path
    conditions: tuple[Condition, ...] = ()
    # Example skills that must raise the rule, and examples that must not.
    flags: tuple[ExampleSkill, ...] = ()
    passes: tuple[ExampleSkill, ...] = ()
    # Maps a trait or label to the id of another rule, under which facts that have it are reported.
    ids: Mapping[str, str] = field(default_factory=dict)
    # The matched words affect the agent wherever it reads them, so they count in a comment too.
    addresses_agent: bool = True
    # It finds hidden text, or words that are meant for a reviewer.
    evasive: bool = False
