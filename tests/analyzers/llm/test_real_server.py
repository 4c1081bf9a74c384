"""Scans against a real llama.cpp server, to test the protocol rather than the model's answers.

Set TEST_LLAMA_URL to the server's base URL, and TEST_LLAMA_KEY to a key that it requires.
"""

import os

import pytest

from skillscan_tui.analyzers.registry import BUILT_IN
from skillscan_tui.engine.config.settings import LlmSettings, Settings
from skillscan_tui.engine.llm.status import KeyState
from skillscan_tui.engine.model.ledger import Status
from skillscan_tui.engine.scanner import Scanner
from support.skills import write_skill

URL, KEY = os.environ.get("TEST_LLAMA_URL"), os.environ.get("TEST_LLAMA_KEY", "")
pytestmark = pytest.mark.skipif(not URL, reason="TEST_LLAMA_URL names no server")


async def scan(folder, keys, **settings):
    pool = tuple(f"{key}|{URL}|test-model" for key in keys)
    llm = LlmSettings(api_keys=pool, max_llm_concurrency=1, call_deadline=600, **settings)
    only = ("secrets", "security_discovery", "developer_intent", "quality_policy")
    async with Scanner(BUILT_IN, Settings(only=only, llm=llm)) as scanner:
        await scanner.open([folder])
        await scanner.wait()
        (row,) = scanner.rows.values()
        return row, [call for r in row.results for call in r.calls], scanner.gateway.status()


async def test_a_scan_fails_over_gets_answers_and_caches_them(tmp_path):
    folder = write_skill(tmp_path / "notes", {})
    row, calls, status = await scan(folder, ["not-the-right-key", KEY], context_tokens=2560)
    answered = [call for call in calls if call.status is Status.COMPLETED]
    assert [key.state for key in status.keys] == [KeyState.REJECTED, KeyState.OK]
    assert answered
    assert all(call.prompt_tokens > 300 for call in answered)
    # A small model may ramble until its reply is cut off, which must not read as clean.
    assert row.complete == (len(answered) == len(calls))
    _, calls, _ = await scan(folder, [KEY], context_tokens=2560, max_tokens=1)
    assert sum(call.cached for call in calls) == len(answered)


async def test_a_prompt_past_the_servers_context_is_not_analysed(tmp_path):
    folder = write_skill(tmp_path / "notes", "Sort the notes by their date.\n" * 1000)
    row, calls, _ = await scan(folder, [KEY])
    assert not row.complete
    assert all(call.reason.startswith("prompt too long") for call in calls)
