"""What analyzers report: findings, capabilities, and the places they point at."""

from dataclasses import dataclass
from enum import Enum, IntEnum, StrEnum


class Severity(IntEnum):
    LOW = 1
    MEDIUM = 2
    HIGH = 3
    CRITICAL = 4


class Basis(StrEnum):
    """How a finding is known."""

    # From parsed code or config, or an exact signature.
    PROVEN = "proven"
    # From wording.
    INFERRED = "inferred"


class Reach(StrEnum):
    """What makes the act happen."""

    # A hook, an install step, a test runner or a build tool starts it.
    AUTOMATIC = "automatic"
    # The agent is told to do or run it, through any chain of pages and imports.
    INSTRUCTED = "instructed"
    # It could run, but nothing leads to it.
    BUNDLED = "bundled"
    # It cannot run: it is forbidden, quoted or searched for.
    MENTIONED = "mentioned"


class Confidence(float, Enum):
    """The named levels. A user's rule, a plug-in or an LLM may give any number from 0 to 1."""

    LOW = 0.4
    MEDIUM = 0.75
    HIGH = 0.9

    @classmethod
    def nearest(cls, number: float) -> "Confidence":
        return min(cls, key=lambda level: abs(level - number))


@dataclass(frozen=True, slots=True)
class Rule:
    id: str
    title: str
    # The usual severity. A finding's own follows its evidence.
    severity: Severity
    why: str
    fix: str
    category: str = ""
    # A matter of quality: its findings never block a skill.
    advisory: bool = False


@dataclass(frozen=True, slots=True)
class Place:
    """A span of a file. Lines and columns count from 1; `end_column` is one past the end."""

    file: str
    line: int = 1
    column: int = 1
    end_line: int = 1
    end_column: int = 1
    # The source around the span, clipped, with secrets masked.
    text: str = ""
    # Where the span lies within `text`.
    mark: tuple[int, int] = (0, 0)
    # A hash of the span's whole lines, blind to their position and spacing.
    digest: str = ""
    # Its part in a flow, such as "source" or "sink".
    label: str = ""


@dataclass(frozen=True, slots=True)
class Finding:
    rule: Rule
    severity: Severity
    confidence: float
    place: Place
    # What was found, as the agent would read it: unmasked or decoded if it was hidden.
    evidence: str
    # One line on this instance, such as "AWS keys sent to x.example". The rule's title if empty.
    message: str = ""
    # A flow or chain, from source to sink.
    steps: tuple[Place, ...] = ()
    # False when the rule is worded for other languages than its file's.
    language_compatible: bool = True
    # The engine fills these two in. The fingerprint ignores line numbers.
    analyzer: str = ""
    fingerprint: str = ""
    # What it comes to, where its own lines do not say: the host that a variable holds, or all
    # that reaches a sink. It goes into the fingerprint, and is not kept.
    particulars: tuple[str, ...] = ()
    basis: Basis = Basis.INFERRED
    # None when the analyzer does not work it out.
    reach: Reach | None = None
    # A sentence on the reach, such as "SKILL.md:9 leads the agent to this file."
    reached_by: str = ""
    # A sentence for each thing that raised or lowered the rule's severity.
    adjustments: tuple[str, ...] = ()
    # The same for findings that describe one act, so that the verdict counts it once.
    act: str = ""
    # It may be serious. It keeps the skill from SAFE, even if it is only MEDIUM.
    needs_review: bool = False
    # The engine fills this in: `place.text` shows all that the finding depends on.
    self_contained: bool = False

    @property
    def title(self) -> str:
        return self.message or self.rule.title

    @property
    def order(self) -> tuple[int, str, int, int, str, str]:
        """Worst first, then by place. The same on every run."""
        place = self.place
        return (-self.severity, place.file, place.line, place.column, self.rule.id, self.evidence)
