"""Finds and parses a Markdown file's frontmatter, as leniently as any agent does."""

import re
from collections.abc import Mapping
from dataclasses import field
from typing import Any

from skillscan_tui.engine.intake.formats.bounded_yaml import BoundedYamlParser, YamlTooLargeError
from skillscan_tui.engine.intake.limits import MAX_FRONTMATTER_CHARACTERS, MAX_FRONTMATTER_NODES
from skillscan_tui.engine.model.record import record

# Blank lines, a title or a comment may stand above the opening line.
_OPENING = re.compile(
    r"\s*+(?P<above>(?:(?:#[^\n]*+|<!--(?s:.{0,2000}?)-->)\s*+){0,4}+)-{3,}+(?:yaml)?[ \t]*+\n"
)
_CLOSING = re.compile(r"^(?:-{3,}+|\.\.\.)[ \t]*+$", re.M)
_KEY = re.compile(r"""^["']?(\w[\w.-]*+)["']?[ \t]*+:(?!//)""", re.M)
_SKILL_KEY = re.compile(r"^(?:name|description|allowed.?tools|hooks)[ \t]*:", re.M | re.I)
# A "key: value" line whose value is an unquoted scalar, and one with any value but a block scalar.
_PLAIN_VALUE = re.compile(r"""^([ -]*+[\w.-]++: ++)([^\s"'|>\[{&].*)$""", re.M)
_ANY_VALUE = re.compile(r"^([ -]*+[\w.-]++: ++)([^\s|>].*)$", re.M)
_INDENT = re.compile(r"^[ \t\xa0]+", re.M)
_TEXT_FIELDS = ("name", "description")
_CANONICAL_KEYS = {
    name.replace("-", ""): name for name in (*_TEXT_FIELDS, "allowed-tools", "disallowed-tools")
}


@record
class Frontmatter:
    """A file's parsed frontmatter. Offsets are into the file's text, and are 0 if it has none."""

    # Values are dicts, lists, booleans, None and strings. Numbers and dates stay as written.
    fields: Mapping[str, Any] = field(default_factory=dict)
    # text[start:end] is what lies between the two "---" lines.
    start: int = 0
    end: int = 0
    body_start: int = 0
    # The offsets of each top-level field, from its key to the end of its value.
    spans: Mapping[str, tuple[int, int]] = field(default_factory=dict)
    # Describes the limit that prevented full parsing, if one did.
    gap: str = ""


def parse(text: str) -> Frontmatter:
    """Parses a file's frontmatter. Never raises: an invalid field is repaired or kept as text."""
    start, end, body_start = _find_bounds(text)
    if start == end:
        return Frontmatter(start=start, end=end, body_start=body_start)
    stop = min(end, start + MAX_FRONTMATTER_CHARACTERS)
    limit_errors = (
        [f"frontmatter is over {MAX_FRONTMATTER_CHARACTERS // 1024} KiB"] if stop < end else []
    )
    spans = _find_field_spans(text, start, stop)
    try:
        fields = BoundedYamlParser().parse_mapping(text[start:stop])
    except YamlTooLargeError as error:
        fields = None
        limit_errors.append(f"frontmatter {error}")
    if fields is None:
        fields = _parse_each_field({key: text[a:b] for key, (a, b) in spans.items()}, limit_errors)
    fields = {_canonical_key(key): value for key, value in fields.items()}
    for key in _TEXT_FIELDS:
        if key in spans and not isinstance(fields.get(key), str | None):
            fields[key] = _value_as_text(text[slice(*spans[key])])
    return Frontmatter(
        fields, start, end, body_start, spans, limit_errors[0] if limit_errors else ""
    )


def _find_bounds(text: str) -> tuple[int, int, int]:
    """Returns the frontmatter's `start`, `end` and `body_start`, or zeros if there is none."""
    opening = _OPENING.match(text)
    if not opening:
        return 0, 0, 0
    start = opening.end()
    if closing := _CLOSING.search(text, start):
        end, body_start = closing.start(), min(closing.end() + 1, len(text))
    else:
        blank = text.find("\n\n", start)
        end = body_start = blank + 1 if blank >= 0 else len(text)
    # A "---" that is not at the top, or is never closed, is more often a horizontal rule. It counts
    # only if a skill's field follows.
    if (opening["above"] or not closing) and not _SKILL_KEY.search(text, start, end):
        return 0, 0, 0
    return start, end, body_start


def _canonical_key(key: str) -> str:
    """Maps a variant such as "allowedTools" to "allowed-tools". Other keys are unchanged."""
    return _CANONICAL_KEYS.get(key.lower().replace("-", "").replace("_", ""), key)


def _find_field_spans(text: str, start: int, end: int) -> dict[str, tuple[int, int]]:
    keys = list(_KEY.finditer(text, start, end))[:MAX_FRONTMATTER_NODES]
    ends = [key.start() for key in keys[1:]] + [end]
    return {
        _canonical_key(key[1]): (key.start(), key.start() + len(text[key.start() : stop].rstrip()))
        for key, stop in zip(keys, ends, strict=False)
    }


def _parse_each_field(sources: Mapping[str, str], limit_errors: list[str]) -> dict[str, Any]:
    """Parses each field separately, so that one invalid field does not lose the others.

    The message of any limit that is reached is appended to `limit_errors`.
    """
    parser = BoundedYamlParser()
    fields: dict[str, Any] = {}
    for key, source in sources.items():
        reindented = _INDENT.sub(lambda indent: " " * len(indent[0].expandtabs(4)), source)
        attempts = (
            reindented,
            _PLAIN_VALUE.sub(_quote_value, reindented),
            _ANY_VALUE.sub(_quote_value, reindented),
        )
        try:
            parsed = next(filter(None, map(parser.parse_mapping, attempts)), None)
        except YamlTooLargeError as error:
            parsed = None
            limit_errors.append(f"frontmatter {error}")
        fields |= parsed or {key: _value_as_text(source)}
    return fields


def _quote_value(line: re.Match[str]) -> str:
    """Rewrites a "key: value" line with its value in single quotes, unless it is a boolean."""
    value = _strip_quotes(line[2].rstrip()).replace("'", "''")
    return line[0] if value in ("true", "false") else f"{line[1]}'{value}'"


def _value_as_text(source: str) -> str:
    """Returns a field's value as one line of plain text."""
    return _strip_quotes(" ".join(source.partition(":")[2].split()))


def _strip_quotes(value: str) -> str:
    return value[1:-1] if value[:1] in ("'", '"') and value[1:].endswith(value[0]) else value
