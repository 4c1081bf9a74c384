"""The order in which a skill's files are read, in case a limit cuts the reading short."""

from skillscan_tui.engine.intake import limits
from skillscan_tui.engine.intake.formats.syntax import SCRIPTS, syntax_of
from skillscan_tui.engine.model.skill import Syntax

_CONFIG = frozenset({Syntax.JSON, Syntax.YAML, Syntax.TOML})


_VENDORED = ("node_modules/", "site-packages/", "vendor/")


def read_priority(path: str, size: int, executable: bool) -> tuple[bool, bool, int, int, str]:
    """A sort key: what can do harm by itself comes first, and small files before large ones."""
    syntax = syntax_of(path)
    if path.rpartition("/")[2].lower() == "skill.md":
        rank = 0
    elif syntax in SCRIPTS or executable:
        rank = 1
    else:
        rank = 2 if syntax in _CONFIG else 3 if syntax is Syntax.MARKDOWN else 4
    return any(folder in path for folder in _VENDORED), size > limits.MIB, rank, size, path
