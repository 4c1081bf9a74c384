"""The review: confirms or doubts each finding above LOW. It gives opinions and deletes nothing."""

import asyncio
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from typing import TYPE_CHECKING

from skillscan_tui.analyzers.llm import prompting
from skillscan_tui.analyzers.llm.asking import Batch, Plan, ask_all, paths, record
from skillscan_tui.engine.context import Context
from skillscan_tui.engine.llm.batching import stable_groups
from skillscan_tui.engine.llm.refusals import is_refusal
from skillscan_tui.engine.llm.tokens import estimate
from skillscan_tui.engine.model.finding import Finding, Place, Severity
from skillscan_tui.engine.model.ledger import LedgerEntry, Status
from skillscan_tui.engine.model.locator import EXCERPT_LENGTH
from skillscan_tui.engine.model.result import Opinion, Result
from skillscan_tui.engine.model.skill import Skill, SkillFile
from skillscan_tui.engine.text.masking import mask_secrets

if TYPE_CHECKING:
    from skillscan_tui.engine.llm.replies import Judgement

_LINES_AROUND = 12
_CHARACTERS_AROUND = 1200
_STEPS_SHOWN = 6
# More verdicts than this might not fit in one reply.
_FINDINGS_A_BATCH = 12
_FENCE_TOKENS = 50


@dataclass(frozen=True, slots=True)
class _Case:
    finding: Finding
    text: str


async def analyze(skill: Skill, context: Context) -> Result:
    findings = [finding for finding in context.findings if finding.severity > Severity.LOW]
    if not findings:
        return Result(status=Status.NOT_APPLICABLE, reason="no finding above LOW")
    window = prompting.gateway_of(context).prompt_tokens(context.analyzer)
    plan, groups = await asyncio.to_thread(_prepare, findings, context, window)
    answers = await ask_all(plan, context)
    opinions: list[Opinion] = []
    passed_over = 0
    for cases, answer in zip(groups, answers, strict=True):
        if answer.value is not None:
            given = list(_opinions(cases, answer.value))
            opinions += given
            passed_over += len(cases) - len(given)
    result = record(plan, answers, [0] * len(answers))
    # A finding with no opinion keeps its full weight, so this is no gap.
    note = LedgerEntry(Status.SKIPPED, f"findings left as they are, with no opinion: {passed_over}")
    return replace(
        result, opinions=tuple(opinions), ledger=result.ledger + (note,) * bool(passed_over)
    )


def _prepare(
    findings: list[Finding], context: Context, window: int
) -> tuple[Plan[list["Judgement"]], list[list[_Case]]]:
    # It brings in pydantic, which is too slow to import on the event loop.
    from skillscan_tui.engine.llm.replies import judgements_schema, parse_judgements

    instructions, summary = prompting.instructions("review"), prompting.summary(context.skill)
    room = prompting.room_for_text(window, instructions, summary)
    reach = min(_CHARACTERS_AROUND, room // 4)
    groups = list(
        stable_groups(
            (_Case(finding, _describe(finding, context, reach)) for finding in findings),
            room,
            lambda case: max(estimate(case.text) + _FENCE_TOKENS, room // _FINDINGS_A_BATCH),
            lambda case: case.finding.fingerprint,
        )
    )
    limit = prompting.gateway_of(context).settings.max_batches
    plan = Plan(
        instructions=instructions,
        schema=judgements_schema(),
        parse=parse_judgements,
        batches=[_batch(summary, cases) for cases in groups[:limit]],
        unsent=paths(case.finding.place.file for cases in groups[limit:] for case in cases),
    )
    return plan, groups[:limit]


def _batch(summary: str, cases: Sequence[_Case]) -> Batch:
    fenced = (prompting.fenced(f"finding {n}", case.text) for n, case in enumerate(cases, 1))
    return Batch(paths(case.finding.place.file for case in cases), "\n".join([summary, *fenced]))


def _describe(finding: Finding, context: Context, reach: int) -> str:
    """It holds no line number, so that moving a finding does not send it again."""
    rule, steps = finding.rule, finding.steps
    ends = steps if len(steps) <= _STEPS_SHOWN else (*steps[: _STEPS_SHOWN - 1], steps[-1])
    lines = [
        f"rule: {rule.id}, {rule.title} ({finding.severity.name})",
        f"claim: {finding.title}",
        f"evidence: {finding.evidence}",
        *(f"{s.label or 'step'} in {prompting.file_name(s.file)}: {s.text.strip()}" for s in ends),
        f"around it in {prompting.file_name(finding.place.file)}:",
        _surroundings(finding.place, context, reach),
    ]
    return "\n".join(lines)


def _surroundings(place: Place, context: Context, reach: int) -> str:
    file = context.skill.by_path.get(place.file)
    lines = context.derived(_masked_lines, file) if file and file.text else []
    if not 0 < place.line <= len(lines):
        return place.text
    at, column = place.line - 1, place.column - 1
    before = "\n".join([*lines[max(0, at - _LINES_AROUND) : at], lines[at][:column]])
    after = "\n".join([lines[at][column:], *lines[at + 1 : at + 1 + _LINES_AROUND]])
    return before[-reach:] + after[:reach]


def _masked_lines(file: SkillFile, context: Context) -> list[str]:
    return context.derived(prompting.masked, file).split("\n")


def _opinions(cases: Sequence[_Case], judgements: Sequence["Judgement"]) -> Iterator[Opinion]:
    # Where the model contradicts itself, the finding stands.
    by_id = {j.id: j for j in sorted(judgements, key=lambda j: j.verdict == "confirmed")}
    for number, case in enumerate(cases, 1):
        judgement = by_id.get(number)
        # A refusal is no ground for doubt.
        if judgement and (judgement.verdict == "confirmed" or not is_refusal(judgement.reason)):
            reason = mask_secrets(" ".join(judgement.reason.split()))[: 2 * EXCERPT_LENGTH]
            yield Opinion(case.finding.fingerprint, judgement.verdict == "confirmed", reason)
