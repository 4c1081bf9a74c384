"""Finds and parses a Markdown file's frontmatter, as leniently as any agent does."""

import re
from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any

from skillscan_tui.engine.intake.formats.bounded_yaml import BoundedYaml, TooLargeError
from skillscan_tui.engine.intake.limits import FRONTMATTER_CHARACTERS, FRONTMATTER_NODES

# Blank lines, a title or a comment may stand above the opening line.
_OPENING = re.compile(
    r"\s*+(?P<above>(?:(?:#[^\n]*+|<!--(?s:.{0,2000}?)-->)\s*+){0,4}+)-{3,}+(?:yaml)?[ \t]*+\n"
)
_CLOSING = re.compile(r"^(?:-{3,}+|\.\.\.)[ \t]*+$", re.M)
_KEY = re.compile(r"""^["']?(\w[\w.-]*+)["']?[ \t]*+:(?!//)""", re.M)
_SKILL_KEY = re.compile(r"^(?:name|description|allowed.?tools|hooks)[ \t]*:", re.M | re.I)
_PLAIN_VALUE = re.compile(r"""^([ -]*+[\w.-]++: ++)([^\s"'|>\[{&].*)$""", re.M)
_ANY_VALUE = re.compile(r"^([ -]*+[\w.-]++: ++)([^\s|>].*)$", re.M)
_INDENT = re.compile(r"^[ \t\xa0]+", re.M)
_TEXT_FIELDS = ("name", "description")
_SPELLINGS = {
    name.replace("-", ""): name for name in (*_TEXT_FIELDS, "allowed-tools", "disallowed-tools")
}


@dataclass(frozen=True, slots=True)
class Frontmatter:
    """Offsets are into the file's text, and all 0 when there is no frontmatter."""

    # Values are dicts, lists, booleans, None and strings. Numbers and dates stay as written.
    fields: Mapping[str, Any] = field(default_factory=dict)
    # text[start:end] lies between the two "---" lines, and the body begins at `body`.
    start: int = 0
    end: int = 0
    body: int = 0
    # Each top-level field, from its key to the end of its value.
    spans: Mapping[str, tuple[int, int]] = field(default_factory=dict)
    # The limit that kept some of it from being parsed, if any.
    gap: str = ""


def span(text: str) -> tuple[int, int, int]:
    """The `start`, `end` and `body` of `parse(text)`, without the cost of parsing."""
    opening = _OPENING.match(text)
    if not opening:
        return 0, 0, 0
    start = opening.end()
    if closing := _CLOSING.search(text, start):
        end, body = closing.start(), min(closing.end() + 1, len(text))
    else:
        blank = text.find("\n\n", start)
        end = body = blank + 1 if blank >= 0 else len(text)
    # Out of its usual place, "---" is more often a rule across the page.
    if (opening["above"] or not closing) and not _SKILL_KEY.search(text, start, end):
        return 0, 0, 0
    return start, end, body


def parse(text: str) -> Frontmatter:
    """It never raises: a field that is not valid YAML is repaired, or else kept as text."""
    start, end, body = span(text)
    if start == end:
        return Frontmatter(start=start, end=end, body=body)
    stop = min(end, start + FRONTMATTER_CHARACTERS)
    gaps = [f"frontmatter is over {FRONTMATTER_CHARACTERS // 1024} KiB"] if stop < end else []
    spans = _spans(text, start, stop)
    try:
        fields = BoundedYaml().mapping(text[start:stop])
    except TooLargeError as error:
        fields = None
        gaps.append(f"frontmatter {error}")
    if fields is None:
        fields = _field_by_field({key: text[a:b] for key, (a, b) in spans.items()}, gaps)
    fields = {_usual_spelling(key): value for key, value in fields.items()}
    for key in _TEXT_FIELDS:
        if key in spans and not isinstance(fields.get(key), str | None):
            fields[key] = _as_text(text[slice(*spans[key])])
    return Frontmatter(fields, start, end, body, spans, gaps[0] if gaps else "")


def _usual_spelling(key: str) -> str:
    return _SPELLINGS.get(key.lower().replace("-", "").replace("_", ""), key)


def _spans(text: str, start: int, end: int) -> dict[str, tuple[int, int]]:
    keys = list(_KEY.finditer(text, start, end))[:FRONTMATTER_NODES]
    ends = [key.start() for key in keys[1:]] + [end]
    return {
        _usual_spelling(key[1]): (key.start(), key.start() + len(text[key.start() : stop].rstrip()))
        for key, stop in zip(keys, ends, strict=False)
    }


def _field_by_field(sources: Mapping[str, str], gaps: list[str]) -> dict[str, Any]:
    """One faulty field must not take the others with it."""
    yaml = BoundedYaml()
    fields: dict[str, Any] = {}
    for key, source in sources.items():
        spaced = _INDENT.sub(lambda indent: " " * len(indent[0].expandtabs(4)), source)
        repairs = (spaced, _PLAIN_VALUE.sub(_quoted, spaced), _ANY_VALUE.sub(_quoted, spaced))
        try:
            parsed = next(filter(None, map(yaml.mapping, repairs)), None)
        except TooLargeError as error:
            parsed = None
            gaps.append(f"frontmatter {error}")
        fields |= parsed or {key: _as_text(source)}
    return fields


def _quoted(line: re.Match[str]) -> str:
    value = _unquoted(line[2].rstrip()).replace("'", "''")
    return line[0] if value in ("true", "false") else f"{line[1]}'{value}'"


def _as_text(source: str) -> str:
    return _unquoted(" ".join(source.partition(":")[2].split()))


def _unquoted(value: str) -> str:
    return value[1:-1] if value[:1] in ("'", '"') and value[1:].endswith(value[0]) else value
