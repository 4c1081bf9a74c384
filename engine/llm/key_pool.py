"""The pool of API keys: their state, their cooldowns, and the choice of a key for each request."""

from collections import deque
from collections.abc import Sequence
from dataclasses import dataclass, field
from statistics import median
from time import monotonic

from skillscan_tui.engine.llm.endpoints import Endpoint
from skillscan_tui.engine.llm.key_masking import KeyMasker
from skillscan_tui.engine.llm.status import KeyState, KeyStatus
from skillscan_tui.engine.text.escaping import one_line
from skillscan_tui.engine.text.masking import mask_secrets
from skillscan_tui.engine.text.phrases import truncate

_INITIAL_COOLDOWN_SECONDS = 30.0
_MAX_COOLDOWN_SECONDS = 300.0
_MAX_REASON_LENGTH = 200


@dataclass(eq=False)
class Account:
    """The cooldown and the share of the concurrency limit that one account's keys have together."""

    cooldown_until: float = 0.0
    next_cooldown: float = _INITIAL_COOLDOWN_SECONDS
    reason: str = ""
    in_flight: int = 0
    # The most requests at once, after a 429. None while only the user's limit applies.
    share: int | None = None
    # The replies since the share last changed.
    successes: int = 0


@dataclass(kw_only=True)
class Outage:
    """Why a key cannot use a model, or any model, until the `monotonic` time `until`."""

    state: KeyState
    # What is wrong, what the user can do about it, and the server's own words.
    reason: str
    advice: str
    detail: str
    until: float

    @property
    def is_active(self) -> bool:
        return monotonic() < self.until

    @property
    def summary(self) -> str:
        return f"{self.reason}: {self.advice}"

    @property
    def message(self) -> str:
        return f"{self.summary} ({self.detail})" if self.detail else self.summary


@dataclass(eq=False)
class ApiKey:
    """An API key, with its state and usage counters."""

    endpoint: Endpoint
    account: Account
    # Set, with the reason, once the key is disabled for good.
    disabled_as: KeyState | None = None
    reason: str = ""
    # By the model's name, or under None for all models.
    outages: dict[str | None, Outage] = field(default_factory=dict)
    # The ids of the skills that got a 403 before this key's first reply.
    forbidden_skills: set[str] = field(default_factory=set)
    in_flight: int = 0
    calls: int = 0
    errors: int = 0
    tokens: int = 0
    # The seconds that its latest replies took.
    latencies: deque[float] = field(default_factory=lambda: deque(maxlen=50))

    @property
    def cooldown(self) -> float:
        """The seconds until the key may be used again. 0 if it is not cooling down."""
        return max(0.0, self.account.cooldown_until - monotonic())

    @property
    def has_replied(self) -> bool:
        return bool(self.latencies)

    @property
    def has_room(self) -> bool:
        """Whether the account's cooldown and share allow another request now."""
        share = self.account.share
        return not self.cooldown and (share is None or self.account.in_flight < share)

    @property
    def unusable_as(self) -> KeyState | None:
        """The key's state if it is out of use. One that lacks only an analyzer's model is not."""
        outage = self.outage(self.endpoint.model)
        return self.disabled_as or (outage.state if outage else None)

    def outage(self, model: str) -> Outage | None:
        """The outage that keeps this key from using the model now, if any."""
        found = (self.outages.get(None), self.outages.get(model))
        return next((outage for outage in found if outage and outage.is_active), None)

    def start_cooldown(self, seconds: float | None, reason: str) -> bool:
        """Put the key's account in cooldown, for `seconds` or else with exponential backoff.

        Returns False if it was already cooling down, as when a burst of requests all get a 429.
        """
        account, is_new = self.account, not self.cooldown
        if seconds is None and is_new:
            seconds = account.next_cooldown
            account.next_cooldown = min(_MAX_COOLDOWN_SECONDS, 2 * seconds)
        account.cooldown_until = max(account.cooldown_until, monotonic() + (seconds or 0))
        account.reason = reason
        return is_new

    def record_reply(self, seconds: float) -> None:
        """Record a reply's latency, and reset the backoff unless a cooldown is running."""
        self.latencies.append(seconds)
        if not self.cooldown:
            self.account.next_cooldown = _INITIAL_COOLDOWN_SECONDS

    def disable(self, state: KeyState, reason: str) -> None:
        self.disabled_as, self.reason = state, reason

    def status(self) -> KeyStatus:
        cooldown = 0.0 if self.unusable_as else self.cooldown
        outages = (outage.message for outage in self.outages.values() if outage.is_active)
        reason = self.account.reason if cooldown else self.reason
        return KeyStatus(
            label=self.endpoint.label,
            endpoint=self.endpoint.address,
            model=self.endpoint.model,
            state=self._state(),
            reason=reason or next(outages, ""),
            in_flight=self.in_flight,
            share=None if self.unusable_as else self.account.share,
            cooldown_seconds=cooldown,
            calls=self.calls,
            errors=self.errors,
            tokens=self.tokens,
            latency_seconds=median(self.latencies or [0.0]),
        )

    def _state(self) -> KeyState:
        if state := self.unusable_as:
            return state
        if self.cooldown:
            return KeyState.COOLING
        if self.has_replied:
            return KeyState.OK
        return KeyState.NO_REPLY if self.calls or self.in_flight else KeyState.UNUSED


class KeyPool:
    """The API keys of a gateway."""

    def __init__(self, endpoints: Sequence[Endpoint]) -> None:
        accounts = {endpoint.account: Account() for endpoint in endpoints if endpoint.account}
        self.keys = [ApiKey(e, accounts.get(e.account) or Account()) for e in endpoints]
        self.masker = KeyMasker(endpoints)

    def sanitize_error(self, text: str) -> str:
        """Make a server's error safe to show and store: one short line, with secrets masked."""
        line = one_line(mask_secrets(self.masker.mask_with_labels(text[: 10 * _MAX_REASON_LENGTH])))
        return truncate(line, _MAX_REASON_LENGTH)


def least_loaded(keys: Sequence[ApiKey], failed_addresses: Sequence[str]) -> ApiKey | None:
    """The least busy key that has room, if any. Failed addresses come last."""
    return min(
        (key for key in keys if key.has_room),
        key=lambda key: (failed_addresses.count(key.endpoint.address), key.in_flight, key.calls),
        default=None,
    )
