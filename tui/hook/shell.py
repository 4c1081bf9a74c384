"""Splits a shell command line into simple commands, as far as its text shows them.

The scan's own parser takes several times as long to import as the hook may take in all.
"""

import os
import re

_HEREDOC = re.compile(r"(?m)^([^\n]*?)<<-?[ \t]*\\?['\"]?(\w+)['\"]?([^\n]*)\n((?s:.*?))^\t*\2$")
_TOKEN = re.compile(
    r"""#[^\n]*|(?P<redirect>\d?>[>&|]?)|(?P<end>[;&|\n()`])"""
    r"""|(?P<word>(?:[^\s;&|()`<>"'\\]|\\.|"(?:[^"\\]|\\.)*+"?|'[^']*+'?)++)""",
    re.S,
)
_QUOTED = re.compile(r""""((?:[^"\\]|\\.)*+)"?|'([^']*+)'?|\\\n|\\(.)""", re.S)
_SUBSTITUTION = re.compile(r"(?<!\\)(?:\$\(([^()]*)|`([^`]*))")
_SHELLS = ("sh", "bash", "zsh", "dash", "fish", "pwsh", "powershell", "cmd", "eval")
_KEYWORDS = ("{", "!", "if", "then", "elif", "else", "while", "until", "do")
_MAX_DEPTH = 4


def split_commands(line: str, is_powershell: bool = False, depth: int = 0) -> list[list[str]]:
    """The words of each command, with those in `sh -c` and in substitutions.

    Quotes, comments, here-documents and the files that output goes to are dropped.
    """
    text = line.replace("`\n", " ").replace("\\", "/") if is_powershell else line
    text = _HEREDOC.sub(_without_heredoc, text) if "<<" in text else text
    commands: list[list[str]] = [[]]
    inner: list[str] = []
    previous = None
    for token in _TOKEN.finditer(text):
        if token.lastgroup == "end":
            commands.append([])
        elif token.lastgroup == "word" and previous != "redirect":
            word = _QUOTED.sub(_unquote, token[0])
            if word and (commands[-1] or not (word in _KEYWORDS or re.match(r"\w+=", word))):
                commands[-1].append(word)
            for part in _QUOTED.finditer(token[0]):
                inner += map("".join, _SUBSTITUTION.findall(part[1] or ""))
        previous = token.lastgroup
    for words in commands:
        inner += _shell_scripts(words)
    nested = inner if depth < _MAX_DEPTH else []
    found = [words for words in commands if words]
    return found + [words for each in nested for words in split_commands(each, False, depth + 1)]


def program_name(word: str) -> str:
    """A program's or package's name without its folder, its scope, its version or its suffix."""
    name = os.path.basename(word).lower().partition("@")[0]
    return re.sub(r"\.(?:exe|cmd|ps1)$", "", name)


def _unquote(part: re.Match[str]) -> str:
    double, single, escaped = part.groups("")
    return (re.sub(r'\\(["\\$`])', r"\1", double) if "\\" in double else double) + single + escaped


def _without_heredoc(heredoc: re.Match[str]) -> str:
    """Its text stays only if a shell runs it."""
    before, _, after, body = heredoc.groups()
    is_run = any(program_name(word) in _SHELLS for word in f"{before} {after}".split())
    return f"{before}{after}\n{body * is_run}"


def _shell_scripts(words: list[str]) -> list[str]:
    """The command line that a shell among these words is given."""
    for index, word in enumerate(words):
        if (name := program_name(word)) in _SHELLS:
            rest = words[index + 1 :]
            if name == "eval":
                return [" ".join(rest)] * (index == 0)
            flags = (
                n for n, each in enumerate(rest) if re.fullmatch(r"(?i)[-/]\w*c|-command", each)
            )
            return [" ".join(rest[n + 1 :]) for n in flags][:1]
    return []
