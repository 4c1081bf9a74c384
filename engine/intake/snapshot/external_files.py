"""Finds the files that a skill runs or mentions, but that are outside every unit of the scan."""

import os
import re
from collections.abc import Collection, Iterable, Iterator, Set
from typing import NamedTuple

from skillscan_tui.engine.intake.formats.archive_types import archive_format, ends_with_zip
from skillscan_tui.engine.intake.formats.syntax import SCRIPT_SYNTAXES
from skillscan_tui.engine.intake.paths import is_within, self_and_parents
from skillscan_tui.engine.intake.snapshot import referenced_paths
from skillscan_tui.engine.model.ledger import LedgerEntry, Status
from skillscan_tui.engine.model.skill import SkillFile, SkillRef, Syntax
from skillscan_tui.engine.model.view_cache import ViewCache

_PLUGIN_ROOT = "PLUGIN_ROOT"
# The kinds of file that are searched for references.
_SEARCHED_SYNTAXES = SCRIPT_SYNTAXES | {Syntax.MARKDOWN, Syntax.TEXT}
_MAX_CD_TARGETS = 8
_MAX_LEDGER_ENTRIES = 100


class PathReference(NamedTuple):
    """A path in a file's text that may lead out of the unit."""

    # The file that holds it, and the folders that this file changes to.
    file: str
    cd_targets: tuple[str, ...]
    path: str
    # True if it follows a variable for the plugin's root.
    from_plugin_root: bool
    is_executed: bool


def find_external_files(
    ref: SkillRef, files: Collection[SkillFile], peers: Set[str]
) -> list[LedgerEntry]:
    """Returns a ledger entry for each unscanned file that the unit refers to, gaps first.

    A file that the skill runs is a gap. A script or Markdown file that it only mentions is listed
    as skipped.
    """
    references = find_references(ref, files, ViewCache())
    return resolve_references(ref, references, (file.path for file in files), peers)


def find_references(
    ref: SkillRef, files: Iterable[SkillFile], views: ViewCache
) -> list[PathReference]:
    """The first step of `find_external_files`. It depends only on the text of the files."""
    is_single_file = ref.kind.is_file
    main_config = ref.path.relative_to(ref.folder).as_posix() if ref.kind.is_config else ""
    search = _all_references if is_single_file else _references_out_of_folder
    return [
        reference
        for file in files
        if file.syntax in _SEARCHED_SYNTAXES or file.path == main_config
        # A path in an archive's member does not refer to the folder that the archive is in.
        if not (is_single_file and "!/" in file.path)
        for reference in views.view(search, file)
    ]


def may_hold_references(data: bytes) -> bool:
    """False if no text that is read from a file in a skill's folder can point outside."""
    # Without NULs, UTF-16 and UTF-32 spell ASCII as the other encodings do. A coding declaration
    # or an archive can spell it in any way.
    text = data.replace(b"\0", b"").decode("latin-1")
    is_encoded = archive_format(data) or ends_with_zip(data) or re.search(r"coding[:=]", text)
    return bool(is_encoded) or _may_point_outside(text)


def resolve_references(
    ref: SkillRef, references: Collection[PathReference], read: Iterable[str], peers: Set[str]
) -> list[LedgerEntry]:
    """The second step, which looks at the disk. `read` has the paths of the unit's own files."""
    if not references:
        return []
    entries: dict[str, LedgerEntry] = {}
    for entry in filter(None, map(_Resolver(ref, read, peers).resolve, references)):
        if entry.status.is_gap or entry.file not in entries:
            entries[entry.file] = entry
    ordered = sorted(entries.values(), key=lambda entry: (not entry.status.is_gap, entry.file))
    return ordered[:_MAX_LEDGER_ENTRIES]


def _all_references(file: SkillFile) -> list[PathReference]:
    return list(_references_in(file.text, file.path, _cd_targets(_outward_lines(file.text))))


def _references_out_of_folder(file: SkillFile) -> list[PathReference]:
    if not (lines := _outward_lines(file.text)):
        return []
    cd_targets = _cd_targets(lines)
    # After a `cd` out of the unit, a path without ".." can lead outside too.
    return list(_references_in(file.text if cd_targets else lines, file.path, cd_targets))


def _outward_lines(text: str) -> str:
    """The lines that may point out of the unit's folder."""
    lines: dict[int, str] = {}
    for mark in "..", _PLUGIN_ROOT:
        end = 0
        while (found := text.find(mark, end)) >= 0:
            start, end = text.rfind("\n", 0, found) + 1, text.find("\n", found) + 1 or len(text)
            lines[start] = text[start:end]
    return "".join(filter(_may_point_outside, (lines[start] for start in sorted(lines))))


def _may_point_outside(text: str) -> bool:
    return "../" in text or "..\\" in text or "cd .." in text or _PLUGIN_ROOT in text


def _cd_targets(text: str) -> tuple[str, ...]:
    return tuple(referenced_paths.cd_targets(text)[:_MAX_CD_TARGETS])


def _references_in(text: str, file: str, cd_targets: tuple[str, ...]) -> Iterator[PathReference]:
    executed = referenced_paths.executed_paths(text)
    for base, path in sorted(executed | referenced_paths.mentioned_paths(text)):
        is_executed = (base, path) in executed
        if base not in ("/", "~/") and (is_executed or _is_script_or_markdown(path)):
            yield PathReference(file, cd_targets, path, _PLUGIN_ROOT in base, is_executed)


class _Resolver:
    """Resolves the paths in one unit's files, to find those that lead to unscanned files."""

    def __init__(self, ref: SkillRef, read: Iterable[str], peers: Set[str]) -> None:
        self._unit_path = os.path.realpath(ref.path)
        self._folder = os.path.realpath(ref.folder)
        self._read = {os.path.normpath(os.path.join(self._folder, path)) for path in read}
        self._is_excerpt = ref.partial_download
        self._peers = peers

    def resolve(self, reference: PathReference) -> LedgerEntry | None:
        """Returns a ledger entry if the reference leads to an unscanned file."""
        file_folder = os.path.dirname(os.path.join(self._folder, reference.file))
        folders = [file_folder, self._folder]
        folders += (os.path.join(file_folder, folder) for folder in reference.cd_targets)
        if reference.from_plugin_root:
            # A plugin keeps its skills in "skills/NAME", so its root is two folders up.
            folders.insert(0, os.path.join(self._folder, "../.."))
        candidates = [
            os.path.normpath(os.path.join(folder, reference.path))
            for folder in dict.fromkeys(folders)
        ]
        if not (unscanned := self._find_unscanned(candidates, reference.path)):
            return None
        location, cause = unscanned
        name = os.path.relpath(location, self._folder).replace(os.sep, "/")
        if reference.is_executed:
            return LedgerEntry(Status.FAILED, f"the skill runs it, but {cause}", name)
        return LedgerEntry(Status.SKIPPED, f"the skill names it, but {cause}", name)

    def _find_unscanned(self, candidates: list[str], path: str) -> tuple[str, str] | None:
        """Returns which of the `candidates` for `path` was not scanned and why, or None."""
        if found := next(filter(os.path.isfile, candidates), None):
            is_scanned = (
                found in self._read
                or is_within(found, self._unit_path)
                or not self._peers.isdisjoint(self_and_parents(os.path.realpath(found)))
            )
            return None if is_scanned else (found, "it lies outside what was scanned")
        if (
            self._is_excerpt
            and _is_script_or_markdown(path)
            and not any(is_within(p, self._unit_path) for p in candidates)
        ):
            return candidates[0], "it was not fetched"
        return None


def _is_script_or_markdown(path: str) -> bool:
    return path.endswith(".md") or referenced_paths.has_script_suffix(path)
