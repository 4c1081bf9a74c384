"""The keys, their health, and the choice of one for a call."""

from collections import deque
from collections.abc import Sequence
from dataclasses import dataclass, field
from statistics import median
from time import monotonic

from skillscan_tui.engine.llm.endpoints import Endpoint
from skillscan_tui.engine.llm.key_masking import OwnKeys
from skillscan_tui.engine.llm.status import KeyState, KeyStatus
from skillscan_tui.engine.text.escaping import one_line
from skillscan_tui.engine.text.masking import mask_secrets

_FIRST_REST = 30.0
_LONGEST_REST = 300.0
_LONGEST_REASON = 200


@dataclass
class _Account:
    resting_until: float = 0.0
    next_rest: float = _FIRST_REST
    reason: str = ""


@dataclass(eq=False)
class Key:
    endpoint: Endpoint
    account: _Account
    # OK until it is retired.
    standing: KeyState = KeyState.OK
    reason: str = ""
    # The models that its endpoint does not serve it, and the server's words on each.
    lacks: dict[str, str] = field(default_factory=dict)
    # The skills whose text got a 403 before its first reply.
    forbidden: set[str] = field(default_factory=set)
    in_flight: int = 0
    calls: int = 0
    errors: int = 0
    tokens: int = 0
    # Of its latest replies.
    latencies: deque[float] = field(default_factory=lambda: deque(maxlen=50))

    @property
    def cooldown(self) -> float:
        return max(0.0, self.account.resting_until - monotonic())

    def rest(self, seconds: float | None, reason: str) -> bool:
        """Rest its account. False if it was resting already, as when a burst is turned away."""
        account, began = self.account, not self.cooldown
        if seconds is None and began:
            seconds = account.next_rest
            account.next_rest = min(_LONGEST_REST, 2 * seconds)
        account.resting_until = max(account.resting_until, monotonic() + (seconds or 0))
        account.reason = reason
        return began

    def replied(self, seconds: float) -> None:
        self.latencies.append(seconds)
        if not self.cooldown:
            self.account.next_rest = _FIRST_REST

    def retire(self, standing: KeyState, reason: str) -> None:
        self.standing, self.reason = standing, reason

    def status(self) -> KeyStatus:
        cooldown = self.cooldown if self.standing is KeyState.OK else 0.0
        reason = self.account.reason if cooldown else self.reason
        return KeyStatus(
            label=self.endpoint.label,
            endpoint=self.endpoint.address,
            model=self.endpoint.model,
            state=KeyState.COOLING if cooldown else self.standing,
            reason=reason or next(iter(self.lacks.values()), ""),
            in_flight=self.in_flight,
            cooldown_seconds=cooldown,
            calls=self.calls,
            errors=self.errors,
            tokens=self.tokens,
            latency_seconds=median(self.latencies or [0.0]),
        )


class KeyPool:
    def __init__(self, endpoints: Sequence[Endpoint]) -> None:
        accounts = {endpoint.account: _Account() for endpoint in endpoints if endpoint.account}
        self.keys = [Key(e, accounts.get(e.account) or _Account()) for e in endpoints]
        self.own_keys = OwnKeys(endpoints)

    def reason(self, text: str) -> str:
        """A server's words, made fit to show and to store."""
        line = one_line(mask_secrets(self.own_keys.labelled(text[: 10 * _LONGEST_REASON])))
        return line if len(line) <= _LONGEST_REASON else line[: _LONGEST_REASON - 1] + "…"


def least_loaded(keys: Sequence[Key], failed_at: Sequence[str]) -> Key | None:
    """Of the keys that are not resting. Addresses that have failed this call come last."""
    return min(
        (key for key in keys if not key.cooldown),
        key=lambda key: (failed_at.count(key.endpoint.address), key.in_flight, key.calls),
        default=None,
    )
