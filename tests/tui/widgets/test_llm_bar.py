import threading

import pytest

from skillscan_tui.analyzers.registry import BUILT_IN
from skillscan_tui.engine.config.settings import LlmSettings
from support.fake_analyzers import spec
from support.llm_server import Response, scripted_key
from support.workbench_driver import NARROW, WIDE, workbench

ANALYZERS = [spec("marked"), *(a for a in BUILT_IN if a.id == "security_discovery")]


@pytest.mark.parametrize("size", [WIDE, NARROW])
async def test_the_gauge_shows_each_key_and_never_a_whole_one(skills, server, size):
    llm = LlmSettings(api_keys=server.pool("throttled", "revoked", "good"), max_llm_concurrency=4)
    async with workbench(skills, size=size, analyzers=ANALYZERS, llm=llm) as driver:
        for text in "LLM ░", "cooling", "rejected", "…good ok ", "tokens", "static + LLM":
            await driver.until(text)
        await driver.press("+", "+", "-")
        assert driver.scanner.gateway.status().ceiling == 5
        seen = driver.screen
        await driver.press("i")
        await driver.until("Recent calls")
        assert not any(scripted_key(kind) in seen + driver.screen for kind in ("good", "revoked"))


async def test_a_key_shows_its_requests_in_flight_and_is_not_ok_before_a_reply(skills, server):
    gate = threading.Event()
    server.script = lambda request: gate.wait(60) and None
    llm = LlmSettings(api_keys=server.pool("good", "plain"), max_llm_concurrency=1)
    async with workbench(skills, analyzers=ANALYZERS, llm=llm, wait=False) as driver:
        await driver.until("…good 1 in flight   …lain unused")
        gate.set()
        await driver.until("…good ok")


async def test_a_retired_model_is_named_with_what_to_set(skills, server):
    server.script = lambda request: Response(410, {"title": "Gone"})
    model = "openai/gpt-oss-120b"
    llm = LlmSettings(api_keys=scripted_key("good"), base_url=server.url, model=model)
    async with workbench(skills, size=NARROW, analyzers=ANALYZERS, llm=llm) as driver:
        await driver.until(f"{model} is retired")
        # The warning covers the bar until it times out.
        driver.app.clear_notifications()
        await driver.until(f"LLM paused: {model} is retired: set SKILLSCAN_MODEL")
        await driver.until("…good no model")


async def test_no_llm_wins_over_the_key(skills):
    async with workbench(skills, llm=LlmSettings(enabled=False)) as driver:
        await driver.press("L")
        await driver.until("because of --no-llm")
