"""Parses TOML, and reports a syntax error with its file, line and cause."""

import re
from pathlib import Path
from typing import Any

from skillscan_tui.engine.errors import ScanError

# The end of tomllib's error message. Before Python 3.14, the error has no line attribute.
_POSITION_SUFFIX = r" \(at (?:line (\d+), column \d+|end of document)\)$"


def parse_toml(path: Path, text: str) -> dict[str, Any]:
    """The tables in `text`, or a ScanError. `path` is used only in the error message."""
    import tomllib  # Slow to import, and most scans parse no TOML.

    try:
        return tomllib.loads(text)
    except RecursionError:
        raise ScanError(f"{path}: not valid TOML: nested too deeply") from None
    except ValueError as error:
        position = re.search(_POSITION_SUFFIX, str(error))
        line = (position and position[1]) or text.rstrip().count("\n") + 1
        cause = re.sub(_POSITION_SUFFIX, "", str(error))
        raise ScanError(f"{path}:{line}: not valid TOML: {cause}") from None
