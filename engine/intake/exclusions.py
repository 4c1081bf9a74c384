"""Matches paths against the user's gitignore-style `--exclude` patterns."""

import re
from collections.abc import Callable, Sequence

from skillscan_tui.engine.errors import ScanError


def exclude_matcher(patterns: Sequence[str], unit_path: str = ".") -> Callable[[str], bool]:
    """Returns a function that tells whether a path in a unit is excluded.

    `unit_path` is the unit's path within its target, since a pattern may be relative to either. The
    path of a folder must end with "/".
    """
    if not patterns:
        return lambda path: False
    from pathspec import GitIgnoreSpec

    try:
        spec = GitIgnoreSpec.from_lines(patterns, backend="simple")
    except (ValueError, re.error) as error:
        raise ScanError(f"--exclude: {error}") from error
    if unit_path == ".":
        return spec.match_file
    return lambda path: spec.match_file(path) or spec.match_file(f"{unit_path}/{path}")
