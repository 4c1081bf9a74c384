"""Turns what a variable or the config file says into a setting's value."""

import math
import os
from collections.abc import Mapping
from dataclasses import dataclass, field, fields
from pathlib import Path
from types import UnionType
from typing import Any, get_args, get_origin

from skillscan_tui.engine.config.settings import LlmSettings, Settings
from skillscan_tui.engine.errors import ScanError

# The type of every setting, by name.
SETTING_TYPES: Mapping[str, Any] = {
    **{f.name: f.type for f in fields(Settings) if f.name not in ("llm", "report", "sources")},
    **{f"llm.{f.name}": f.type for f in fields(LlmSettings) if f.name != "sources"},
}
# For the other numbers, 0 means "automatic" or "no limit".
_POSITIVE = {"timeout", "max_download_mib", "max_download_members", "llm.max_llm_concurrency"}


@dataclass(frozen=True, slots=True)
class RawSetting:
    name: str
    value: Any = field(repr=False)
    source: str
    # What a relative path starts from.
    folder: Path = Path()

    @property
    def is_table(self) -> bool:
        return is_table(self.name)

    def error(self, cause: str) -> ScanError:
        """It never repeats the value, which may be a key."""
        return ScanError(f"{self.source}: {self.name}: {cause}")


def is_table(name: str) -> bool:
    return get_origin(SETTING_TYPES[name]) is Mapping


def validate(given: RawSetting) -> Any:
    hint, value = SETTING_TYPES[given.name], given.value
    if get_origin(hint) is tuple and isinstance(value, str):
        separator = os.pathsep if Path in get_args(hint) else ","
        value = [part.strip() for part in value.split(separator) if part.strip()]
    if type(value) not in (_options(hint) & {str, bool, int, float}):
        value = _validated(given, hint, value)
    check_range(given, value)
    return _anchored(value, given.folder)


def _options(hint: Any) -> set[Any]:
    return set(get_args(hint)) if isinstance(hint, UnionType) else {hint}


def _validated(given: RawSetting, hint: Any, value: Any) -> Any:
    # pydantic takes longer to import than a small scan takes to run.
    from pydantic import TypeAdapter, ValidationError

    try:
        return TypeAdapter(hint).validate_python(value)
    except ValidationError as error:
        first = error.errors(include_input=False)[0]
    within = f"{first['loc'][0]}: " if given.is_table and first["loc"] else ""
    cause = first["msg"].removeprefix("Input ").replace("valid tuple", "list")
    raise given.error(within + cause)


def check_range(given: RawSetting, number: Any) -> None:
    """Anything but a number passes."""
    if type(number) not in (int, float):
        return
    if isinstance(given.value, bool) or not -math.inf < number < math.inf:
        raise given.error("should be a number")
    if given.name in _POSITIVE and number <= 0:
        raise given.error("should be greater than 0")
    if number < 0:
        raise given.error("should not be negative")


def _anchored(value: Any, folder: Path) -> Any:
    if isinstance(value, tuple):
        return tuple(_anchored(item, folder) for item in value)
    return folder / os.path.expanduser(value) if isinstance(value, Path) else value
