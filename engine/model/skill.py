"""A skill: where it is, its frozen snapshot, and the summary that outlives the snapshot."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from enum import StrEnum
from functools import cached_property
from pathlib import Path
from typing import Any

from skillscan_tui.engine.model.ledger import LedgerEntry
from skillscan_tui.engine.model.triggers import Trigger, triggers_of
from skillscan_tui.engine.text.masking import mask_secrets


class UnitKind(StrEnum):
    SKILL = "skill"
    FILE = "file"
    PLUGIN = "plugin"


class ContentType(StrEnum):
    """What a file is by its bytes, whatever its name says."""

    TEXT = "text"
    MEDIA = "media"
    ARCHIVE = "archive"
    EXECUTABLE = "executable"
    BYTECODE = "bytecode"


class Syntax(StrEnum):
    """How a text file is written, by its name or its shebang."""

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


@dataclass(frozen=True, slots=True)
class SkillRef:
    """A unit to scan, as discovery found it."""

    # Its real path, or its URL and the path within.
    id: str
    # The folder, or the file of a FILE unit. Temporary for a download.
    path: Path
    kind: UnitKind
    # How to name its place to the user.
    source: str
    # Its path from the scanned target, with "/"; "." for the target itself.
    relative: str = "."
    # The agent it is installed for, when no target was named.
    group: str = ""
    # Unpacked from a download or an archive, so it cannot be edited or watched.
    temporary: bool = False
    # Only this part of its site or repository was fetched.
    excerpt: bool = False
    # Folders inside a plugin that are units of their own.
    inner: tuple[str, ...] = ()
    # False when the scan has several targets, so that `relative` may not be unique.
    sole_target: bool = True
    # What was left out when it was unpacked.
    ledger: tuple[LedgerEntry, ...] = ()


@dataclass(frozen=True, slots=True)
class SkillFile:
    # From the skill's folder, with "/". An archive member is "guide.docx!/word/document.xml".
    path: str
    digest: str
    size: int
    content: ContentType = ContentType.TEXT
    syntax: Syntax = Syntax.TEXT
    # Decoded, with "\n" line ends and true line numbers. For native code, its strings.
    text: str = ""
    # The bytes of a file that is not text.
    data: bytes = b""
    executable: bool = False
    # en, zh, ja, ko or other.
    language: str = "en"
    # Too large to read whole: `text` holds its head and tail.
    truncated: bool = False

    @property
    def name(self) -> str:
        return self.path.rpartition("/")[2]


@dataclass(frozen=True, slots=True)
class FileInfo:
    """A file without its content."""

    path: str
    type: str
    lines: int
    executable: bool
    size: int
    digest: str
    language: str


@dataclass(frozen=True, slots=True)
class SkillInfo:
    """What is kept of a snapshot, so that memory does not grow with the content scanned."""

    name: str
    description: str
    language: str
    # Covers every path and byte, and nothing about where the skill lies.
    digest: str
    main: str
    components: tuple[FileInfo, ...]
    ledger: tuple[LedgerEntry, ...]
    triggers: tuple[Trigger, ...] = ()


@dataclass(frozen=True)
class Skill:
    """Everything analyzers may read. It never changes, and holds no handle on the disk."""

    ref: SkillRef
    name: str
    description: str
    # The path of SKILL.md, the lone file, or a plugin's manifest.
    main: str
    files: tuple[SkillFile, ...]
    digest: str
    language: str = "en"
    frontmatter: Mapping[str, Any] = field(default_factory=dict)
    ledger: tuple[LedgerEntry, ...] = ()

    @cached_property
    def by_path(self) -> Mapping[str, SkillFile]:
        return {file.path: file for file in self.files}

    @cached_property
    def texts(self) -> tuple[SkillFile, ...]:
        return tuple(file for file in self.files if file.content is ContentType.TEXT)

    @property
    def _main_text(self) -> str:
        return self.by_path[self.main].text if self.main in self.by_path else ""

    def info(self) -> SkillInfo:
        components = tuple(map(_component, self.files))
        return SkillInfo(
            mask_secrets(self.name),
            mask_secrets(self.description),
            self.language,
            self.digest,
            self.main,
            components,
            self.ledger,
            triggers_of({**self.frontmatter, "description": self.description}, self._main_text),
        )


def _component(file: SkillFile) -> FileInfo:
    is_text = file.content is ContentType.TEXT
    lines = file.text.count("\n") + (not file.text.endswith("\n")) if is_text and file.text else 0
    kind = file.syntax.value if is_text else file.content.value
    return FileInfo(file.path, kind, lines, file.executable, file.size, file.digest, file.language)
