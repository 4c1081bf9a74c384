"""What turning the LLM on would do. It makes no call and imports nothing heavy."""

from collections.abc import Iterable
from dataclasses import dataclass

from skillscan_tui.engine.config.settings import LlmSettings
from skillscan_tui.engine.errors import ScanError
from skillscan_tui.engine.llm.batching import BATCH_TOKENS, CODE
from skillscan_tui.engine.llm.endpoints import endpoints, first_with_key
from skillscan_tui.engine.llm.providers import Providers
from skillscan_tui.engine.model.skill import FileInfo, SkillInfo, Syntax

_BYTES_A_TOKEN = 3.5
_INSTRUCTION_TOKENS = 900
_FENCE_TOKENS = 35
_TEXT = frozenset(Syntax)


@dataclass(frozen=True, slots=True)
class Recipient:
    provider: str
    # A URL, or the path of the vendor's program.
    endpoint: str
    model: str


def offered_provider(settings: LlmSettings) -> str:
    """The vendor whose key sits unused in the environment, or ""."""
    if settings.on or settings.enabled is False:
        return ""
    try:
        provider = first_with_key(Providers())
    except ScanError:  # Reported when the LLM is asked for.
        return ""
    return provider.name if provider else ""


def recipients(settings: LlmSettings) -> list[Recipient]:
    """Everywhere that text could go. Raises ScanError for a set-up that cannot work."""
    found = (
        Recipient(endpoint.provider.name, endpoint.address, model or "its default model")
        for endpoint in endpoints(settings, Providers())
        for model in (endpoint.model, *settings.models.values())
    )
    return list(dict.fromkeys(found))


def estimate_tokens(infos: Iterable[SkillInfo]) -> int:
    """Roughly what scanning these skills sends, with nothing cached."""
    return sum(map(_skill_tokens, infos))


def _skill_tokens(info: SkillInfo) -> int:
    texts = [file for file in info.components if file.type in _TEXT]
    code = [file for file in texts if file.type in CODE or file.path == info.main]
    prose = [file for file in texts if file.type == Syntax.MARKDOWN or file.path == info.main]
    foreign = [file for file in texts if file.language != "en"]
    return sum(_pass_tokens(files) for files in (texts, code, prose, foreign) if files)


def _pass_tokens(files: list[FileInfo]) -> int:
    text = sum(file.size / _BYTES_A_TOKEN + file.lines + _FENCE_TOKENS for file in files)
    text = min(text, LlmSettings.max_batches * BATCH_TOKENS)
    return int(text + _INSTRUCTION_TOKENS * (1 + text // BATCH_TOKENS))
