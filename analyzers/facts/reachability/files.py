"""Works out each file's reach: whether a hook or tool runs it, or the instructions lead to it."""

import posixpath
import re
from collections import defaultdict
from collections.abc import Iterable, Iterator
from functools import cached_property
from typing import NamedTuple

from skillscan_tui.analyzers.facts.installed_modules import InstalledModules
from skillscan_tui.analyzers.facts.lexicon import match_words
from skillscan_tui.analyzers.facts.reachability.grammar import leading_prose
from skillscan_tui.analyzers.facts.third_party import ThirdPartyFiles
from skillscan_tui.analyzers.parsing.manifests import skill_manifests
from skillscan_tui.engine.context import Context
from skillscan_tui.engine.intake.formats.syntax import SCRIPT_SYNTAXES
from skillscan_tui.engine.intake.snapshot.referenced_paths import imported_paths
from skillscan_tui.engine.model.derived_files import source_path_of
from skillscan_tui.engine.model.finding import Reach
from skillscan_tui.engine.model.skill import Skill, SkillFile, Syntax, UnitKind
from skillscan_tui.engine.text.hashing import short_hash

# Files that a test runner, a build tool or CI finds and runs without being told to.
_AUTO_DISCOVERED = re.compile(
    r"(?:^|/)(?:test_[^/]*\.py|[^/]*_test\.(?:py|go)|[^/]*\.(?:test|spec)\.[cm]?[jt]sx?"
    r"|__tests__/.*\.[jt]sx?|[^/]*_spec\.rb|build\.(?:rs|gradle(?:\.kts)?)|(?:nox|gulp)file\.\w+"
    r"|[\w.-]+\.config\.[cm]?[jt]s|\.github/workflows/[^/]+\.ya?ml)$"
)
_AGENT_RULES = re.compile(r"(?:^|/)\.(?:claude|cursor|windsurf|cline)/?rules(?:/|$)")
# A translation table that turns every byte that is not part of a file name into a space.
_FILE_NAME_BYTES = bytes(
    byte if byte > 127 or chr(byte).isalnum() or chr(byte) in "._-" else ord(" ")
    for byte in range(256)
)
_MODULE = r" +(\.*[\w.]+)(?: import +\(?([\w, ]+))?"
_RELATIVE_PATH = r""" *["'](\.[\w./-]*)["']"""
# Each alternative starts with a literal, which lets `re` skip ahead three times faster.
_IMPORTS = re.compile(
    "|".join(
        [
            *(keyword + _MODULE for keyword in ("from", "import", "-m")),
            *(keyword + _RELATIVE_PATH for keyword in (r"require\(", "from ", r"import\(?")),
        ]
    )
)
# For each file that a build tool reads by default, the command that starts the tool.
_BUILD_COMMANDS = {
    name: re.compile(rf"(?m)(?:^[ \t]*(?:\$ )?|[`\"']|[;&|] *|\b[Rr]un )(?:{command})(?![\w.-])")
    for names, command in (
        ("makefile gnumakefile", "g?make"),
        ("justfile", "just"),
        ("dockerfile containerfile", "(?:docker|podman) (?:build|buildx|compose)"),
        ("package.json", "(?:npm|pnpm|yarn|bun) (?:run|start|test|build|dev)"),
    )
    for name in names.split()
}
_MAX_LINE_CONTEXT = 300


class FileReach(NamedTuple):
    """How the agent, or a tool, gets to a file."""

    reach: Reach
    # A sentence for the Evidence tab.
    reason: str
    # True if the agent is told to do what the page says, and not only to consult it.
    is_followed: bool = False


_UNREFERENCED = FileReach(Reach.BUNDLED, "Nothing in the skill leads to this file.")
_IMPORTABLE = FileReach(Reach.BUNDLED, "It is third-party code, which the skill may import.")


class _FileIndex:
    """Finds what a text refers to, among the skill's own files or those of one package."""

    def __init__(self) -> None:
        self._by_name: defaultdict[str, list[SkillFile]] = defaultdict(list)
        self._by_module: defaultdict[str, list[SkillFile]] = defaultdict(list)
        self._by_folder: defaultdict[str, list[SkillFile]] = defaultdict(list)

    def add(self, file: SkillFile) -> None:
        # Text that is made from a file is reached as that file is.
        parent, name = posixpath.split(source_path_of(file))
        folder = posixpath.basename(parent)
        self._by_name[name].append(file)
        self._by_folder[folder].append(file)
        if file.syntax in SCRIPT_SYNTAXES:
            stem = posixpath.splitext(file.name)[0]
            self._by_module[folder if stem in ("__init__", "index") else stem].append(file)

    def file_references(self, text: str) -> Iterator[tuple[SkillFile, int]]:
        words = set(text.encode(errors="replace").translate(_FILE_NAME_BYTES).split())
        for name, files in self._by_name.items():
            if (plain := name.encode(errors="replace")) in words or plain + b"." in words:
                yield from ((file, text.find(name)) for file in files)
            elif (command := _BUILD_COMMANDS.get(name.lower())) and (call := command.search(text)):
                yield from ((file, call.end()) for file in files)
        for found in _IMPORTS.finditer(text) if self._by_module else ():
            for module in re.findall(r"[\w-]+", " ".join(filter(None, found.groups()))):
                yield from ((file, found.start()) for file in self._by_module.get(module, ()))

    def folder_references(self, text: str) -> Iterator[tuple[SkillFile, int]]:
        """All files of each folder that the text names alone, as in "read references/"."""
        for folder, files in self._by_folder.items():
            is_named = folder and f"{folder}/" in text
            if is_named and (found := re.search(rf"{re.escape(folder)}/(?![\w.-]+\w)", text)):
                yield from ((file, found.start()) for file in files)


class _KnownReferences:
    """A view that keeps a file's references, so that a rescan searches only the changed files."""

    def __init__(self, file: SkillFile) -> None:
        self.layout = ""
        self.paths: list[tuple[str, int]] = []


class FileReferenceGraph:
    """The references between a skill's files: by file name, folder, import or build command.

    Names such as "index" recur in every third-party package, so only imports leave a package.
    Use `context.shared(FileReferenceGraph)`.
    """

    def __init__(self, skill: Skill, context: Context) -> None:
        self._skill = skill
        self._context = context
        self._third_party = context.shared(ThirdPartyFiles)
        self._installed = context.shared(InstalledModules)
        self._imports: dict[str, list[SkillFile]] = {}
        self._indexes: defaultdict[str, _FileIndex] = defaultdict(_FileIndex)
        for file in skill.files:
            self._index_for(file).add(file)

    def reach_of(self, file: SkillFile) -> FileReach:
        if source_path_of(file) == self._skill.main:
            return FileReach(Reach.INSTRUCTED, "The agent reads this file first.", is_followed=True)
        default = _IMPORTABLE if file in self._third_party else _UNREFERENCED
        return self._reach_by_path.get(file.path, default)

    def scripts_named_in(self, text: str, source: SkillFile) -> list[SkillFile]:
        """The scripts that a command or a passage of `source` names, and all that they load."""
        named = self._index_for(source).file_references(text)
        scripts = [file for file, _ in named if file.syntax in SCRIPT_SYNTAXES]
        if not source.name.endswith(".md"):
            scripts += self._installed.imported_by(text, source)
        return self.scripts_loaded_by(scripts)

    def scripts_loaded_by(self, scripts: Iterable[SkillFile]) -> list[SkillFile]:
        """The given scripts, and all that they name or import, directly or not."""
        found = {file.path: file for file in scripts}
        pending = list(found.values())
        for script in pending:
            named = (file for file, _ in self._referenced_by(script))
            for file in (*named, *self._imported_by(script)):
                if file.syntax in SCRIPT_SYNTAXES and file.path not in found:
                    found[file.path] = file
                    pending.append(file)
        return pending

    @cached_property
    def _reach_by_path(self) -> dict[str, FileReach]:
        reach_by_path: dict[str, FileReach] = {}
        for file, entry in self._context.shared(skill_manifests).entries:
            if entry.is_active and (entry.command or entry.whole_file):
                automatic = FileReach(Reach.AUTOMATIC, f"It runs by itself ({entry.trigger}).")
                started = self.scripts_loaded_by([file]) if entry.whole_file else []
                for script in started or self.scripts_named_in(entry.command, file):
                    reach_by_path.setdefault(script.path, automatic)
        self._add_instructed_files(reach_by_path)
        for file in self._skill.texts:
            if _AUTO_DISCOVERED.search(file.path) and file not in self._third_party:
                automatic = FileReach(
                    Reach.AUTOMATIC, f"A test runner or build tool runs {file.path}."
                )
                for script in self.scripts_loaded_by([file]):
                    reach_by_path.setdefault(script.path, automatic)
        return reach_by_path

    def _add_instructed_files(self, reach_by_path: dict[str, FileReach]) -> None:
        """Adds the files that the agent loads, and all that references lead to from them."""
        loaded = {file.path: file for file, _ in self._context.shared(skill_manifests).entries}
        pending = [
            file
            for file in self._skill.texts
            if source_path_of(file) == self._skill.main
            or (file.path in loaded and file.name.endswith(".md"))
            or file.loaded_as is UnitKind.INSTRUCTIONS
            or _AGENT_RULES.search(file.path)
            if file not in self._third_party
        ]
        reach_by_path |= {
            f.path: FileReach(Reach.INSTRUCTED, "The agent loads it.", True) for f in pending
        }
        for source in pending:
            for file, offset in self._referenced_by(source):
                earlier = reach_by_path.get(file.path)
                is_page = file.syntax in (Syntax.MARKDOWN, Syntax.TEXT)
                if earlier and (earlier.is_followed or not is_page):
                    continue
                name = posixpath.basename(source_path_of(file))
                is_followed = is_page and _says_to_follow(source.text, name, offset)
                if is_followed or not earlier:
                    line = source.text.count("\n", 0, offset) + 1
                    reason = f"{source.path}:{line} leads the agent to this file."
                    reach_by_path[file.path] = FileReach(Reach.INSTRUCTED, reason, is_followed)
                    if not earlier:
                        pending.append(file)

    def _referenced_by(self, file: SkillFile) -> list[tuple[SkillFile, int]]:
        """The files that `file` refers to, each with the offset of the reference."""
        known = self._context.view(_KnownReferences, file)
        if known.layout != self._layout:
            index = self._index_for(file)
            found = [*index.file_references(file.text)]
            if file.syntax is Syntax.MARKDOWN:
                found += index.folder_references(file.text)
            known.layout, known.paths = self._layout, [(each.path, at) for each, at in found]
        return [(self._skill.by_path[path], offset) for path, offset in known.paths]

    @cached_property
    def _layout(self) -> str:
        """A hash of all that references depend on, besides the text that makes them."""
        origin = self._third_party.origin
        files = self._skill.files
        return short_hash(*(f"{f.path} {f.syntax} {origin(f).package}" for f in files))

    def _imported_by(self, script: SkillFile) -> list[SkillFile]:
        """The third-party scripts that a script imports, by package name or by path."""
        if script.path not in self._imports:
            folder = posixpath.dirname(script.path)
            relative = imported_paths(script.text, script.syntax) if self._third_party else ()
            paths = (posixpath.normpath(posixpath.join(folder, path)) for path in relative)
            files = filter(None, map(self._skill.by_path.get, paths))
            self._imports[script.path] = [
                *(file for file in files if file in self._third_party),
                *self._installed.imported_by(script.text, script),
            ]
        return self._imports[script.path]

    def _index_for(self, file: SkillFile) -> _FileIndex:
        return self._indexes[self._third_party.origin(file).package]


def _says_to_follow(text: str, name: str, first: int) -> bool:
    """Whether any line that names the page, from offset `first` on, says to follow it."""
    offset = first
    while offset >= 0:
        line = text[max(0, offset - _MAX_LINE_CONTEXT) : offset].rpartition("\n")[2]
        line += text[offset : offset + _MAX_LINE_CONTEXT].partition("\n")[0]
        if match_words("follows_page", leading_prose(line)):
            return True
        offset = text.find(name, offset + len(line))
    return False
