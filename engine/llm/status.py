"""A frozen picture of the gateway, for the gauge and the detail view. It holds no key."""

from collections.abc import Mapping
from dataclasses import dataclass
from enum import StrEnum


class KeyState(StrEnum):
    OK = "ok"
    COOLING = "cooling"
    REJECTED = "rejected"
    EXHAUSTED = "exhausted"


@dataclass(frozen=True, slots=True)
class KeyStatus:
    # "…" and the key's last characters, or the provider's name if it needs no key.
    label: str
    endpoint: str
    model: str
    state: KeyState
    # Why it is resting or retired.
    reason: str
    in_flight: int
    cooldown_seconds: float
    calls: int
    errors: int
    tokens: int
    # The median over recent calls.
    latency_seconds: float


@dataclass(frozen=True, slots=True)
class RecentCall:
    skill: str
    analyzer: str
    key: str
    outcome: str
    seconds: float
    tokens: int


@dataclass(frozen=True, slots=True)
class GatewayStatus:
    in_flight: int
    # The limit in force, which shrinks under 429s, and the one that the user set.
    limit: int
    ceiling: int
    queued: int
    # Calls finished in each of the last seconds, oldest first.
    throughput: tuple[int, ...]
    tokens: int
    tokens_by_analyzer: Mapping[str, int]
    cache_hits: int
    # Why no call is being made, if so: refusals, the budget or the deadline.
    paused: str
    keys: tuple[KeyStatus, ...]
    # Newest last.
    recent: tuple[RecentCall, ...]
