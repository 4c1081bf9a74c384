"""Joins, resolves and normalizes the file paths that code uses."""

import re
from collections.abc import Sequence

from skillscan_tui.analyzers.facts.dataflow.sites import Site
from skillscan_tui.analyzers.facts.dataflow.values import (
    MAX_FACT_TEXT,
    Value,
    collapse_unknowns,
    concat,
)
from skillscan_tui.analyzers.facts.model import SKILL_FOLDER, UNKNOWN, FactKind
from skillscan_tui.engine.model.skill import SkillFile, Syntax

# The path of any temporary file or folder.
TEMPORARY_PATH = f"/tmp/{UNKNOWN}"
_HOME_PREFIX = re.compile(
    rf"^(?:/root|~[a-z][\w-]*|/(?:home|Users)/{UNKNOWN}|\$HOME|\$\{{HOME\}}|%USERPROFILE%)(?=/|$)"
)
# Placeholders in documentation: {name}, [NAME], <name>, ..., /path/to and YOUR_NAME.
_PLACEHOLDER = re.compile(
    r"\{\{? ?[\w.-]+ ?\}\}?|\[[A-Za-z][\w -]{3,}\]|<[A-Za-z][\w -]*>(?<!<skill>)|(?<!\.)\.{3}(?!\.)"
    r"|^/?path/to(?:/your)?(?=/)|\bYOUR_[A-Z\d_]+(?![\w.])"
)
_UNSETS_HOME = re.compile(
    r"del os\.environ|environ\.(?:pop|clear|update)|unsetenv|delenv|\.undo\(|delete process\.env"
    r"|unset [^\n]{0,80}HOME"
)


def join_path(parts: Sequence[Value]) -> Value:
    """Joins path segments. A segment that starts with "~" discards those before it."""
    rooted = [index for index, part in enumerate(parts) if part.text.startswith("~")]
    parts = parts[rooted[-1] :] if rooted else parts
    path = concat(parts[1:] if len(parts) > 1 and not parts[0].text else parts, "/")
    return path.with_text(re.sub(r"(?<!:)//+", "/", path.text))


def parent_path(path: Value) -> Value:
    return path.with_text(path.text.rpartition("/")[0] or UNKNOWN)


def resolve_path(folder: str, path: Value) -> Value:
    """Resolves a relative path against the working folder, which is "" if unknown."""
    if not folder or path.text.startswith(("/", "~", "-", UNKNOWN, SKILL_FOLDER)):
        return path
    if path.text == ".":
        return path.with_text(folder)
    return join_path((Value(folder), path.with_text(path.text.removeprefix("./"))))


def is_temporary(folder: Value) -> bool:
    """Whether the path is under /tmp on every branch."""
    return folder.text.startswith("/tmp/") and ".." not in folder.text and not folder.other_texts


def may_unset_home(file: SkillFile) -> bool:
    """Whether the file may unset HOME, after which programs fall back on the real home folder."""
    return _UNSETS_HOME.search(file.text) is not None


def normalize_path(path: Value, site: Site) -> Value:
    """The path as facts report it: "~" for home, and "*" for a name from a folder listing."""
    text = path.text
    for taint in path.taints if UNKNOWN in text else ():
        folder = taint.source.value.rstrip("/") if taint.source.kind is FactKind.LIST else UNKNOWN
        if folder != UNKNOWN:
            prefixes = (f"{folder}/{UNKNOWN}", f"{folder}/**/{UNKNOWN}")
            if prefix := next(filter(text.startswith, prefixes), None):
                text = f"{prefix[:-1]}*{text[len(prefix) :]}"
    return path.with_text(mask_placeholders(_HOME_PREFIX.sub("~", text), site))


def mask_placeholders(text: str, site: Site) -> str:
    """In Markdown, replaces the placeholders that a reader is meant to fill in with UNKNOWN."""
    is_sample = site.origin.file.syntax is Syntax.MARKDOWN
    return collapse_unknowns(_PLACEHOLDER.sub(UNKNOWN, text[:MAX_FACT_TEXT])) if is_sample else text
