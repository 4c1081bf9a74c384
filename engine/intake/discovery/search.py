"""Searches a local folder for units to scan: skills, plugins, commands and packaged skills."""

import os
import tempfile
from collections import defaultdict, deque
from collections.abc import Collection
from dataclasses import replace
from pathlib import Path
from typing import NamedTuple

from skillscan_tui.engine.intake.formats import skill_layout
from skillscan_tui.engine.intake.formats.archive_types import is_skill_package_name
from skillscan_tui.engine.intake.paths import is_within, real_path, self_and_parents
from skillscan_tui.engine.model.skill import SkillRef, UnitKind

# Folders that collect unrelated files, relative to the home folder ("" is home itself).
_CATCH_ALL_FOLDERS = ("", "Downloads", "Desktop", "Documents")


class _PendingFolder(NamedTuple):
    """A folder that is waiting to be searched."""

    real_path: str
    relative: str
    # The kind of unit that its files belong to, if any. FILE marks a commands folder, where each
    # Markdown file is a unit.
    owner_kind: UnitKind | None


def search_root(target: Path) -> Path:
    """Returns the path to search for a target: the target itself, or the folder of a SKILL.md.

    The scripts beside a SKILL.md are part of what the skill does, so they are scanned with it.
    """
    is_main = skill_layout.is_skill_file(target.name) and not os.path.isdir(target)
    return target.parent if is_main and not _is_catch_all(target.parent) else target


def discover(
    root: Path, source: str, recursive: bool = False, commands: bool = False
) -> list[SkillRef]:
    """Returns the units under `root`, sorted by path. `source` is how `root` is shown to the user.

    With `commands`, each Markdown file is a unit. An archive that is in no other unit is listed as
    one, since it may be a packaged skill.
    """
    real = real_path(str(root))
    if real is None:
        return []
    if os.path.isfile(real):
        return [SkillRef(real, Path(real), UnitKind.FILE, source)]
    owner_kind = UnitKind.FILE if commands or _is_commands_folder(real) else None
    found = _UnitSearch(real, source, recursive).run(_PendingFolder(real, "", owner_kind))
    found.sort(key=lambda ref: (ref.relative != ".", ref.relative.split("/")))
    return _record_nested_units(found)


class _UnitSearch:
    """One walk over a folder tree. It follows symlinks, and visits each real folder once."""

    def __init__(self, root: str, source: str, recursive: bool) -> None:
        self._root = root
        self._source = source
        self._recursive = recursive
        self._found: dict[str, SkillRef] = {}
        # For each folder that a marketplace lists: whether its entry declares more than skills.
        self._marketplace_plugins: dict[str, bool] = {}
        self._pending: list[_PendingFolder] = []
        # Symlinked folders are visited last, so that a skill that is also reachable directly is
        # listed under its direct path.
        self._pending_links: deque[_PendingFolder] = deque()

    def run(self, start: _PendingFolder) -> list[SkillRef]:
        seen: set[str] = set()
        self._pending.append(start)
        while self._pending or self._pending_links:
            folder = self._pending.pop() if self._pending else self._pending_links.popleft()
            if folder.real_path not in seen:
                seen.add(folder.real_path)
                self._visit(folder)
        return list(self._found.values())

    def _visit(self, folder: _PendingFolder) -> None:
        try:
            with os.scandir(folder.real_path) as listing:
                children = {child.name: child for child in listing}
        except FileNotFoundError:
            return
        except OSError:
            # The folder may be a skill, so list it. Loading it will fail and report the cause.
            self._add(folder.real_path, folder.relative, UnitKind.SKILL)
            return
        owner_kind = folder.owner_kind
        if any(skill_layout.is_skill_file(n) and not os.path.isdir(c) for n, c in children.items()):
            owner_kind = UnitKind.SKILL
            self._add(folder.real_path, folder.relative, owner_kind)
            if not self._recursive:
                return
        elif owner_kind in (None, UnitKind.PLUGIN):
            owner_kind = self._add_plugin_or_marketplace(folder, children)
        for name in sorted(children.keys() - {".git"}):
            self._visit_child(children[name], f"{folder.relative}/{name}".lstrip("/"), owner_kind)

    def _add_plugin_or_marketplace(
        self, folder: _PendingFolder, names: Collection[str]
    ) -> UnitKind | None:
        """Adds the folder if it is a plugin, or else its marketplace files if no unit has them.

        Returns the kind of unit that the folder's files belong to.
        """
        real = folder.real_path
        marketplace_files = skill_layout.find_marketplace_files(real, names)
        for marketplace_file in marketplace_files:
            self._read_marketplace(str(Path(real, marketplace_file)))
        in_marketplace = real in self._marketplace_plugins
        has_components = self._marketplace_plugins.get(real, False)
        if has_components or skill_layout.is_plugin(real, names, in_marketplace):
            self._add(real, folder.relative, UnitKind.PLUGIN)
            return UnitKind.PLUGIN
        if folder.owner_kind is None:
            for marketplace_file in marketplace_files:
                relative = f"{folder.relative}/{marketplace_file}".lstrip("/")
                self._add(str(Path(real, marketplace_file)), relative, UnitKind.FILE)
        return folder.owner_kind

    def _read_marketplace(self, path: str) -> None:
        # Most scans meet no marketplace, and should not pay for this import.
        from skillscan_tui.engine.intake.discovery.marketplace import local_plugins

        for real, has_components in local_plugins(path):
            had_components = self._marketplace_plugins.get(real, False)
            self._marketplace_plugins[real] = has_components or had_components

    def _visit_child(
        self, child: os.DirEntry[str], relative: str, owner_kind: UnitKind | None
    ) -> None:
        """Queues a subfolder for searching, or adds a file that is a unit by itself."""
        is_command = owner_kind is UnitKind.FILE and child.name.lower().endswith(".md")
        is_package = owner_kind in (None, UnitKind.FILE) and is_skill_package_name(child.name)
        if owner_kind is None and _is_commands_folder(child.path):
            owner_kind = UnitKind.FILE
        if child.is_dir(follow_symlinks=False):
            self._pending.append(_PendingFolder(child.path, relative, owner_kind))
        elif not child.is_symlink():
            if is_command or (is_package and child.is_file()):
                self._add(child.path, relative, UnitKind.FILE)
        elif owner_kind is not UnitKind.SKILL and (real := real_path(child.path)):
            if os.path.isfile(real):
                if is_command:
                    # A link to any other kind of file is listed unresolved. The loader then refuses
                    # it, so a link cannot expose an arbitrary file.
                    self._add(real if real.endswith(".md") else child.path, relative, UnitKind.FILE)
                elif is_package:
                    self._add(
                        real if is_skill_package_name(real) else child.path, relative, UnitKind.FILE
                    )
            # A link to a folder above the target is a loop, and may span the whole disk.
            elif not is_within(self._root, real) and _may_be_folder(real):
                self._pending_links.append(_PendingFolder(real, relative, owner_kind))

    def _add(self, real: str, relative: str, kind: UnitKind) -> None:
        source = str(Path(self._source, relative))
        self._found.setdefault(real, SkillRef(real, Path(real), kind, source, relative or "."))


def _may_be_folder(real: str) -> bool:
    return os.path.isdir(real) or not os.path.exists(real)


def _is_commands_folder(folder: str) -> bool:
    return folder.endswith(os.path.join(os.sep, ".claude", "commands"))


def _is_catch_all(folder: Path) -> bool:
    """Whether a folder collects unrelated files, so a SKILL.md in it is scanned alone."""
    folders = [os.path.expanduser(f"~/{name}") for name in _CATCH_ALL_FOLDERS]
    folders += [tempfile.gettempdir(), "/tmp", os.sep]
    return os.path.realpath(folder) in map(os.path.realpath, folders)


def _record_nested_units(refs: list[SkillRef]) -> list[SkillRef]:
    """Fills in each plugin's `inner`: the paths of the units nested in it."""
    plugins = {ref.id for ref in refs if ref.kind is UnitKind.PLUGIN}
    if not plugins:
        return refs
    inner: dict[str, list[str]] = defaultdict(list)
    for ref in refs:
        for plugin in plugins.intersection(self_and_parents(ref.id)) - {ref.id}:
            inner[plugin].append(ref.path.relative_to(plugin).as_posix())
    return [
        replace(ref, nested_units=tuple(inner[ref.id])) if ref.id in inner else ref for ref in refs
    ]
