"""Fixtures for tests that ask the scripted endpoint through a real gateway."""

import asyncio

import pytest

from llm_server import Server
from skillscan_tui.engine.folders import config_folder
from skillscan_tui.engine.llm.exchange import Question
from skillscan_tui.engine.llm.gateway import Gateway
from skillscan_tui.engine.llm.replies import claims_schema, parse_claims
from skillscan_tui.engine.llm.settings import LlmSettings


@pytest.fixture
def server():
    with Server() as server:
        yield server


@pytest.fixture
async def connect(server):
    """Makes a gateway with one key of each behaviour named, or with the given settings alone."""
    gateways = []

    def connect(*behaviours, first_backoff=0.002, **settings):
        settings = LlmSettings(**{"api_keys": server.pool(*behaviours), **settings})
        gateways.append(Gateway(settings, first_backoff=first_backoff))
        return gateways[-1]

    yield connect
    for gateway in gateways:
        await gateway.close()


def question(text="Sort the notes by date.", analyzer="discovery", skill="notes", **fields):
    usual = {"instructions": "Look for attacks, and answer in JSON.", "parse": parse_claims}
    return Question(
        skill=skill,
        skill_name=skill,
        analyzer=analyzer,
        text=text,
        schema=claims_schema(["R1"]),
        **usual | fields,
    )


async def ask_many(gateway, count):
    return await asyncio.gather(*(gateway.ask(question(f"Note {n}.")) for n in range(count)))


async def until(condition):
    async with asyncio.timeout(60):
        while not condition():
            await asyncio.sleep(0.005)


def write_providers(text):
    config_folder().mkdir(parents=True, exist_ok=True)
    (config_folder() / "providers.toml").write_text(text)
