"""The passes that look for findings. They differ only in their prompts, files and rules."""

import asyncio
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from itertools import islice
from typing import TYPE_CHECKING

from skillscan_tui.analyzers.llm import prompting
from skillscan_tui.analyzers.llm.asking import Batch, Plan, ask_all, paths, record
from skillscan_tui.analyzers.llm.filing import rule_named
from skillscan_tui.analyzers.llm.quotations import Quotation, Quotations
from skillscan_tui.analyzers.llm.scopes import SCOPES, files_for, rules_for
from skillscan_tui.analyzers.matching import catalog
from skillscan_tui.engine.context import Context
from skillscan_tui.engine.llm.batching import Piece, batches
from skillscan_tui.engine.llm.messages import Answer
from skillscan_tui.engine.model.finding import Finding, Rule, Severity
from skillscan_tui.engine.model.ledger import Status
from skillscan_tui.engine.model.result import Result
from skillscan_tui.engine.model.skill import Skill

if TYPE_CHECKING:
    from skillscan_tui.engine.llm.replies import ReportedFinding


@dataclass(frozen=True)
class _Work:
    plan: Plan[list["ReportedFinding"]]
    rules: Mapping[str, Rule]
    # For each batch.
    pieces: list[list[Piece]]


async def analyze(skill: Skill, context: Context) -> Result:
    window = prompting.gateway_of(context).prompt_tokens(context.analyzer)
    work = await asyncio.to_thread(_prepare, skill, context, window)
    if work is None:
        return Result(status=Status.NOT_APPLICABLE, reason=SCOPES[context.analyzer].nothing)
    answers = await ask_all(work.plan, context)
    return await asyncio.to_thread(_conclude, work, answers, context)


def _prepare(skill: Skill, context: Context, window: int) -> _Work | None:
    files = files_for(context.analyzer, skill)
    if not files:
        return None
    # It brings in pydantic, which is too slow to import on the event loop.
    from skillscan_tui.engine.llm.replies import findings_schema, parse_findings

    rules, summary = rules_for(context.analyzer), prompting.summary(skill)
    instructions = prompting.instructions(context.analyzer, "findings")
    texts = ((file.path, context.derived(prompting.masked, file)) for file in files)
    cut = batches(texts, prompting.room_for_text(window, instructions, summary))
    sent = list(islice(cut, prompting.gateway_of(context).settings.max_batches))
    names, first_unsent = [file.path for file in files], next(cut, None)
    plan = Plan(
        instructions=instructions,
        schema=findings_schema(rules),
        parse=parse_findings,
        batches=[
            Batch(
                paths(p.path for p in pieces), "\n".join([summary, *map(prompting.shown, pieces)])
            )
            for pieces in sent
        ],
        unsent=names[names.index(first_unsent[0].path) :] if first_unsent else (),
    )
    return _Work(plan, rules, sent)


def _conclude(
    work: _Work, answers: Sequence[Answer[list["ReportedFinding"]]], context: Context
) -> Result:
    findings: list[Finding] = []
    discarded = []
    for pieces, answer in zip(work.pieces, answers, strict=True):
        quotations, claims, before = Quotations(pieces), answer.value or [], len(findings)
        for claim in claims:
            if quotation := quotations.find(claim.quote, claim.file, claim.line):
                rule = rule_named(claim.rule_id, work.rules)
                findings.append(_finding(claim, rule, quotation, context))
        discarded.append(len(claims) - (len(findings) - before))
    return replace(record(work.plan, answers, discarded), findings=_merged(findings))


def _finding(
    claim: "ReportedFinding", rule: Rule | None, quotation: Quotation, context: Context
) -> Finding:
    message = " ".join(claim.explanation.split())
    if rule is None:
        rule = catalog.rule(*SCOPES[context.analyzer].catch_all)
        message = f"Unclassified: {message or 'the model gave no known rule'}"
    file = context.skill.by_path[quotation.path]
    text = context.derived(prompting.masked, file)
    place = context.place(file, quotation.start, quotation.end)
    place = replace(place, text=prompting.gateway_of(context).conceal(place.text))
    # Whole lines, so that a decision holds when the model next quotes a few words more or less.
    start = text.rfind("\n", 0, quotation.start) + 1
    end = (text.find("\n", quotation.end) + 1 or len(text) + 1) - 1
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


def _merged(findings: Iterable[Finding]) -> tuple[Finding, ...]:
    """Overlapping batches see the same lines. Keep the strongest of a rule's findings on each."""
    kept: list[Finding] = []
    taken: set[tuple[str, str, int]] = set()
    for finding in sorted(findings, key=lambda f: (-f.severity, -f.confidence, f.order)):
        place = finding.place
        lines = {(finding.rule.id, place.file, n) for n in range(place.line, place.end_line + 1)}
        if taken.isdisjoint(lines):
            kept.append(finding)
            taken |= lines
    return tuple(kept)
