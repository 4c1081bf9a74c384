"""Analyzer lists and helpers for testing the scanner, the scheduler and the workers."""

from skillscan_tui.engine.config.settings import LlmSettings, Settings
from skillscan_tui.engine.model.analyzer_spec import Stage
from support.fake_analyzers import spec
from support.skills import write_skill
from support.waiting import until

STATIC = [spec("word"), spec("moody"), spec("stamp")]
WITH_LLM = [
    *STATIC,
    spec("model_pass", Stage.LLM, "first"),
    spec("model_pass", Stage.LLM, "second"),
    spec("model_pass", Stage.REVIEW, "review"),
]
LLM_ON = Settings(llm=LlmSettings(provider="ollama", model="stand-in"))


def write_skills(root, **bodies):
    return [str(write_skill(root / name, body).resolve()) for name, body in bodies.items()]


def statuses(row):
    return {id: cell.result.status for id, cell in row.cells.items()}


def reasons(row):
    return {id: cell.result.reason for id, cell in row.cells.items()}


async def until_running(scanner, id, analyzer):
    await until(lambda: scanner.rows[id].cells[analyzer].progress == (1, 2))
