"""Finds the scripts and pages that a hook, a command or an instruction file leads to.

A skill is a folder, and all of it is read. These units are single files, so what they refer to is
followed instead: through imports and further pages, and never outside the unit's scope. So is a
script that a skill runs from outside its folder.
"""

import os
import posixpath
import re
from collections import deque
from collections.abc import Callable, Iterable, Set
from contextlib import suppress
from itertools import islice
from pathlib import Path
from typing import Any, NamedTuple

from skillscan_tui.engine.intake import limits
from skillscan_tui.engine.intake.agents.places import kind_by_path, kind_in_plugin
from skillscan_tui.engine.intake.agents.table import plugin_paths
from skillscan_tui.engine.intake.formats import frontmatter
from skillscan_tui.engine.intake.formats.documents import (
    ManifestParseError,
    parse_config,
    read_document,
)
from skillscan_tui.engine.intake.formats.package_scripts import (
    may_run_package_script,
    scripts_run_by,
)
from skillscan_tui.engine.intake.formats.syntax import CONFIG_SYNTAXES, SCRIPT_SYNTAXES, syntax_of
from skillscan_tui.engine.intake.formats.values import mapping_at
from skillscan_tui.engine.intake.paths import is_within, self_and_parents
from skillscan_tui.engine.intake.snapshot import referenced_paths
from skillscan_tui.engine.intake.snapshot.collector import DiskFile, open_regular_file
from skillscan_tui.engine.intake.snapshot.config_text import (
    all_strings,
    instruction_paths,
    running_strings,
)
from skillscan_tui.engine.intake.snapshot.personal_settings import is_confidential
from skillscan_tui.engine.intake.snapshot.scoped_paths import ScopedPaths
from skillscan_tui.engine.model.ledger import EXCLUDED, LedgerEntry, Status
from skillscan_tui.engine.model.skill import SkillRef, Syntax, UnitKind
from skillscan_tui.engine.text.decoding import decode

_PAGE_SUFFIXES = (".md", ".mdc", ".txt", ".ipynb", ".pdf")
_SHELL_SUFFIXES = (".sh", ".bash", ".zsh", ".ps1", ".bat", ".cmd")
# How many pages deep a plain mention is followed. An import is always followed.
_MAX_PAGE_DEPTH = 2
_MAX_NAMED_FOLDERS = 16
_PROSE_KINDS = (UnitKind.COMMAND, UnitKind.SUBAGENT, UnitKind.INSTRUCTIONS)
# A file that only sets variables runs nothing, and is where people keep their keys.
_ASSIGNMENT = r"""(?:export )?\w+=(?:[^\s`(;&|'"]++|'[^'\n]*'|"[^"`(\n]*")*+"""
_ONLY_VARIABLES = re.compile(rf"(?:[ \t]*+(?:#.*|{_ASSIGNMENT})?[ \t]*+(?:\n|\Z))*+")


class _Source(NamedTuple):
    """A file whose references are still to be followed."""

    path: str
    text: str
    syntax: Syntax
    page_depth: int = 0


class SupportingFiles:
    """Follows references from some files, and collects the files that they lead to."""

    def __init__(self, ref: SkillRef, scope: Path, peers: Set[str]) -> None:
        # The real path of each file, by the absolute path that it was referred to by.
        self.found: dict[str, str] = {}
        # The folders that config files name.
        self.folders: set[str] = set()
        # The pages that settings have the agent load.
        self.instructions: set[str] = set()
        # True if there were more files than the limit.
        self.is_cut_off = False
        self._ref = ref
        self._paths = ScopedPaths(str(scope))
        self._peers = peers
        self._is_in_plugin = _belongs_to_plugin(ref)
        # A project's pages and code name many files that no agent runs. A hook's may be what runs.
        self._follows_mentions = self._is_in_plugin or ref.kind not in _PROSE_KINDS
        # A hook makes a skill's script run by itself, which the skill's own scan cannot know.
        self._enters_skills = ref.kind.is_config or ref.kind is UnitKind.PLUGIN
        self._pending: deque[_Source] = deque()
        # A path may start at a variable for the project or the plugin, which are among these.
        has_root = ref.kind is UnitKind.PLUGIN or ref.plugin_folder
        top = ref.folder if has_root else Path(*scope.parts[:-2] or scope.parts[:1])
        above = (path for path in self_and_parents(str(ref.folder)) if is_within(path, str(top)))
        self._bases = [*above, *([self._paths.home] if ref.personal else [])]

    def follow(self, paths: Iterable[str]) -> "SupportingFiles":
        """Adds all that these files lead to."""
        for path in paths:
            self._queue(path, _read_text(path), 0)
            self._follow_pending()
        return self

    def follow_skills(self, paths: Iterable[str]) -> "SupportingFiles":
        """Adds all that these files of skills lead to, outside the skills."""
        self._follows_mentions = self._enters_skills = False
        return self.follow(paths)

    def add_scripts(self, paths: Iterable[str]) -> "SupportingFiles":
        """Adds these scripts, and all that they run or import."""
        self._follows_mentions = self._enters_skills = False
        for path in filter(os.path.isfile, paths):
            self._add_script(path, is_executed=True)
        self._follow_pending()
        return self

    def _follow_pending(self) -> None:
        while self._pending:
            self._follow_one(self._pending.popleft())

    def _queue(self, path: str, text: str, page_depth: int) -> None:
        syntax = syntax_of(path, text)
        is_main = path == str(self._ref.path)
        if syntax in CONFIG_SYNTAXES or path.endswith(".hook"):
            with suppress(ManifestParseError, RecursionError):
                self._queue_config(path, parse_config(text, syntax), is_main)
            return
        if syntax not in SCRIPT_SYNTAXES:
            is_page = path.endswith(_PAGE_SUFFIXES) or syntax is Syntax.MARKDOWN
            syntax = Syntax.MARKDOWN if is_page or is_main else Syntax.SHELL
            if is_main and (commands := running_strings(frontmatter.parse(text).fields)):
                self._pending.append(_Source(path, commands, Syntax.JSON))
        self._pending.append(_Source(path, text, syntax, page_depth))

    def _queue_config(self, path: str, data: Any, is_main: bool) -> None:
        is_settings = is_main and self._ref.kind is UnitKind.SETTINGS
        is_manifest = path.endswith(plugin_paths("manifests") + plugin_paths("marketplaces"))
        text = running_strings(data) if is_settings or is_manifest else all_strings(data)
        is_prompt = is_main and self._ref.kind in _PROSE_KINDS
        self._pending.append(_Source(path, text, Syntax.MARKDOWN if is_prompt else Syntax.JSON))
        for written in instruction_paths(data) if is_settings else ():
            for page in self._paths.files(written, self._bases):
                self._add_page(page, 0)
                self.instructions.add(page)

    def _follow_one(self, source: _Source) -> None:
        is_page = source.syntax is Syntax.MARKDOWN
        paths = referenced_paths.path_words(source.text)
        is_executed = referenced_paths.name_matcher([referenced_paths.executed_names(source.text)])
        bases = list(dict.fromkeys([os.path.dirname(source.path), *self._bases]))
        named_folders = self._find_folders(source, paths, bases)
        for word in sorted(paths):
            path = word.removeprefix("@")
            name = path.rpartition("/")[2]
            if is_executed(name) or self._may_be_script(path, source):
                for found in self._paths.files(path, [*bases, *named_folders]):
                    self._add_script(found, is_executed(name), source.page_depth)
            if name.endswith(_PAGE_SUFFIXES):
                self._follow_page(word, source, bases)
        if source.syntax is Syntax.JSON and may_run_package_script(source.text):
            self._add_package_scripts(source, [*named_folders, *bases])
        if not is_page:
            for module in referenced_paths.imported_paths(source.text, source.syntax):
                folders = bases[:1] if module.startswith(".") else [*bases, *named_folders]
                for found in self._paths.files(module, folders):
                    self._add_script(found, True, source.page_depth)

    def _follow_page(self, word: str, source: _Source, bases: list[str]) -> None:
        # A page that the user's own hook names may be a log of prompts, or a private note.
        reads_pages = self._follows_mentions and not is_confidential(self._ref)
        if source.syntax is not Syntax.MARKDOWN and not reads_pages:
            return
        path, is_setting = word.removeprefix("@"), source.syntax is Syntax.JSON
        # A bare name, such as README.md, is more often about the user's project.
        folders = bases if is_setting or "/" in path else bases[:1]
        found = "" if "**" in path else next(self._paths.files(path, folders), "")
        if found and (is_setting or word != path):
            self._add_page(found, source.page_depth)
        elif found and self._may_consult(found, source):
            self._add_page(found, source.page_depth + 1)

    def _add_package_scripts(self, source: _Source, bases: list[str]) -> None:
        """Adds a package.json if `source` runs some of its scripts, and follows only those."""
        path = next(self._paths.files("package.json", bases), "")
        if path and (real := self._real_path_if_allowed(path)):
            scripts = mapping_at(read_document(real), "scripts")
            for _, script in scripts_run_by(source.text, scripts):
                self.found[path] = real
                self._pending.append(_Source(path, script, Syntax.SHELL))

    def _may_be_script(self, path: str, source: _Source) -> bool:
        """Whether a path that `source` names, but is not seen to run, may be a script to read."""
        if not self._follows_mentions and source.syntax is not Syntax.JSON:
            is_program = path.startswith("./") and "." not in path[2:]
            return path.endswith(_SHELL_SUFFIXES) or is_program
        if "*" in path and source.syntax not in (Syntax.JSON, Syntax.SHELL):
            # Elsewhere it is more often a comment's mark, or a pattern for the user's files.
            return False
        has_no_suffix = "/" in path and not Path(path).suffix
        return referenced_paths.has_script_suffix(path) or has_no_suffix

    def _may_consult(self, page: str, source: _Source) -> bool:
        """Whether to read a page that `source` only names."""
        if source.page_depth >= _MAX_PAGE_DEPTH or page.endswith(".txt"):
            return False
        if not is_within(self._paths.home, self._paths.scope):
            return True
        # Outside the agent's own folder, a page in the home folder may be a private note.
        folders = (f for f in self_and_parents(str(self._ref.folder)) if f != self._paths.home)
        agent_folder = next((f for f in folders if Path(f).name.startswith(".")), None)
        return is_within(page, agent_folder or str(self._ref.folder / "*"))

    def _find_folders(self, source: _Source, paths: Set[str], bases: list[str]) -> list[str]:
        """The folders that a command names, since it may run a file in them by its name alone."""
        if source.syntax not in (Syntax.JSON, Syntax.SHELL):
            paths = set(referenced_paths.cd_targets(source.text))
        existing = (found for path in sorted(paths) for found in self._paths.folders(path, bases))
        folders = list(islice(dict.fromkeys(existing), _MAX_NAMED_FOLDERS))
        if source.syntax is Syntax.JSON:
            self.folders.update(folders)
        return folders

    def _add_script(self, path: str, is_executed: bool, page_depth: int = 0) -> None:
        is_data = syntax_of(path) in CONFIG_SYNTAXES and not self._follows_mentions
        if is_data or path in self.found:
            return
        if not (real := self._real_path_if_allowed(path, self._enters_skills)):
            return
        if not (referenced_paths.has_script_suffix(path) or self._is_runnable(real, is_executed)):
            return
        text = _read_text(real)
        if self._is_in_plugin or not _ONLY_VARIABLES.fullmatch(text):
            self._record(path, real, text, page_depth)

    def _is_runnable(self, real: str, is_executed: bool) -> bool:
        """Whether to read a file that is not named like a script."""
        start = _read_bytes(real, 200)
        is_script = is_executed or start.startswith(b"#!")
        is_compiled = os.access(real, os.X_OK) and b"\0" in start
        if not self._ref.personal:
            return is_script or is_compiled
        # A program that the system or a package manager installed is not part of the set-up.
        is_installed = not is_within(real, self._paths.home) or "node_modules" in Path(real).parts
        return is_script and not is_compiled and not is_installed

    def _add_page(self, page: str, page_depth: int) -> None:
        real = None if page in self.found else self._real_path_if_allowed(page)
        if not real or not real.endswith(_PAGE_SUFFIXES):
            return
        if not real.endswith(".pdf"):
            self._record(page, real, _read_text(real), page_depth)
        # The files of the user's own settings are kept only as text without secrets.
        elif not is_confidential(self._ref):
            self._record(page, real, "", page_depth)

    def _real_path_if_allowed(self, path: str, may_be_in_skill: bool = False) -> str | None:
        """A file's real path, unless it is out of scope or is read as part of another unit."""
        real = os.path.realpath(path)
        if not is_within(real, self._paths.scope) or real in self._peers or real == self._ref.id:
            return None
        if may_be_in_skill:
            return real
        folders = (folder for folder in self_and_parents(real) if folder in self._peers)
        return None if any(os.path.exists(os.path.join(f, "SKILL.md")) for f in folders) else real

    def _record(self, path: str, real: str, text: str, page_depth: int) -> None:
        if len(self.found) >= limits.MAX_SUPPORTING_FILES:
            self.is_cut_off = True
        else:
            self.found[path] = real
            self._queue(path, text, page_depth)


def _belongs_to_plugin(ref: SkillRef) -> bool:
    """Whether a unit is a plugin or loaded with one, unlike an AGENTS.md in its repository."""
    if ref.plugin_folder is None:
        return ref.kind is UnitKind.PLUGIN
    path = ref.path.relative_to(ref.plugin_folder).as_posix()
    return bool(kind_in_plugin(path) or not kind_by_path(path))


def find_supporting_files(ref: SkillRef, peers: Set[str]) -> SupportingFiles:
    """Follows the references of a unit that is a file. One without a scope has none."""
    files = SupportingFiles(ref, ref.scope or ref.path, peers)
    return files.follow([str(ref.path)] if ref.scope else [])


def list_supporting_files(
    ref: SkillRef, supporting: SupportingFiles, is_excluded: Callable[[str], bool]
) -> tuple[list[DiskFile], list[LedgerEntry]]:
    """Returns the supporting files to read with a unit, and entries for those left out."""
    files, ledger = [], []
    for absolute, real in supporting.found.items():
        path = Path(os.path.relpath(absolute, ref.folder)).as_posix()
        from_target = posixpath.normpath(f"{ref.relative_folder}/{path}")
        if is_excluded(from_target if path.startswith("../") else path):
            ledger.append(LedgerEntry(Status.SKIPPED, EXCLUDED, path))
        else:
            status = os.stat(real)
            files.append(DiskFile(path, real, status.st_size, bool(status.st_mode & 0o111)))
    if supporting.is_cut_off:
        reason = f"it leads to over {limits.MAX_SUPPORTING_FILES:,} files; the rest were not read"
        ledger.append(LedgerEntry(Status.PARTIAL, reason, ref.path.name))
    return files, ledger


def _read_bytes(path: str, size: int) -> bytes:
    """The start of a file. The loader reports a file that cannot be read."""
    try:
        with open_regular_file(path) as stream:
            return stream.read(size)
    except OSError:
        return b""


def _read_text(path: str) -> str:
    return decode(_read_bytes(path, limits.MAX_SKILL_BYTES)).text
