"""Polls for a condition, so that tests need no fixed sleeps."""

import asyncio


async def until(condition):
    async with asyncio.timeout(60):
        while not condition():
            await asyncio.sleep(0.005)
