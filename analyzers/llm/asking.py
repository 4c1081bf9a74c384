"""Sends a pass's batches at once, and records them in batch order."""

import asyncio
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any, Generic, TypeVar

from skillscan_tui.analyzers.llm.prompting import gateway_of
from skillscan_tui.engine.context import Context
from skillscan_tui.engine.llm.messages import Answer, Question
from skillscan_tui.engine.model.ledger import LedgerEntry, Status
from skillscan_tui.engine.model.result import LlmBatch, Result
from skillscan_tui.engine.reports.wording import count

T = TypeVar("T")

_FILES_NAMED = 20


@dataclass(frozen=True, slots=True)
class Batch:
    files: tuple[str, ...]
    text: str


@dataclass(frozen=True, kw_only=True)
class Plan(Generic[T]):
    instructions: str
    schema: Mapping[str, Any]
    parse: Callable[[str], T]
    batches: Sequence[Batch]
    # Files that the limit on batches cut off, in whole or in part.
    unsent: Sequence[str]


def paths(names: Iterable[str]) -> tuple[str, ...]:
    return tuple(dict.fromkeys(names))


async def ask_all(plan: Plan[T], context: Context) -> list[Answer[T]]:
    gateway, done = gateway_of(context), 0

    async def ask(batch: Batch) -> Answer[T]:
        nonlocal done
        question = Question(
            skill=context.skill.ref.id,
            skill_name=context.skill.name,
            analyzer=context.analyzer,
            instructions=plan.instructions,
            text=batch.text,
            schema=plan.schema,
            parse=plan.parse,
            fresh=context.fresh,
        )
        answer = await gateway.ask(question)
        done += 1
        context.progress(done, len(plan.batches))
        return answer

    context.progress(0, len(plan.batches))
    async with asyncio.TaskGroup() as group:
        tasks = [group.create_task(ask(batch)) for batch in plan.batches]
    return [task.result() for task in tasks]


def record(plan: Plan[T], answers: Sequence[Answer[T]], discarded: Sequence[int]) -> Result:
    """The calls, and a ledger entry for all that was not analysed."""
    calls = tuple(map(_call, range(len(answers)), plan.batches, answers, discarded))
    failed = [call for call in calls if call.status is Status.FAILED]
    ledger = [
        LedgerEntry(Status.FAILED, _not_analysed(call, len(calls)), call.files[0])
        for call in failed
    ]
    limit = f"past the limit of {len(calls)} batches (SKILLSCAN_MAX_BATCHES)"
    ledger += [LedgerEntry(Status.PARTIAL, limit, path) for path in plan.unsent[:_FILES_NAMED]]
    if more := len(plan.unsent[_FILES_NAMED:]):
        ledger.append(LedgerEntry(Status.PARTIAL, f"{more} more files are {limit}"))
    if total := sum(discarded):
        # The text was read, so this is no gap.
        note = f"{count(total, 'finding')} discarded, for quoting words that are not in the file"
        ledger.append(LedgerEntry(Status.SKIPPED, note))
    if len(failed) == len(calls):
        return Result(
            status=Status.FAILED, reason=failed[0].reason, ledger=tuple(ledger), calls=calls
        )
    return Result(ledger=tuple(ledger), calls=calls)


def _call(number: int, batch: Batch, answer: Answer[Any], discarded: int) -> LlmBatch:
    return LlmBatch(
        batch=number,
        files=batch.files,
        status=Status.FAILED if answer.value is None else Status.COMPLETED,
        reason=answer.reason,
        model=answer.model,
        key=answer.key,
        cached=answer.cached,
        prompt_tokens=answer.prompt_tokens,
        completion_tokens=answer.completion_tokens,
        discarded=discarded,
    )


def _not_analysed(call: LlmBatch, batches: int) -> str:
    others = len(call.files) - 1
    which = [f"batch {call.batch}"] * (batches > 1)
    which += [f"with {count(others, 'more file')}"] * bool(others)
    return f"{call.reason} ({', '.join(which)})" if which else call.reason
