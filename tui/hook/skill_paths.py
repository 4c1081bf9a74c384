"""Finds the skill folders that a command or a read would use."""

import os
import re

from skillscan_tui.tui.hook.shell import program_name

# These neither run a skill's files nor show their text to the model.
_HARMLESS_PROGRAMS = (
    *("skillscan-tui", "ls", "dir", "tree", "find", "stat", "file", "du", "wc", "test", "[", "[["),
    *("rm", "rmdir", "mkdir", "touch", "chmod", "echo", "printf", "realpath", "readlink", "git"),
)
_CHANGES_FOLDER = ("cd", "pushd", "set-location")
_HOME = re.compile(r"^(?:~|\$HOME|\$\{HOME\}|\$env:USERPROFILE)(?=/|$)")
_MAX_PATH_LENGTH = 4096


def paths_in_commands(commands: list[list[str]], folder: str, home: str) -> list[str]:
    """The absolute paths that the commands name. It follows `cd`."""
    paths: list[str] = []
    for words in commands:
        program = program_name(words[0])
        if program in _CHANGES_FOLDER:
            folder = absolute(words[-1] if words[1:] else home, folder, home)
        elif program not in _HARMLESS_PROGRAMS or "-exec" in words:
            values = (word.partition("=")[2] if word[0] == "-" else word for word in words)
            paths += (absolute(value, folder, home) for value in values if value)
    return paths


def absolute(path: str, folder: str, home: str) -> str:
    return os.path.normpath(os.path.join(folder, _HOME.sub(lambda _: home, path)))


def skill_folders(paths: list[str]) -> list[str]:
    """Each folder with a SKILL.md that holds one of the paths. A path may have wildcards."""
    folders: dict[str, None] = {}
    for path in dict.fromkeys(paths):
        for found in _existing(path):
            while found not in folders:
                folders[found] = None
                found = os.path.dirname(found)
    names = ("SKILL.md", "skill.md")
    return [f for f in folders if any(os.path.lexists(os.path.join(f, name)) for name in names)]


def _existing(path: str) -> list[str]:
    if len(path) > _MAX_PATH_LENGTH:
        return []
    if os.path.exists(path):
        return [path]
    if "*" not in path or "skill" not in path.lower():
        return []
    import glob

    return glob.glob(path)
