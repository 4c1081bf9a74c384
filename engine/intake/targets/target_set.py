"""From what the user typed to the units to scan."""

import asyncio
import os
import stat
from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING

from skillscan_tui.engine.config.settings import Settings
from skillscan_tui.engine.errors import ScanError
from skillscan_tui.engine.events import Event, Notice
from skillscan_tui.engine.intake import urls
from skillscan_tui.engine.intake.discovery.install_folders import installs
from skillscan_tui.engine.intake.discovery.search import discover, root_of
from skillscan_tui.engine.intake.discovery.selection import select
from skillscan_tui.engine.intake.formats.archive_types import is_package
from skillscan_tui.engine.model.ledger import LedgerEntry, Status
from skillscan_tui.engine.model.skill import SkillRef

if TYPE_CHECKING:
    from skillscan_tui.engine.intake.targets.staging import Staging


class TargetSet:
    """The targets of one scan. With none, the skills installed for the user's agents."""

    def __init__(
        self, targets: Sequence[str], settings: Settings, emit: Callable[[Event], None]
    ) -> None:
        self._targets = list(dict.fromkeys(targets))
        self._settings = settings
        self._emit = emit
        self._loop: asyncio.AbstractEventLoop | None = None
        self._staging: Staging | None = None
        self._fetched: dict[str, list[SkillRef]] = {}
        # What is left out whole, each by its source, and the targets that hold no skill.
        self.left_out: tuple[LedgerEntry, ...] = ()
        self.empty: tuple[str, ...] = ()
        # The real paths of all units last found, with those that `changed_since` left out.
        self.peers: frozenset[str] = frozenset()

    @property
    def roots(self) -> list[Path]:
        """The local folders and files whose changes matter to the scan."""
        if not self._targets:
            return [install.folder for install in installs()]
        local = (target for target in self._targets if target not in self._fetched)
        return list(dict.fromkeys(root_of(Path(target)).absolute() for target in local))

    async def fetch(self) -> None:
        """Check that each target exists, and download or unpack those that need it."""
        self._loop = asyncio.get_running_loop()
        origins = {target: _origin(target) for target in self._targets}
        try:
            for target, origin in origins.items():
                if origin:
                    self._fetched[target] = await self._stage(origin)
        except BaseException:
            self.close()
            raise

    def discover(self) -> list[SkillRef]:
        """The units there are now, in a stable order. It blocks, and may be called again."""
        found: dict[str, SkillRef] = {}
        peers: set[str] = set()
        left_out: list[LedgerEntry] = []
        empty: list[str] = []
        for target, root, listed in self._by_root():
            refs, passed_over = select(listed, self._settings.exclude)
            left_out += passed_over
            if target and not refs and not any(e.status is Status.SKIPPED for e in passed_over):
                empty.append(target)
            peers.update(str(ref.path) for ref in refs)
            if root and (refs or target) and self._settings.changed_since:
                from skillscan_tui.engine.intake.git.changed_since import changed_since

                refs = changed_since(self._settings.changed_since, root, refs)
            for ref in refs:
                found.setdefault(ref.id, ref)
        self._announce([entry for entry in left_out if entry not in self.left_out])
        self.peers, self.left_out, self.empty = frozenset(peers), tuple(left_out), tuple(empty)
        return list(found.values())

    def close(self) -> None:
        """Remove temporary files."""
        if self._staging:
            self._staging.close()
            self._staging = None

    async def _stage(self, origin: urls.RemoteTarget | str) -> list[SkillRef]:
        if self._settings.changed_since:
            shown = origin if isinstance(origin, str) else origin.shown
            raise ScanError(f"--changed-since needs a git work tree, and {shown} is not one")
        # Most scans are of local folders, and should not pay for these imports.
        from skillscan_tui.engine.intake.targets.staging import Staging

        staging = self._staging = self._staging or Staging(self._settings, self._tell)
        return await (
            staging.archive(origin) if isinstance(origin, str) else staging.remote(origin)
        )

    def _by_root(self) -> Iterator[tuple[str, Path | None, list[SkillRef]]]:
        """Each target as typed, or "" for an install folder, with its root and its units."""
        recursive = self._settings.recursive
        for target in self._targets:
            if target in self._fetched:
                yield target, None, self._fetched[target]
            else:
                root = root_of(Path(target))
                source = target if root == Path(target) else str(root)
                yield target, root, discover(root, source, recursive)
        for install in () if self._targets else installs():
            folder = install.folder
            refs = discover(folder, install.shown, recursive, commands=folder.name == "commands")
            # Their paths from several folders would clash.
            yield (
                "",
                folder,
                [replace(r, group=install.agent, relative=Path(r.source).as_posix()) for r in refs],
            )

    def _announce(self, left_out: list[LedgerEntry]) -> None:
        """What is left out whole has no row to say so."""
        for reason in dict.fromkeys(entry.reason for entry in left_out):
            names = [entry.file for entry in left_out if entry.reason == reason]
            more = f" and {len(names) - 3:,} more" if names[3:] else ""
            self._tell(Notice(f"{reason}: {', '.join(names[:3])}{more}"))

    def _tell(self, event: Event) -> None:
        """From any thread."""
        if self._loop and not self._loop.is_closed():
            self._loop.call_soon_threadsafe(self._emit, event)


def _origin(target: str) -> urls.RemoteTarget | str | None:
    """What a target has to be fetched from: a URL, the path of an archive, or nothing."""
    if urls.is_remote(target):
        return urls.parse_remote(target)
    try:
        mode = os.stat(target).st_mode
        if stat.S_ISREG(mode):
            with open(target, "rb") as file:
                return target if is_package(target, file.read(512)) else None
    except (FileNotFoundError, NotADirectoryError, ValueError):
        raise ScanError(f"{target}: no such file or folder") from None
    except OSError as error:
        raise ScanError(f"{target}: {error.strerror}") from None
    if not stat.S_ISDIR(mode):
        raise ScanError(f"{target}: not a regular file or a folder")
    path = Path(target).resolve()
    if path.suffix == ".git" and (path / "HEAD").is_file() and (path / "objects").is_dir():
        # Only if it is bare: a skill must not be able to pass for a repository of other files.
        return None if discover(path, target) else urls.parse_remote(path.as_uri())
    return None
