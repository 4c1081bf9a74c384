"""What lint says of a unit: its problems, and its cost in tokens. None of it affects a verdict."""

from enum import StrEnum

from skillscan_tui.engine.model.finding import Place
from skillscan_tui.engine.model.fix import Fix
from skillscan_tui.engine.model.record import record
from skillscan_tui.engine.model.skill import SkillRef


class LintLevel(StrEnum):
    """An error stops the unit, or a part of it, from working or from being published."""

    ERROR = "error"
    WARNING = "warning"


@record
class LintProblem:
    # The rule's name, such as "unknown-key".
    rule: str
    level: LintLevel
    # One sentence on what is wrong here, with secrets masked.
    message: str
    place: Place
    fix: Fix | None = None


@record
class TokenCost:
    """Estimates of the tokens that a unit adds to an agent's context."""

    # In every conversation, such as a skill's name and description.
    always: int = 0
    # When the unit is used, such as the body of SKILL.md.
    on_activation: int = 0
    # If the agent reads every other text file.
    on_demand: int = 0

    def __add__(self, other: "TokenCost") -> "TokenCost":
        return TokenCost(
            self.always + other.always,
            self.on_activation + other.on_activation,
            self.on_demand + other.on_demand,
        )


@record
class LintReport:
    # Errors first, then by place.
    problems: tuple[LintProblem, ...] = ()
    tokens: TokenCost = TokenCost()
    # A sentence for each thing that could not be checked. With any, the unit is not clean.
    unchecked: tuple[str, ...] = ()

    def count(self, level: LintLevel) -> int:
        return sum(problem.level is level for problem in self.problems)


@record
class LintedUnit:
    """A unit with its report."""

    ref: SkillRef
    name: str
    # The digest of the snapshot that was linted. Empty if the unit could not be linted at all.
    digest: str
    report: LintReport
