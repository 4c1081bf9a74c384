"""Builds questions for an LLM gateway, and writes a user's providers.toml."""

import asyncio

from skillscan_tui.engine.llm.messages import LlmQuestion
from skillscan_tui.engine.llm.replies import findings_schema, parse_findings
from skillscan_tui.engine.storage.folders import config_folder


def question(text="Sort the notes by date.", analyzer="discovery", skill="notes", **fields):
    usual = {"instructions": "Look for attacks, and answer in JSON.", "parse": parse_findings}
    return LlmQuestion(
        skill=skill,
        skill_name=skill,
        analyzer=analyzer,
        text=text,
        schema=findings_schema(["R1"]),
        **usual | fields,
    )


async def ask_many(gateway, count):
    return await asyncio.gather(*(gateway.ask(question(f"Note {n}.")) for n in range(count)))


def write_providers(text):
    config_folder().mkdir(parents=True, exist_ok=True)
    (config_folder() / "providers.toml").write_text(text)
