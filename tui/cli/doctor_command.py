"""`doctor`: the settings in force and where each came from, then one tiny request for each key."""

import asyncio
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from functools import reduce

from skillscan_tui.analyzers.registry import BUILT_IN
from skillscan_tui.engine.config.loader import config_path, load_settings
from skillscan_tui.engine.config.settings import LlmSettings, Settings
from skillscan_tui.engine.config.validation import SETTING_TYPES
from skillscan_tui.engine.errors import ScanError
from skillscan_tui.engine.llm.gateway import Gateway
from skillscan_tui.engine.llm.messages import Question
from skillscan_tui.engine.llm.preview import offered_provider
from skillscan_tui.engine.llm.providers import own_providers_path
from skillscan_tui.engine.storage.folders import cache_folder, data_folder
from skillscan_tui.engine.text.escaping import escape_invisible
from skillscan_tui.engine.text.masking import mask_secrets
from skillscan_tui.tui.cli.streams import write_stdout

_LONGEST_WAIT = 60.0
_NOT_SHOWN = ("llm.api_keys", "llm.base_url")


def run() -> int:
    """Returns 1 if the LLM is on and any key fails its test, or if a model has no analyzer."""
    settings = load_settings()
    _section("Settings", list(_settings(settings)))
    _section("Files", _files())
    llm = settings.llm
    if mistake := llm.stray_models([spec.id for spec in BUILT_IN if spec.stage.uses_llm]):
        _section("LLM", [["failed", mistake]])
        return 1
    if not llm.on:
        _section("LLM", [[_why_off(llm)]])
        return 0
    try:
        rows = asyncio.run(_test_keys(llm))
    except ScanError as error:
        rows = [["failed", str(error)]]
    _section("LLM", rows)
    return int(any(row[0] != "ok" for row in rows))


def _settings(settings: Settings) -> Iterator[list[str]]:
    for name in SETTING_TYPES:
        source = settings.sources.get(name, "default")
        value = reduce(getattr, name.split("."), settings)
        # The LLM section names each key and endpoint, once they are known to be well formed.
        yield [
            name,
            "(set)" if name in _NOT_SHOWN and value else mask_secrets(_shown(value)),
            source,
        ]


def _shown(value: object) -> str:
    if isinstance(value, Mapping):
        value = tuple(f"{key}={item}" for key, item in value.items())
    if isinstance(value, tuple):
        value = ", ".join(map(str, value))
    if isinstance(value, bool):
        return str(value).lower()
    return "-" if value is None or value == "" else str(value)


def _files() -> list[list[str]]:
    paths = {
        "config": config_path(),
        "providers": own_providers_path(),
        "data": data_folder(),
        "cache": cache_folder(),
    }
    return [[name, str(path), "" if path.exists() else "not there"] for name, path in paths.items()]


def _why_off(llm: LlmSettings) -> str:
    if provider := offered_provider(llm):
        return f"Off. A key for {provider} is set; SKILLSCAN_PROVIDER={provider} uses and tests it."
    if llm.enabled is False:
        return "Off, by llm.enabled."
    return "Off. Set SKILLSCAN_PROVIDER or SKILLSCAN_API_KEYS to turn it on."


async def _test_keys(llm: LlmSettings) -> list[list[str]]:
    # Only this command's last step needs pydantic.
    from skillscan_tui.engine.llm.replies import findings_schema, parse_findings

    deadline = min(llm.call_deadline or _LONGEST_WAIT, _LONGEST_WAIT)
    gateway = Gateway(replace(llm, call_deadline=deadline, max_tokens=0))
    question = Question(
        skill="",
        skill_name="",
        analyzer="doctor",
        instructions='This is a connection test. Answer with this JSON: {"findings": []}',
        text="Test.",
        schema=findings_schema(["TEST"]),
        parse=parse_findings,
        fresh=True,
    )
    try:
        answers = await gateway.ask_each_key(question)
    finally:
        await gateway.close()
    return [
        [
            "failed" if answer.value is None else "ok",
            key.label,
            key.endpoint,
            key.model or "-",
            answer.reason or f"{key.latency_seconds:.2f} s, {key.tokens} tokens",
        ]
        for key, answer in zip(gateway.status().keys, answers, strict=True)
    ]


def _section(title: str, rows: Sequence[Sequence[str]]) -> None:
    cells = [list(map(escape_invisible, row)) for row in rows]
    widths = [max(map(len, column)) for column in zip(*cells, strict=True)]
    lines = ("  " + "  ".join(map(str.ljust, row, widths)).rstrip() + "\n" for row in cells)
    write_stdout([f"{title}\n", *lines, "\n"])
