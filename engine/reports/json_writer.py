"""Writes JSON in chunks, with invisible characters spelled out as <U+XXXX> in every string."""

import json
import re
from collections.abc import Iterable, Iterator

from skillscan_tui.engine.text.escaping import escape_ci_commands_in_json, escape_invisible

# JSON's escapes for control characters other than newline and tab. An escaped backslash matches
# too, so that the text after it is not mistaken for an escape.
_CONTROL_ESCAPE = re.compile(r"\\(?:\\|[bfr]|u00[01][0-9a-f])")
_NOT_PLAIN_ASCII = re.compile(r"[^\n -~][^\n -~]*")


def dump_json(value: object, indent: int | None = None) -> str:
    """Like `json.dumps`, but the result is safe to print, even after a program has parsed it."""
    text = json.dumps(value, ensure_ascii=False, check_circular=False, indent=indent)
    text = escape_ci_commands_in_json(_CONTROL_ESCAPE.sub(_spell_out_escape, text))
    return _NOT_PLAIN_ASCII.sub(lambda run: escape_invisible(run[0]), text)


def dump_members(value: object) -> str:
    """A JSON object without its braces, so that the caller can stream more members into it."""
    return dump_json(value)[1:-1]


def stream_array(items: Iterable[object]) -> Iterator[str]:
    """A JSON array with one item per line. Indenting the items would be ten times slower."""
    yield "["
    separator = "\n"
    for item in items:
        yield separator + dump_json(item)
        separator = ",\n"
    yield "\n]"


def _spell_out_escape(escape: re.Match[str]) -> str:
    return escape[0] if escape[0] == "\\\\" else escape_invisible(json.loads(f'"{escape[0]}"'))
