"""Lets an asynchronous command clean up before a signal ends the process."""

import asyncio
import os
import sys
from collections.abc import Awaitable
from typing import TypeVar

from skillscan_tui.tui.cli.streams import write_stdout
from skillscan_tui.tui.signals import exit_on_signals, on_exit_signal

T = TypeVar("T")


async def run_until_signal(work: Awaitable[T]) -> T:
    """Await `work`. On an exit signal, cancel it, let it clean up, and end the process."""
    loop, task = asyncio.get_running_loop(), asyncio.ensure_future(work)
    exit_codes: list[int] = []

    def stop(code: int) -> None:
        exit_codes.append(code)
        loop.call_soon_threadsafe(task.cancel)

    on_exit_signal(stop)
    try:
        return await task
    finally:
        exit_on_signals()
        if exit_codes:
            # The work has cleaned up. A normal exit would wait for threads that scan folders.
            os._exit(exit_codes[0])


async def read_answer(question: str) -> str:
    """Ask on the terminal, and return the answer in lower case. A signal can end the wait."""
    write_stdout([question])
    return (await asyncio.to_thread(sys.stdin.readline)).strip().lower()
