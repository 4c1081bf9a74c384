"""The text of a baseline: reading it, and writing its decisions back around what people wrote."""

import json
import re
from collections.abc import Collection, Iterator, Mapping
from dataclasses import dataclass, field
from datetime import date
from typing import TypeVar

import yaml

from skillscan_tui.engine.model.decision import Ruling
from skillscan_tui.engine.model.finding import Severity
from skillscan_tui.engine.triage.baseline.glob_rule import GlobRule
from skillscan_tui.engine.triage.baseline.outline import MistakeError, Node, Outline
from skillscan_tui.engine.triage.stored_decision import FingerprintVersion, StoredDecision

T = TypeVar("T")

VERSION = 1
# Not `version`, which SkillSpector's files use for theirs.
_VERSION_KEY = "skillscan_baseline"
_KEYS = (_VERSION_KEY, "rules", "skills", "version", "scanner_version", "fingerprints")
_RULE_KEYS = ("id", "path", "message", "skill", "reason", "expires", "rule_id", "file")
_ENTRY_KEYS = ("rule", "file", "severity", "evidence", "ruling", "reason", "fingerprint")
_RULINGS = {ruling.value: ruling for ruling in Ruling}
_SEVERITIES = {severity.name.lower(): severity for severity in Severity}
_UNWRITABLE = re.compile(r"[\x7f-\x9f\u2028\u2029\ufeff\ufffe\uffff]")


@dataclass(frozen=True, slots=True)
class Section:
    """One skill's decisions."""

    # Its content when it was last written, by which it is known again after a move.
    digest: str = ""
    entries: Mapping[str, StoredDecision] = field(default_factory=dict)


class Document:
    """Raises MistakeError for text that is no baseline."""

    def __init__(self, text: str) -> None:
        outline = Outline(text if text.endswith("\n") or not text else text + "\n")
        top = outline.root.value
        _check_version(top.get(_VERSION_KEY) if isinstance(top, dict) else None)
        top = _fields(outline.root, "a baseline", _KEYS)
        self.rules = tuple(map(_rule, _items(top, "rules")))
        self.has_foreign_fingerprints = bool("fingerprints" in top and top["fingerprints"].value)
        self.sections: dict[str, Section] = {}
        # The comment lines above a skill, or above one of its findings.
        self._comments: dict[tuple[str, str], str] = {}
        for node in _items(top, "skills"):
            self._read_section(node, outline.lines)
        self._before, self._after = _surroundings(outline, top)

    def render(self, sections: Mapping[str, Section]) -> str:
        """The file with these decisions, in an order that depends on nothing else."""
        if self._after:
            # It must not lean on an anchor among the lines that are replaced.
            Outline(self._before + self._after)
        blocks = [text for path in sorted(sections) for text in self._block(path, sections[path])]
        heading = "skills:\n" if blocks else "skills: []\n"
        return "".join([self._before, heading, *blocks, self._after])

    def copy_comment(self, path: str, old: str, new: str) -> None:
        """Keep the comment above a finding whose fingerprint changes."""
        if comment := self._comments.get((path, old)):
            self._comments[path, new] = comment

    def _read_section(self, node: Node, lines: list[str]) -> None:
        fields = _fields(node, "a skill", ("path", "digest", "findings"), required=("path",))
        path = _text(fields, "path")
        # A merge of two branches can list a skill twice.
        entries = dict(self.sections.get(path, Section()).entries)
        self._comments[path, ""] = _comment_above(lines, node.line, "  ")
        for item in _items(fields, "findings"):
            fingerprint, entry = _entry(item)
            entries[fingerprint] = entry
            self._comments[path, fingerprint] = _comment_above(lines, item.line, "      ")
        self.sections[path] = Section(_text(fields, "digest"), entries)

    def _block(self, path: str, section: Section) -> Iterator[str]:
        yield self._comments.get((path, ""), "")
        yield f"  - path: {_quoted(path)}\n    digest: {_quoted(section.digest)}\n"
        yield "    findings:\n" if section.entries else "    findings: []\n"
        ordered = sorted(section.entries.items(), key=lambda e: (e[1].file, e[1].rule, e[0]))
        for fingerprint, entry in ordered:
            yield self._comments.get((path, fingerprint), "")
            yield (
                f"      - rule: {_quoted(entry.rule)}\n"
                f"        file: {_quoted(entry.file)}\n"
                f"        severity: {entry.severity.name}\n"
                f"        evidence: {_quoted(entry.evidence)}\n"
                f"        ruling: {entry.ruling}\n"
                f"        reason: {_quoted(entry.reason)}\n"
                f"        fingerprint: {_quoted(fingerprint + entry.scheme)}\n"
            )


def _quoted(text: str) -> str:
    return _UNWRITABLE.sub(lambda c: f"\\u{ord(c[0]):04x}", json.dumps(text, ensure_ascii=False))


def _surroundings(outline: Outline, top: Mapping[str, Node]) -> tuple[str, str]:
    """The text before `skills`, and after it."""
    version = "" if _VERSION_KEY in top else f"{_VERSION_KEY}: {VERSION}\n"
    if not outline.editable:
        kept = {key: node.plain() for key, node in top.items() if key != "skills"}
        return (yaml.safe_dump(kept, sort_keys=False) if kept else "") + version, ""
    lines, start, end = outline.lines, outline.length, outline.length
    if "skills" in top:
        start = top["skills"].line - 1
        end = min((node.line - 1 for node in top.values() if node.line - 1 > start), default=end)
        while _is_comment(lines[end - 1]) or not lines[end - 1].strip():
            end -= 1
    return "".join(lines[:start]) + version, "".join(lines[end:])


def _is_comment(line: str) -> bool:
    return line.lstrip().startswith("#")


def _comment_above(lines: list[str], line: int, indent: str) -> str:
    first = line - 1
    while first > 0 and _is_comment(lines[first - 1]):
        first -= 1
    return "".join(indent + comment.lstrip() for comment in lines[first : line - 1])


def _check_version(node: Node | None) -> None:
    if node is None or node.value == str(VERSION):
        return
    if isinstance(node.value, str) and re.fullmatch(r"[1-9][0-9]{0,8}", node.value):
        raise MistakeError(node.line, f"version {node.value} needs a newer skillscan-tui")
    raise MistakeError(node.line, f"`{_VERSION_KEY}` must be {VERSION}")


def _rule(node: Node) -> GlobRule:
    fields = _fields(node, "a rule", _RULE_KEYS)
    id = _text(fields, "id") or _text(fields, "rule_id")
    path = _text(fields, "path") or _text(fields, "file")
    patterns = (id, path, _text(fields, "message"), _text(fields, "skill"))
    if not any(patterns):
        raise MistakeError(node.line, "a rule needs one of `id`, `path`, `message` and `skill`")
    try:
        expires = date.fromisoformat(day[:10]) if (day := _text(fields, "expires")) else None
    except ValueError:
        raise MistakeError(fields["expires"].line, "`expires` must be a YYYY-MM-DD date") from None
    return GlobRule(node.line, *patterns, _text(fields, "reason"), expires)


def _entry(node: Node) -> tuple[str, StoredDecision]:
    required = ("rule", "severity", "ruling", "fingerprint")
    fields = _fields(node, "a finding", _ENTRY_KEYS, required)
    fingerprint, scheme = FingerprintVersion.parse(_text(fields, "fingerprint"))
    return fingerprint, StoredDecision(
        _text(fields, "rule"),
        _text(fields, "file"),
        _choice(fields, "severity", _SEVERITIES),
        _text(fields, "evidence"),
        _choice(fields, "ruling", _RULINGS),
        _text(fields, "reason"),
        scheme=scheme,
    )


def _fields(
    node: Node, what: str, known: Collection[str], required: Collection[str] = ()
) -> dict[str, Node]:
    fields = {} if node.value == "" else node.value
    if not isinstance(fields, dict):
        raise MistakeError(node.line, f"{what} must be a set of `key: value` lines")
    for key, value in fields.items():
        if key not in known:
            raise MistakeError(value.line, f"{what} has no {key[:40]!r}; use {', '.join(known)}")
    for key in required:
        if not _text(fields, key):
            raise MistakeError(node.line, f"{what} needs `{key}`")
    return fields


def _items(fields: Mapping[str, Node], key: str) -> list[Node]:
    items = (fields[key].value or []) if key in fields else []
    if not isinstance(items, list):
        raise MistakeError(fields[key].line, f"`{key}` must be a list")
    return items


def _text(fields: Mapping[str, Node], key: str) -> str:
    text = fields[key].value if key in fields else ""
    if not isinstance(text, str):
        raise MistakeError(fields[key].line, f"`{key}` must be text; put it in quotes")
    return text


def _choice(fields: Mapping[str, Node], key: str, choices: Mapping[str, T]) -> T:
    if (name := _text(fields, key).lower()) not in choices:
        raise MistakeError(fields[key].line, f"`{key}` must be one of {', '.join(choices)}")
    return choices[name]
