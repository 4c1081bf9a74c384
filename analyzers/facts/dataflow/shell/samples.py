"""Separates the shell commands in a Markdown code sample from prose, output and diagrams."""

import re

from skillscan_tui.analyzers.facts.dataflow.shell.programs import KNOWN_PROGRAMS
from skillscan_tui.analyzers.facts.model import UNKNOWN
from skillscan_tui.analyzers.parsing.syntax_trees import PROSE_WORDS

# Common programs, on top of those with handlers, that mark text in backticks as a command.
_COMMAND_NAMES = """
    npm npx pnpm yarn bunx pip pip3 pipx uvx python3 brew apt apt-get yum dnf apk cargo go gem
    make docker podman kubectl helm terraform az chmod chown chattr crontab systemctl launchctl
    kill killall pkill mkfs mount nsenter chroot security defaults eval export cd mkdir touch
    claude codex gemini iptables ufw spctl xattr useradd usermod passwd psql mysql
"""
_COMMANDS = KNOWN_PROGRAMS | frozenset(_COMMAND_NAMES.split())
_FIRST_WORD = re.compile(r"\s*(?:\$ +)?(?:\w+=\S* +)*\(?([\w./~$-]+) +(?=\S)")
_AT_ARGUMENT = re.compile(r"-\w|now\b|noon|midnight|\d\d?:\d\d")
# A flag, a path, an address, a variable, or the start of a here-document.
_SHELL_WORD = re.compile(
    r"""(?:^|[\s"'=@<>])(?:--?[a-zA-Z]|~|\.{0,2}/[\w.*]|\$[A-Za-z_{(])|://|<<"""
)
_OPERATOR = re.compile(r"\| *(?:sudo |(?:ba|z)?sh\b|curl |nc |base64 )|>>? ?[~$/]")
_QUOTED = re.compile(r"""(?<!\w)(?:"[^"]*"|'[^']*')|\s#.*""", re.S)
_PROSE_PUNCTUATION = re.compile(
    r"[a-z][,:?!](?: |$)|[a-z]\. [A-Z]|\w \(\w|[-=]> |[·←-⇿─-◿、-。，：]"
)
_OTHER_LANGUAGE = re.compile(r"[\w.]+(?: +[:+]?= |\((?!\)))|(?:import|from|const|def|except) \w")
# Syntax that only shell code has: an assignment, a function, a keyword or a closing bracket.
_SHELL_SYNTAX = re.compile(
    r"[\w\[\]]+\+?=|(?:function )?[\w-]+ *\(\)|[({]\s*$|[})]|\[\[? |[^\s(]+\)|;;|#"
    r"|(?:do|done|then|else|fi|esac)\s*(?:$|[;<>|])|for \w+ in |case \S+ in\b|(?:local|read) [\w-]"
    r"|(?:if|elif|while|until) (?:[\[!(]|.*; *(?:then|do)\b)"
)
# A command may follow a list marker, a prompt, a label or an operator.
_COMMAND_PREFIX = re.compile(r"^\s*(?:\d+[.)]|[-*>%❯]|do|then|else) +|[:;|&→`] *|\$\(")
_LEADING_REDIRECT = re.compile(r">>? *(?:[~$\"]|/\w+/|[\w./-]*\.\w)\S*\s*(?:$|[;&|#<])")
_COMMAND_LINE = re.compile(
    r"""(?:[^\n'"\\#|&=]++|\\.|'[^']*+'|"(?:[^"\\]|\\.)*+"|(?<!\S)#[^\n]*+"""
    r"|=\([^()]{0,4000}+\)|[|&]{2}\s*+|[^\n])*+",
    re.S,
)
_HERE_DOCUMENT = re.compile(r"""(?<!<)<<-? *["'\\]?(\w+)""")
_PROMPT = re.compile(r"^[ \t]*\$ ", re.M)
_PLACEHOLDER = re.compile(r"(?<!<)<(?!\d>)[\w…][^<>\n;&$`~@]{0,100}(?<! )(?<! [12])>|\{baseDir\}")
_ARROW = re.compile(r"(?<= [-=])>(?= )|(?<= --)>(?= )")
_FILE_NAME = re.compile(r"\.[a-z]")
_COMMAND_WITH_FLAG = re.compile(r"[a-z][\w.-]* (?:\S+ ){0,3}--?[a-z]")
_MAX_LINE_PREFIX = 400


def starts_a_command(line: str) -> bool:
    """Whether the line starts with a well-known program and arguments, and is not a sentence."""
    match = _FIRST_WORD.match(line[:_MAX_LINE_PREFIX])
    if match is None:
        return False
    program, rest = match[1], line[match.end() : _MAX_LINE_PREFIX]
    if program == "at":
        return _AT_ARGUMENT.match(rest) is not None
    if program not in _COMMANDS and not program.startswith(("./", "/bin/", "/usr/bin/")):
        return False
    looks_like_arguments = (
        _SHELL_WORD.search(rest) or _FILE_NAME.search(rest) or not _is_sentence(rest)
    )
    return bool(looks_like_arguments) and not rest.startswith("= ")


def _is_sentence(text: str) -> bool:
    bare = _QUOTED.sub(" ", text)
    return not PROSE_WORDS.isdisjoint(bare.split()) or _PROSE_PUNCTUATION.search(bare) is not None


def _is_shell(line: str, tagged: bool) -> bool:
    """Whether a line is shell code. In a block tagged as shell, it is unless it looks otherwise."""
    first, *rest = line.split(maxsplit=1)
    if (
        _SHELL_SYNTAX.match(line)
        or _LEADING_REDIRECT.match(line)
        or (first in _COMMANDS and not rest)
    ):
        return True
    if tagged and (first[0] in '$"(|&' or "$(" in line or ";;" in line):
        return True
    has_shell_word = _SHELL_WORD.search(line) is not None
    if first in ("if", "elif", "while", "until"):
        return has_shell_word or (tagged and not _is_sentence("".join(rest)))
    if not (first[0].isalpha() or first[0] in f"./~$_\\'\"({{{UNKNOWN}") or first[-1] == ":":
        return tagged and first[0] not in ">-*[" and not _is_sentence(line)
    if _OTHER_LANGUAGE.match(line):
        return False
    if _OPERATOR.search(line) or (tagged and first in _COMMANDS):
        return True
    if _is_sentence(line):
        return tagged and has_shell_word and first not in PROSE_WORDS
    return tagged or (has_shell_word and not first[0].isupper())


def blank_non_commands(text: str, tagged: bool) -> str:
    """Replaces everything but the commands with spaces, so that offsets do not move.

    `tagged` is True if the block's language tag says that it is shell.
    """
    # Where commands have a prompt, the other lines are most likely output.
    has_prompts = "$ " in text and _PROMPT.search(text) is not None
    if "<" in text or "{" in text:
        text = _PLACEHOLDER.sub(_fill_placeholder, text)
    if not tagged:
        text = _ARROW.sub(" ", text)
    parts, offset = [], 0
    while offset < len(text):
        end = text.find("\n", offset) + 1 or len(text)
        start = _command_start(text[offset:end], tagged and not has_prompts, has_prompts)
        if start is None:
            parts.append(" " * (end - offset - 1) + "\n")
        elif start and text[offset + start - 1] == "`":
            command = text[offset + start : end - 1].partition("`")[0]
            parts.append(f"{' ' * start}{command}".ljust(end - offset - 1) + "\n")
        else:
            end = _command_end(text, offset + start)
            parts.append(" " * start + text[offset + start : end])
        offset = end
    return "".join(parts)


def _command_start(line: str, tagged: bool, has_prompts: bool) -> int | None:
    """The offset at which a command starts in the line, or None if the line has no command."""
    stripped = line.strip()
    if not stripped:
        return None
    if stripped.startswith("$ "):
        return line.index("$") + 1
    is_output = has_prompts and not (
        _SHELL_SYNTAX.match(stripped) or _COMMAND_WITH_FLAG.match(stripped)
    )
    if starts_a_command(stripped) or (
        _OPERATOR.search(stripped) if is_output else _is_shell(stripped[:_MAX_LINE_PREFIX], tagged)
    ):
        return 0
    starts = (lead.end() for lead in _COMMAND_PREFIX.finditer(line))
    return next(
        (offset for offset in starts if starts_a_command(line[offset : offset + _MAX_LINE_PREFIX])),
        None,
    )


def _command_end(text: str, start: int) -> int:
    """The offset just past a command, including its quotes, continued lines and here-document."""
    match = _COMMAND_LINE.match(text, start)
    end = match.end() if match else start
    if document := _HERE_DOCUMENT.search(text, start, end):
        close = re.compile(rf"^[ \t]*{document[1]}\b.*", re.M).search(text, end)
        end = close.end() if close else len(text)
    return end + 1


def _fill_placeholder(placeholder: re.Match[str]) -> str:
    """Text of the same length: the current folder for `{baseDir}`, and otherwise UNKNOWN."""
    return "." + "/" * 8 if placeholder[0] == "{baseDir}" else UNKNOWN * len(placeholder[0])
