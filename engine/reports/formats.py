"""The table of report formats.

To add a format, write a module in this package with `render(rows, options) -> Iterator[str]`, and
add a member to `Format`. The -f option, the format of an -o file and `render` all follow from it.

A renderer escapes skill text itself, with `one_line` or `escape_invisible` from text/escaping.py.
tests/engine/reports/test_render.py checks what every format must show.
"""

from enum import StrEnum
from pathlib import PurePath
from typing import NamedTuple, Self

from skillscan_tui.engine import about


class FormatSpec(NamedTuple):
    title: str
    # File name endings that select the format. The first is the default for a new file.
    suffixes: tuple[str, ...]
    # The module in this package that renders it. It is imported only when it is used.
    module: str
    # A regular expression for how such a report starts. It tells an earlier report, which -o may
    # replace, from a skill's own file.
    signature: str


_JSON_SIGNATURE = rf'(?s)\{{.{{0,200}}"name": ?"{about.NAME}"'
_MARKDOWN_SIGNATURE = rf"## \S+ {about.NAME}: "
_HTML_SIGNATURE = rf'(?s)<!doctype html>.{{0,100}}<meta name="generator" content="{about.NAME} '
# The first columns of a scan's report, or of lint's.
_CSV_SIGNATURE = r"\ufeff?name,kind,source,(?:purpose,verdict|level,rule),"
# The verdict of a single skill, or the totals of a collection.
_TERMINAL_SIGNATURE = r"(?:SAFE|CAUTION|DO NOT INSTALL|UNSAFE) +\d+/100 |[\d,]+ skills?(?: ·|\n)"


class Format(StrEnum):
    """A report format. Its value is the name that -f takes, and `spec` describes it."""

    spec: FormatSpec

    TERMINAL = (
        "terminal",
        FormatSpec("Plain text report", (".txt",), "terminal_report", _TERMINAL_SIGNATURE),
    )
    JSON = (
        "json",
        FormatSpec("JSON report", (".json",), "json_report", _JSON_SIGNATURE),
    )
    MARKDOWN = (
        "markdown",
        FormatSpec("Markdown report", (".md",), "markdown_report", _MARKDOWN_SIGNATURE),
    )
    SARIF = (
        "sarif",
        FormatSpec("SARIF report", (".sarif", ".sarif.json"), "sarif_report", _JSON_SIGNATURE),
    )
    HTML = (
        "html",
        FormatSpec("HTML report", (".html", ".htm"), "html_report", _HTML_SIGNATURE),
    )
    CSV = (
        "csv",
        FormatSpec("CSV report", (".csv",), "csv_report", _CSV_SIGNATURE),
    )

    def __new__(cls, name: str, *spec: FormatSpec) -> Self:
        # `spec` is starred because mypy also checks a look-up, `Format(name)`, against this method.
        member = str.__new__(cls, name)
        member._value_ = name
        [member.spec] = spec
        return member

    @classmethod
    def for_path(cls, path: PurePath) -> "Format":
        """The format with the longest suffix that `path` ends in, or TERMINAL if there is none."""
        by_suffix = {suffix: format for format in cls for suffix in format.spec.suffixes}
        matches = [suffix for suffix in by_suffix if path.name.lower().endswith(suffix)]
        return by_suffix[max(matches, key=len)] if matches else cls.TERMINAL
