"""Parses a TOML file that a person wrote. A mistake is reported with its file, line and cause."""

import re
from pathlib import Path
from typing import Any

from skillscan_tui.engine.errors import ScanError

_POSITION = r" \(at (?:line (\d+), column \d+|end of document)\)$"


def parse_toml(path: Path, text: str) -> dict[str, Any]:
    import tomllib  # Slow to load, and most scans parse no TOML.

    try:
        return tomllib.loads(text)
    except RecursionError:
        raise ScanError(f"{path}: not valid TOML: nested too deeply") from None
    except ValueError as error:
        position = re.search(_POSITION, str(error))
        line = (position and position[1]) or text.rstrip().count("\n") + 1
        cause = re.sub(_POSITION, "", str(error))
        raise ScanError(f"{path}:{line}: not valid TOML: {cause}") from None
