"""Puts an analyzer's raw result into the form that the table keeps."""

from collections import Counter
from collections.abc import Callable, Iterable, Iterator
from dataclasses import replace

from skillscan_tui.engine.errors import ScanError
from skillscan_tui.engine.model.capability import unique_capabilities
from skillscan_tui.engine.model.finding import Finding
from skillscan_tui.engine.model.ledger import LedgerEntry, Status
from skillscan_tui.engine.model.locator import EXCERPT_LENGTH
from skillscan_tui.engine.model.result import Result
from skillscan_tui.engine.text.hashing import short_hash
from skillscan_tui.engine.text.masking import mask_span

# Bounds the memory that one analyzer's result takes. Passing it makes the skill incomplete.
MAX_FINDINGS = 10_000
# A minified file is one line, so findings this far apart on it are not the same.
_STRETCH = 1000
_NOTHING = Result()


def normalize_result(result: Result, analyzer: str) -> Result:
    """Merge duplicates, fingerprint, mask, clip and sort, and derive the status."""
    if result == _NOTHING:
        return _NOTHING
    findings = _strongest(result.findings, lambda f: f.place.digest)
    findings = _strongest(findings, lambda f: (f.message, f.place.column // _STRETCH))
    kept = sorted(findings, key=lambda finding: finding.order)[:MAX_FINDINGS]
    ledger = tuple(replace(entry, step=analyzer) for entry in result.ledger)
    if omitted := result.omitted + len(findings) - len(kept):
        reason = f"too many findings: {omitted:,} dropped before triage"
        ledger += (LedgerEntry(Status.PARTIAL, reason, step=analyzer),)
    gap = next((entry for entry in ledger if entry.status.is_gap), None)
    if gap and result.status is Status.COMPLETED:
        result = replace(result, status=Status.PARTIAL, reason=result.reason or gap.reason)
    return replace(
        result,
        findings=tuple(_identified(kept, analyzer)),
        capabilities=unique_capabilities(
            replace(c, value=_excerpt(c.value)) for c in result.capabilities
        ),
        ledger=ledger,
        omitted=omitted,
    )


def failed_result(error: BaseException | str) -> Result:
    worded = isinstance(error, str | ScanError)
    reason = str(error) if worded else f"{type(error).__name__}: {error}"
    return Result(status=Status.FAILED, reason=_excerpt(reason))


def _strongest(findings: Iterable[Finding], likeness: Callable[[Finding], object]) -> list[Finding]:
    """One of those that are alike, for a rule on a line: patterns often see the same thing."""
    best: dict[tuple[str, str, int, object], Finding] = {}
    for finding in findings:
        key = (finding.rule.id, finding.place.file, finding.place.line, likeness(finding))
        rival = best.get(key)
        if rival is None or _weight(finding) > _weight(rival):
            best[key] = finding
    return list(best.values())


def _weight(finding: Finding) -> tuple[int, float, int]:
    return finding.severity, finding.confidence, len(finding.steps)


def _identified(findings: list[Finding], analyzer: str) -> Iterator[Finding]:
    seen: Counter[str] = Counter()
    for finding in findings:
        ends = [step.digest for step in (*finding.steps[:1], *finding.steps[-1:])]
        place = finding.place
        evidence = " ".join(finding.evidence.split())
        particulars = sorted(set(finding.particulars))
        identity = short_hash(
            finding.rule.id, place.file, place.digest, evidence, *ends, *particulars
        )
        # A second copy of an accepted line is a new finding, so copies are numbered.
        seen[identity] += 1
        yield replace(
            finding,
            evidence=_excerpt(finding.evidence),
            message=_excerpt(finding.message),
            reached_by=_excerpt(finding.reached_by),
            adjustments=tuple(map(_excerpt, finding.adjustments)),
            # A named level is stored as its number.
            confidence=float(finding.confidence),
            self_contained=_is_self_contained(finding),
            analyzer=analyzer,
            particulars=(),
            fingerprint=identity if seen[identity] == 1 else f"{identity}-{seen[identity]}",
        )


def _is_self_contained(finding: Finding) -> bool:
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


def _excerpt(text: str) -> str:
    if len(text) <= EXCERPT_LENGTH:
        return mask_span(text, 0, EXCERPT_LENGTH)
    return mask_span(text, 0, EXCERPT_LENGTH - 1) + "…"
