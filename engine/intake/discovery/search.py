"""Finds the units to scan under a local path."""

import os
import tempfile
from collections import defaultdict, deque
from collections.abc import Collection
from dataclasses import replace
from pathlib import Path
from typing import NamedTuple

from skillscan_tui.engine.intake.formats import skill_layout
from skillscan_tui.engine.intake.formats.archive_types import is_package_name
from skillscan_tui.engine.intake.paths import is_within, real_path, self_and_parents
from skillscan_tui.engine.model.skill import SkillRef, UnitKind

_CATCH_ALLS = ("", "Downloads", "Desktop", "Documents")


class _Folder(NamedTuple):
    real: str
    relative: str
    # The kind of unit that its files belong to. FILE in a folder of single-file skills.
    owner: UnitKind | None


def root_of(target: Path) -> Path:
    """A SKILL.md stands for its skill: the scripts beside it are part of what it does."""
    is_main = skill_layout.is_skill_file(target.name) and not os.path.isdir(target)
    return target.parent if is_main and not _is_catch_all(target.parent) else target


def discover(
    root: Path, source: str, recursive: bool = False, commands: bool = False
) -> list[SkillRef]:
    """`source` is how to name `root`. With `commands`, each Markdown file in it is a skill.

    An archive that lies in no unit is listed as one, since it may be a packaged skill.
    """
    real = real_path(str(root))
    if real is None:
        return []
    if os.path.isfile(real):
        return [SkillRef(real, Path(real), UnitKind.FILE, source)]
    owner = UnitKind.FILE if commands or _holds_commands(real) else None
    found = _Search(real, source, recursive).run(_Folder(real, "", owner))
    return _with_inner(sorted(found, key=lambda ref: (ref.relative != ".", _parts(ref))))


class _Search:
    def __init__(self, root: str, source: str, recursive: bool) -> None:
        self._root = root
        self._source = source
        self._recursive = recursive
        self._found: dict[str, SkillRef] = {}
        # The folders that marketplaces name, and whether they declare more than skills for one.
        self._on_offer: dict[str, bool] = {}
        self._plain: list[_Folder] = []
        # Links wait, so that a skill that can be reached both ways goes by its own path.
        self._linked: deque[_Folder] = deque()

    def run(self, start: _Folder) -> list[SkillRef]:
        seen: set[str] = set()
        self._plain.append(start)
        while self._plain or self._linked:
            folder = self._plain.pop() if self._plain else self._linked.popleft()
            if folder.real not in seen:
                seen.add(folder.real)
                self._visit(folder)
        return list(self._found.values())

    def _visit(self, folder: _Folder) -> None:
        try:
            with os.scandir(folder.real) as listing:
                children = {child.name: child for child in listing}
        except FileNotFoundError:
            return
        except OSError:
            # It may be a skill. Loading it will fail, and say why.
            self._add(folder.real, folder.relative, UnitKind.SKILL)
            return
        owner = folder.owner
        if any(skill_layout.is_skill_file(n) and not os.path.isdir(c) for n, c in children.items()):
            self._add(folder.real, folder.relative, owner := UnitKind.SKILL)
            if not self._recursive:
                return
        elif owner in (None, UnitKind.PLUGIN):
            owner = self._add_plugin_or_listing(folder, children)
        for name in sorted(children.keys() - {".git"}):
            self._consider(children[name], f"{folder.relative}/{name}".lstrip("/"), owner)

    def _add_plugin_or_listing(self, folder: _Folder, names: Collection[str]) -> UnitKind | None:
        """Returns the kind of unit that the folder's files belong to."""
        real, listings = folder.real, skill_layout.marketplaces(folder.real, names)
        for listing in listings:
            self._note_offers(str(Path(real, listing)))
        if self._on_offer.get(real) or skill_layout.is_plugin(real, names, real in self._on_offer):
            self._add(real, folder.relative, UnitKind.PLUGIN)
            return UnitKind.PLUGIN
        for listing in () if folder.owner else listings:
            relative = f"{folder.relative}/{listing}".lstrip("/")
            self._add(str(Path(real, listing)), relative, UnitKind.FILE)
        return folder.owner

    def _note_offers(self, listing: str) -> None:
        # Most scans meet no marketplace, and should not pay for this import.
        from skillscan_tui.engine.intake.discovery.marketplace import sources

        for real, declares in sources(listing):
            self._on_offer[real] = declares or self._on_offer.get(real, False)

    def _consider(self, child: os.DirEntry[str], relative: str, owner: UnitKind | None) -> None:
        is_command = owner is UnitKind.FILE and child.name.lower().endswith(".md")
        is_package = owner in (None, UnitKind.FILE) and is_package_name(child.name)
        if owner is None and _holds_commands(child.path):
            owner = UnitKind.FILE
        if child.is_dir(follow_symlinks=False):
            self._plain.append(_Folder(child.path, relative, owner))
        elif not child.is_symlink():
            if is_command or (is_package and child.is_file()):
                self._add(child.path, relative, UnitKind.FILE)
        elif owner is not UnitKind.SKILL and (real := real_path(child.path)):
            if os.path.isfile(real):
                if is_command:
                    # The loader refuses the link itself, so that it cannot expose just any file.
                    self._add(real if real.endswith(".md") else child.path, relative, UnitKind.FILE)
                elif is_package:
                    self._add(
                        real if is_package_name(real) else child.path, relative, UnitKind.FILE
                    )
            # A link to a folder above the target is a loop, and may span the whole disk.
            elif not is_within(self._root, real) and _may_be_folder(real):
                self._linked.append(_Folder(real, relative, owner))

    def _add(self, real: str, relative: str, kind: UnitKind) -> None:
        source = str(Path(self._source, relative))
        self._found.setdefault(real, SkillRef(real, Path(real), kind, source, relative or "."))


def _parts(ref: SkillRef) -> list[str]:
    return ref.relative.split("/")


def _may_be_folder(real: str) -> bool:
    return os.path.isdir(real) or not os.path.exists(real)


def _holds_commands(folder: str) -> bool:
    return folder.endswith(os.path.join(os.sep, ".claude", "commands"))


def _is_catch_all(folder: Path) -> bool:
    """A SKILL.md saved in such a folder does not make a skill of all that lies beside it."""
    folders = [os.path.expanduser(f"~/{name}") for name in _CATCH_ALLS]
    folders += [tempfile.gettempdir(), "/tmp", os.sep]
    return os.path.realpath(folder) in map(os.path.realpath, folders)


def _with_inner(refs: list[SkillRef]) -> list[SkillRef]:
    plugins = {ref.id for ref in refs if ref.kind is UnitKind.PLUGIN}
    inner: dict[str, list[str]] = defaultdict(list)
    for ref in refs if plugins else ():
        for plugin in plugins.intersection(self_and_parents(ref.id)) - {ref.id}:
            inner[plugin].append(ref.path.relative_to(plugin).as_posix())
    return [replace(ref, inner=tuple(inner[ref.id])) if ref.id in inner else ref for ref in refs]
