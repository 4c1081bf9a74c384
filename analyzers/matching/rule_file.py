"""Reads one TOML file of rules, and names the line of anything wrong with it."""

import re
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import Any, NamedTuple

from skillscan_tui.analyzers.disk_cache import disk_cached
from skillscan_tui.engine.errors import ScanError
from skillscan_tui.engine.finding import Rule, Severity
from skillscan_tui.engine.toml_text import parse_toml

# The files of a small skill, by path.
Example = Mapping[str, str]

_CONFIDENCE = 0.8


class Variant(NamedTuple):
    """Patterns of a rule that share a severity."""

    severity: Severity
    confidence: float
    message: str
    patterns: tuple[str, ...]
    code: tuple[str, ...]
    near: tuple[str, ...]
    unless: tuple[str, ...]


@dataclass(frozen=True, slots=True)
class Record:
    rule: Rule
    # The id of the analyzer that raises it. For a built-in rule, also its file's name.
    family: str
    # Skills that must raise it, and skills that must not.
    flags: tuple[Example, ...]
    passes: tuple[Example, ...]
    variants: tuple[Variant, ...]
    # Its words act on the agent wherever it reads them, so a code comment does not excuse them.
    addresses_agent: bool
    path: Path


def _is_text(value: object) -> bool:
    return isinstance(value, str) and bool(value.strip())


def _is_example(value: object) -> bool:
    if isinstance(value, dict):
        return all(isinstance(text, str) for text in value.values())
    return isinstance(value, str)


def _each(check: Callable[[object], bool]) -> Callable[[object], bool]:
    return lambda value: isinstance(value, list) and all(map(check, value))


is_text_list = _each(_is_text)

_Field = tuple[Callable[[Any], bool], str]
_TEXT: _Field = (_is_text, "text")
_SWITCH: _Field = (lambda value: isinstance(value, bool), "true or false")
_VARIANT_FIELDS: Mapping[str, _Field] = {
    "severity": (lambda v: v in list(Severity.__members__), "LOW, MEDIUM, HIGH or CRITICAL"),
    "confidence": (lambda v: type(v) in (int, float) and 0 <= v <= 1, "a number from 0 to 1"),
    "message": _TEXT,
    **dict.fromkeys(("patterns", "code", "near", "unless"), (is_text_list, "a list of patterns")),
}
_RULE_FIELDS: Mapping[str, _Field] = {
    **dict.fromkeys(("title", "why", "fix"), _TEXT),
    **_VARIANT_FIELDS,
    **dict.fromkeys(("advisory", "addresses_agent"), _SWITCH),
    **dict.fromkeys(("flags", "passes"), (_each(_is_example), "a list of examples")),
    "variants": (
        _each(lambda value: isinstance(value, dict)),
        "tables, each under [[ID.variants]]",
    ),
}


def packaged_toml(path: Path) -> dict[str, Any]:
    """One of the package's own files, which are too many to parse at every start."""
    return dict(
        disk_cached(f"{path.parent.name}.{path.stem}", _source(path), lambda: read_toml(path))
    )


def read_toml(path: Path) -> dict[str, Any]:
    return parse_toml(path, _source(path))


def records_of(tables: Mapping[str, Any], family: str, path: Path) -> dict[str, Record]:
    return {id: _record(id, table, family, path) for id, table in tables.items()}


def fault(path: Path, id: str, cause: str, *clues: str) -> ScanError:
    """An error at the line of table `id`, or further down where each clue in turn is found."""
    source = _source(path)
    table = re.search(rf"""(?m)^[ \t]*\[*[ "']*{re.escape(id)}[ "']*[].=]""", source)
    at = table.start() if table else 0
    for clue in clues:
        is_key = clue.isidentifier()
        found = re.compile(rf"(?m)^[ \t]*{clue}\s*=" if is_key else re.escape(clue)).search(
            source, at
        )
        at = found.start() if found else at
    line = source.count("\n", 0, at) + 1
    return ScanError(f"{path}:{line}: {id}: {cause}")


def _source(path: Path) -> str:
    try:
        data = path.read_bytes()
        encoding = "utf-16" if data.startswith((b"\xff\xfe", b"\xfe\xff")) else "utf-8-sig"
        return data.decode(encoding).replace("\r\n", "\n").replace("\r", "\n")
    except OSError as error:
        raise ScanError(f"{path}: cannot read the rule file: {error.strerror}") from None
    except UnicodeDecodeError as error:
        line = error.object.count(b"\n", 0, error.start) + 1
        raise ScanError(f"{path}:{line}: not UTF-8 text") from None


def _record(id: str, table: Any, family: str, path: Path) -> Record:
    if not isinstance(table, dict):
        raise fault(path, id, "a rule is a table that begins with its id, such as [ORG1]")
    _check(table, _RULE_FIELDS, id, path)
    for key in ("title", "severity", "why", "fix"):
        if key not in table:
            raise fault(path, id, f"{key} is missing")
    variants = table.get("variants", ())
    for number, variant in enumerate(variants, 1):
        _check(variant, _VARIANT_FIELDS, id, path, number)
    rule = Rule(
        id,
        table["title"],
        Severity[table["severity"]],
        table["why"],
        table["fix"],
        category=family.replace("_", " "),
        advisory=table.get("advisory", False),
    )
    flags, passes = (tuple(map(_example, table.get(key, ()))) for key in ("flags", "passes"))
    wordings = (_variant(v, table) for v in (table, *variants) if "patterns" in v or "code" in v)
    addresses_agent = table.get("addresses_agent", False)
    return Record(rule, family, flags, passes, tuple(wordings), addresses_agent, path)


def _check(
    table: Mapping[str, Any], fields: Mapping[str, _Field], id: str, path: Path, variant: int = 0
) -> None:
    # Each search starts at the last clue found, so a newline steps past it.
    headers = (f"[[{id}.variants]]", "\n") * variant
    for key, value in table.items():
        if key not in fields:
            cause = f"unknown key {key!r}; the keys are {', '.join(fields)}"
            raise fault(path, id, cause, *headers, key)
        is_valid, wanted = fields[key]
        if not is_valid(value):
            raise fault(path, id, f"{key} must be {wanted}", *headers, key)


def _variant(table: Mapping[str, Any], rule: Mapping[str, Any]) -> Variant:
    return Variant(
        Severity[table.get("severity", rule["severity"])],
        table.get("confidence", rule.get("confidence", _CONFIDENCE)),
        table.get("message", ""),
        *(tuple(table.get(key, ())) for key in ("patterns", "code", "near", "unless")),
    )


def _example(example: str | Example) -> Example:
    """A bare string is the body of SKILL.md."""
    return {"SKILL.md": example} if isinstance(example, str) else example
