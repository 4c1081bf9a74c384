"""Writes JSON piece by piece, with no hidden character left in any string."""

import json
import re
from collections.abc import Iterable, Iterator

from skillscan_tui.engine.text.escaping import escape_invisible

# JSON's own escapes of control characters, but for line breaks and tabs; or an escaped backslash.
_ESCAPE = re.compile(r"\\(?:\\|[bfr]|u00[01][0-9a-f])")


def dumps(value: object, indent: int | None = None) -> str:
    text = json.dumps(value, ensure_ascii=False, indent=indent)
    text = _ESCAPE.sub(_spelled, text)
    return "\n".join(map(escape_invisible, text.split("\n")))


def members(value: object) -> str:
    """An object without its braces, so that more members can be streamed beside its own."""
    return dumps(value)[1:-1]


def array(items: Iterable[object]) -> Iterator[str]:
    """One item a line. Indenting within them would be ten times slower."""
    yield "["
    separator = "\n"
    for item in items:
        yield separator + dumps(item)
        separator = ",\n"
    yield "\n]"


def _spelled(escape: re.Match[str]) -> str:
    return escape[0] if escape[0] == "\\\\" else escape_invisible(json.loads(f'"{escape[0]}"'))
