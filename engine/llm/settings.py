"""The LLM's settings. Plain data, so that a static scan imports nothing else from here."""

from dataclasses import dataclass


@dataclass(frozen=True, kw_only=True)
class LlmSettings:
    # True for --llm, False for --no-llm; None turns it on if a provider or a pool is set.
    enabled: bool | None = None
    provider: str = ""
    model: str = ""
    max_llm_concurrency: int = 10
    # A hard budget for the scan; 0 is none.
    max_tokens: int = 0
