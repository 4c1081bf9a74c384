"""The LLM's settings. Plain data, so that a static scan imports nothing else from here."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field


@dataclass(frozen=True, kw_only=True)
class LlmSettings:
    # True for --llm, False for --no-llm; None turns it on if a provider or a pool is set.
    enabled: bool | None = None
    provider: str = ""
    model: str = ""
    # By analyzer id.
    models: Mapping[str, str] = field(default_factory=dict)
    # Wins over the vendor's own URL variable.
    base_url: str = ""
    # Entries of "key|base_url|model|account", all but the key optional; in a string, joined by ";".
    api_keys: str | tuple[str, ...] = field(default="", repr=False)
    max_llm_concurrency: int = 10
    # 0 is no cap.
    requests_per_minute: int = 0
    # A token budget for the whole run; 0 is none.
    max_tokens: int = 0
    # For one pass over one skill.
    max_batches: int = 64
    # Seconds for one request, and for the whole scan; 0 is no deadline.
    call_deadline: float = 180.0
    scan_deadline: float = 3600.0
    # The model's window; 0 takes it from providers.toml.
    context_tokens: int = 0
    # 0 keeps no replies.
    reply_cache_mib: int = 64

    @property
    def on(self) -> bool:
        return bool(self.provider or self.api_keys) if self.enabled is None else self.enabled

    def stray_models(self, analyzers: Sequence[str]) -> str:
        """The error for a model that is set for none of these LLM analyzers, or ""."""
        if not (unknown := [name for name in self.models if name not in analyzers]):
            return ""
        return (
            f"there is no LLM analyzer {' or '.join(map(repr, unknown))} "
            f"([llm.models] or SKILLSCAN_MODEL_<ANALYZER>); choose from {', '.join(analyzers)}"
        )
