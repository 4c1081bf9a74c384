"""Accounts for the files that a skill runs or names, and that no unit of the scan holds."""

import os
from collections.abc import Iterable, Iterator, Set

from skillscan_tui.engine.intake.formats.syntax import SCRIPTS
from skillscan_tui.engine.intake.paths import is_within, self_and_parents
from skillscan_tui.engine.intake.snapshot import referenced_paths
from skillscan_tui.engine.model.ledger import LedgerEntry, Status
from skillscan_tui.engine.model.skill import SkillFile, SkillRef, Syntax, UnitKind

_PLUGIN_ROOT = "PLUGIN_ROOT"
_FOLLOWED = SCRIPTS | {Syntax.MARKDOWN, Syntax.TEXT}
_MOST_FOLDERS = 8
_MOST_ENTRIES = 100


def unread_outside(ref: SkillRef, files: Iterable[SkillFile], peers: Set[str]) -> list[LedgerEntry]:
    """A script that is run is a gap. A script or a page that is only named is left out."""
    outside = _Outside(ref, peers)
    entries: dict[str, LedgerEntry] = {}
    for file in filter(outside.may_be_named_in, files):
        for entry in outside.entries(file):
            if entry.status.is_gap or entry.file not in entries:
                entries[entry.file] = entry
    return sorted(entries.values(), key=lambda e: (not e.status.is_gap, e.file))[:_MOST_ENTRIES]


class _Outside:
    def __init__(self, ref: SkillRef, peers: Set[str]) -> None:
        self._unit = os.path.realpath(ref.path)
        self._is_lone = ref.kind is UnitKind.FILE
        self._folder = os.path.dirname(self._unit) if self._is_lone else self._unit
        self._is_excerpt = ref.excerpt
        self._peers = peers

    def may_be_named_in(self, file: SkillFile) -> bool:
        # An archive's member lies in no folder of the disk.
        if "!/" in file.path and self._is_lone:
            return False
        return (self._is_lone or _leads_out(file.text)) and file.syntax in _FOLLOWED

    def entries(self, file: SkillFile) -> Iterator[LedgerEntry]:
        own = os.path.dirname(os.path.join(self._folder, file.path))
        text = "\n".join(filter(_leads_out, file.text.split("\n")))
        entered = referenced_paths.entered_folders(text)[:_MOST_FOLDERS]
        if self._is_lone or entered:
            text = file.text
        starts = [own, self._folder, *(os.path.join(own, folder) for folder in entered)]
        run = referenced_paths.run_paths(text)
        for base, path in sorted(run | referenced_paths.named_paths(text)):
            is_run = (base, path) in run
            if not (is_run or referenced_paths.is_script(path) or path.endswith(".md")):
                continue
            # A plugin keeps a skill in "skills/NAME".
            plugin = [os.path.join(self._folder, "../..")] * (_PLUGIN_ROOT in base)
            places = [os.path.normpath(os.path.join(start, path)) for start in [*plugin, *starts]]
            if unread := self._unread(places, path):
                place, cause = unread
                name = os.path.relpath(place, self._folder).replace(os.sep, "/")
                if is_run:
                    yield LedgerEntry(Status.FAILED, f"the skill runs it, but {cause}", name)
                else:
                    yield LedgerEntry(Status.SKIPPED, f"the skill names it, but {cause}", name)

    def _unread(self, places: list[str], path: str) -> tuple[str, str] | None:
        """Of the places that a path may mean, the one that was not read, and why."""
        if found := next(filter(os.path.isfile, places), None):
            real = os.path.realpath(found)
            is_read = is_within(found, self._unit) or not self._peers.isdisjoint(
                self_and_parents(real)
            )
            return None if is_read else (found, "it lies outside what was scanned")
        is_file_name = referenced_paths.is_script(path) or path.endswith(".md")
        if self._is_excerpt and is_file_name and not any(is_within(p, self._unit) for p in places):
            return places[0], "it was not fetched"
        return None


def _leads_out(text: str) -> bool:
    return "../" in text or "..\\" in text or "cd .." in text or _PLUGIN_ROOT in text
