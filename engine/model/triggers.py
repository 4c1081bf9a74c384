"""The frontmatter fields that say when a skill is invoked, and with what."""

import re
from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any

from skillscan_tui.engine.text.masking import mask_secrets

_FIELDS = (
    *("description", "when_to_use", "when-to-use", "triggers", "paths"),
    *("argument-hint", "arguments", "parameters"),
    *("disable-model-invocation", "user-invocable"),
    *("command-dispatch", "command-tool", "command-arg-mode"),
)
_FRONTMATTER = 65536


@dataclass(frozen=True, slots=True)
class Trigger:
    field: str
    # On one line, so that wrapping it anew changes nothing.
    value: str
    line: int


def triggers_of(frontmatter: Mapping[str, Any], text: str) -> tuple[Trigger, ...]:
    """`text` is the file that holds the frontmatter."""
    values = {field: frontmatter.get(field) for field in _FIELDS}
    values["always"] = _dig(frontmatter, "metadata", "openclaw", "always")
    return tuple(
        Trigger(field, mask_secrets(" ".join(str(value).split())), _line(field, text))
        for field, value in values.items()
        if value not in (None, "")
    )


def _dig(value: object, *keys: str) -> object:
    for key in keys:
        value = value.get(key) if isinstance(value, Mapping) else None
    return value


def _line(field: str, text: str) -> int:
    match = re.search(rf"""(?m)^[ \t]*["']?{field}["']?[ \t]*:""", text[:_FRONTMATTER])
    return text.count("\n", 0, match.start()) + 1 if match else 1
