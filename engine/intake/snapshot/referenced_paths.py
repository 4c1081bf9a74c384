"""Extracts the file paths that a skill's text mentions, and those that it says to run.

The result decides which files are read. So this runs before the analyzers, and uses regular
expressions instead of their exact parsers.
"""

import re
from collections.abc import Callable, Iterable, Iterator
from fnmatch import fnmatchcase

from skillscan_tui.engine.model.skill import Syntax

# A variable, a placeholder or a subshell that stands for a folder, as in "$(dirname "$0")/x".
_BASE = r"""(?:\$\([^()\n]{1,80}\)|\$?\{[\w:-]{1,40}\}|\$\w{1,40}|<[\w -]{1,40}>)["']?/"""
_PATH = rf"""["']?(?P<base>{_BASE}|~?/)?(?P<path>[\w.*?][\w.*?@+/\\-]{{0,255}})"""
_SHELL = r"(?:ba|z|k|da)?sh"
_INTERPRETER = (
    rf"{_SHELL}|python[\d.]{{0,5}}|node|tsx|ts-node|ruby|perl|php|pwsh|powershell"
    r"|(?:uv|deno|bun) run|bun"
)
_FLAGS = r"(?:[ \t]{1,4}-[\w=-]{1,40}){0,6}"
_COMMAND_START = r"(?:^|[`;&(])[ \t]{0,16}(?:\$ )?"
# Commands that run a file: "bash PATH", "source PATH" and "cat PATH | sh".
_RUN_PATTERNS = (
    rf"(?<![\w.-])(?:{_INTERPRETER}){_FLAGS}(?:[ \t]{{1,4}}|[ \t]?<[ \t]?){_PATH}",
    rf"{_COMMAND_START}(?:source|exec|\.)[ \t]{{1,4}}{_PATH}",
    rf"""\bcat {_PATH}["']?[ \t]{{0,4}}\|[ \t]{{0,4}}(?:{_INTERPRETER})\b""",
)
# "Run PATH" and a bare "./PATH". These also match prose and file lists, so they count only if the
# path has a script's extension.
_WEAK_RUN_PATTERNS = (
    rf"\b(?:[Rr]un|[Ee]xecute|[Ss]ource):?(?: the)?(?: script)? [`*]{{0,3}}{_PATH}",
    rf"""(?:^|[;&])[ \t]{{0,16}}(?:\$ )?(?=["']?(?:\.\.?/|\$)){_PATH}""",
)
_MAX_GLOBS = 100
# What is no part of a path: a URL, or a variable that a path continues.
_NOT_A_PATH = r"\b(?!file:)[a-z]+://\S+|\$\w+(?=[/\\])|%\w+%"
_PATH_WORD = r"(?:\b[A-Za-z]:(?=[/\\]))?[\w.@+*~/\\-]+"
_QUOTED_PATH = r"""["'](?:\$\{?\w+\}?)?([\w.~/\\:-]*[/\\][\w.~/\\-]* [\w .~/\\-]{1,200})["']"""
_PYTHON_IMPORT = (
    r"(?:^|[;'\"])[ \t]*(?:from +([\w.]+) +import +\(?([\w\s,]{0,400})|import +([\w., ]+))"
    r"|(?:-m +|import_module\(['\"]|__import__\(['\"])([\w.]+)"
)
_JAVASCRIPT_IMPORT = r"""(?:require\(|from|import\(?)\s*["'`](\.{1,2}(?:/[\w.@/-]*)?)["'`]"""
_JAVASCRIPT_ENDINGS = ("", ".js", ".mjs", ".cjs", ".ts", ".tsx", "/index.js", "/index.ts")
_SCRIPT_SUFFIX = r"(?i)\.(?:sh|bash|zsh|py|[cm]?js|ts|rb|pl|php|ps1|bat|cmd)$"


def executed_paths(text: str) -> set[tuple[str, str]]:
    """Returns the paths that `text` runs, as (base, path) pairs.

    `base` is a leading variable or placeholder for a folder, such as "${SKILL_DIR}/", or else "".
    """
    scripts = (
        found
        for pattern in _WEAK_RUN_PATTERNS
        for found in _find_paths(pattern, text)
        if has_script_suffix(found[1])
    )
    return {*scripts, *(found for pattern in _RUN_PATTERNS for found in _find_paths(pattern, text))}


def executed_names(text: str) -> set[str]:
    """Returns the names of the files that `text` runs, in any folder. Some may be globs."""
    return {path.rpartition("/")[2] for _, path in executed_paths(text)}


def name_matcher(name_sets: Iterable[set[str]]) -> Callable[[str], bool]:
    """Returns a function that tells whether a name is in any result of `executed_names`."""
    names = set[str]().union(*name_sets)
    # A glob needs a word character, or Markdown's "**" and a lone "?" would count as wildcards.
    globs = sorted(name for name in names if re.search(r"[*?]", name) and re.search(r"\w", name))
    if len(globs) > _MAX_GLOBS:
        return lambda name: True
    return lambda name: name in names or any(fnmatchcase(name, glob) for glob in globs)


def mentioned_paths(text: str) -> set[tuple[str, str]]:
    """Returns the relative paths with a folder part that `text` mentions, as (base, path) pairs."""
    pattern = rf"(?<![\w.*?@+/\\:~$-])(?=[$<{{]|[\w.-]{{1,64}}[/\\]){_PATH}"
    return set(_find_paths(pattern, text))


def path_words(text: str) -> set[str]:
    """Returns each word of `text` that may be a path, with "/". It may start with "@" or "~"."""
    text = re.sub(_NOT_A_PATH, " ", text.replace("${/}", "/"))
    words = {*re.findall(_PATH_WORD, text), *re.findall(_QUOTED_PATH, text)}
    # Strip the punctuation or Markdown emphasis that may surround a path in prose.
    stripped = (re.sub(r"^\*\*?(?=\w)|(?<=\w)(?:\*\*|\.)+$", "", word) for word in words)
    return {word.replace("\\", "/") for word in stripped}


def imported_paths(text: str, syntax: Syntax) -> Iterator[str]:
    """Yields the paths that the modules which Python or JavaScript imports may have."""
    for module in dict.fromkeys(re.findall(_JAVASCRIPT_IMPORT, text)):
        yield from (module + ending for ending in _JAVASCRIPT_ENDINGS)
        # TypeScript imports a file by the name of its compiled form.
        yield re.sub(r"\.js$", ".ts", module)
    if syntax in (Syntax.JAVASCRIPT, Syntax.TYPESCRIPT):
        return
    for package, names, plain, run in dict.fromkeys(re.findall(_PYTHON_IMPORT, text, re.M)):
        members = [
            f"{(package.rstrip('.') and package + '.') or package}{name}"
            for name in re.findall(r"\w+", names)
        ]
        for module in (
            package,
            *members,
            *re.findall(r"[\w.]+", plain),
            run,
            run and f"{run}.__main__",
        ):
            dots = len(module) - len(module.lstrip("."))
            path = "./" + "../" * (dots - 1) if dots else ""
            for part in filter(None, module.split(".")):
                path += part
                yield from (f"{path}.py", f"{path}/__init__.py")
                path += "/"


def cd_targets(text: str) -> list[str]:
    """Returns the targets of the `cd` and `pushd` commands in `text`, in order."""
    return list(dict.fromkeys(path for _, path in _find_paths(rf"\b(?:cd|pushd) {_PATH}", text)))


def has_script_suffix(path: str) -> bool:
    return bool(re.search(_SCRIPT_SUFFIX, path))


def _find_paths(pattern: str, text: str) -> Iterator[tuple[str, str]]:
    for match in re.finditer(pattern, text, re.M):
        path = match["path"].replace("\\", "/")
        # Strip the punctuation or Markdown emphasis that may follow a path in prose.
        yield match["base"] or "", re.sub(r"(?<=\w)(?:\*\*|[.?])+$", "", path)
