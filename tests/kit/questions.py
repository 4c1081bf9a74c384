"""Questions for a gateway, and providers to put them to."""

import asyncio

from skillscan_tui.engine.folders import config_folder
from skillscan_tui.engine.llm.exchange import Question
from skillscan_tui.engine.llm.replies import claims_schema, parse_claims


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


def write_providers(text):
    config_folder().mkdir(parents=True, exist_ok=True)
    (config_folder() / "providers.toml").write_text(text)
