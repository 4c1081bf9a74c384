"""Previews an LLM scan: where text would be sent, and roughly how many tokens.

It makes no request and imports no SDK.
"""

from collections.abc import Iterable
from dataclasses import dataclass

from skillscan_tui.engine.config.settings import LlmSettings
from skillscan_tui.engine.errors import ScanError
from skillscan_tui.engine.llm.batching import BATCH_TOKENS, CODE_SYNTAXES
from skillscan_tui.engine.llm.endpoints import first_provider_with_key, resolve_endpoints
from skillscan_tui.engine.llm.providers import Providers
from skillscan_tui.engine.model.skill import FileInfo, SkillInfo, Syntax

_BYTES_PER_TOKEN = 3.5
_INSTRUCTION_TOKENS = 900
_FENCE_TOKENS = 35
_TEXT_TYPES = frozenset(Syntax)


@dataclass(frozen=True, slots=True)
class Recipient:
    """A provider, endpoint and model that skill text would be sent to."""

    provider: str
    # A URL, or the path of the vendor's program.
    endpoint: str
    model: str


def suggested_provider(settings: LlmSettings) -> str:
    """The name of a provider to suggest: the LLM is off, but its key is set. Otherwise ""."""
    if settings.on or settings.enabled is False:
        return ""
    try:
        provider = first_provider_with_key(Providers())
    except ScanError:  # Reported when the LLM is asked for.
        return ""
    return provider.name if provider else ""


def recipients(settings: LlmSettings) -> list[Recipient]:
    """Every destination that text could go to. Raises ScanError if the settings cannot work."""
    found = (
        Recipient(endpoint.provider.name, endpoint.address, model or "its default model")
        for endpoint in resolve_endpoints(settings, Providers())
        for model in (endpoint.model, *settings.models.values())
    )
    return list(dict.fromkeys(found))


def estimate_scan_tokens(infos: Iterable[SkillInfo]) -> int:
    """Roughly how many tokens an LLM scan of these skills sends, if nothing is cached."""
    return sum(map(_skill_tokens, infos))


def _skill_tokens(info: SkillInfo) -> int:
    """Add up the main LLM passes, each of which reads its own subset of the files."""
    texts = [file for file in info.components if file.type in _TEXT_TYPES]
    code = [file for file in texts if file.type in CODE_SYNTAXES or file.path == info.main]
    prose = [file for file in texts if file.type == Syntax.MARKDOWN or file.path == info.main]
    not_english = [file for file in texts if file.language != "en"]
    return sum(_pass_tokens(files) for files in (texts, code, prose, not_english) if files)


def _pass_tokens(files: list[FileInfo]) -> int:
    text = sum(file.size / _BYTES_PER_TOKEN + file.lines + _FENCE_TOKENS for file in files)
    text = min(text, LlmSettings.max_batches * BATCH_TOKENS)
    return int(text + _INSTRUCTION_TOKENS * (1 + text // BATCH_TOKENS))
