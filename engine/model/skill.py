"""A skill in its three forms: its location (`SkillRef`), snapshot (`Skill`) and summary."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from enum import StrEnum
from functools import cached_property
from pathlib import Path
from typing import Any

from skillscan_tui.engine.model.ledger import LedgerEntry, Status
from skillscan_tui.engine.model.record import record
from skillscan_tui.engine.model.triggers import Trigger, extract_triggers
from skillscan_tui.engine.text.hashing import short_hash
from skillscan_tui.engine.text.masking import mask_secrets


class UnitKind(StrEnum):
    """What is scanned as one unit, with one row. The order is the order in lists and counts."""

    SKILL = "skill"
    SUBAGENT = "subagent"
    COMMAND = "command"
    # A rule or an instruction file, such as AGENTS.md.
    INSTRUCTIONS = "instructions"
    HOOKS = "hooks"
    # A file that declares MCP or language servers.
    MCP = "mcp"
    # A settings file. It may hold permissions, hooks and servers together.
    SETTINGS = "settings"
    # Any other file: one that the user named, a packaged skill, or a download.
    FILE = "file"
    # A plugin or an extension.
    PLUGIN = "plugin"
    MARKETPLACE = "marketplace"

    @property
    def is_file(self) -> bool:
        """Whether a unit of this kind is a file. Skills and plugins are folders."""
        return self not in (UnitKind.SKILL, UnitKind.PLUGIN)

    @property
    def is_config(self) -> bool:
        """Whether a unit of this kind declares what runs or is allowed, instead of being prose."""
        return self in (UnitKind.HOOKS, UnitKind.MCP, UnitKind.SETTINGS)


class InstallState(StrEnum):
    """Whether an agent loads an installed unit, by the agent's own records."""

    ACTIVE = "active"
    DISABLED = "disabled"
    # A cached version that is no longer the installed one.
    STALE = "stale"


class ContentType(StrEnum):
    """A file's type, detected from its bytes and not from its name."""

    TEXT = "text"
    MEDIA = "media"
    ARCHIVE = "archive"
    EXECUTABLE = "executable"
    BYTECODE = "bytecode"


class Syntax(StrEnum):
    """The format or programming language of a text file, detected from its name or shebang."""

    MARKDOWN = "markdown"
    PYTHON = "python"
    SHELL = "shell"
    JAVASCRIPT = "javascript"
    TYPESCRIPT = "typescript"
    POWERSHELL = "powershell"
    BATCH = "batch"
    RUBY = "ruby"
    PHP = "php"
    DOCKERFILE = "dockerfile"
    MAKEFILE = "makefile"
    JSON = "json"
    YAML = "yaml"
    TOML = "toml"
    HTML = "html"
    XML = "xml"
    TEXT = "text"


@record
class SkillRef:
    """The location of a unit to scan, as discovery found it."""

    # Its real path, or its URL and the path within.
    id: str
    # The unit's folder or file. Temporary for a download.
    path: Path
    kind: UnitKind
    # Its location as shown to the user.
    source: str
    # Its path from the scanned target, with "/"; "." for the target itself.
    relative: str = "."
    # The agent it is installed for, when no target was named.
    group: str = ""
    # Unpacked from a download or an archive, so it cannot be edited or watched.
    temporary: bool = False
    # True if only this part of its site or repository was fetched.
    partial_download: bool = False
    # The folders and files inside a plugin that are units of their own.
    nested_units: tuple[str, ...] = ()
    # False when the scan has several targets, so that `relative` may not be unique.
    sole_target: bool = True
    # Entries for files that were left out when it was unpacked.
    ledger: tuple[LedgerEntry, ...] = ()
    # The id of the unit that brings it: its plugin, its marketplace, or the unit that fetches it.
    parent: str = ""
    # The ids of further plugins that link to it, or marketplaces that list it.
    other_parents: tuple[str, ...] = ()
    # For a file in a plugin's folder: that folder.
    plugin_folder: Path | None = None
    # The folder in which the scripts and pages that it leads to are read with it.
    scope: Path | None = None
    # True for the user's own settings, as opposed to those that came with a project or a plugin.
    personal: bool = False
    # Where its installer says that it came from.
    origin: str = ""
    state: InstallState = InstallState.ACTIVE

    @property
    def parents(self) -> tuple[str, ...]:
        return (self.parent, *self.other_parents) if self.parent else ()

    @property
    def folder(self) -> Path:
        """The folder that the paths of the unit's files are relative to."""
        return (self.plugin_folder or self.path.parent) if self.kind.is_file else self.path

    @property
    def relative_folder(self) -> str:
        """The path of `folder` from the scanned target, as `relative` gives that of the unit."""
        depth = len(self.path.parts) - len(self.folder.parts)
        parts = self.relative.split("/")
        return "/".join(parts[: max(0, len(parts) - depth)]) or "."


@record
class SkillFile:
    """One file of a snapshot, with its content."""

    # Relative to the skill's folder, with "/". An archive member's path looks like
    # "guide.docx!/word/document.xml".
    path: str
    digest: str
    size: int
    content: ContentType = ContentType.TEXT
    syntax: Syntax = Syntax.TEXT
    # Decoded, with "\n" line ends and the original line numbers. For native code, its strings.
    text: str = ""
    # The bytes of a file that is not text.
    data: bytes = b""
    executable: bool = False
    # The human language: en, zh, ja, ko or other.
    language: str = "en"
    # Too large to read whole: `text` holds its head and tail.
    truncated: bool = False
    # For the main file of a unit: the unit's kind, which says how an agent loads it.
    loaded_as: UnitKind | None = None

    @property
    def name(self) -> str:
        return self.path.rpartition("/")[2]


@record
class FileInfo:
    """A file's metadata, without its content."""

    path: str
    # Its `Syntax` if it is text, otherwise its `ContentType`.
    type: str
    lines: int
    executable: bool
    size: int
    digest: str
    language: str


@record
class SkillInfo:
    """The summary of a snapshot that a row keeps, so that file contents need not stay in memory."""

    name: str
    description: str
    language: str
    # A hash of every relative path and byte. It does not depend on the skill's location.
    digest: str
    main: str
    components: tuple[FileInfo, ...]
    ledger: tuple[LedgerEntry, ...]
    triggers: tuple[Trigger, ...] = ()


@dataclass(frozen=True)
class Skill:
    """An immutable snapshot of a skill's files and metadata: the first argument of an analyzer.

    It holds all that an analyzer may read, in memory, and keeps no file open.
    """

    ref: SkillRef
    name: str
    description: str
    # The path of SKILL.md, the unit's file, or a plugin's manifest. Empty if a plugin has none.
    main: str
    files: tuple[SkillFile, ...]
    # A hash of every relative path and byte.
    digest: str
    language: str = "en"
    # The parsed frontmatter of the main file.
    frontmatter: Mapping[str, Any] = field(default_factory=dict)
    # What the loader skipped or could not read.
    ledger: tuple[LedgerEntry, ...] = ()
    # Files that are not analysed with it: a plugin's members', those that nothing loads, and those
    # over a limit on text. They are part of its digest and of its approval.
    other_files: tuple[SkillFile, ...] = ()
    # For a file in a plugin: the plugin's name, description and homepage.
    plugin_summary: str = ""

    @cached_property
    def by_path(self) -> Mapping[str, SkillFile]:
        """The files, by their paths within the skill."""
        return {file.path: file for file in self.files}

    @property
    def comparable_files(self) -> Mapping[str, SkillFile]:
        """All files that an approval covers, with a placeholder for each path that was not read."""
        other = {file.path: file for file in self.other_files}
        unread = {
            entry.file: SkillFile(entry.file, short_hash(entry.reason), 0, text=f"({entry.reason})")
            for entry in self.ledger
            if entry.file and not (other and entry.status is Status.SKIPPED)
        }
        return {**unread, **other, **self.by_path}

    @cached_property
    def texts(self) -> tuple[SkillFile, ...]:
        """The text files, which leaves out media, archives and compiled code."""
        return tuple(file for file in self.files if file.content is ContentType.TEXT)

    @property
    def _main_text(self) -> str:
        return self.by_path[self.main].text if self.main in self.by_path else ""

    def info(self) -> SkillInfo:
        """Summarize the snapshot without its file contents, and with secrets masked."""
        components = tuple(map(_file_info, self.files))
        return SkillInfo(
            mask_secrets(self.name),
            mask_secrets(self.description),
            self.language,
            self.digest,
            self.main,
            components,
            self.ledger,
            extract_triggers(
                {**self.frontmatter, "description": self.description}, self._main_text
            ),
        )


def _file_info(file: SkillFile) -> FileInfo:
    is_text = file.content is ContentType.TEXT
    lines = file.text.count("\n") + (not file.text.endswith("\n")) if is_text and file.text else 0
    kind = file.syntax.value if is_text else file.content.value
    return FileInfo(file.path, kind, lines, file.executable, file.size, file.digest, file.language)
