"""The order in which a skill's files are read, in case a limit cuts the reading short."""

from skillscan_tui.engine.intake import limits
from skillscan_tui.engine.intake.formats.syntax import SCRIPT_SYNTAXES, syntax_of
from skillscan_tui.engine.model.skill import Syntax

_CONFIG_SYNTAXES = frozenset({Syntax.JSON, Syntax.YAML, Syntax.TOML})
_VENDORED_FOLDERS = ("node_modules/", "site-packages/", "vendor/")


def read_priority(path: str, size: int, executable: bool) -> tuple[bool, bool, int, int, str]:
    """Returns a sort key that puts the files that can do the most harm first.

    Vendored files come last, and files over 1 MiB just before them. Within each group the order is
    SKILL.md, scripts, config, Markdown and the rest, each from small to large.
    """
    syntax = syntax_of(path)
    if path.rpartition("/")[2].lower() == "skill.md":
        rank = 0
    elif syntax in SCRIPT_SYNTAXES or executable:
        rank = 1
    elif syntax in _CONFIG_SYNTAXES:
        rank = 2
    elif syntax is Syntax.MARKDOWN:
        rank = 3
    else:
        rank = 4
    return any(folder in path for folder in _VENDORED_FOLDERS), size > limits.MIB, rank, size, path
