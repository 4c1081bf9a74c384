"""What the user asked for on the command line."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from pathlib import Path

from skillscan_tui.engine.finding import Severity
from skillscan_tui.engine.reports.options import Format
from skillscan_tui.engine.settings import Settings


@dataclass(frozen=True, kw_only=True)
class Request:
    targets: tuple[str, ...]
    settings: Settings
    # Where each setting came from.
    origins: Mapping[str, str] = field(default_factory=dict)
    watch: bool = False
    format: Format | None = None
    output: Path | None = None
    verbose: bool = False
    show_suppressed: bool = False
    fail_on: Severity | None = None
    allow_incomplete: bool = False

    @property
    def wants_report(self) -> bool:
        return bool(self.format or self.output or self.fail_on)
