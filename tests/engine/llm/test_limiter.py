import asyncio

from skillscan_tui.engine.llm.limiter import RequestLimiter


async def grant_order(limiter, waiters):
    """The order in which these (skill, analyzer) pairs get the only slot."""
    order = []

    async def call(skill, analyzer):
        await limiter.acquire(skill, analyzer)
        order.append(skill + analyzer)
        limiter.release()

    await limiter.acquire("", "")
    tasks = [asyncio.create_task(call(*waiter)) for waiter in waiters]
    await asyncio.sleep(0)
    limiter.release()
    await asyncio.gather(*tasks)
    return order


async def test_analyzers_are_served_round_robin():
    order = await grant_order(RequestLimiter(1), ["a1", "a1", "b1", "a2", "b2", "b3"])
    assert order == ["a1", "a2", "b3", "a1", "b2", "b1"]


async def test_the_focused_skill_goes_first():
    limiter = RequestLimiter(1)
    limiter.focus = "b"
    assert (await grant_order(limiter, ["a1", "a2", "b2", "b2", "b3"]))[:3] == ["b2", "b3", "b2"]


async def test_rate_limited_calls_are_all_served():
    assert await grant_order(RequestLimiter(5, per_minute=6000), ["a1", "b1", "c1"]) == [
        "a1",
        "b1",
        "c1",
    ]


async def test_a_slot_granted_to_a_call_as_it_is_cancelled_is_not_lost():
    limiter = RequestLimiter(1)
    await limiter.acquire("a", "1")
    waiter = asyncio.create_task(limiter.acquire("b", "1"))
    await asyncio.sleep(0)
    limiter.release()
    waiter.cancel()
    await asyncio.wait([waiter])
    assert limiter.in_flight == 0
