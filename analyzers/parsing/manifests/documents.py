"""Parses configuration files as leniently as their readers do, and finds their values again."""

import json
import re
from collections.abc import Iterator, Mapping
from typing import Any

from skillscan_tui.engine.intake.formats import frontmatter
from skillscan_tui.engine.model.skill import SkillFile, Syntax

MAX_CHARACTERS = 2**20

_JSON5_TOKEN = re.compile(
    r"""(?P<string>"(?:[^"\\]|\\.)*+"?|'(?:[^'\\]|\\.)*+'?)
    |(?P<comment>//[^\n]*+|/\*.*?(?:\*/|\Z))
    |(?P<word>[\w$+.-]++)
    |\S""",
    re.S | re.X,
)
_JSON5_ESCAPE = re.compile(r"\\(u[0-9a-fA-F]{4}|x[0-9a-fA-F]{2}|.)", re.S)
_ESCAPED = {"n": "\n", "t": "\t", "r": "\r", "b": "\b", "f": "\f", "0": "\0", "\n": ""}
_DOCUMENT_MARK = re.compile(r"^---+", re.M)
_PLAIN_RUN = re.compile(r"""[^\s"'\\]+""")


class Unreadable(Exception):
    """The message says why, in words fit for the ledger."""


def document(file: SkillFile) -> Any:
    """The data of a TOML, YAML or JSON file. Raises `Unreadable`."""
    if len(file.text) > MAX_CHARACTERS:
        raise Unreadable("over the 1 MiB limit for a manifest")
    try:
        if file.syntax is Syntax.TOML:
            import tomllib  # Slow to load, and few skills hold TOML.

            return tomllib.loads(file.text)
        if file.syntax is Syntax.YAML:
            return _yaml(file.text)
        return json5(file.text) if file.text.strip() else {}
    except RecursionError:
        raise Unreadable("nested too deeply") from None
    except ValueError as error:
        raise Unreadable(str(getattr(error, "msg", error))) from None


def _yaml(text: str) -> Mapping[str, Any]:
    parsed = frontmatter.parse(f"---\n{_DOCUMENT_MARK.sub('', text)}\n---\n")
    if parsed.gap:
        raise Unreadable(parsed.gap.removeprefix("frontmatter "))
    return parsed.fields


def json5(text: str) -> Any:
    """JSON, with comments, trailing commas, bare keys and single quotes allowed."""
    try:
        return json.loads(text, strict=False)
    except ValueError:
        tokens: list[str] = []
        for match in _JSON5_TOKEN.finditer(text):
            if match[0] in ("]", "}") and tokens[-1:] == [","]:
                tokens.pop()
            if not match["comment"]:
                tokens.append(_as_json(match))
        return json.loads(" ".join(tokens))


def _as_json(token: re.Match[str]) -> str:
    if token["string"]:
        return json.dumps(_JSON5_ESCAPE.sub(_unescape, token[0][1:-1]))
    if token["word"] and token[0] not in ("true", "false", "null"):
        return json.dumps(token[0])
    return token[0]


def _unescape(match: re.Match[str]) -> str:
    code = match[1]
    return chr(int(code[1:], 16)) if len(code) > 1 else _ESCAPED.get(code, code)


def table(value: Any, *keys: str) -> Mapping[str, Any]:
    """The mapping under these keys, or an empty one if the data has another shape."""
    for key in keys:
        value = value.get(key) if isinstance(value, Mapping) else None
    return value if isinstance(value, Mapping) else {}


def listed(value: Any) -> list[Any]:
    """A list as it is, and anything else as a list of one."""
    if isinstance(value, list | tuple):
        return list(value)
    return [] if value is None else [value]


def strings(value: Any) -> Iterator[str]:
    """The scalars of a list, or the one scalar, as text."""
    for item in listed(value):
        if isinstance(item, str | int | float):
            yield str(item).lower() if isinstance(item, bool) else str(item)


class Finder:
    """Finds parsed values in their source. Ask in reading order, so that repeats stay apart."""

    def __init__(self, text: str, start: int = 0, end: int | None = None) -> None:
        self._text = text
        self._start = self._cursor = start
        self._end = len(text) if end is None else end

    def span(self, first: str, last: str = "") -> tuple[int, int]:
        """From `first` to the end of `last`. The line reached so far, if escapes hide them."""
        runs = _PLAIN_RUN.findall(first) or [first]
        whole = self._find(first) or self._find(json.dumps(first, ensure_ascii=False)[1:-1])
        start, end = whole or self._find(runs[0]) or self._line()
        pieces = ([] if whole else runs[1:]) + _PLAIN_RUN.findall(last)
        reach = min(self._end, end + 2 * (len(first) + len(last)) + 40 * len(pieces))
        for piece in pieces[:200]:
            if (found := self._text.find(piece, end, reach)) >= 0:
                end = found + len(piece)
        self._cursor = end
        return start, end

    def _find(self, value: str) -> tuple[int, int] | None:
        for origin in (self._cursor, self._start):
            if value and (found := self._text.find(value, origin, self._end)) >= 0:
                return found, found + len(value)
        return None

    def _line(self) -> tuple[int, int]:
        end = self._text.find("\n", self._cursor + 1, self._end)
        return self._cursor, self._end if end < 0 else end
