"""The `doctor` command: shows each setting and its source, and tests each LLM key."""

import asyncio
import io
import re
import sys
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from operator import attrgetter

from rich.console import Console
from rich.table import Table
from rich.text import Text

from skillscan_tui.analyzers.registry import BUILT_IN
from skillscan_tui.engine.config.loader import config_path, load_settings
from skillscan_tui.engine.config.settings import LlmSettings, Settings
from skillscan_tui.engine.config.validation import SETTING_TYPES
from skillscan_tui.engine.errors import ScanError
from skillscan_tui.engine.guard.hook_settings import HOOK_FORMATS, HookSettings
from skillscan_tui.engine.llm.gateway import Gateway
from skillscan_tui.engine.llm.key_masking import mask_credentials
from skillscan_tui.engine.llm.messages import LlmQuestion
from skillscan_tui.engine.llm.preview import suggested_provider
from skillscan_tui.engine.llm.providers import user_providers_path
from skillscan_tui.engine.storage.folders import cache_folder, data_folder
from skillscan_tui.engine.text.escaping import escape_invisible
from skillscan_tui.engine.text.masking import mask_secrets
from skillscan_tui.engine.text.redaction import mask_possible_secrets
from skillscan_tui.tui.cli.streams import write_stdout

_MAX_WAIT_SECONDS = 60.0
# These may hold secrets. The LLM section identifies each key and endpoint once they are validated.
_HIDDEN_SETTINGS = ("llm.api_keys", "llm.base_url")
_URL_SETTINGS = ("osv_url", "npm_registry")
_WORD = re.compile(r"[\w+=-]+")
# Unlike a model's name, a key has a long, unbroken run of both letters and digits.
_RANDOM_RUN = re.compile(r"(?i)(?=[a-z]*\d)(?=\d*[a-z])[a-z\d]{12}")


def run() -> int:
    """Return 1 if a key fails its test or a model is set for an unknown analyzer, or else 0."""
    settings = load_settings()
    _print_section("Settings", list(_setting_rows(settings)))
    _print_section("Files", _file_rows())
    _print_section("Guard", list(map(_guard_row, HOOK_FORMATS)))
    llm = settings.llm
    if model_error := llm.stray_models([spec.id for spec in BUILT_IN if spec.stage.uses_llm]):
        _print_section("LLM", [["failed", model_error]])
        return 1
    if not llm.on:
        _print_section("LLM", [[_explain_llm_off(llm)]])
        return 0
    try:
        rows = asyncio.run(_test_keys(llm))
    except ScanError as error:
        rows = [["failed", str(error)]]
    _print_section("LLM", [[_mask_keys(cell, llm) for cell in row] for row in rows])
    return int(any(row[0] != "ok" for row in rows))


def _setting_rows(settings: Settings) -> Iterator[list[str]]:
    for name in SETTING_TYPES:
        source = settings.sources.get(name, "default")
        value = attrgetter(name)(settings)
        text = "(set)" if name in _HIDDEN_SETTINGS and value else _format_value(value)
        may_hold_key = name.startswith("llm.") or name in _URL_SETTINGS
        yield [name, _mask_keys(text, settings.llm) if may_hold_key else mask_secrets(text), source]


def _mask_keys(text: str, llm: LlmSettings) -> str:
    """Masks a key of any shape, since one may have been put in the wrong setting or field."""
    text = mask_credentials(mask_possible_secrets(text), (key for key, *_ in llm.key_entries))
    return _WORD.sub(lambda word: "********" if _RANDOM_RUN.search(word[0]) else word[0], text)


def _format_value(value: object) -> str:
    if isinstance(value, Mapping):
        value = tuple(f"{key}={item}" for key, item in value.items())
    if isinstance(value, tuple):
        value = ", ".join(map(str, value))
    if isinstance(value, bool):
        return str(value).lower()
    return "-" if value is None or value == "" else str(value)


def _file_rows() -> list[list[str]]:
    paths = {
        "config": config_path(),
        "providers": user_providers_path(),
        "data": data_folder(),
        "cache": cache_folder(),
    }
    return [[name, str(path), "" if path.exists() else "not there"] for name, path in paths.items()]


def _guard_row(agent: str) -> list[str]:
    file = HookSettings(agent)
    try:
        file.read()
        if not file.has_hook:
            state = "not installed"
        elif file.with_hook() != file.text:
            state = "differs from what `guard install` would write now"
        else:
            state = f"installed, but {file.obstacle}" if file.obstacle else "installed"
    except ScanError as error:
        state = str(error)
    return [agent, str(file.path), state]


def _explain_llm_off(llm: LlmSettings) -> str:
    if provider := suggested_provider(llm):
        return f"Off. A key for {provider} is set; SKILLSCAN_PROVIDER={provider} uses and tests it."
    if llm.enabled is False:
        return "Off, by llm.enabled."
    return "Off. Set SKILLSCAN_PROVIDER or SKILLSCAN_API_KEYS to turn it on."


async def _test_keys(llm: LlmSettings) -> list[list[str]]:
    """Send one tiny request with each key, and return a table row for each."""
    # Imported here because it loads pydantic, which is slow and needed only for this step.
    from skillscan_tui.engine.llm.replies import findings_schema, parse_findings

    deadline = min(llm.call_deadline or _MAX_WAIT_SECONDS, _MAX_WAIT_SECONDS)
    gateway = Gateway(replace(llm, call_deadline=deadline, max_tokens=0))
    question = LlmQuestion(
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
            key.reason or answer.reason or f"{key.latency_seconds:.2f} s, {key.tokens} tokens",
        ]
        for key, answer in zip(gateway.status().keys, answers, strict=True)
    ]


def _print_section(title: str, rows: Sequence[Sequence[str]]) -> None:
    """Print `title`, then `rows` in aligned columns."""
    table = Table.grid(padding=(0, 2))
    for row in rows:
        # rich would read a plain string as markup.
        table.add_row(*(Text(escape_invisible(cell)) for cell in row))
    buffer = io.StringIO()
    # The width is unlimited, so that paths and error messages are never wrapped or cut.
    Console(file=buffer, width=sys.maxsize, color_system=None).print(table)
    lines = (f"  {line.rstrip()}\n" for line in buffer.getvalue().splitlines())
    write_stdout([f"{title}\n", *lines, "\n"])
