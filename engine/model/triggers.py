"""Extracts a skill's triggers: the frontmatter fields that control when and how it is invoked."""

import re
from collections.abc import Mapping
from typing import Any

from skillscan_tui.engine.model.record import record
from skillscan_tui.engine.text.masking import mask_secrets

_TRIGGER_FIELDS = (
    *("description", "when_to_use", "when-to-use", "triggers", "paths"),
    *("argument-hint", "arguments", "parameters"),
    *("disable-model-invocation", "user-invocable"),
    *("command-dispatch", "command-tool", "command-arg-mode"),
)
_MAX_FRONTMATTER_CHARS = 65536


@record
class Trigger:
    """One trigger field of the frontmatter, with its value and line number."""

    field: str
    # Whitespace is collapsed, so that re-wrapping the value does not count as a change.
    value: str
    line: int


def extract_triggers(frontmatter: Mapping[str, Any], text: str) -> tuple[Trigger, ...]:
    """The trigger fields that are set. `text` is the file that holds the frontmatter."""
    values = {field: frontmatter.get(field) for field in _TRIGGER_FIELDS}
    values["always"] = _get_nested(frontmatter, "metadata", "openclaw", "always")
    return tuple(
        Trigger(field, mask_secrets(" ".join(str(value).split())), _line_of_field(field, text))
        for field, value in values.items()
        if value not in (None, "")
    )


def _get_nested(value: object, *keys: str) -> object:
    for key in keys:
        value = value.get(key) if isinstance(value, Mapping) else None
    return value


def _line_of_field(field: str, text: str) -> int:
    match = re.search(rf"""(?m)^[ \t]*["']?{field}["']?[ \t]*:""", text[:_MAX_FRONTMATTER_CHARS])
    return text.count("\n", 0, match.start()) + 1 if match else 1
