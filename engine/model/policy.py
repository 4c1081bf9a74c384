"""The parts of a team's policy, as data. engine/policy/ reads and applies them."""

from collections.abc import Mapping
from dataclasses import field
from datetime import date
from enum import StrEnum
from pathlib import Path
from typing import NamedTuple

from skillscan_tui.engine.model.finding import Severity
from skillscan_tui.engine.model.record import record

# The `origin` of a policy's decisions and rejections, and the `category` of its rules.
POLICY = "policy"


class Preset(StrEnum):
    STRICT = "strict"
    BALANCED = "balanced"
    QUIET = "quiet"


class Section(StrEnum):
    """A table of the policy that allows or denies one kind of capability."""

    HOSTS = "hosts"
    SECRETS = "secrets"
    COMMANDS = "commands"
    PACKAGES = "packages"
    MCP_SERVERS = "mcp_servers"
    AUTORUN = "autorun"


# The rule that a breach of each section is reported under.
BREACH_RULES = {section: f"PL{number}" for number, section in enumerate(Section, 1)}
# The rule for what an allow-list cannot settle.
UNCERTAIN_RULE = "PL7"


class Pattern(NamedTuple):
    """One item of a list, and its line in the policy file."""

    text: str
    line: int


@record
class AccessList:
    """One section's lists. `deny` wins."""

    # None allows all that is not denied. An empty list allows nothing.
    allow: tuple[Pattern, ...] | None = None
    allow_line: int = 0
    deny: tuple[Pattern, ...] = ()
    # The line of `run_time = "deny"`, or 0 if what is chosen at run time only needs review.
    run_time_deny_line: int = 0


class RuleOverride(NamedTuple):
    # None if the rule is off.
    severity: Severity | None
    line: int


@record
class UnitClause:
    """Allows or rejects the units that match its source and its digest. One may be empty."""

    line: int
    source: str
    digest: str
    reason: str
    # The day on which it was decided, and the last on which it applies.
    decided: date | None
    expires: date | None

    @property
    def is_expired(self) -> bool:
        return self.expires is not None and self.expires < date.today()


@record
class Policy:
    # As the user gave it.
    path: Path
    # A hash of its text.
    digest: str
    preset: Preset = Preset.BALANCED
    lists: Mapping[Section, AccessList] = field(default_factory=dict)
    installers: tuple[Pattern, ...] = ()
    # By rule id, in upper case.
    rules: Mapping[str, RuleOverride] = field(default_factory=dict)
    allowed_units: tuple[UnitClause, ...] = ()
    rejected_units: tuple[UnitClause, ...] = ()

    def at(self, line: int) -> str:
        """How a finding refers to a clause."""
        return f"{self.path.name}:{line}"

    @property
    def expired(self) -> list[UnitClause]:
        clauses = sorted((*self.allowed_units, *self.rejected_units), key=lambda c: c.line)
        return [clause for clause in clauses if clause.is_expired]

    @property
    def warnings(self) -> list[str]:
        return [f"{self.path}:{c.line}: this entry expired on {c.expires}" for c in self.expired]
