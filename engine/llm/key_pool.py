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

_INITIAL_COOLDOWN_SECONDS = 30.0
_MAX_COOLDOWN_SECONDS = 300.0
_MAX_REASON_LENGTH = 200


@dataclass
class _Account:
    """The rate-limit cooldown that the keys of one account share."""

    cooldown_until: float = 0.0
    next_cooldown: float = _INITIAL_COOLDOWN_SECONDS
    reason: str = ""


@dataclass(eq=False)
class ApiKey:
    """An API key, with its state and usage counters."""

    endpoint: Endpoint
    account: _Account
    # OK until the key is disabled. A cooldown does not change it.
    state: KeyState = KeyState.OK
    reason: str = ""
    # The models that are not available with this key, each with the server's error message.
    unavailable_models: dict[str, str] = field(default_factory=dict)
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
        self.state, self.reason = state, reason

    def status(self) -> KeyStatus:
        cooldown = self.cooldown if self.state is KeyState.OK else 0.0
        reason = self.account.reason if cooldown else self.reason
        return KeyStatus(
            label=self.endpoint.label,
            endpoint=self.endpoint.address,
            model=self.endpoint.model,
            state=KeyState.COOLING if cooldown else self.state,
            reason=reason or next(iter(self.unavailable_models.values()), ""),
            in_flight=self.in_flight,
            cooldown_seconds=cooldown,
            calls=self.calls,
            errors=self.errors,
            tokens=self.tokens,
            latency_seconds=median(self.latencies or [0.0]),
        )


class KeyPool:
    """The API keys of a gateway."""

    def __init__(self, endpoints: Sequence[Endpoint]) -> None:
        accounts = {endpoint.account: _Account() for endpoint in endpoints if endpoint.account}
        self.keys = [ApiKey(e, accounts.get(e.account) or _Account()) for e in endpoints]
        self.masker = KeyMasker(endpoints)

    def sanitize_error(self, text: str) -> str:
        """Make a server's error safe to show and store: one short line, with secrets masked."""
        line = one_line(mask_secrets(self.masker.mask_with_labels(text[: 10 * _MAX_REASON_LENGTH])))
        return line if len(line) <= _MAX_REASON_LENGTH else line[: _MAX_REASON_LENGTH - 1] + "…"


def least_loaded(keys: Sequence[ApiKey], failed_addresses: Sequence[str]) -> ApiKey | None:
    """The least busy key that is not cooling down, if any. Failed addresses come last."""
    return min(
        (key for key in keys if not key.cooldown),
        key=lambda key: (failed_addresses.count(key.endpoint.address), key.in_flight, key.calls),
        default=None,
    )
