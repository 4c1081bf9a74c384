"""What a scan learns about a model at an endpoint: how to ask it, and whether it answers."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, replace
from typing import Any

from skillscan_tui.engine.config.settings import LlmSettings
from skillscan_tui.engine.llm.endpoints import Endpoint
from skillscan_tui.engine.llm.providers import TOKEN_FIELDS, Provider, Providers

_REFUSALS_TO_PAUSE = 8


@dataclass(eq=False)
class Route:
    address: str
    model: str
    quirks: Provider
    # Steps taken down `quirks.json_modes`.
    steps_down: int = 0
    other_token_field: bool = False
    # Calls that ended in one, or in replies that could not be read.
    refusals: int = 0
    answered: bool = False

    @property
    def token_field(self) -> str:
        return TOKEN_FIELDS[TOKEN_FIELDS.index(self.quirks.token_field) - self.other_token_field]

    @property
    def reply_tokens(self) -> int:
        return min(self.quirks.reply_tokens, self.quirks.context_tokens // 4)

    @property
    def prompt_tokens(self) -> int:
        return self.quirks.context_tokens - self.reply_tokens

    @property
    def body(self) -> Mapping[str, Any]:
        quirks = self.quirks
        return {**quirks.vendor_body, **quirks.body} if quirks.owns(self.address) else quirks.body

    @property
    def paused(self) -> str:
        """Why it is paused, or ""."""
        if self.answered or self.refusals < _REFUSALS_TO_PAUSE:
            return ""
        name = self.model or self.quirks.name
        return f"{name} is paused after {_REFUSALS_TO_PAUSE} refused or unreadable calls"


class Routes:
    def __init__(
        self, settings: LlmSettings, providers: Providers, recall: Callable[[Route], None]
    ) -> None:
        """`recall` fills in what earlier runs learnt about a route."""
        self._recall = recall
        self._settings = settings
        self._providers = providers
        self._known: dict[tuple[str, str], Route] = {}

    def of(self, endpoint: Endpoint, analyzer: str) -> Route:
        model = self._settings.models.get(analyzer) or endpoint.model
        if (endpoint.address, model) not in self._known:
            quirks = self._providers.get(endpoint.provider.name, model)
            if self._settings.context_tokens:
                quirks = replace(quirks, context_tokens=self._settings.context_tokens)
            self._known[endpoint.address, model] = Route(endpoint.address, model, quirks)
            self._recall(self._known[endpoint.address, model])
        return self._known[endpoint.address, model]

    @property
    def paused(self) -> str:
        return next((route.paused for route in self._known.values() if route.paused), "")
