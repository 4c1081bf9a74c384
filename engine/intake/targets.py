"""From what the user typed to the units to scan."""

from collections.abc import Callable, Sequence
from pathlib import Path

from skillscan_tui.engine.errors import ScanError
from skillscan_tui.engine.events import Event
from skillscan_tui.engine.intake.discovery import discover
from skillscan_tui.engine.settings import Settings
from skillscan_tui.engine.skill import SkillRef


class Targets:
    """The targets of one scan. With none, the skills installed for the user's agents."""

    def __init__(
        self, targets: Sequence[str], settings: Settings, emit: Callable[[Event], None]
    ) -> None:
        self._targets = targets
        self._settings = settings

    @property
    def roots(self) -> list[Path]:
        """The local folders and files whose changes matter to the scan."""
        return [Path(target).absolute() for target in self._targets]

    async def fetch(self) -> None:
        """Check that each target exists, and download or unpack those that need it."""
        for target in self._targets:
            if not Path(target).exists():
                raise ScanError(f"{target}: no such file or folder")

    def discover(self) -> list[SkillRef]:
        """The units there are now, in a stable order. It blocks, and may be called again."""
        recursive = self._settings.recursive
        return [ref for t in self._targets for ref in discover(Path(t), t, recursive)]

    def close(self) -> None:
        """Remove temporary files."""
