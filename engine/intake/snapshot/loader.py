"""Reads one unit into a frozen snapshot."""

import os
import re
import stat
from collections.abc import Mapping, Set
from typing import Any

from skillscan_tui.engine.config.settings import Settings
from skillscan_tui.engine.errors import ScanError
from skillscan_tui.engine.intake.exclusions import exclude_matcher
from skillscan_tui.engine.intake.formats import frontmatter, skill_layout
from skillscan_tui.engine.intake.formats.archive_types import is_packaged
from skillscan_tui.engine.intake.formats.language import skill_language
from skillscan_tui.engine.intake.snapshot import reading
from skillscan_tui.engine.intake.snapshot.collector import DiskFile, FileCollector
from skillscan_tui.engine.intake.snapshot.external_files import unread_outside
from skillscan_tui.engine.intake.snapshot.git_folder import read_git_folder
from skillscan_tui.engine.intake.snapshot.referenced_paths import run_matcher
from skillscan_tui.engine.intake.snapshot.walker import FolderWalker
from skillscan_tui.engine.model.ledger import LedgerEntry, Status
from skillscan_tui.engine.model.skill import (
    ContentType,
    Skill,
    SkillFile,
    SkillRef,
    Syntax,
    UnitKind,
)
from skillscan_tui.engine.text.hashing import short_hash

_DESCRIPTION = 1024


def load_skill(ref: SkillRef, settings: Settings, peers: Set[str] = frozenset()) -> Skill:
    """`peers` holds the real paths of the scan's other units: a link into one is not "out"."""
    excluded = exclude_matcher(settings.exclude, ref.relative)
    walker = FolderWalker(ref, peers, excluded, _own_files(settings))
    try:
        entries = _lone_file(ref) if ref.kind is UnitKind.FILE else walker.files()
    except OSError as error:
        raise ScanError(f"{ref.source}: {error.strerror}") from error
    main = _main(ref, entries, [*ref.ledger, *walker.ledger])
    collector = FileCollector("" if is_packaged(ref) else main, settings.lang)
    collector.read(entries)
    for path, real in walker.git_folders:
        read_git_folder(path, real, walker, collector)
    if collector.archives:
        # Few skills hold an archive, and the rest should not pay for these imports.
        from skillscan_tui.engine.intake.snapshot.archive_members import MemberReader

        MemberReader(collector, excluded).read_all()
    _read_binaries_that_are_run(collector)
    collector.ledger += [*ref.ledger, *walker.ledger]
    collector.ledger += unread_outside(ref, collector.files.values(), peers)
    if main not in collector.files:
        _stand_in(main, collector)
    if is_packaged(ref):
        main = _packaged_main(collector) or main
    return _snapshot(ref, main, collector)


def _own_files(settings: Settings) -> dict[str, str]:
    files = ((settings.baseline, "the baseline in use"), (settings.report, "this scan's report"))
    return {os.path.realpath(path): what for path, what in files if path}


def _lone_file(ref: SkillRef) -> list[DiskFile]:
    if ref.temporary and not os.path.lexists(ref.path):
        # It stands for something that could not be fetched, and its ledger says why.
        return []
    status = ref.path.lstat()
    if not stat.S_ISREG(status.st_mode):
        raise ScanError(f"{ref.source}: not opened: it is a link or a special file")
    return [DiskFile(ref.path.name, str(ref.path), status.st_size, bool(status.st_mode & 0o111))]


def _read_binaries_that_are_run(collector: FileCollector) -> None:
    files = list(collector.files.values())
    if binaries := [
        file for file in files if file.content in (ContentType.MEDIA, ContentType.ARCHIVE)
    ]:
        is_run = run_matcher(file.text for file in files)
        for file in binaries:
            if is_run(file.name):
                collector.add_as_run(file)


def _packaged_main(collector: FileCollector) -> str | None:
    """The outermost SKILL.md."""
    texts = (file for file in collector.files.values() if file.content is ContentType.TEXT)
    paths = (file.path for file in texts if skill_layout.is_skill_file(file.name))
    return min(paths, key=lambda path: (path.count("/"), path), default=None)


def _main(ref: SkillRef, entries: list[DiskFile], left_out: list[LedgerEntry]) -> str:
    if ref.kind is UnitKind.FILE:
        return ref.path.name
    paths = {entry.path for entry in entries} | {entry.file for entry in left_out}
    if ref.kind is UnitKind.SKILL:
        main = skill_layout.skill_file(paths)
    else:
        prompts = (path for path in paths if path.endswith(".md"))
        main = (
            skill_layout.plugin_file(paths)
            or min(prompts, default=None)
            or min(paths, default=None)
        )
    if main is None:
        raise ScanError(f"{ref.source}: it has no SKILL.md")
    return main


def _stand_in(main: str, collector: FileCollector) -> None:
    """Analyzers count on a main file. Without its text only the user's choice is no gap."""
    statuses = {entry.status for entry in collector.ledger if entry.file == main}
    if statuses <= {Status.NOT_APPLICABLE}:
        collector.note(Status.FAILED, "the main file could not be read", main)
    collector.add(main, reading.from_bytes(b""), executable=False)


def _snapshot(ref: SkillRef, main_path: str, collector: FileCollector) -> Skill:
    main = collector.files[main_path]
    files = tuple(sorted(collector.files.values(), key=lambda f: (f is not main, f.path)))
    is_manifest = ref.kind is UnitKind.PLUGIN
    is_markdown = main.syntax is Syntax.MARKDOWN and not is_manifest
    front = frontmatter.parse(main.text if is_markdown else "")
    if front.gap:
        collector.note(Status.PARTIAL, f"not fully parsed: {front.gap}", main_path)
    about = _manifest(main) if is_manifest else front.fields
    name = _text(about, "name") or (ref.path.stem if ref.kind is UnitKind.FILE else ref.path.name)
    if is_packaged(ref):
        # It often lies beside the folder that it was made from, and the two do not compete.
        name = ref.path.name
    description = _text(about, "description")
    if is_markdown and not description:
        description = _first_paragraph(main.text, front.body)
    ledger = tuple(sorted(set(collector.ledger), key=lambda e: (e.file, e.status, e.reason)))
    # What was left out on the user's account is no part of the skill.
    its_own = (entry for entry in ledger if entry.status is not Status.SKIPPED)
    digest = short_hash(
        *(f"{file.digest} {file.path}" for file in files),
        *(ascii((entry.status.value, entry.file, entry.reason)) for entry in its_own),
    )
    language = skill_language(main, files)
    return Skill(ref, name, description, main_path, files, digest, language, front.fields, ledger)


def _manifest(file: SkillFile) -> Mapping[str, Any]:
    import json

    try:
        manifest = json.loads(file.text)
    except (ValueError, RecursionError):
        return {}
    return manifest if isinstance(manifest, dict) else {}


def _text(fields: Mapping[str, Any], key: str) -> str:
    value = fields.get(key)
    return value.strip() if isinstance(value, str) else ""


def _first_paragraph(text: str, body: int) -> str:
    line = re.compile(r"^[^\s#]", re.M).search(text, body)
    rest = text[line.start() : line.start() + _DESCRIPTION] if line else ""
    return " ".join(rest.partition("\n\n")[0].split())
