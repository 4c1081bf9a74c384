"""Immutable snapshots of the gateway's state, for the LLM bar and details screen.

They contain no API key.
"""

from collections.abc import Mapping
from enum import StrEnum

from skillscan_tui.engine.model.record import record


class KeyState(StrEnum):
    """Whether an API key can be used. The values are shown to the user."""

    OK = "ok"
    # These two are usable, but not yet known to work.
    UNUSED = "unused"
    NO_REPLY = "no reply yet"
    COOLING = "cooling"
    REJECTED = "rejected"
    EXHAUSTED = "exhausted"
    NO_MODEL = "no model"
    OUTDATED = "outdated"


@record
class KeyStatus:
    """The state and usage of one API key."""

    # "…" and the key's last characters, or the provider's name if it needs no key.
    label: str
    endpoint: str
    model: str
    state: KeyState
    # Why it is cooling down or disabled, or why a model is not available with it.
    reason: str
    in_flight: int
    # The most requests at once for the key's account after a 429. None if it is not slowed.
    share: int | None
    cooldown_seconds: float
    calls: int
    errors: int
    tokens: int
    # The median over recent calls.
    latency_seconds: float


@record
class RecentCall:
    """One finished request. `skill` is the skill's name, and `key` is the key's label."""

    skill: str
    analyzer: str
    key: str
    outcome: str
    seconds: float
    tokens: int


@record
class GatewayStatus:
    """The gateway's load, token usage and keys at one moment."""

    in_flight: int
    # The current concurrency limit, and the one that the user set. The first is lower only while
    # the shares of all usable keys add up to less.
    limit: int
    ceiling: int
    queued: int
    # Calls finished in each of the last seconds, oldest first.
    throughput: tuple[int, ...]
    tokens: int
    tokens_by_analyzer: Mapping[str, int]
    cache_hits: int
    # Why calls have stopped, or "": no usable key or model, the budget, the deadline or refusals.
    pause_reason: str
    keys: tuple[KeyStatus, ...]
    # Newest last.
    recent: tuple[RecentCall, ...]
