"""One question's way to an answer: the queue, a key, the request, and what follows each fault."""

import asyncio
import json
import random
from dataclasses import dataclass, replace
from time import monotonic
from typing import Generic, TypeVar

from skillscan_tui.engine.llm import tokens
from skillscan_tui.engine.llm.cache import ReplyCache
from skillscan_tui.engine.llm.key_pool import Key, KeyPool, least_loaded
from skillscan_tui.engine.llm.limiter import Limiter
from skillscan_tui.engine.llm.messages import Answer, ErrorKind, LlmError, Question, Reply, Request
from skillscan_tui.engine.llm.routes import Route, Routes
from skillscan_tui.engine.llm.status import KeyState, RecentCall
from skillscan_tui.engine.llm.transports import Transports
from skillscan_tui.engine.llm.usage import Budget, Meter

T = TypeVar("T")

ATTEMPTS = 5
_BAD_REPLIES = 3
# A 403 may be a filter's answer to one text, so it takes this many to blame a key.
_FORBIDDEN_SKILLS = 8
_RETIRED = {ErrorKind.REJECTED: KeyState.REJECTED, ErrorKind.EXHAUSTED: KeyState.EXHAUSTED}
_LONGEST_BACKOFF = 30.0
DEADLINE_PASSED = "the scan's deadline has passed"


@dataclass(frozen=True, kw_only=True)
class Shared:
    """What all calls of a gateway have in common."""

    limiter: Limiter
    pool: KeyPool
    routes: Routes
    transports: Transports
    budget: Budget
    meter: Meter
    cache: ReplyCache
    call_deadline: float | None
    first_backoff: float


class _GiveUp(Exception):
    """Its message is fit to show."""


class PendingCall(Generic[T]):
    def __init__(
        self,
        question: Question[T],
        shared: Shared,
        keys: list[Key],
        deadline: float,
        attempts: int = ATTEMPTS,
    ) -> None:
        self._question = question
        self._shared = shared
        self._routes = {key: shared.routes.of(key.endpoint, question.analyzer) for key in keys}
        self._deadline = deadline
        self._attempts_left = attempts
        self._prompt = question.instructions + question.text
        self._estimate = tokens.estimate(self._prompt + json.dumps(question.schema))
        self._answer: Answer[T] = Answer()
        self._failed_at: list[str] = []
        # Keys that answered this text with a 403, and their words.
        self._forbidden: dict[Key, str] = {}
        self._bad_replies = 0
        self._backoff = 0.0
        # Steps down that this call tries on a guess. They are remembered only if they work.
        self._steps_down: dict[Route, int] = {}

    async def run(self) -> Answer[T]:
        left = self._deadline - monotonic()
        try:
            async with asyncio.timeout(None if left == float("inf") else left):
                while self._answer.value is None:
                    await self._wait()
                    await self._take_turn()
        except TimeoutError:
            if self._answer.value is None:
                return replace(self._answer, reason=DEADLINE_PASSED)
        except _GiveUp as reason:
            return replace(self._answer, reason=str(reason))
        return self._answer

    async def _wait(self) -> None:
        """Sleep off a backoff or the keys' rest, holding no slot."""
        keys = self._usable_keys()
        rest = min(key.cooldown for key in keys)
        delay, self._backoff = max(self._backoff, rest), 0.0
        if monotonic() + delay >= self._deadline:
            reason = self._answer.reason or keys[0].account.reason
            raise _GiveUp(f"no time to try again before the scan's deadline: {reason}")
        if delay:
            await asyncio.sleep(delay)

    def _usable_keys(self) -> list[Key]:
        """Those that could serve this call, now or after a rest. Gives up if it cannot be made."""
        if monotonic() >= self._deadline:
            raise _GiveUp(DEADLINE_PASSED)
        if not self._shared.budget.affords(self._estimate):
            raise _GiveUp(f"over the budget of {self._shared.budget.tokens} tokens (--max-tokens)")
        bars = {
            key: key.reason
            or key.lacks.get(route.model)
            or self._forbidden.get(key)
            or ("" if self._question.fresh else route.paused)
            for key, route in self._routes.items()
        }
        if all(bars.values()):
            raise _GiveUp("; ".join(dict.fromkeys(bars.values())))
        return [key for key, bar in bars.items() if not bar]

    async def _take_turn(self) -> None:
        shared, question = self._shared, self._question
        if shared.limiter.paced:
            # Calls that got their turns while an SDK was loading would all leave at once.
            for usable in self._usable_keys():
                await shared.transports.of(usable)
        if not await shared.limiter.acquire(question.skill, question.analyzer):
            return
        try:
            key = least_loaded(self._usable_keys(), self._failed_at)
            if key is None:
                return
            route = self._routes[key]
            cap = shared.budget.hold(self._estimate, route.reply_tokens)
            answer = await self._attempt(key, route, cap) if cap else None
        finally:
            shared.limiter.release()
        if answer:
            await asyncio.to_thread(shared.cache.write, question, route, answer)
        elif not cap:
            await shared.budget.settled()

    async def _attempt(self, key: Key, route: Route, cap: int) -> str | None:
        """Make one request. Returns the reply's text if it was an answer."""
        shared = self._shared
        step = max(route.steps_down, self._steps_down.get(route, 0))
        request = self._request(route, step, cap)
        self._answer = replace(self._answer, model=route.model, key=key.endpoint.label)
        # A request that is abandoned may still be billed.
        usage, outcome, start = (self._estimate, 0), "cancelled", monotonic()
        key.calls += 1
        key.in_flight += 1
        try:
            transport = await shared.transports.of(key)
            start = monotonic()
            try:
                async with asyncio.timeout(shared.call_deadline):
                    reply = await transport.send(request)
            except TimeoutError:
                raise LlmError(
                    ErrorKind.TIMEOUT, f"no reply in {shared.call_deadline:g} s"
                ) from None
            except LlmError:
                usage = 0, 0
                raise
            key.replied(monotonic() - start)
            shared.limiter.grow()
            usage = (
                reply.prompt_tokens or self._estimate,
                reply.completion_tokens or tokens.estimate(reply.text),
            )
            text = self._accept(reply)
            route.answered, route.steps_down = True, max(route.steps_down, step)
            outcome = "ok"
            return text
        except LlmError as fault:
            outcome = fault.trouble.value
            key.errors += 1
            self._recover(fault, key, request)
            return None
        finally:
            key.in_flight -= 1
            shared.budget.settle(self._estimate + cap, sum(usage))
            self._count(key, usage, outcome, monotonic() - start)

    def _request(self, route: Route, step: int, cap: int) -> Request:
        question = self._question
        return Request(
            model=route.model,
            instructions=question.instructions,
            text=question.text,
            schema=question.schema,
            json_mode=route.quirks.json_modes[step],
            token_field=route.token_field,
            reply_tokens=cap,
            body=route.body,
        )

    def _accept(self, reply: Reply) -> str:
        if reply.fault:
            raise reply.fault
        if tokens.looks_cut(self._prompt, reply.prompt_tokens):
            read = f"it read {reply.prompt_tokens} of about {self._estimate} tokens"
            raise LlmError(ErrorKind.TRUNCATED, read)
        text = self._shared.pool.own_keys.starred(reply.text)
        self._answer = replace(self._answer, value=self._question.parse(text), reason="")
        return text

    def _count(self, key: Key, usage: tuple[int, int], outcome: str, seconds: float) -> None:
        question, answer = self._question, self._answer
        key.tokens += sum(usage)
        self._shared.meter.record(
            RecentCall(
                question.skill_name, question.analyzer, answer.key, outcome, seconds, sum(usage)
            )
        )
        self._answer = replace(
            answer,
            prompt_tokens=answer.prompt_tokens + usage[0],
            completion_tokens=answer.completion_tokens + usage[1],
        )

    def _recover(self, fault: LlmError, key: Key, request: Request) -> None:
        """Learn from the fault, and prepare the next attempt or give up."""
        trouble = fault.trouble
        # From a key that has worked, a 403 is about this text. From another, it may be either.
        if trouble is ErrorKind.FORBIDDEN and not key.latencies:
            key.forbidden.add(self._question.skill)
            if len(key.forbidden) >= _FORBIDDEN_SKILLS:
                trouble = ErrorKind.REJECTED
        reason = self._shared.pool.reason(f"{trouble}: {fault.detail}" if fault.detail else trouble)
        self._answer = replace(self._answer, reason=reason)
        if self._rephrase(trouble, self._routes[key], request):
            return
        if trouble is ErrorKind.FORBIDDEN and not key.latencies:
            self._forbidden[key] = reason
            return
        if trouble in _RETIRED or trouble is ErrorKind.NO_MODEL:
            # It costs no attempt, since each key can be lost only once.
            if trouble in _RETIRED:
                key.retire(_RETIRED[trouble], reason)
            else:
                key.lacks[request.model] = reason
            self._shared.limiter.interrupt()
            return
        self._attempts_left -= 1
        if not self._prepare_retry(fault, key, reason) or not self._attempts_left:
            raise _GiveUp(reason)

    def _rephrase(self, trouble: ErrorKind, route: Route, request: Request) -> bool:
        """Whether there is another way to put a request that the server would not take."""
        if trouble is ErrorKind.TOKEN_FIELD and request.token_field == route.quirks.token_field:
            route.other_token_field = True
            return True
        modes = route.quirks.json_modes
        step = len(modes) - modes[::-1].index(request.json_mode)
        if trouble is ErrorKind.JSON_MODE and step < len(modes):
            route.steps_down = max(route.steps_down, step)
            return True
        if trouble is ErrorKind.BAD_REQUEST and step < len(modes) and not route.answered:
            self._steps_down[route] = step
            return True
        return False

    def _prepare_retry(self, fault: LlmError, key: Key, reason: str) -> bool:
        """Whether another attempt could end better."""
        limiter, route = self._shared.limiter, self._routes[key]
        match fault.trouble:
            case ErrorKind.RATE_LIMITED:
                if key.rest(fault.wait, reason):
                    limiter.shrink()
                    limiter.interrupt()
                return True
            case ErrorKind.SERVER | ErrorKind.UNREACHABLE:
                backoff = self._shared.first_backoff * 2 ** len(self._failed_at)
                self._backoff = min(
                    _LONGEST_BACKOFF, fault.wait or backoff * random.uniform(0.5, 1)
                )
                self._failed_at.append(route.address)
                return True
            case ErrorKind.BLANK | ErrorKind.INVALID | ErrorKind.TIMEOUT:
                self._failed_at.append(route.address)
                self._bad_replies += 1
                if self._bad_replies < _BAD_REPLIES:
                    return True
        # A refusal in words that we do not know looks like an invalid reply.
        if fault.trouble in (ErrorKind.REFUSED, ErrorKind.INVALID, ErrorKind.BLANK):
            route.refusals += 1
            if route.paused:
                limiter.interrupt()
        return False
