"""The shape of the JSON report. Only the type checker and the schema generator import this."""

from typing import Literal

# pydantic needs this TypedDict before Python 3.12.
from typing_extensions import TypedDict

from skillscan_tui.engine.model.capability import CapabilityKind
from skillscan_tui.engine.model.decision import Ruling
from skillscan_tui.engine.model.finding import Basis, Reach
from skillscan_tui.engine.model.ledger import Status
from skillscan_tui.engine.model.skill import UnitKind
from skillscan_tui.engine.model.verdict import Recommendation

SeverityName = Literal["LOW", "MEDIUM", "HIGH", "CRITICAL"]
ConfidenceLevel = Literal["low", "medium", "high"]
ScanMode = Literal["static", "static+llm"]


class Skill(TypedDict):
    """`path` leads from the target to the skill. `digest` covers all its paths and bytes."""

    name: str
    description: str
    source: str
    path: str
    kind: UnitKind
    agent: str
    language: str
    digest: str
    scanned_at: str


class RiskAssessment(TypedDict):
    """The score is 0-100: up to 20 SAFE, up to 50 CAUTION, above that DO_NOT_INSTALL."""

    score: int
    severity: SeverityName
    recommendation: Recommendation
    reason: str


class Component(TypedDict):
    """A file of the skill. An archive member is named like "guide.docx!/word/document.xml"."""

    path: str
    type: str
    lines: int
    executable: bool
    size_bytes: int
    language: str


class Location(TypedDict):
    """Lines and columns count from 1, in code points. `end_column` is one past the end."""

    file: str
    start_line: int
    end_line: int
    start_column: int
    end_column: int


class Step(TypedDict):
    """One step of a flow or chain, from source to sink."""

    label: str
    location: Location
    code_snippet: str


class Review(TypedDict):
    """The LLM review's opinion of a finding."""

    confirmed: bool
    reason: str


class Decision(TypedDict):
    """What a person or a baseline ruled. It has lapsed if the evidence changed since."""

    ruling: Ruling
    reason: str
    origin: str
    lapsed: bool


class Grading(TypedDict):
    """How a finding is known. `reach` is null if its analyzer does not work that out."""

    confidence_level: ConfidenceLevel
    basis: Basis
    reach: Reach | None
    reached_by: str
    adjustments: list[str]


class Issue(Grading):
    """A finding. `id` is its rule, `finding` its evidence; `fingerprint` ignores line numbers."""

    id: str
    title: str
    category: str
    analyzer: str
    severity: SeverityName
    confidence: float
    location: Location
    finding: str
    explanation: str
    remediation: str
    code_snippet: str
    language_compatible: bool
    advisory: bool
    fingerprint: str
    steps: list[Step]
    review: Review | None
    decision: Decision | None


class Capability(TypedDict):
    """Something that the skill can do, and the first place that shows it."""

    value: str
    location: Location


class LedgerEntry(TypedDict):
    """Work that was not plainly completed. `step` is "load" or an analyzer's id."""

    step: str
    file: str
    status: Status
    reason: str


class AnalyzerStatus(TypedDict):
    analyzer: str
    status: Status
    reason: str


class Completeness(TypedDict):
    """`ledger_exceptions` make the skill incomplete. What is in `left_out` does not."""

    is_complete: bool
    ledger_exceptions: list[LedgerEntry]
    left_out: list[LedgerEntry]
    analyzer_statuses: list[AnalyzerStatus]


class Usage(TypedDict):
    """What one analyzer spent with one key and model. Cached batches cost nothing."""

    analyzer: str
    model: str
    key: str
    calls: int
    prompt_tokens: int
    completion_tokens: int


class LlmCall(TypedDict):
    """One batch. `discarded` counts findings whose quotation is not in the file."""

    analyzer: str
    batch: int
    files: list[str]
    status: Status
    reason: str
    model: str
    key: str
    cached: bool
    prompt_tokens: int
    completion_tokens: int
    discarded: int


class Metadata(TypedDict):
    """`llm_available` says that a model answered for this skill."""

    has_executable_scripts: bool
    llm_requested: bool
    llm_available: bool
    inference_usage: list[Usage]
    llm_call_log: list[LlmCall]


class Enhancements(TypedDict):
    gap_fill_applied: bool
    gap_fill_findings: int


class Tool(TypedDict):
    name: str
    version: str


class SkillReport(TypedDict):
    """The report for a target that is one skill. `omitted_count` findings were dropped."""

    schema_version: Literal[1]
    tool: Tool
    skill: Skill
    risk_assessment: RiskAssessment
    components: list[Component]
    issues: list[Issue]
    omitted_count: int
    suppressed: list[Issue]
    suppressed_count: int
    capabilities: dict[CapabilityKind, list[Capability]]
    notices: list[str]
    scan_mode: ScanMode
    execution_successful: bool
    analysis_completeness: Completeness
    metadata: Metadata
    enhancements: Enhancements


class Summary(TypedDict):
    """`issues` counts open findings. `max_score` and `recommendation` are the worst skill's.

    `left_out` names what has no report of its own, such as a skill that is excluded whole.
    """

    skills: int
    blocked: int
    caution: int
    safe: int
    incomplete: int
    issues: dict[SeverityName, int]
    omitted_count: int
    suppressed_count: int
    max_score: int
    recommendation: Recommendation
    scan_mode: ScanMode
    left_out: list[LedgerEntry]


class CollectionReport(TypedDict):
    """The report for any other target. Skills come worst first."""

    schema_version: Literal[1]
    tool: Tool
    summary: Summary
    skills: list[SkillReport]
