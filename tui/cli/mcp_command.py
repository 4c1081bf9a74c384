"""The `mcp` command: checks the settings, then serves the scanner to an agent."""

import asyncio
import os

from skillscan_tui.engine.config.loader import load_settings
from skillscan_tui.engine.errors import ScanError
from skillscan_tui.engine.workers.pool import WorkerPool
from skillscan_tui.tui.cli.interrupts import run_until_signal
from skillscan_tui.tui.cli.options import ScanRequest
from skillscan_tui.tui.cli.runner import create_scanner


def run() -> None:
    try:
        from skillscan_tui.tui.mcp_server.server import serve
    except ImportError:
        raise ScanError(
            "the MCP server needs the `mcp` extra: pip install '.[mcp]' in a clone"
        ) from None
    settings = load_settings()
    settings.require_absolute_paths()
    # This starts nothing. It finds mistakes in the rules, the baseline and the LLM's set-up.
    create_scanner(ScanRequest(targets=(), settings=settings), WorkerPool())

    async def serve_and_exit() -> None:
        await run_until_signal(serve(settings))
        # The scans have cleaned up. A normal exit would wait for threads that search folders.
        os._exit(0)

    asyncio.run(serve_and_exit())
