"""Sends an LLM analyzer's requests concurrently, and records the calls and coverage gaps."""

import asyncio
from collections.abc import Awaitable, Callable, Mapping, Sequence
from itertools import repeat
from typing import Any, TypeVar

from skillscan_tui.analyzers.llm.prompting import require_gateway
from skillscan_tui.engine.context import Context
from skillscan_tui.engine.llm.messages import LlmAnswer, LlmQuestion
from skillscan_tui.engine.model.ledger import LedgerEntry, Status
from skillscan_tui.engine.model.result import LlmBatch, Result
from skillscan_tui.engine.text.phrases import pluralize

T = TypeVar("T")

_MAX_UNSENT_FILES_LISTED = 20


def build_question(
    instructions: str,
    text: str,
    schema: Mapping[str, Any],
    parse: Callable[[str], T],
    context: Context,
) -> LlmQuestion[T]:
    return LlmQuestion(
        skill=context.skill.ref.id,
        skill_name=context.skill.name,
        analyzer=context.analyzer,
        instructions=instructions,
        text=text,
        schema=schema,
        parse=parse,
        fresh=context.fresh,
    )


async def gather_answers(requests: Sequence[Awaitable[T]], context: Context) -> list[T]:
    """Awaits all requests at once, reports progress, and returns the answers in order."""
    done = 0

    def count(task: "asyncio.Future[T]") -> None:
        nonlocal done
        done += 1
        context.progress(done, len(requests))

    context.progress(0, len(requests))
    tasks = [asyncio.ensure_future(request) for request in requests]
    for task in tasks:
        task.add_done_callback(count)
    return await asyncio.gather(*tasks)


def result_of_calls(
    files: Sequence[tuple[str, ...]],
    answers: Sequence[LlmAnswer[T]],
    unsent: Sequence[str],
    context: Context,
    discarded: Sequence[int] = (),
) -> Result:
    """Builds a result without findings: the calls, and ledger entries for what was not analysed.

    `files` has each batch's paths, and `discarded` the number of its findings whose quotation was
    not in the text. `unsent` has the paths that the limit on batches cut off.
    """
    calls = tuple(map(_call_record, range(len(answers)), files, answers, discarded or repeat(0)))
    failed = [call for call in calls if call.status is Status.FAILED]
    unread = dict.fromkeys((call.reason, path) for call in failed for path in call.files)
    ledger = [LedgerEntry(Status.FAILED, reason, path) for reason, path in unread]
    batches = require_gateway(context).settings.max_batches
    limit = f"past the limit of {batches} batches (SKILLSCAN_MAX_BATCHES)"
    ledger += [
        LedgerEntry(Status.PARTIAL, limit, path) for path in unsent[:_MAX_UNSENT_FILES_LISTED]
    ]
    if more := len(unsent[_MAX_UNSENT_FILES_LISTED:]):
        ledger.append(LedgerEntry(Status.PARTIAL, f"{more} more files are {limit}"))
    if total := sum(discarded):
        # The model did read the text, so this is a note and not a gap.
        note = (
            f"{pluralize(total, 'finding')} discarded, for quoting words that are not in the file"
        )
        ledger.append(LedgerEntry(Status.SKIPPED, note))
    if failed and len(failed) == len(calls):
        return Result(
            status=Status.FAILED, reason=failed[0].reason, ledger=tuple(ledger), calls=calls
        )
    return Result(ledger=tuple(ledger), calls=calls)


def _call_record(
    number: int, files: tuple[str, ...], answer: LlmAnswer[Any], discarded: int
) -> LlmBatch:
    return LlmBatch(
        batch=number,
        files=files,
        status=Status.FAILED if answer.value is None else Status.COMPLETED,
        reason=answer.reason,
        model=answer.model,
        key=answer.key,
        cached=answer.cached,
        prompt_tokens=answer.prompt_tokens,
        completion_tokens=answer.completion_tokens,
        discarded=discarded,
        shared_with=answer.shared_with,
    )
