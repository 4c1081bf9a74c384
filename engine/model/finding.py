"""Findings, and their parts: rule, severity, confidence and location."""

from enum import Enum, IntEnum, StrEnum

from skillscan_tui.engine.model.record import record


class Severity(IntEnum):
    """How serious a finding is. Members compare as numbers, with CRITICAL the highest."""

    LOW = 1
    MEDIUM = 2
    HIGH = 3
    CRITICAL = 4


class Basis(StrEnum):
    """The kind of evidence for a finding: `proven` from code or config, `inferred` from wording."""

    # From parsed code or config, or an exact signature.
    PROVEN = "proven"
    # From the wording of prose.
    INFERRED = "inferred"


class Reach(StrEnum):
    """Whether and how the flagged behaviour gets to run."""

    # A hook, an install step, a test runner or a build tool starts it.
    AUTOMATIC = "automatic"
    # The agent is told to do or run it, through any chain of pages and imports.
    INSTRUCTED = "instructed"
    # It could run, but nothing in the skill refers to it.
    BUNDLED = "bundled"
    # It cannot run: the text only forbids it, quotes it or searches for it.
    MENTIONED = "mentioned"


class Confidence(float, Enum):
    """Named confidence levels. A user's rule, a plug-in or an LLM may give any number in 0-1."""

    LOW = 0.4
    MEDIUM = 0.75
    HIGH = 0.9

    @classmethod
    def nearest(cls, number: float) -> "Confidence":
        return min(cls, key=lambda level: abs(level - number))


@record
class Rule:
    """A kind of problem that analyzers report, with the explanation shown for its findings."""

    id: str
    title: str
    # The default severity. A finding's severity may be higher or lower, depending on evidence.
    severity: Severity
    # Why the problem matters.
    why: str
    # How the skill's author can fix it.
    fix: str
    category: str = ""
    # True for a rule about quality rather than security. Its findings never block a skill.
    advisory: bool = False
    # Its ids in the OWASP Agentic Skills Top 10 and in CWE, such as "OWASP-AST01" and "CWE-494".
    tags: tuple[str, ...] = ()


@record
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
    # A hash of the lines that the span touches, ignoring their line numbers and whitespace.
    digest: str = ""
    # The span's role in a data flow, such as "source" or "sink".
    label: str = ""


@record
class Finding:
    """One occurrence of a rule in a skill: where it is, the evidence, and how serious it is.

    An analyzer needs to give only the first five fields. Get `place` from `Context.place`.
    """

    rule: Rule
    severity: Severity
    # From 0 to 1.
    confidence: float
    place: Place
    # What was found, as the agent would read it: normalized or decoded if it was hidden.
    evidence: str
    # A one-line description of this occurrence, such as "AWS keys sent to x.example".
    message: str = ""
    # The locations along a data flow or a chain of actions, from source to sink.
    steps: tuple[Place, ...] = ()
    # False if the rule's patterns are written for other human languages than the file's.
    language_compatible: bool = True
    # The engine fills these two in. The fingerprint ignores line numbers.
    analyzer: str = ""
    fingerprint: str = ""
    # Values that the finding depends on but that its lines may not show, such as the host
    # that a variable holds, or everything that reaches a sink. They go into the fingerprint, and
    # the engine then clears them.
    particulars: tuple[str, ...] = ()
    basis: Basis = Basis.INFERRED
    # None if the analyzer does not determine it.
    reach: Reach | None = None
    # A sentence that explains `reach`, such as "SKILL.md:9 leads the agent to this file."
    reached_by: str = ""
    # A sentence for each thing that raised or lowered the rule's severity.
    adjustments: tuple[str, ...] = ()
    # A key shared by findings that describe the same action, so that the verdict counts it once.
    act: str = ""
    # True if it may be serious. The skill is then not SAFE, even if the finding is only MEDIUM.
    needs_review: bool = False
    # Set by the engine: whether `place.text` shows everything that the finding depends on.
    self_contained: bool = False
    # True if the policy's preset has it block the skill, whatever the score.
    blocks: bool = False
    # True if it breaks a clause of the policy. It blocks the skill, and no decision can excuse it.
    is_breach: bool = False
    # True if it hides text or speaks to a reviewer. The LLM review of its skill is not trusted.
    evasive: bool = False

    @property
    def title(self) -> str:
        """The message, or the rule's title if there is no message."""
        return self.message or self.rule.title

    @property
    def order(self) -> tuple[int, str, int, int, str, str]:
        """A deterministic sort key: highest severity first, then by location."""
        place = self.place
        return (-self.severity, place.file, place.line, place.column, self.rule.id, self.evidence)
