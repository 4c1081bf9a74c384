"""The user's `--exclude` patterns."""

from collections.abc import Callable, Sequence

from skillscan_tui.engine.errors import ScanError


def exclude_matcher(patterns: Sequence[str], relative: str = ".") -> Callable[[str], bool]:
    """Tests a path in a unit that lies at `relative` in its target. A folder's ends with "/".

    A pattern may be written from the unit's folder or from the target's.
    """
    if not patterns:
        return lambda path: False
    from pathspec import GitIgnoreSpec

    try:
        spec = GitIgnoreSpec.from_lines(patterns, backend="simple")
    except ValueError as error:
        raise ScanError(f"--exclude: {error}") from error
    if relative == ".":
        return spec.match_file
    return lambda path: spec.match_file(path) or spec.match_file(f"{relative}/{path}")
