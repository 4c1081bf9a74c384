"""Every setting and its default.

These are plain dataclasses, so that worker processes start without importing pydantic.
"""

from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field
from pathlib import Path
from typing import Literal

from skillscan_tui.engine.errors import ScanError, SettingError

COMMAND_LINE = "command line"
Language = Literal["auto", "en", "zh", "ja", "ko", "other"]
LlmScope = Literal["all", "flagged"]


@dataclass(frozen=True, kw_only=True)
class _WithSources:
    """Remembers where each setting was set, so that errors can point there."""

    # Where each setting was set, by a name such as "workers" or "llm.model". A source is
    # COMMAND_LINE, a variable's name or "path/config.toml:LINE". Defaults have no entry.
    sources: Mapping[str, str] = field(default_factory=dict, compare=False, repr=False)

    @contextmanager
    def checking(self, name: str) -> Iterator[None]:
        """Prefixes any ScanError from the block with the variable or config line that set `name`.

        Errors about flags and defaults pass unchanged. When blocks are nested, the innermost
        setting that came from a variable or the config file is named.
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
    """Settings for the LLM analyzers: the [llm] table of config.toml."""

    # True for --llm, False for --no-llm. None enables the LLM if `provider` or `api_keys` is set.
    enabled: bool | None = None
    # The skills that the LLM reads: all, or those that static analysis does not call SAFE.
    scope: LlmScope = "all"
    # Whether the review may dismiss findings.
    dismiss: bool = True
    provider: str = ""
    model: str = ""
    # Overrides `model` for single analyzers, by analyzer id.
    models: Mapping[str, str] = field(default_factory=dict)
    # Takes precedence over the provider's own base URL variable.
    base_url: str = ""
    # Entries of the form "key|base_url|model|account", where only the key is required. In a single
    # string, entries are separated by ";".
    api_keys: str | tuple[str, ...] = field(default="", repr=False)
    max_llm_concurrency: int = 10
    # 0 means no limit.
    requests_per_minute: int = 0
    # The token budget for the whole run; 0 means no limit.
    max_tokens: int = 0
    # The maximum number of batches for one LLM analyzer on one skill.
    max_batches: int = 64
    # Seconds allowed for one request and for the whole scan; 0 means no deadline.
    call_deadline: float = 180.0
    scan_deadline: float = 3600.0
    # The size of the model's context window; 0 takes it from providers.toml.
    context_tokens: int = 0
    # 0 disables the reply cache.
    reply_cache_mib: int = 64

    @property
    def on(self) -> bool:
        """Whether the LLM analyzers run."""
        return bool(self.provider or self.api_keys) if self.enabled is None else self.enabled

    @property
    def key_entries(self) -> list[list[str]]:
        """The fields of each entry of `api_keys`."""
        keys = self.api_keys
        entries = keys.replace("\n", ";").split(";") if isinstance(keys, str) else keys
        return [[part.strip() for part in entry.split("|")] for entry in entries if entry.strip()]

    def stray_models(self, analyzers: Sequence[str]) -> str:
        """Returns an error message if `models` has an id that is not in `analyzers`, or else ""."""
        if not (unknown := [name for name in self.models if name not in analyzers]):
            return ""
        return (
            f"there is no LLM analyzer {' or '.join(map(repr, unknown))} "
            f"([llm.models] or SKILLSCAN_MODEL_<ANALYZER>); choose from {', '.join(analyzers)}"
        )


@dataclass(frozen=True, kw_only=True)
class Settings(_WithSources):
    """All the settings of a scan and of the workbench. See docs/configuration.md."""

    # The number of worker processes; 0 means one per core.
    workers: int = 0
    # Seconds of static analysis allowed per skill.
    timeout: float = 90.0
    # Also list nested skills as skills of their own.
    recursive: bool = False
    # Gitignore-style patterns for files to leave out.
    exclude: tuple[str, ...] = ()
    # A git revision: scan only the skills that have changed since it.
    changed_since: str = ""
    # The ids of the only analyzers to run, and of those to skip.
    only: tuple[str, ...] = ()
    skip: tuple[str, ...] = ()
    lang: Language = "auto"
    # Ask OSV about known vulnerabilities.
    online: bool = False
    osv_url: str = "https://api.osv.dev"
    # Fetch and scan what a unit would run, obey or install.
    transitive: bool = False
    # Its bounds: the length of a chain of fetches, the downloads of a scan and their total size
    # once unpacked, and the seconds for one download.
    transitive_depth: int = 3
    transitive_count: int = 200
    transitive_mib: int = 500
    transitive_timeout: float = 60.0
    # Where a marketplace's npm plugins are fetched from, unless they name a registry.
    npm_registry: str = ""
    # Let an agent name a URL or a repository as the target of the MCP server's scan.
    mcp_fetch: bool = False
    # The user's TOML rule files, or folders of them.
    rules: tuple[Path, ...] = ()
    yara_rules_dir: Path | None = None
    baseline: Path | None = None
    # The team's policy file.
    policy: Path | None = None
    # Where the reports will be written, so that they are not scanned. Only -o sets it.
    report: Path | tuple[Path, ...] | None = None
    # Reuse static results for content that was scanned before.
    cache: bool = True
    max_download_mib: int = 100
    max_download_members: int = 10_000
    llm: LlmSettings = field(default_factory=LlmSettings)
    theme: str = ""
    # Key bindings by action id, as in `accept = "y,ctrl+a"`.
    keymap: Mapping[str, str] = field(default_factory=dict)

    @property
    def may_fetch_targets(self) -> bool:
        return True

    def require_absolute_paths(self) -> None:
        """Raises ScanError if a setting's path depends on the working folder."""
        for name, value in vars(self).items():
            for path in value if isinstance(value, tuple) else [value]:
                if isinstance(path, Path) and not path.is_absolute():
                    with self.checking(name):
                        raise ScanError(
                            f"{path} would be read from the working folder; give an absolute path"
                        )


class McpSettings(Settings):
    """The settings of a scan whose target is named by an agent, not by the user."""

    @property
    def may_fetch_targets(self) -> bool:
        return self.mcp_fetch
