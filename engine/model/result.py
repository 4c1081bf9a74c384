"""`Result`, which an analyzer returns for one skill, and the records that it contains."""

from collections.abc import Iterable
from dataclasses import fields
from operator import attrgetter
from typing import SupportsIndex

from skillscan_tui.engine.model.capability import Capability
from skillscan_tui.engine.model.finding import Finding, Place
from skillscan_tui.engine.model.ledger import LedgerEntry, Status
from skillscan_tui.engine.model.record import record
from skillscan_tui.engine.model.remote import RemoteReference


@record
class Dependency:
    """A package that the skill installs, for looking up advisories."""

    ecosystem: str
    name: str
    # Empty unless pinned to one version.
    version: str
    place: Place


@record
class Opinion:
    """The LLM review's opinion of one finding: confirmed or doubted, and why."""

    fingerprint: str
    confirmed: bool
    reason: str
    # Why a doubt cannot dismiss this finding, whatever else the skill holds. Empty if it can.
    kept_because: str
    # True if the model saw words that are meant to sway a reviewer.
    saw_tampering: bool = False


@record
class LlmBatch:
    """The record of one batch of an LLM pass: its files, outcome and token usage."""

    batch: int
    files: tuple[str, ...]
    status: Status
    reason: str = ""
    model: str = ""
    # The API key's label, which shows only its last characters.
    key: str = ""
    cached: bool = False
    prompt_tokens: int = 0
    completion_tokens: int = 0
    # The number of findings dropped because their quotation is not in the file.
    discarded: int = 0
    # The other passes that the same request answered. Its tokens are divided among them all.
    shared_with: tuple[str, ...] = ()


@record
class Result:
    """What one analyzer found in one skill. `Result()` means that it ran and found nothing."""

    findings: tuple[Finding, ...] = ()
    capabilities: tuple[Capability, ...] = ()
    # The engine turns COMPLETED into PARTIAL when the ledger holds a gap.
    status: Status = Status.COMPLETED
    # Explains a status other than COMPLETED.
    reason: str = ""
    # What the analyzer skipped or could not read.
    ledger: tuple[LedgerEntry, ...] = ()
    dependencies: tuple[Dependency, ...] = ()
    # Set only by the LLM review.
    opinions: tuple[Opinion, ...] = ()
    # Set only by LLM analyzers.
    calls: tuple[LlmBatch, ...] = ()
    # The number of findings dropped before triage. The engine records a gap in the ledger.
    omitted: int = 0
    # The remote content that the skill would run, obey or install.
    references: tuple[RemoteReference, ...] = ()
    # Set under a policy: the findings as the analyzer gave them, and the rule of each one that the
    # policy has switched off.
    before_policy: tuple[Finding, ...] = ()
    switched_off: tuple[str, ...] = ()

    def __reduce_ex__(self, protocol: SupportsIndex) -> str | tuple[object, ...]:
        """Every static result is sent through a pipe. Most are empty, and need only a name."""
        if type(self) is not Result:
            return object.__reduce_ex__(self, protocol)
        return "EMPTY_RESULT" if self is EMPTY_RESULT else (Result, _field_values(self))


def references_in(results: Iterable[Result]) -> list[RemoteReference]:
    return [reference for result in results for reference in result.references]


# Shared, since most results are empty.
EMPTY_RESULT = Result()
_field_values = attrgetter(*(field.name for field in fields(Result)))
