"""Finds the folders of the skills and plugins that a command or a read would use."""

import os
import re

from skillscan_tui.tui.hook.shell import Command

# These list, move or remove files. Giving them a skill's files does not use the skill.
_FILE_PROGRAMS = (
    *("skillscan-tui", "ls", "dir", "tree", "find", "stat", "file", "du", "wc", "test", "[", "[["),
    *("rm", "rmdir", "trash", "mv", "mkdir", "touch", "chmod", "git", "", "for"),
    *("echo", "printf", "realpath", "readlink", "basename", "dirname", "pwd"),
)
# These hand their paths on to other programs.
_LOOPS = ("for", "xargs", "read")
_CHANGES_FOLDER = ("cd", "pushd", "set-location")
_HOME = re.compile(r"^(?:~|\$HOME|\$\{HOME\}|\$env:USERPROFILE)(?=/|$)")
# A path inside a word, as in --file=a/b or open('a/b').
_INNER_PATH = re.compile(r"""[^\s'"(),=:;]++""")
# What a skill's or a plugin's folder holds.
_MARKERS = (
    *("SKILL.md", "skill.md", "plugin.json", "gemini-extension.json"),
    *(".claude-plugin", ".codex-plugin", ".cursor-plugin", ".plugin"),
)
_MAX_PATH_LENGTH = 4096


def paths_in_commands(commands: list[Command], folder: str, home: str) -> list[str]:
    """The absolute paths that the commands name or run in. It follows `cd`."""
    programs = {command.program for command in commands}
    uses_files = not programs.issubset(_FILE_PROGRAMS + _CHANGES_FOLDER)
    sets_variable = any(not each.program and "=" in each.words[-1] for each in commands)
    hands_on = uses_files and (sets_variable or not programs.isdisjoint(_LOOPS))
    paths: list[str] = []
    previous = folder
    for command in commands:
        if command.program in _CHANGES_FOLDER:
            target = command.arguments[-1] if command.arguments else home
            new = previous if target == "-" else absolute(target, folder, home)
            previous, folder = folder, new if os.path.isdir(new) else folder
        elif hands_on or command.program not in _FILE_PROGRAMS or "-exec" in command.arguments:
            inner = (p for word in command.words for p in _INNER_PATH.findall(word) if "/" in p)
            paths += (absolute(path, folder, home) for path in {".", *command.words, *inner})
    return paths


def absolute(path: str, folder: str, home: str) -> str:
    return os.path.normpath(os.path.join(folder, _HOME.sub(lambda _: home, path)))


def unit_folders(paths: list[str]) -> list[str]:
    """Each skill's or plugin's folder that holds one of the paths. A path may have wildcards."""
    folders = set()
    for path in set(paths):
        for found in _existing(path):
            while found not in folders:
                folders.add(found)
                found = os.path.dirname(found)
    return sorted(f for f in folders if any(os.path.lexists(os.path.join(f, m)) for m in _MARKERS))


def _existing(path: str) -> list[str]:
    if len(path) > _MAX_PATH_LENGTH:
        return []
    if os.path.exists(path):
        return [path]
    if "skill" not in path.lower() or set("*?[{").isdisjoint(path):
        return []
    if choices := re.search(r"\{([^{}]*,[^{}]*)\}", path):
        start, end = path[: choices.start()], re.sub(r"\{[^{}]*\}", "*", path[choices.end() :])
        return [found for each in choices[1].split(",") for found in _existing(start + each + end)]
    import glob

    return glob.glob(path)
