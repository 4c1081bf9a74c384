"""Every setting and its default. Plain data, so that worker processes start without pydantic."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from pathlib import Path
from typing import Literal

from skillscan_tui.engine.llm.settings import LlmSettings

Language = Literal["auto", "en", "zh", "ja", "ko", "other"]


@dataclass(frozen=True, kw_only=True)
class Settings:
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
