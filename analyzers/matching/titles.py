"""Formats a finding's title from its condition's message template."""

import re
from collections.abc import Callable, Mapping

from skillscan_tui.analyzers.matching.grading import Grade
from skillscan_tui.engine.model.verdict import lower_first

PLACEHOLDER = re.compile(r"\{(\w+)\}")
_MAX_FIELD_CHARS = 120


def format_title(message: str, fields: Mapping[str, Callable[[], str]], grade: Grade) -> str:
    """The message with each `{name}` in `fields` filled in, after the grade's qualifier.

    Other braces are left as they are. A field is computed only if the message uses it.
    """

    def fill(placeholder: re.Match[str]) -> str:
        name = placeholder[1]
        text = " ".join(fields[name]().split()) if name in fields else placeholder[0]
        return text if len(text) <= _MAX_FIELD_CHARS else text[: _MAX_FIELD_CHARS - 1] + "…"

    title = PLACEHOLDER.sub(fill, message)
    return f"{grade.qualifier} {lower_first(title)}" if grade.qualifier else title
