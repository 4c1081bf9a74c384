"""Splits a shell command line into simple commands, as far as its text shows them.

The scan's own parser takes several times as long to import as the hook may take in all.
"""

import os
import re

_HEREDOC = re.compile(r"(?<!<)<<-?[ \t]*\\?['\"]?(\w+)")
_TOKEN = re.compile(
    r"""#[^\n]*|(?P<redirect>\d?>[>&|]?)|(?P<end>[;&|\n()`])"""
    r"""|(?P<word>(?:[^\s;&|()`<>"'\\]|\\.|"(?:[^"\\]|\\.)*+"?|'[^']*+'?)++)""",
    re.S,
)
_QUOTED = re.compile(r""""((?:[^"\\]|\\.)*+)"?|'([^']*+)'?|\\\n|\\(.)""", re.S)
_SUBSTITUTION = re.compile(r"(?<!\\)(?:\$\(([^()]*)|`([^`]*))")
_SHELLS = ("sh", "bash", "zsh", "dash", "fish", "pwsh", "powershell", "cmd")
# Words that may stand before a command's program: keywords, and programs that start another.
_PREFIXES = (
    *("{", "}", "!", "if", "then", "elif", "else", "fi", "while", "until", "do", "done"),
    *("sudo", "doas", "env", "command", "exec", "time", "timeout", "nohup", "nice"),
    *("npx", "pnpx", "bunx", "uvx", "corepack"),
)
_PACKAGE_MANAGERS = ("npm", "pnpm", "yarn", "bun", "deno", "uv", "pipx")
_RUN_VERBS = ("dlx", "exec", "x", "run")
_OPTIONS_WITH_VALUE = ("-u", "--user", "-p", "--package", "--from")
_MAX_DEPTH = 4


class Command:
    def __init__(self, words: list[str]) -> None:
        self.words = words
        start = _program_index(words)
        # Empty if it has none, like a variable's assignment.
        self.program = program_name(words[start]) if words[start:] else ""
        self.arguments = words[start + 1 :]


def split_commands(line: str, is_powershell: bool = False, depth: int = 0) -> list[Command]:
    """Each command, with those in `sh -c` and in substitutions.

    Quotes, comments, here-documents and the files that output goes to are dropped.
    """
    text = line.replace("`\n", " ").replace("\\", "/") if is_powershell else line
    groups: list[list[str]] = [[]]
    inner: list[str] = []
    previous = None
    for token in _TOKEN.finditer(_without_heredocs(text) if "<<" in text else text):
        if token.lastgroup == "end":
            groups.append([])
        elif token.lastgroup == "word" and previous != "redirect":
            groups[-1] += filter(None, [_QUOTED.sub(_unquote, token[0])])
            for part in _QUOTED.finditer(token[0]):
                inner += map("".join, _SUBSTITUTION.findall(part[1] or ""))
        previous = token.lastgroup
    commands = [Command(words) for words in groups if words]
    inner += filter(None, map(_shell_script, commands))
    nested = inner if depth < _MAX_DEPTH else []
    return commands + [found for each in nested for found in split_commands(each, False, depth + 1)]


def program_name(word: str) -> str:
    """A program's or package's name without its folder, its scope, its version or its suffix."""
    name = os.path.basename(word).lower().removeprefix("npm:").partition("@")[0]
    return name.removesuffix(".exe").removesuffix(".cmd")


def _program_index(words: list[str]) -> int:
    index = 0
    while index < len(words):
        word, name = words[index], program_name(words[index])
        is_run = name in _PACKAGE_MANAGERS and "".join(words[index + 1 : index + 2]) in _RUN_VERBS
        if is_run or word in _OPTIONS_WITH_VALUE:
            index += 2
        elif name in _PREFIXES or word[0] in "-0123456789" or re.match(r"\w+=", word):
            index += 1
        else:
            break
    return index


def _unquote(part: re.Match[str]) -> str:
    double, single, escaped = part.groups("")
    return (re.sub(r'\\(["\\$`])', r"\1", double) if "\\" in double else double) + single + escaped


def _without_heredocs(text: str) -> str:
    """The text of one stays only if a shell runs it."""
    lines = text.split("\n")
    last_at = {line.strip(): number for number, line in enumerate(lines)}
    kept, end = [], ""
    for number, line in enumerate(lines):
        if end:
            end = "" if line.strip() == end else end
            continue
        kept.append(line)
        start = _HEREDOC.search(line)
        is_closed = start and last_at.get(start[1], 0) > number
        if start and is_closed and not any(program_name(w) in _SHELLS for w in line.split()):
            end = start[1]
    return "\n".join(kept)


def _shell_script(command: Command) -> str:
    """The command line that a shell is given."""
    if command.program == "eval":
        return " ".join(command.arguments)
    for index, word in enumerate(command.arguments if command.program in _SHELLS else ()):
        if re.fullmatch(r"(?i)[-/]\w*c|-command", word):
            return " ".join(command.arguments[index + 1 :])
    return ""
