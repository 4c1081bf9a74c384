import pytest

from skillscan_tui.engine.llm import key_pool
from skillscan_tui.engine.llm.endpoints import Endpoint
from skillscan_tui.engine.llm.key_pool import KeyPool, least_loaded
from skillscan_tui.engine.llm.providers import Provider


def keys(*accounts):
    return KeyPool([Endpoint(Provider(), "url", "model", account=a) for a in accounts]).keys


def test_cooldowns_double_from_30_s_to_300_s_and_reset_after_a_reply(monkeypatch):
    now = 0.0
    monkeypatch.setattr(key_pool, "monotonic", lambda: now)
    (key,), cooldowns = keys(""), []
    for _ in range(6):
        key.start_cooldown(None, "429")
        cooldowns.append(key.cooldown)
        now += key.cooldown
    assert cooldowns == [30, 60, 120, 240, 300, 300]
    key.record_reply(1)
    key.start_cooldown(None, "429")
    assert key.cooldown == 30


def test_a_burst_of_429s_starts_one_cooldown():
    (key,) = keys("")
    assert [key.start_cooldown(None, "429") for _ in range(3)] == [True, False, False]
    assert key.cooldown == pytest.approx(30, abs=5)


def test_keys_of_one_account_share_a_cooldown():
    first, second, other = keys("team", "team", "")
    other.in_flight = 9
    first.start_cooldown(60, "429")
    assert second.cooldown
    assert least_loaded([first, second, other], []) is other


def test_the_least_loaded_key_is_taken():
    busy, idle = keys("", "")
    busy.in_flight, idle.calls = 1, 100
    assert least_loaded([busy, idle], []) is idle
