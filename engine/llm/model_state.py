"""Tracks each model at each endpoint: the request format it accepts, and whether it answers."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, replace
from typing import Any

from skillscan_tui.engine.config.settings import LlmSettings
from skillscan_tui.engine.llm.endpoints import Endpoint
from skillscan_tui.engine.llm.providers import TOKEN_FIELDS, Provider, Providers

_REFUSALS_TO_PAUSE = 8


@dataclass(eq=False)
class ModelState:
    """One model at one address: its token limits, and what requests have shown about it."""

    address: str
    name: str
    # The provider's options, with this model's overrides applied.
    provider: Provider
    # The index of the mode in use in `provider.json_modes`. It rises when a mode is rejected.
    json_mode_index: int = 0
    # True once the server has rejected `provider.token_field`.
    use_other_token_field: bool = False
    # The number of calls that ended in a refusal, or in replies that could not be parsed.
    refusals: int = 0
    answered: bool = False

    @property
    def token_field(self) -> str:
        """The name of the request field that limits the reply's tokens."""
        configured = self.provider.token_field
        if self.use_other_token_field:
            return next(name for name in TOKEN_FIELDS if name != configured)
        return configured

    @property
    def max_reply_tokens(self) -> int:
        return min(self.provider.reply_tokens, self.provider.context_tokens // 4)

    @property
    def max_prompt_tokens(self) -> int:
        return self.provider.context_tokens - self.max_reply_tokens

    @property
    def body(self) -> Mapping[str, Any]:
        """Extra request fields. Those of `vendor_body` go only to the vendor's own host."""
        if self.provider.is_vendor_url(self.address):
            return {**self.provider.vendor_body, **self.provider.body}
        return self.provider.body

    @property
    def pause_reason(self) -> str:
        """Why calls to the model are paused, or "". One that has ever answered is not paused."""
        if self.answered or self.refusals < _REFUSALS_TO_PAUSE:
            return ""
        name = self.name or self.provider.name
        return f"{name} is paused after {_REFUSALS_TO_PAUSE} refused or unreadable calls"


class ModelStates:
    """The state of every model in use, created on first use."""

    def __init__(
        self, settings: LlmSettings, providers: Providers, restore: Callable[[ModelState], None]
    ) -> None:
        """`restore` fills in what earlier runs learnt about a model."""
        self._restore = restore
        self._settings = settings
        self._providers = providers
        self._states: dict[tuple[str, str], ModelState] = {}

    def get(self, endpoint: Endpoint, analyzer: str) -> ModelState:
        """The state of the model that this analyzer uses at this endpoint."""
        model = self._settings.models.get(analyzer) or endpoint.model
        if (endpoint.address, model) not in self._states:
            provider = self._providers.get(endpoint.provider.name, model)
            if self._settings.context_tokens:
                provider = replace(provider, context_tokens=self._settings.context_tokens)
            self._states[endpoint.address, model] = ModelState(endpoint.address, model, provider)
            self._restore(self._states[endpoint.address, model])
        return self._states[endpoint.address, model]

    @property
    def pause_reason(self) -> str:
        return next(filter(None, (state.pause_reason for state in self._states.values())), "")
