"""Previews an LLM scan: where text would be sent.

It makes no request and imports no SDK.
"""

from skillscan_tui.engine.config.settings import LlmSettings
from skillscan_tui.engine.errors import ScanError
from skillscan_tui.engine.llm.endpoints import first_provider_with_key, resolve_endpoints
from skillscan_tui.engine.llm.providers import Providers
from skillscan_tui.engine.model.record import record


@record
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
