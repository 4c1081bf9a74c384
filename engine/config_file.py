"""Reads config.toml. A mistake is reported with its file, line and cause."""

import re
from difflib import get_close_matches
from pathlib import Path

from skillscan_tui.engine.config_values import SETTINGS, Given
from skillscan_tui.engine.errors import ScanError
from skillscan_tui.engine.intake.decoding import decode
from skillscan_tui.engine.toml_text import parse_toml

VERSION = 1
_KEY = re.compile(r"""\s*(?:\[\[?(?P<table>[\w.\-"' ]+)\]|(?P<key>[\w.\-"' ]+)=)""")


def read_config(path: Path) -> list[Given]:
    try:
        text = decode(path.read_bytes())
    except OSError as error:
        raise ScanError(f"{path}: {error.strerror}") from None
    document = parse_toml(path, text)

    def origin(name: str) -> str:
        return f"{path}:{_line_of(name, text)}"

    _check_version(document.pop("version", VERSION), origin("version"))
    llm = document.pop("llm", {})
    if not isinstance(llm, dict):
        raise ScanError(f"{origin('llm')}: llm should be a table: write [llm], then its settings")
    document |= {f"llm.{key}": value for key, value in llm.items()}
    for name in document:
        if name not in SETTINGS:
            raise ScanError(f"{origin(name)}: there is no setting {name!r}{_suggestion(name)}")
    return [Given(name, value, origin(name), path.parent) for name, value in document.items()]


def _check_version(version: object, origin: str) -> None:
    if type(version) is not int or version < 1:
        raise ScanError(f"{origin}: version should be {VERSION}")
    if version > VERSION:
        raise ScanError(
            f"{origin}: version {version} is newer than this program reads; upgrade skillscan-tui"
        )


def _suggestion(name: str) -> str:
    """By the last part of the name, since a setting is often put under the wrong table."""
    by_field = {known.rpartition(".")[2]: known for known in SETTINGS}
    close = get_close_matches(name.rpartition(".")[2].lower(), by_field, n=1)
    if not close:
        return ""
    table, _, field = by_field[close[0]].rpartition(".")
    where = f" under [{table}]" if table else ", above the first table" if "." in name else ""
    return f"; did you mean {field!r}{where}?"


def _line_of(name: str, text: str) -> int:
    """The line that sets `name`, or else the one that opens its table. tomllib keeps no lines."""
    table, fallback = "", 1
    for number, line in enumerate(text.split("\n"), 1):
        if match := _KEY.match(line):
            found = re.sub(r"""["' ]""", "", match["table"] or match["key"]) + "."
            if match["table"]:
                table = found
            else:
                found = table + found
            if found.startswith(f"{name}."):
                return number
            if name.startswith(found):
                fallback = number
    return fallback
