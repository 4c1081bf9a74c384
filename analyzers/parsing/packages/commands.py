"""Finds the packages named by install commands (pip, npm, npx, ...) in scripts and prose."""

import re
from collections.abc import Iterator

from skillscan_tui.analyzers.parsing.packages.package import (
    CRATES,
    GEMS,
    GO,
    NPM,
    PYPI,
    Package,
    parse_package,
)
from skillscan_tui.analyzers.parsing.search import search_all
from skillscan_tui.analyzers.parsing.syntax_trees import PROSE_WORDS

# Words are separated by spaces, or by the quotes and commas of an argument list.
_SEP = r"""(?: +|["'], *["'])"""
_INSTALL_COMMAND = (
    rf"\b(?:(?:pip[3x]?|uv{_SEP}tool|npm|pnpm|yarn|bun|cargo|gem|go|brew|apt|apt-get|dnf|conda)"
    rf"(?:{_SEP}(?:-[a-z]+|global))?{_SEP}install|(?:uv|poetry|pdm|pnpm|yarn|bun|cargo){_SEP}add"
    rf"|npm{_SEP}i|(?:pnpm|yarn){_SEP}dlx|pipx{_SEP}run|npx|bunx|uvx){_SEP}"
)
_ECOSYSTEMS = {
    **dict.fromkeys(("pip", "pip3", "pipx", "uv", "uvx", "poetry", "pdm"), PYPI),
    **dict.fromkeys(("npm", "pnpm", "yarn", "bun", "npx", "bunx"), NPM),
    "cargo": CRATES,
    "gem": GEMS,
    "go": GO,
    "apt-get": "apt",
}
# Commands and subcommands that download one package and run it.
_RUNNERS = frozenset({"npx", "bunx", "uvx", "dlx", "run"})
_OPTIONS_WITH_VALUE = frozenset({
    "-r", "--requirement", "-c", "--constraint", "-i", "--index-url", "--extra-index-url",
    "--index", "--default-index", "-f", "--find-links", "--trusted-host", "-t",
    "--target", "--prefix", "--python", "--registry", "--group", "--extra", "--platform",
    "--only-binary", "--no-binary", "--version", "-v", "--features", "--filter", "--tag",
    "--with", "--cache-dir", "--timeout", "-n",
})  # fmt: skip
_ARGUMENT = re.compile(
    r"""[ \t,]*+(?:\\\n[ \t]*+)?(?:"([^"\n]*+)"|'([^'\n]*+)'|([^\s"'`;|&)]++))"""
)
# A comment, a redirection, a bracket, a lone operator or number, an arrow, or non-ASCII text.
_ENDS_COMMAND = re.compile(r"[#<>\]}(]|\d>|(?:[-+/=*]|[-=]+>|\d+)$|[^\0-\x7f]")
# Words that talk about an install ("npm install failed"), and placeholders for a package name.
_NOT_A_NAME = re.compile(
    r"first|commands?|install|(?:fail|error|exit|work|happen|need|report|succeed)(?:s|ed|ing)"
    r"|timed|required|directly|again|(?:your[-_])?(?:package|pkg)s?(?:[-_]?name)?(?:@.*)?"
)
# Matches a preceding word that does not introduce a command. After such a word, as in "no pip
# install needed", the command is only mentioned.
_MENTION_PREFIX = re.compile(
    r"(?<![\w$=./-])(?!(?:[re-]*run|exec|execute|sudo|use|using|with|via|try|do|then|else|if|or|and"
    r"|first|now|just|please|uv|time|xargs|call|type) )[a-z]+ +$",
    re.I,
)
_LIST_START = re.compile(r": *\[")
_MAX_COMMAND_LENGTH = 2000


def packages_in_commands(text: str) -> Iterator[Package]:
    """Yields each package that an install command in `text` names, with its span."""
    for start, end in search_all(_INSTALL_COMMAND, text):
        words = re.findall(r"[\w-]+", text[start:end])
        # "Go install the driver" is a sentence.
        if not words[0].islower():
            continue
        ecosystem, is_executed = _ECOSYSTEMS.get(words[0], words[0]), words[-1] in _RUNNERS
        operands = list(_operands(text, end, is_executed))
        # The command is part of a sentence. If it is only mentioned, plain words are not packages.
        if operands and operands[-1][0].lower() in PROSE_WORDS:
            is_mention = _MENTION_PREFIX.search(text, max(0, start - 30), start)
            operands = [
                (word, offset)
                for word, offset in operands[:-1]
                if not (is_mention and word.isalpha())
            ]
        for spec, offset in operands:
            if package := parse_package(ecosystem, spec):
                yield package._replace(
                    start=offset, end=offset + len(spec), is_executed=is_executed
                )


def _operands(text: str, offset: int, is_executed: bool) -> Iterator[tuple[str, int]]:
    """Yields the command's operands with their offsets, skipping options.

    If a sentence continues after the command, its first English word is the last one yielded.
    """
    # In an argument list, the command pattern has consumed the next argument's opening quote.
    is_list = text[offset - 1] != " "
    limit, previous = _command_end(text, offset), ""
    if is_list:
        offset -= 1
    while match := _ARGUMENT.match(text, offset, limit):
        group = match.lastindex or 0
        word, offset = match[group], match.end()
        if is_list and text.startswith(":", offset):
            # The word is a JSON key. In an MCP server's entry, the arguments follow under "args".
            if not (word == "args" and (opening := _LIST_START.match(text, offset))):
                return
            offset = opening.end()
            continue
        spec, is_unquoted = word.rstrip(".,:"), group == 3
        if previous not in _OPTIONS_WITH_VALUE and not (is_list and is_unquoted):
            if _ENDS_COMMAND.match(word) or _NOT_A_NAME.fullmatch(spec.lower()):
                return
            if not word.startswith("-"):
                yield spec, match.start(group)
                if is_executed or word.endswith((".", ",")) or spec.lower() in PROSE_WORDS:
                    return
        # A quote directly after a word closes the string that holds the command.
        if is_unquoted and text[offset : offset + 1] in ("'", '"') and not word.endswith("="):
            return
        previous = word


def _command_end(text: str, start: int) -> int:
    """Returns where the line ends, following backslash continuations up to the length limit."""
    limit = min(len(text), start + _MAX_COMMAND_LENGTH)
    end = text.find("\n", start, limit)
    while end > 0 and text[end - 1] == "\\":
        end = text.find("\n", end + 1, limit)
    return limit if end < 0 else end
