"""Every setting and its default. Plain dataclasses, so that workers start without pydantic."""

from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field
from pathlib import Path
from typing import Literal

from skillscan_tui.engine.errors import ScanError, SettingError

COMMAND_LINE = "command line"
Language = Literal["auto", "en", "zh", "ja", "ko", "other"]


@dataclass(frozen=True, kw_only=True)
class _WithSources:
    # Where each setting was set, by a name such as "workers" or "llm.model". A source is
    # COMMAND_LINE, a variable's name or "path/config.toml:LINE". Defaults have no entry.
    sources: Mapping[str, str] = field(default_factory=dict, compare=False, repr=False)

    @contextmanager
    def checking(self, name: str) -> Iterator[None]:
        """Start any ScanError from the block with the variable or line that set `name`.

        When blocks are nested, the innermost setting that has such a source is named.
        """
        try:
            yield
        except ScanError as error:
            source = self.sources.get(name, COMMAND_LINE)
            if source == COMMAND_LINE or isinstance(error, SettingError):
                raise
            raise SettingError(f"{source}: {name}: {error}") from None


@dataclass(frozen=True, kw_only=True)
class LlmSettings(_WithSources):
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


@dataclass(frozen=True, kw_only=True)
class Settings(_WithSources):
    # Worker processes; 0 is one a core.
    workers: int = 0
    # Seconds of static analysis a skill.
    timeout: float = 90.0
    # List nested skills on their own too.
    recursive: bool = False
    # Gitignore-style patterns for files to leave out.
    exclude: tuple[str, ...] = ()
    # A git revision: scan only the skills that have changed since it.
    changed_since: str = ""
    # Analyzer ids.
    only: tuple[str, ...] = ()
    skip: tuple[str, ...] = ()
    lang: Language = "auto"
    # Ask OSV about known vulnerabilities.
    online: bool = False
    osv_url: str = "https://api.osv.dev"
    # The user's TOML rule files, or folders of them.
    rules: tuple[Path, ...] = ()
    yara_rules_dir: Path | None = None
    baseline: Path | None = None
    # Where the report will be written, so that it is not scanned. Only -o sets it.
    report: Path | None = None
    # Reuse static results for content that was scanned before.
    cache: bool = True
    max_download_mib: int = 100
    max_download_members: int = 10_000
    llm: LlmSettings = field(default_factory=LlmSettings)
    theme: str = ""
    # Action id to keys, as in `accept = "y,ctrl+a"`.
    keymap: Mapping[str, str] = field(default_factory=dict)
