"""Waits for a state, so that no test depends on how long it takes to come."""

import asyncio


async def until(condition):
    async with asyncio.timeout(60):
        while not condition():
            await asyncio.sleep(0.005)
