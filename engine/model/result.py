"""What one analyzer gives for one skill."""

from dataclasses import dataclass, fields
from operator import attrgetter

from skillscan_tui.engine.model.capability import Capability
from skillscan_tui.engine.model.finding import Finding, Place
from skillscan_tui.engine.model.ledger import LedgerEntry, Status


@dataclass(frozen=True, slots=True)
class Dependency:
    """A package that the skill installs, for looking up advisories."""

    ecosystem: str
    name: str
    # Empty unless pinned to one version.
    version: str
    place: Place


@dataclass(frozen=True, slots=True)
class Opinion:
    """The LLM review's view of one finding."""

    fingerprint: str
    confirmed: bool
    reason: str


@dataclass(frozen=True, slots=True)
class LlmBatch:
    """One batch of an LLM pass, and how it ended."""

    batch: int
    files: tuple[str, ...]
    status: Status
    reason: str = ""
    model: str = ""
    # The key's last characters only.
    key: str = ""
    cached: bool = False
    prompt_tokens: int = 0
    completion_tokens: int = 0
    # Findings dropped because their quotation is not in the file.
    discarded: int = 0


@dataclass(frozen=True, slots=True)
class Result:
    findings: tuple[Finding, ...] = ()
    capabilities: tuple[Capability, ...] = ()
    # The engine turns COMPLETED into PARTIAL when the ledger holds a gap.
    status: Status = Status.COMPLETED
    reason: str = ""
    ledger: tuple[LedgerEntry, ...] = ()
    dependencies: tuple[Dependency, ...] = ()
    opinions: tuple[Opinion, ...] = ()
    calls: tuple[LlmBatch, ...] = ()
    # Findings dropped before triage. The engine records them as a gap in the ledger.
    omitted: int = 0

    def __reduce__(self) -> tuple[type, tuple[object, ...]]:
        """Most are empty, and each crosses a pipe: a dataclass's own way is ten times slower."""
        values = _values(self)
        return Result, () if values == _EMPTY else values


_values = attrgetter(*(field.name for field in fields(Result)))
_EMPTY = _values(Result())
