"""Normalizes an analyzer's raw result: deduplicates, fingerprints, masks and sorts its findings."""

from collections import Counter
from collections.abc import Callable, Iterable, Iterator
from dataclasses import replace
from functools import lru_cache

from skillscan_tui.engine.errors import ScanError
from skillscan_tui.engine.model.capability import unique_capabilities
from skillscan_tui.engine.model.finding import Finding
from skillscan_tui.engine.model.ledger import LedgerEntry, Status
from skillscan_tui.engine.model.locator import EXCERPT_LENGTH
from skillscan_tui.engine.model.result import EMPTY_RESULT, Result
from skillscan_tui.engine.text.hashing import short_hash
from skillscan_tui.engine.text.masking import mask_secrets, mask_span

# Bounds the memory that one analyzer's result takes. Exceeding it makes the skill incomplete.
MAX_FINDINGS = 10_000
# A minified file is one line, so only findings in the same range of columns are duplicates.
_COLUMN_BUCKET = 1000


def normalize_result(
    result: Result, analyzer: str, relocate: Callable[[Result], Result] = lambda result: result
) -> Result:
    """Merge duplicates, fingerprint, mask, clip and sort, and derive the status.

    `relocate` moves the places from the text that was analysed to the skill's real files.
    """
    if result == EMPTY_RESULT:
        return EMPTY_RESULT
    findings = _deduplicate(result.findings, lambda f: f.place.digest)
    findings = _deduplicate(findings, lambda f: (f.message, f.place.column // _COLUMN_BUCKET))
    result = relocate(replace(result, findings=tuple(findings)))
    kept = sorted(result.findings, key=lambda finding: finding.order)[:MAX_FINDINGS]
    ledger = tuple(replace(entry, step=analyzer) for entry in result.ledger)
    if omitted := result.omitted + len(result.findings) - len(kept):
        reason = f"too many findings: {omitted:,} dropped before triage"
        ledger += (LedgerEntry(Status.PARTIAL, reason, step=analyzer),)
    gap = next((entry for entry in ledger if entry.status.is_gap), None)
    if gap and result.status is Status.COMPLETED:
        result = replace(result, status=Status.PARTIAL, reason=result.reason or gap.reason)
    return replace(
        result,
        findings=tuple(_finalize_findings(kept, analyzer)),
        capabilities=unique_capabilities(
            replace(c, value=_mask_and_clip(c.value)) for c in result.capabilities
        ),
        ledger=ledger,
        omitted=omitted,
    )


def failed_result(error: BaseException | str) -> Result:
    """The result of an analyzer that failed. An unexpected exception is named by its type."""
    has_message = isinstance(error, str | ScanError)
    reason = str(error) if has_message else f"{type(error).__name__}: {error}"
    return Result(status=Status.FAILED, reason=_mask_and_clip(reason))


def _deduplicate(
    findings: Iterable[Finding], duplicate_key: Callable[[Finding], object]
) -> list[Finding]:
    """Keep the strongest of the findings that share a rule, a line and a `duplicate_key`.

    Several patterns of one rule often match the same text.
    """
    best: dict[tuple[str, str, int, object], Finding] = {}
    for finding in findings:
        key = (finding.rule.id, finding.place.file, finding.place.line, duplicate_key(finding))
        current = best.get(key)
        if current is None or _strength(finding) > _strength(current):
            best[key] = finding
    return list(best.values())


def _strength(finding: Finding) -> tuple[int, float, int]:
    return finding.severity, finding.confidence, len(finding.steps)


def _finalize_findings(findings: list[Finding], analyzer: str) -> Iterator[Finding]:
    """Fill in the fields that the engine sets, and mask and clip each finding's text."""
    copies: Counter[str] = Counter()
    for finding in findings:
        end_digests = [step.digest for step in (*finding.steps[:1], *finding.steps[-1:])]
        place = finding.place
        evidence = " ".join(finding.evidence.split())
        particulars = sorted(set(finding.particulars))
        identity = short_hash(
            finding.rule.id, place.file, place.digest, evidence, *end_digests, *particulars
        )
        # A second copy of an accepted line is a new finding, so copies are numbered.
        copies[identity] += 1
        yield replace(
            finding,
            evidence=_mask_and_clip(finding.evidence),
            message=_mask_and_clip(finding.message),
            reached_by=_mask_and_clip(finding.reached_by),
            adjustments=tuple(map(_mask_and_clip, finding.adjustments)),
            # A named level is stored as its number.
            confidence=float(finding.confidence),
            self_contained=_is_self_contained(finding),
            analyzer=analyzer,
            particulars=(),
            fingerprint=identity if copies[identity] == 1 else f"{identity}-{copies[identity]}",
        )


def _is_self_contained(finding: Finding) -> bool:
    """Whether the finding's excerpt shows everything that the finding depends on."""
    place = finding.place
    words = place.text.split()
    # The digest differs if the text is clipped or masked, or the finding is about a whole file.
    if place.digest != short_hash(*words) or (finding.steps and not finding.particulars):
        return False
    text = " ".join(words)
    return all(
        step.file == place.file and place.line <= step.line <= step.end_line <= place.end_line
        for step in finding.steps
    ) and all(" ".join(part.split()) in text for part in (finding.evidence, *finding.particulars))


def _mask_and_clip(text: str) -> str:
    if len(text) <= EXCERPT_LENGTH:
        return _mask_short_text(text)
    return mask_span(text, 0, EXCERPT_LENGTH - 1) + "…"


@lru_cache(maxsize=4096)
def _mask_short_text(text: str) -> str:
    """Cached, since findings and capabilities repeat the same messages and values."""
    return mask_secrets(text)
