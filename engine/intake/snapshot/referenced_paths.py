"""The paths that a skill's text names, and those that it says to run.

This decides what has to be read, so it comes before the analyzers and their exact parsers.
"""

import re
from collections.abc import Callable, Iterable, Iterator
from fnmatch import fnmatchcase

# A variable, a placeholder or a subshell that stands for a folder, as in "$(dirname "$0")/x".
_BASE = r"""(?:\$\([^()\n]{1,80}\)|\$?\{[\w:-]{1,40}\}|\$\w{1,40}|<[\w -]{1,40}>)["']?/"""
_PATH = rf"""["']?(?P<base>{_BASE})?(?P<path>[\w.*?][\w.*?@+/\\-]{{0,255}})"""
_SHELL = r"(?:ba|z|k|da)?sh"
_RUNNER = (
    rf"{_SHELL}|python[\d.]{{0,5}}|node|tsx|ts-node|ruby|perl|php|pwsh|powershell"
    r"|(?:uv|deno|bun) run|bun"
)
_FLAGS = r"(?:[ \t]{1,4}-[\w=-]{1,40}){0,6}"
_COMMAND_START = r"(?:^|[`;&(])[ \t]{0,16}(?:\$ )?"
_RUNS = (
    rf"(?<![\w.-])(?:{_RUNNER}){_FLAGS}(?:[ \t]{{1,4}}|[ \t]?<[ \t]?){_PATH}",
    rf"{_COMMAND_START}(?:source|exec|\.)[ \t]{{1,4}}{_PATH}",
    rf"""\bcat {_PATH}["']?[ \t]{{0,4}}\|[ \t]{{0,4}}(?:{_RUNNER})\b""",
)
# These fit prose and lists of files too, so they count only for what is named as a script.
_CALLS = (
    rf"\b(?:[Rr]un|[Ee]xecute|[Ss]ource):?(?: the)?(?: script)? [`*]{{0,3}}{_PATH}",
    rf"""(?:^|[;&])[ \t]{{0,16}}(?:\$ )?(?=["']?(?:\.\.?/|\$)){_PATH}""",
)
_MOST_GLOBS = 100
_SCRIPT = r"(?i)\.(?:sh|bash|zsh|py|[cm]?js|ts|rb|pl|php|ps1|bat|cmd)$"


def run_paths(text: str) -> set[tuple[str, str]]:
    """Each as what stands for its folder, or "", and the path from there."""
    called = (found for call in _CALLS for found in _find(call, text) if is_script(found[1]))
    return {*called, *(found for run in _RUNS for found in _find(run, text))}


def run_matcher(texts: Iterable[str]) -> Callable[[str], bool]:
    """Tests whether a file of this name is run, in whichever folder."""
    names = {path.rpartition("/")[2] for text in texts for _, path in run_paths(text)}
    # Markdown's emphasis and questions would pass for patterns that fit every name.
    globs = sorted(name for name in names if re.search(r"[*?]", name) and re.search(r"\w", name))
    if len(globs) > _MOST_GLOBS:
        return lambda name: True
    return lambda name: name in names or any(fnmatchcase(name, glob) for glob in globs)


def named_paths(text: str) -> set[tuple[str, str]]:
    """Like `run_paths`, for any relative path with a folder in it."""
    pattern = rf"(?<![\w.*?@+/\\:~$-])(?=[$<{{]|[\w.-]{{1,64}}[/\\]){_PATH}"
    return set(_find(pattern, text))


def entered_folders(text: str) -> list[str]:
    """Where `cd` leads, in order."""
    return list(dict.fromkeys(path for _, path in _find(rf"\b(?:cd|pushd) {_PATH}", text)))


def is_script(path: str) -> bool:
    return bool(re.search(_SCRIPT, path))


def _find(pattern: str, text: str) -> Iterator[tuple[str, str]]:
    for match in re.finditer(pattern, text, re.M):
        path = match["path"].replace("\\", "/")
        # A sentence or its emphasis may end with the path.
        yield match["base"] or "", re.sub(r"(?<=\w)(?:\*\*|[.?])+$", "", path)
