"""Reads one unit into a frozen snapshot."""

from collections.abc import Set
from hashlib import blake2b
from pathlib import Path

import yaml

from skillscan_tui.engine.places import short_hash
from skillscan_tui.engine.settings import Settings
from skillscan_tui.engine.skill import Content, Skill, SkillFile, SkillRef, Syntax

_SYNTAX = {
    ".md": "markdown", ".py": "python", ".sh": "shell", ".js": "javascript", ".mjs": "javascript",
    ".ts": "typescript", ".ps1": "powershell", ".bat": "batch", ".rb": "ruby", ".php": "php",
    ".json": "json", ".yaml": "yaml", ".yml": "yaml", ".toml": "toml", ".html": "html",
    ".xml": "xml", ".xsd": "xml", "Dockerfile": "dockerfile", "Makefile": "makefile",
}  # fmt: skip


def load(ref: SkillRef, settings: Settings, peers: Set[str] = frozenset()) -> Skill:
    """`peers` holds the real paths of the scan's other units: a link into one is not "out"."""
    root = ref.path if ref.path.is_dir() else ref.path.parent
    paths = sorted(ref.path.rglob("*")) if ref.path.is_dir() else [ref.path]
    files = tuple(_read(path, root) for path in paths if path.is_file())
    main = next((f for f in files if f.path.lower() == "skill.md"), files[0])
    try:
        front = dict(yaml.load(main.text.split("---\n")[1], yaml.CSafeLoader))
    except Exception:
        front = {}
    name, description = str(front.get("name", root.name)), str(front.get("description", ""))
    digest = short_hash(*(f.path + f.digest for f in files))
    return Skill(ref, name, description, main.path, files, digest, frontmatter=front)


def _read(path: Path, root: Path) -> SkillFile:
    data, name = path.read_bytes(), path.relative_to(root).as_posix()
    digest = blake2b(data, digest_size=16).hexdigest()
    if b"\0" in data[:1024]:
        return SkillFile(name, digest, len(data), Content.MEDIA, data=data)
    syntax = Syntax(_SYNTAX.get(path.suffix or path.name, "text"))
    return SkillFile(name, digest, len(data), syntax=syntax, text=data.decode("utf-8", "replace"))
