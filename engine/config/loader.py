"""Where settings come from: flags, then the environment, then the user's config file.

Nothing is read from the current folder, which may be the tree under scan. A setting is named by
its field, as in "workers" or "llm.model".
"""

import os
import re
from collections.abc import Iterator, Mapping
from difflib import get_close_matches
from pathlib import Path
from typing import Any

from skillscan_tui.engine.config.settings import COMMAND_LINE, LlmSettings, Settings
from skillscan_tui.engine.config.validation import (
    SETTING_TYPES,
    RawSetting,
    check_range,
    is_table,
    validate,
)
from skillscan_tui.engine.errors import ScanError
from skillscan_tui.engine.storage.folders import config_folder
from skillscan_tui.engine.text.decoding import read_user_file
from skillscan_tui.engine.text.toml import parse_toml

VERSION = 1
_KEY = re.compile(r"""\s*(?:\[\[?(?P<table>[\w.\-"' ]+)\]|(?P<key>[\w.\-"' ]+)=)""")
# Strongest first.
PREFIXES = ("SKILLSCAN_", "SKILLSPECTOR_")
_MODEL_OF = "MODEL_"
# SkillSpector has MODEL_ variables of its own, so under its prefix only these are ours.
_BORROWED_MODELS = (
    "security_discovery",
    "developer_intent",
    "quality_policy",
    "tool_mismatch",
    "gap_fill",
    "review",
)


def config_path() -> Path:
    return config_folder() / "config.toml"


def load_settings(flags: Mapping[str, Any] | None = None) -> Settings:
    """The settings in force. `flags` has values by setting name, and None for a flag not given."""
    values: dict[str, Any] = {}
    sources: dict[str, str] = {}
    for given in (*_from_file(), *_from_environment()):
        value = validate(given)
        # Tables merge, so that one variable does not hide the file's other entries.
        values[given.name] = {**values.get(given.name, {}), **value} if given.is_table else value
        sources[given.name] = given.source
    for name, value in (flags or {}).items():
        if value is not None:
            check_range(RawSetting(name, value, COMMAND_LINE), value)
            values[name], sources[name] = value, COMMAND_LINE
    own = {name: value for name, value in values.items() if "." not in name}
    llm = {name.removeprefix("llm."): value for name, value in values.items() if "." in name}
    return Settings(**own, sources=sources, llm=LlmSettings(**llm, sources=sources))


def variable(name: str) -> str:
    """A setting's environment variable, without the prefix."""
    return "LLM" if name == "llm.enabled" else name.removeprefix("llm.").upper()


def _from_environment() -> Iterator[RawSetting]:
    """Weakest first. An empty variable counts as unset."""
    names = {variable(name): name for name in SETTING_TYPES if not is_table(name)}
    spellings = {
        key.removeprefix(prefix): key
        for prefix in reversed(PREFIXES)
        for key, text in os.environ.items()
        if key.startswith(prefix) and text.strip()
    }
    for suffix, key in sorted(spellings.items()):
        text = os.environ[key].strip()
        if suffix in names:
            yield RawSetting(names[suffix], text, key)
        elif suffix.startswith(_MODEL_OF):
            analyzer = suffix.removeprefix(_MODEL_OF).lower()
            if key.startswith(PREFIXES[0]) or analyzer in _BORROWED_MODELS:
                yield RawSetting("llm.models", {analyzer: text}, key)


def _from_file() -> list[RawSetting]:
    path = config_path()
    if not os.path.lexists(path):
        return []
    text = read_user_file(path)
    document = parse_toml(path, text)

    def source(name: str) -> str:
        return f"{path}:{_line_of(name, text)}"

    _check_version(document.pop("version", VERSION), source("version"))
    llm = document.pop("llm", {})
    if not isinstance(llm, dict):
        raise ScanError(f"{source('llm')}: llm should be a table: write [llm], then its settings")
    document |= {f"llm.{key}": value for key, value in llm.items()}
    for name in document:
        if name not in SETTING_TYPES:
            raise ScanError(f"{source(name)}: there is no setting {name!r}{_suggestion(name)}")
    return [RawSetting(name, value, source(name), path.parent) for name, value in document.items()]


def _check_version(version: object, source: str) -> None:
    if type(version) is not int or version < 1:
        raise ScanError(f"{source}: version should be {VERSION}")
    if version > VERSION:
        raise ScanError(
            f"{source}: version {version} is newer than this program reads; upgrade skillscan-tui"
        )


def _suggestion(name: str) -> str:
    """By the last part of the name, since a setting is often put under the wrong table."""
    by_field = {known.rpartition(".")[2]: known for known in SETTING_TYPES}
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
