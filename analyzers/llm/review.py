"""The LLM review: asks a model to confirm or doubt each finding above LOW.

It only gives opinions. engine/model/dismissal.py decides which doubts dismiss a finding.
"""

import asyncio
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import islice

from skillscan_tui.analyzers.llm import prompting
from skillscan_tui.analyzers.llm.dispatch import build_question, gather_answers, result_of_calls
from skillscan_tui.analyzers.llm.excerpts import (
    FileSpan,
    flagged_words,
    format_spans,
    shown_steps,
    spans_around,
)
from skillscan_tui.analyzers.llm.unread import unread_or_hidden
from skillscan_tui.analyzers.matching import catalog
from skillscan_tui.engine.context import Context
from skillscan_tui.engine.llm.batching import stable_groups
from skillscan_tui.engine.llm.messages import LlmQuestion
from skillscan_tui.engine.llm.refusals import is_refusal
from skillscan_tui.engine.llm.replies import ReviewJudgement, judgements_schema, parse_judgements
from skillscan_tui.engine.llm.tokens import estimate_tokens
from skillscan_tui.engine.model.finding import Basis, Finding, Place, Severity
from skillscan_tui.engine.model.ledger import LedgerEntry, Status
from skillscan_tui.engine.model.locator import EXCERPT_LENGTH
from skillscan_tui.engine.model.policy import POLICY
from skillscan_tui.engine.model.result import Opinion, Result
from skillscan_tui.engine.model.skill import Skill
from skillscan_tui.engine.text.masking import mask_secrets

# The characters to show on each side of a finding: the first of these that fits in a request.
_RADII = (8000, 3000, 1200, 400, 100)
# More judgements than this might not fit in one reply.
_MAX_FINDINGS_PER_BATCH = 12


@dataclass(frozen=True, slots=True)
class _Section:
    """Some findings of one file, and the text to show with them."""

    findings: Sequence[Finding]
    spans: Sequence[FileSpan]
    tokens: int


@dataclass(frozen=True, slots=True)
class _ReviewBatch:
    findings: Sequence[Finding]
    question: LlmQuestion[list[ReviewJudgement]]

    @property
    def files(self) -> tuple[str, ...]:
        return tuple(dict.fromkeys(finding.place.file for finding in self.findings))


async def analyze(skill: Skill, context: Context) -> Result:
    findings = [
        f for f in context.findings if f.severity > Severity.LOW and f.rule.category != POLICY
    ]
    if not findings:
        return Result(status=Status.NOT_APPLICABLE, reason="no finding above LOW")
    gateway = prompting.require_gateway(context)
    prompt_tokens = gateway.max_prompt_tokens(context.analyzer)
    batches, unsent = await asyncio.to_thread(_prepare, findings, context, prompt_tokens)
    answers = await gather_answers([gateway.ask(batch.question) for batch in batches], context)
    answered = [(b, a.value) for b, a in zip(batches, answers, strict=True) if a.value is not None]
    opinions = await asyncio.to_thread(
        tuple, (o for batch, value in answered for o in _opinions(batch.findings, value, context))
    )
    result = result_of_calls([b.files for b in batches], answers, unsent, context)
    ledger = result.ledger
    if without_opinion := sum(len(batch.findings) for batch, _ in answered) - len(opinions):
        # A finding with no opinion keeps its full weight, so this is a note and not a gap.
        note = f"findings left as they are, with no opinion: {without_opinion}"
        ledger += (LedgerEntry(Status.SKIPPED, note),)
    return replace(result, opinions=opinions, ledger=ledger)


def _prepare(
    findings: Sequence[Finding], context: Context, prompt_tokens: int
) -> tuple[list[_ReviewBatch], list[str]]:
    """The batches to send, and the files with findings that the limit on batches cuts off."""
    instructions = prompting.load_instructions("review")
    summary = prompting.skill_summary(context.skill)
    budget = prompting.text_token_budget(prompt_tokens, instructions, summary)

    def cost(section: _Section) -> int:
        # The minimum cost limits the number of findings in a batch.
        return max(section.tokens, budget * len(section.findings) // _MAX_FINDINGS_PER_BATCH)

    by_file = defaultdict(list)
    for finding in findings:
        by_file[finding.place.file].append(finding)
    sections = (
        section
        for own in by_file.values()
        for section in _sections(sorted(own, key=lambda f: f.place.line), budget, context)
    )
    batches, limit = [], prompting.require_gateway(context).settings.max_batches
    groups = stable_groups(sections, budget, cost, lambda s: s.findings[0].fingerprint)
    for group in islice(groups, limit):
        own = [finding for section in group for finding in section.findings]
        text = _format(own, [span for section in group for span in section.spans], context)
        question = build_question(
            instructions, f"{summary}\n{text}", judgements_schema(), parse_judgements, context
        )
        batches.append(_ReviewBatch(own, question))
    sent = Counter(finding.place.file for batch in batches for finding in batch.findings)
    return batches, [path for path, own in by_file.items() if sent[path] < len(own)]


def _sections(findings: Sequence[Finding], budget: int, context: Context) -> Iterator[_Section]:
    """The findings of one file, each section with as much of the file as fits in `budget`."""
    is_single = len(findings) == 1
    # Splitting several findings up is better than showing each with very little text.
    radii = _RADII if is_single else _RADII[:3]
    for radius in radii if len(findings) <= _MAX_FINDINGS_PER_BATCH else ():
        spans = [span for finding in findings for span in spans_around(finding, radius, context)]
        tokens = estimate_tokens(_format(findings, spans, context))
        if tokens <= budget or radius == _RADII[-1]:
            yield _Section(findings, spans, tokens)
            return
    middle = len(findings) // 2
    yield from _sections(findings[:middle], budget, context)
    yield from _sections(findings[middle:], budget, context)


def _format(findings: Sequence[Finding], spans: Sequence[FileSpan], context: Context) -> str:
    described = enumerate((_describe(finding, context) for finding in findings), 1)
    fenced = (prompting.fence(f"finding {number}", text) for number, text in described)
    return "\n".join([format_spans(spans, context), *fenced])


def _describe(finding: Finding, context: Context) -> str:
    def where(place: Place) -> str:
        return f"{prompting.quote_path(place.file)} line {place.line}"

    lines = [
        f"place: {where(finding.place)}",
        f"words: {flagged_words(finding, context)}",
        f"claim: {finding.title} ({finding.rule.id})",
        *(f"{step.label or 'step'}: {where(step)}" for step in shown_steps(finding)),
    ]
    return "\n".join(lines)


def _opinions(
    findings: Sequence[Finding], judgements: Sequence[ReviewJudgement], context: Context
) -> Iterator[Opinion]:
    """Matches the model's judgements to the findings by their number in the batch."""
    # If the model gives a finding several verdicts, a doubt loses.
    by_id = {j.id: j for j in sorted(judgements, key=lambda j: j.verdict != "doubted")}
    saw_tampering = any(judgement.verdict == "tampering" for judgement in judgements)
    for number, finding in enumerate(findings, 1):
        if (judgement := by_id.get(number)) is None:
            continue
        confirmed = judgement.verdict != "doubted"
        # A refusal to review a finding does not count as doubting it.
        if confirmed or not is_refusal(judgement.reason):
            reason = mask_secrets(" ".join(judgement.reason.split()))[: 2 * EXCERPT_LENGTH]
            kept_because = _why_kept(finding, reason, context)
            yield Opinion(finding.fingerprint, confirmed, reason, kept_because, saw_tampering)


def _why_kept(finding: Finding, reason: str, context: Context) -> str:
    """Why a doubt cannot dismiss this finding, or ""."""
    if finding.basis is Basis.PROVEN:
        return "it is proven from code or config"
    record = catalog.all_records().get(finding.rule.id)
    if record is None or record.rule != finding.rule:
        # A team's rule may forbid what is harmless.
        return "its rule is not a built-in one"
    if not prompting.require_gateway(context).settings.dismiss:
        return "dismissal is turned off"
    if not any(map(str.isalpha, reason)):
        return "the LLM gave no reason"
    return context.shared(unread_or_hidden)
