"""Where settings come from: flags, then the environment, then the user's config file.

Nothing is read from the current folder, which may be the tree under scan. A setting is named by
its field, as in "workers" or "llm.model".
"""

import os
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from skillscan_tui.engine.config_values import SETTINGS, Given, check_range, checked, is_table
from skillscan_tui.engine.folders import config_folder
from skillscan_tui.engine.llm.settings import LlmSettings
from skillscan_tui.engine.settings import Settings

# Strongest first.
PREFIXES = ("SKILLSCAN_", "SKILLSPECTOR_")
DEFAULT = "default"
FLAG = "command line"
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


@dataclass(frozen=True, slots=True)
class Config:
    settings: Settings
    # For every setting: "command line", a variable's name, "path/config.toml:LINE" or "default".
    origins: Mapping[str, str]


def config_path() -> Path:
    return config_folder() / "config.toml"


def load_settings(flags: Mapping[str, Any] | None = None) -> Settings:
    """`flags` holds values by setting name; None stands for a flag that was not given."""
    return load_config(flags).settings


def load_config(flags: Mapping[str, Any] | None = None) -> Config:
    """The settings in force, and where each came from."""
    values: dict[str, Any] = {}
    origins = dict.fromkeys(SETTINGS, DEFAULT)
    for given in (*_from_file(), *_from_environment()):
        value = checked(given)
        # Tables merge, so that one variable does not hide the file's other entries.
        values[given.name] = {**values.get(given.name, {}), **value} if given.is_table else value
        origins[given.name] = given.origin
    for name, value in (flags or {}).items():
        if value is not None:
            check_range(Given(name, value, FLAG), value)
            values[name], origins[name] = value, FLAG
    own = {name: value for name, value in values.items() if "." not in name}
    llm = {name.removeprefix("llm."): value for name, value in values.items() if "." in name}
    return Config(Settings(**own, llm=LlmSettings(**llm)), origins)


def variable(name: str) -> str:
    """A setting's environment variable, without the prefix."""
    return "LLM" if name == "llm.enabled" else name.removeprefix("llm.").upper()


def _from_file() -> list[Given]:
    path = config_path()
    if not os.path.lexists(path):
        return []
    # Most runs have no file, and need not load a TOML parser.
    from skillscan_tui.engine.config_file import read_config

    return read_config(path)


def _from_environment() -> Iterator[Given]:
    """Weakest first. An empty variable counts as unset."""
    names = {variable(name): name for name in SETTINGS if not is_table(name)}
    spellings = {
        key.removeprefix(prefix): key
        for prefix in reversed(PREFIXES)
        for key, text in os.environ.items()
        if key.startswith(prefix) and text.strip()
    }
    for suffix, key in sorted(spellings.items()):
        text = os.environ[key].strip()
        if suffix in names:
            yield Given(names[suffix], text, key)
        elif suffix.startswith(_MODEL_OF):
            analyzer = suffix.removeprefix(_MODEL_OF).lower()
            if key.startswith(PREFIXES[0]) or analyzer in _BORROWED_MODELS:
                yield Given("llm.models", {analyzer: text}, key)
