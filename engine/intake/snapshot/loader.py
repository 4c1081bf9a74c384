"""Loads one unit into an immutable `Skill` snapshot."""

import os
import stat
from collections.abc import Set
from dataclasses import replace
from functools import cached_property
from pathlib import Path
from typing import NamedTuple

from skillscan_tui.engine.config.settings import Settings
from skillscan_tui.engine.errors import ScanError
from skillscan_tui.engine.intake import limits
from skillscan_tui.engine.intake.exclusions import exclude_matcher
from skillscan_tui.engine.intake.formats import skill_layout
from skillscan_tui.engine.intake.formats.archive_types import is_packaged_skill
from skillscan_tui.engine.intake.snapshot import file_reader
from skillscan_tui.engine.intake.snapshot.builder import build_snapshot
from skillscan_tui.engine.intake.snapshot.collector import (
    DiskFile,
    FileCollector,
    open_regular_file,
    read_disk_file,
)
from skillscan_tui.engine.intake.snapshot.documents import with_documents_read
from skillscan_tui.engine.intake.snapshot.excess_text import without_excess_text
from skillscan_tui.engine.intake.snapshot.external_files import (
    PathReference,
    find_references,
    may_hold_references,
    resolve_references,
)
from skillscan_tui.engine.intake.snapshot.git_folder import read_git_folder
from skillscan_tui.engine.intake.snapshot.large_files import can_replace, choose_large_files
from skillscan_tui.engine.intake.snapshot.referenced_paths import executed_names, name_matcher
from skillscan_tui.engine.intake.snapshot.walker import FolderWalker
from skillscan_tui.engine.model.ledger import LedgerEntry, Status
from skillscan_tui.engine.model.skill import (
    ContentType,
    Skill,
    SkillFile,
    SkillInfo,
    SkillRef,
    UnitKind,
)
from skillscan_tui.engine.model.view_cache import ViewCache
from skillscan_tui.engine.text.hashing import short_hash


class Surroundings(NamedTuple):
    """The paths that may lead out of a skill, and the ledger entries for what was found there."""

    references: list[PathReference]
    ledger: list[LedgerEntry]


def load_skill(
    ref: SkillRef, settings: Settings, peers: Set[str] = frozenset(), views: ViewCache | None = None
) -> Skill:
    """Reads a unit from disk. Raises ScanError if it cannot be listed or has no main file.

    `peers` holds the real paths of the scan's units. A symlink into one of them may be followed,
    while any other link out of the unit is a gap. Files that `views` holds are not decoded again.
    """
    return UnitLoader(ref, settings, peers, views or ViewCache()).load()


def _with_plugin_summary(member: Skill, folder: Path) -> Skill:
    # A scan of one skill should not pay for this import.
    from skillscan_tui.engine.intake.agents.plugins import read_summary

    summary = read_summary(str(folder))
    return replace(member, plugin_summary=summary, digest=short_hash(member.digest, summary))


class UnitLoader:
    """Lists and reads the files of one unit, once. See `load_skill` for the arguments."""

    def __init__(
        self, ref: SkillRef, settings: Settings, peers: Set[str], views: ViewCache
    ) -> None:
        self._ref = ref
        self._settings = settings
        self._peers = peers
        self._is_excluded = exclude_matcher(settings.exclude, ref.relative_folder)
        self._walker = FolderWalker(ref, peers, self._is_excluded, _scanner_files(settings))
        self._views = views
        self._already_read: dict[str, file_reader.FileBytes] = {}
        # Set by `load`, if the snapshot depends on nothing but these and what `hash_bytes` covers.
        self.surroundings: Surroundings | None = None

    def hash_bytes(self) -> str:
        """Reads a skill's folder without decoding it, and returns a hash of all that is in it.

        A later `load` uses the same bytes. Returns "" for another kind of unit, and for a skill
        that has a `.git` folder, reaches a limit or cannot be read.
        """
        ref, walker, exclude = self._ref, self._walker, self._settings.exclude
        if ref.kind is not UnitKind.SKILL or ref.plugin_folder:
            return ""
        parts = []
        try:
            if not _is_within_limits(self._listing) or walker.git_folders:
                return ""
            for entry in self._listing:
                read = self._already_read[entry.path] = read_disk_file(entry, 0)
                if read.size != entry.size:
                    self._already_read.clear()
                    return ""
                parts.append(f"{read.digest} {entry.executable} {entry.path}")
        except OSError:
            return ""
        # The patterns also apply to the members of archives.
        patterns = (exclude, ref.relative_folder) if exclude else ()
        return short_hash(repr((walker.ledger, sorted(walker.interpreter_links), patterns)), *parts)

    def may_read_outside(self) -> bool:
        """False if `load` would read no file outside the unit. This decodes nothing."""
        files = self._already_read.values()
        return not self.hash_bytes() or any(may_hold_references(file.head) for file in files)

    def has_surroundings(self, earlier: Surroundings, info: SkillInfo) -> bool:
        """Whether the paths in a skill, which `info` describes, still lead to the same files."""
        read = (file.path for file in info.components)
        return earlier.ledger == resolve_references(
            self._ref, earlier.references, read, self._peers
        )

    def load(self) -> Skill:
        skill = without_excess_text(self._load_unit(), self._views)
        plugin = self._ref.plugin_folder
        return _with_plugin_summary(skill, plugin) if plugin else skill

    @cached_property
    def _listing(self) -> list[DiskFile]:
        return self._walker.list_files()

    def _load_unit(self) -> Skill:
        ref = self._ref
        try:
            if ref.kind.is_file:
                return self._load_file()
            listing = self._listing
            if ref.kind is UnitKind.PLUGIN:
                return self._load_plugin(listing)
        except OSError as error:
            raise ScanError(f"{ref.source}: {error.strerror}") from error
        ledger = [*ref.ledger, *self._walker.ledger]
        main = skill_layout.find_skill_file(_listed_paths(listing, ledger))
        if main is None:
            raise ScanError(f"{ref.source}: it has no SKILL.md")
        return self._with_large_files(self._read(listing, main, ledger), ledger)

    def _with_large_files(self, skill: Skill, ledger: list[LedgerEntry]) -> Skill:
        """Reads a skill again, with the whole of each oversized file that it has room for."""
        if not (paths := choose_large_files(skill)):
            return skill
        try:
            for entry in (entry for entry in self._listing if entry.path in paths):
                with open_regular_file(entry.real_path) as stream:
                    self._already_read[entry.path] = file_reader.from_large_stream(
                        stream, entry.size
                    )
        except OSError:
            return skill
        whole = self._read(self._listing, skill.main, ledger)
        fits = can_replace(skill, whole) and without_excess_text(whole, self._views) is whole
        return replace(whole, digest=skill.digest) if fits else skill

    def _load_file(self) -> Skill:
        # A scan of one skill should not pay for these imports.
        from skillscan_tui.engine.intake.snapshot import personal_settings
        from skillscan_tui.engine.intake.snapshot.supporting_files import (
            find_supporting_files,
            list_supporting_files,
        )

        ref = self._ref
        main = ref.path.relative_to(ref.folder).as_posix()
        listing = _list_main_file(ref, main)
        found = find_supporting_files(ref, self._peers)
        supporting, ledger = list_supporting_files(ref, found, self._is_excluded)
        ledger += ref.ledger
        read = self._read_redacted if personal_settings.is_confidential(ref) else self._read
        skill = read([*listing, *supporting], main, ledger)
        files = (
            replace(file, loaded_as=UnitKind.INSTRUCTIONS)
            if os.path.normpath(ref.folder / file.path) in found.instructions
            else file
            for file in skill.files
        )
        return replace(skill, files=tuple(files))

    def _read_redacted(
        self, listing: list[DiskFile], main: str, ledger: list[LedgerEntry]
    ) -> Skill:
        from skillscan_tui.engine.intake.snapshot import personal_settings

        ref = self._ref
        collector = FileCollector(main, self._settings.lang)
        personal_settings.read_without_secrets(ref, listing, collector)
        collector.ledger += ledger
        if main not in collector.files:
            _add_empty_main_file(main, collector)
        skill = build_snapshot(ref, main, collector)
        skill = replace(skill, digest=personal_settings.digest_without_layout(skill))
        return with_documents_read(skill, collector.pdfs, self._settings)

    def _load_plugin(self, listing: list[DiskFile]) -> Skill:
        """Reads a plugin's own files. Its digest covers its members' files and the rest too."""
        # A scan of one skill should not pay for these imports.
        from skillscan_tui.engine.intake.agents import plugins
        from skillscan_tui.engine.intake.snapshot.plugin_files import PluginFiles

        ledger = [*self._ref.ledger, *self._walker.ledger]
        paths = _listed_paths(listing, ledger)
        files = PluginFiles(self._ref, listing, self._peers)
        own_files = [file for file in listing if file.path in files.own]
        own = self._read(own_files, plugins.find_manifest(paths), files.ledger(ledger))
        first = plugins.first_file_in_digest(paths)
        whole = build_snapshot(self._ref, first, self._collect(listing, first, ledger))
        other_files = [f for p, f in whole.comparable_files.items() if p not in own.by_path]
        return replace(own, digest=whole.digest, other_files=tuple(other_files))

    def _read(self, listing: list[DiskFile], main: str, ledger: list[LedgerEntry]) -> Skill:
        collector = self._collect(listing, main, ledger)
        if is_packaged_skill(self._ref):
            main = _find_packaged_main(collector) or main
        skill = self._allow_interpreter_links(build_snapshot(self._ref, main, collector))
        read = with_documents_read(skill, collector.pdfs, self._settings)
        if collector.pdfs and any(entry.status.is_gap for entry in read.ledger):
            # A PDF that ran out of time may be read whole on the next try.
            self.surroundings = None
        return read

    def _allow_interpreter_links(self, skill: Skill) -> Skill:
        """Turns the gaps for links to the machine's Python into notes, and keeps the digest."""
        links = self._walker.interpreter_links - {skill.main}
        ledger = (
            replace(entry, status=Status.NOT_APPLICABLE) if entry.file in links else entry
            for entry in skill.ledger
        )
        return replace(skill, ledger=tuple(ledger))

    def _collect(
        self, listing: list[DiskFile], main: str, ledger: list[LedgerEntry]
    ) -> FileCollector:
        first = "" if is_packaged_skill(self._ref) else main
        collector = FileCollector(first, self._settings.lang, self._views, self._already_read)
        collector.read_files(listing)
        self._walker.ledger.clear()
        for path, real_path in self._walker.git_folders:
            read_git_folder(path, real_path, self._walker, collector)
        if collector.pending_archives:
            # Few skills hold an archive, and the rest should not pay for these imports.
            from skillscan_tui.engine.intake.snapshot.archive_members import ArchiveMemberReader

            ArchiveMemberReader(collector, self._is_excluded).read_all()
        _add_executed_binaries(collector, self._views)
        collector.ledger += [*ledger, *self._walker.ledger]
        references = find_references(self._ref, collector.files.values(), self._views)
        external = resolve_references(self._ref, references, collector.files, self._peers)
        if not any(entry.status.is_gap for entry in external):
            self.surroundings = Surroundings(references, external)
        collector.ledger += self._read_external_scripts(collector, external)
        if main and main not in collector.files:
            _add_empty_main_file(main, collector)
        return collector

    def _read_external_scripts(
        self, collector: FileCollector, external: list[LedgerEntry]
    ) -> list[LedgerEntry]:
        """Reads the scripts that a folder runs from elsewhere in the target.

        Returns the entries of `external` that still hold.
        """
        ref = self._ref
        scripts = [os.path.normpath(ref.folder / e.file) for e in external if e.status.is_gap]
        if ref.kind.is_file or not (ref.scope and scripts):
            return external
        from skillscan_tui.engine.intake.snapshot import supporting_files

        found = supporting_files.SupportingFiles(ref, ref.scope, self._peers).add_scripts(scripts)
        files, ledger = supporting_files.list_supporting_files(ref, found, self._is_excluded)
        collector.read_files(file for file in files if file.path not in collector.files)
        return ledger + [entry for entry in external if entry.file not in collector.files]


def _is_within_limits(listing: list[DiskFile]) -> bool:
    sizes = [entry.size for entry in listing]
    return (
        len(sizes) <= limits.MAX_SKILL_ENTRIES
        and max(sizes, default=0) <= limits.MAX_FILE_BYTES
        and sum(sizes) <= limits.MAX_SKILL_BYTES
    )


def _listed_paths(listing: list[DiskFile], left_out: list[LedgerEntry]) -> set[str]:
    return {file.path for file in listing} | {entry.file for entry in left_out if entry.file}


def _scanner_files(settings: Settings) -> dict[str, str]:
    """Returns the ledger reason for skipping the baseline and the reports, by their real paths."""
    paths = settings.report if isinstance(settings.report, tuple) else (settings.report,)
    reports = ((path, "this scan's report") for path in paths)
    files = ((settings.baseline, "the baseline in use"), *reports)
    return {os.path.realpath(path): reason for path, reason in files if path}


def _list_main_file(ref: SkillRef, path: str) -> list[DiskFile]:
    if ref.temporary and not os.path.lexists(ref.path):
        # The unit is a placeholder for something that was not fetched. Its ledger says why.
        return []
    status = ref.path.lstat()
    if not stat.S_ISREG(status.st_mode):
        raise ScanError(f"{ref.source}: not opened: it is a link or a special file")
    return [DiskFile(path, str(ref.path), status.st_size, bool(status.st_mode & 0o111))]


def _add_executed_binaries(collector: FileCollector, views: ViewCache) -> None:
    files = list(collector.files.values())
    if binaries := [
        file for file in files if file.content in (ContentType.MEDIA, ContentType.ARCHIVE)
    ]:
        is_executed = name_matcher(views.view(_names_run_by, f) for f in files if f.text)
        for file in binaries:
            if is_executed(file.name):
                collector.add_as_shell_script(file)


def _names_run_by(file: SkillFile) -> set[str]:
    return executed_names(file.text)


def _find_packaged_main(collector: FileCollector) -> str | None:
    """Returns the path of the outermost SKILL.md in a packaged skill."""
    texts = (file for file in collector.files.values() if file.content is ContentType.TEXT)
    paths = (file.path for file in texts if skill_layout.is_skill_file(file.name))
    return min(paths, key=lambda path: (path.count("/"), path), default=None)


def _add_empty_main_file(main_path: str, collector: FileCollector) -> None:
    """Adds an empty file in place of an unread main file, since analyzers rely on having one.

    This is a gap, unless the user chose to skip the file.
    """
    statuses = {entry.status for entry in collector.ledger if entry.file == main_path}
    if statuses <= {Status.NOT_APPLICABLE}:
        collector.record(Status.FAILED, "the main file could not be read", main_path)
    collector.add(main_path, file_reader.from_bytes(b""), executable=False)
