"""Runs the LLM passes that look for findings. They differ only in prompt, files and rules."""

import asyncio
from collections.abc import Iterable, Sequence
from dataclasses import replace

from skillscan_tui.analyzers.llm import prompting
from skillscan_tui.analyzers.llm.dispatch import gather_answers, result_of_calls
from skillscan_tui.analyzers.llm.planning import PassPlan
from skillscan_tui.analyzers.llm.quotations import Quotation, QuotationFinder
from skillscan_tui.analyzers.llm.scopes import SCOPES, resolve_rule_id, rules_for
from skillscan_tui.analyzers.llm.shared_calls import PassAnswer, SharedCalls
from skillscan_tui.analyzers.matching import catalog
from skillscan_tui.engine.context import Context
from skillscan_tui.engine.llm.replies import ReportedFinding
from skillscan_tui.engine.model.finding import Finding, Rule, Severity
from skillscan_tui.engine.model.ledger import LedgerEntry, Status
from skillscan_tui.engine.model.result import Result
from skillscan_tui.engine.model.skill import Skill
from skillscan_tui.engine.text.phrases import pluralize


async def analyze(skill: Skill, context: Context) -> Result:
    """Runs the pass that `context.analyzer` names."""
    calls = context.shared(SharedCalls)
    plan = await calls.plan(context)
    note = f"{pluralize(plan.third_party, 'third-party file')} not sent to the LLM"
    notes = (LedgerEntry(Status.SKIPPED, note),) if plan.third_party else ()
    if not (plan.batches or plan.unsent):
        reason = note if notes else SCOPES[context.analyzer].no_files_reason
        return Result(status=Status.NOT_APPLICABLE, reason=reason, ledger=notes)
    answers = await gather_answers([calls.ask(batch, context) for batch in plan.batches], context)
    result = await asyncio.to_thread(_build_result, plan, answers, context)
    return replace(result, ledger=(*result.ledger, *notes))


def _build_result(plan: PassPlan, answers: Sequence[PassAnswer], context: Context) -> Result:
    """Turns the replies into findings, discarding any whose quotation is not in the text sent."""
    findings: list[Finding] = []
    discarded, rules = [], rules_for(context.analyzer)
    for batch, answer in zip(plan.batches, answers, strict=True):
        finder = QuotationFinder(batch.pieces)
        not_found = 0
        for claim in answer.value or ():
            if quotation := finder.find(claim.quote, claim.file, claim.line):
                rule = resolve_rule_id(claim.rule_id, rules)
                findings.append(_build_finding(claim, rule, quotation, context))
            else:
                not_found += 1
        discarded.append(not_found)
    files = [batch.files for batch in plan.batches]
    result = result_of_calls(files, answers, plan.unsent, context, discarded)
    return replace(result, findings=_deduplicate(findings))


def _build_finding(
    claim: ReportedFinding, rule: Rule | None, quotation: Quotation, context: Context
) -> Finding:
    """Builds a finding from a model's claim, at most one severity level above its rule's."""
    message = " ".join(claim.explanation.split())
    if rule is None:
        rule = catalog.rule(*SCOPES[context.analyzer].fallback_rule)
        message = f"Unclassified: {message or 'the model gave no known rule'}"
    file = context.skill.by_path[quotation.path]
    text = context.derived(prompting.masked_text, file)
    place = context.place(file, quotation.start, quotation.end)
    place = replace(place, text=prompting.require_gateway(context).mask_keys(place.text))
    # The evidence is whole lines, so that a triage decision still applies when the model later
    # quotes a few words more or less.
    start = text.rfind("\n", 0, quotation.start) + 1
    newline = text.find("\n", quotation.end)
    end = newline if newline >= 0 else len(text)
    if end - start > len(place.text):
        start, end = quotation.start, quotation.end
    return Finding(
        rule,
        Severity(min(claim.severity or rule.severity, rule.severity + 1)),
        claim.confidence,
        place,
        evidence=text[start:end].strip(),
        message=message,
    )


def _deduplicate(findings: Iterable[Finding]) -> tuple[Finding, ...]:
    """Keeps only the strongest finding of a rule on each line, since batches overlap."""
    kept: list[Finding] = []
    covered_lines: set[tuple[str, str, int]] = set()
    for finding in sorted(findings, key=lambda f: (-f.severity, -f.confidence, f.order)):
        place = finding.place
        lines = {(finding.rule.id, place.file, n) for n in range(place.line, place.end_line + 1)}
        if covered_lines.isdisjoint(lines):
            kept.append(finding)
            covered_lines |= lines
    return tuple(kept)
