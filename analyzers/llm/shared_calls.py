"""Asks several LLM passes' questions about a batch in one request, and divides the answer.

Each pass's part is cached as the reply to the question that it would ask alone. So a rerun of one
pass replaces only its own entry.
"""

import asyncio
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from functools import partial

from skillscan_tui.analyzers.llm import prompting
from skillscan_tui.analyzers.llm.dispatch import build_question
from skillscan_tui.analyzers.llm.planning import Batch, PassPlan, group_of, plan_group
from skillscan_tui.analyzers.llm.scopes import resolve_rule_id, rules_for
from skillscan_tui.engine.context import Context
from skillscan_tui.engine.llm.messages import CachedReply, LlmAnswer, LlmQuestion
from skillscan_tui.engine.llm.replies import (
    ReportedFinding,
    dump_findings,
    findings_schema,
    parse_findings,
)
from skillscan_tui.engine.model.skill import Skill

PassAnswer = LlmAnswer[list[ReportedFinding]]
_Passes = tuple[str, ...]


class SharedCalls:
    """The plans and requests of the passes that run on one snapshot. Use `context.shared`."""

    def __init__(self, skill: Skill, context: Context) -> None:
        self._plans: dict[_Passes, asyncio.Task[Mapping[str, PassPlan]]] = {}
        self._requests: dict[tuple[Batch, _Passes], asyncio.Task[Mapping[str, PassAnswer]]] = {}

    async def plan(self, context: Context) -> PassPlan:
        """The running pass's plan."""
        group = group_of(context)
        if group not in self._plans:
            self._plans[group] = asyncio.create_task(asyncio.to_thread(plan_group, group, context))
        return (await self._plans[group])[context.analyzer]

    async def ask(self, batch: Batch, context: Context) -> PassAnswer:
        """The running pass's answer on a batch. The first pass to ask does so for all."""
        own = context.analyzer
        joint = context.joint_passes if own in context.joint_passes else {own}
        passes = tuple(name for name in batch.passes if name in joint)
        if (batch, passes) not in self._requests:
            self._requests[batch, passes] = asyncio.create_task(_ask(passes, batch, context))
        return (await self._requests[batch, passes])[own]


async def _ask(passes: _Passes, batch: Batch, context: Context) -> Mapping[str, PassAnswer]:
    """Takes what answers the cache has, and gets the others with one request."""
    gateway, answers = prompting.require_gateway(context), {}
    for name in passes:
        if cached := await gateway.cached(_question([name], batch, context)):
            answers[name] = cached
    if missing := [name for name in passes if name not in answers]:
        answers |= _divide_answer(await gateway.ask(_question(missing, batch, context)), missing)
    return answers


def _question(
    passes: Sequence[str], batch: Batch, context: Context
) -> LlmQuestion[list[ReportedFinding]]:
    instructions, schema = prompting.pass_instructions(passes), _schema(passes)
    question = build_question(instructions, batch.text, schema, parse_findings, context)
    split = partial(_cache_entries, passes)
    return replace(question, analyzer=passes[0], shared_with=tuple(passes[1:]), split=split)


def _schema(passes: Sequence[str]) -> Mapping[str, object]:
    return findings_schema(id for name in passes for id in rules_for(name))


def _cache_entries(passes: Sequence[str], reply: str) -> Iterator[CachedReply]:
    for name, claims in _claims_by_pass(parse_findings(reply), passes).items():
        yield CachedReply(
            prompting.pass_instructions([name]), _schema([name]), dump_findings(claims)
        )


def _divide_answer(answer: PassAnswer, passes: Sequence[str]) -> dict[str, PassAnswer]:
    """Each pass's findings, and an equal part of the tokens."""
    claims = _claims_by_pass(answer.value or [], passes)
    return {
        name: replace(
            answer,
            value=None if answer.value is None else claims[name],
            shared_with=tuple(other for other in passes if other != name),
            # Adding the index spreads the remainder, so that the parts add up to the total.
            prompt_tokens=(answer.prompt_tokens + index) // len(passes),
            completion_tokens=(answer.completion_tokens + index) // len(passes),
        )
        for index, name in enumerate(passes)
    }


def _claims_by_pass(
    claims: Sequence[ReportedFinding], passes: Sequence[str]
) -> dict[str, list[ReportedFinding]]:
    """Gives each claim to the pass that has its rule, or else to the first."""
    by_pass: dict[str, list[ReportedFinding]] = {name: [] for name in passes}
    for claim in claims:
        owners = (name for name in passes if resolve_rule_id(claim.rule_id, rules_for(name)))
        by_pass[next(owners, passes[0])].append(claim)
    return by_pass
