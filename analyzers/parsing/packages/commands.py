"""The packages that install commands name, in scripts, Markdown and prose alike."""

import re
from collections.abc import Iterator

from skillscan_tui.analyzers.parsing.packages.package import (
    CRATES,
    GEMS,
    GO,
    NPM,
    PYPI,
    Package,
    parse,
)
from skillscan_tui.analyzers.parsing.search import line_end, spans
from skillscan_tui.analyzers.parsing.syntax import PROSE_WORDS

# Words are parted by spaces, or by the commas of an argument list.
_AND = r"""(?: +|["'], *["'])"""
_COMMAND = (
    rf"\b(?:(?:pip[3x]?|uv{_AND}tool|npm|pnpm|yarn|bun|cargo|gem|go|brew|apt|apt-get|dnf|conda)"
    rf"(?:{_AND}(?:-[a-z]+|global))?{_AND}install|(?:uv|poetry|pdm|pnpm|yarn|bun|cargo){_AND}add"
    rf"|npm{_AND}i|(?:pnpm|yarn){_AND}dlx|pipx{_AND}run|npx|bunx|uvx){_AND}"
)
_ECOSYSTEMS = {
    **dict.fromkeys(("pip", "pip3", "pipx", "uv", "uvx", "poetry", "pdm"), PYPI),
    **dict.fromkeys(("npm", "pnpm", "yarn", "bun", "npx", "bunx"), NPM),
    "cargo": CRATES,
    "gem": GEMS,
    "go": GO,
    "apt-get": "apt",
}
_RUNNERS = frozenset({"npx", "bunx", "uvx", "dlx", "run"})
_TAKES_VALUE = frozenset({
    "-r", "--requirement", "-c", "--constraint", "-i", "--index-url", "--extra-index-url",
    "--index", "--default-index", "-f", "--find-links", "--trusted-host", "-t",
    "--target", "--prefix", "--python", "--registry", "--group", "--extra", "--platform",
    "--only-binary", "--no-binary", "--version", "-v", "--features", "--filter", "--tag",
    "--with", "--cache-dir", "--timeout", "-n",
})  # fmt: skip
_ARGUMENT = re.compile(
    r"""[ \t,]*+(?:\\\n[ \t]*+)?(?:"([^"\n]*+)"|'([^'\n]*+)'|([^\s"'`;|&)]++))"""
)
# A comment, a redirection, a bracket, a lone sign, or an arrow or other text beyond ASCII.
_ENDS_COMMAND = re.compile(r"[#<>\]}(]|\d>|(?:[-+/=*]|[-=]+>|\d+)$|[^\0-\x7f]")
# What is said of an install, and stand-ins for a package's name.
_NOT_A_NAME = re.compile(
    r"first|commands?|install|(?:fail|error|exit|work|happen|need|report|succeed)(?:s|ed|ing)"
    r"|timed|required|directly|again|(?:your[-_])?(?:package|pkg)s?(?:[-_]?name)?(?:@.*)?"
)
# After any other word, as in "no pip install needed", the command is named and not given.
_NAMED = re.compile(
    r"(?<![\w$=./-])(?!(?:[re-]*run|exec|execute|sudo|use|using|with|via|try|do|then|else|if|or|and"
    r"|first|now|just|please|uv|time|xargs|call|type) )[a-z]+ +$",
    re.I,
)
_LIST = re.compile(r": *\[")
_REACH = 2000


def installed(text: str) -> Iterator[Package]:
    for start, end in spans(_COMMAND, text):
        words = re.findall(r"[\w-]+", text[start:end])
        # "Go install the driver" is a sentence.
        if not words[0].islower():
            continue
        ecosystem, is_run = _ECOSYSTEMS.get(words[0], words[0]), words[-1] in _RUNNERS
        found = list(_arguments(text, end, is_run))
        if found and found[-1][0].lower() in PROSE_WORDS:
            is_named = _NAMED.search(text, max(0, start - 30), start)
            found = [(word, at) for word, at in found[:-1] if not (is_named and word.isalpha())]
        for spec, at in found:
            if package := parse(ecosystem, spec):
                yield package._replace(start=at, end=at + len(spec), is_run=is_run)


def _arguments(text: str, at: int, is_run: bool) -> Iterator[tuple[str, int]]:
    """The operands and their offsets. If a sentence goes on, its next word is the last."""
    # A list's next argument opens with the quote that the command's pattern took.
    is_list = text[at - 1] != " "
    at, limit, previous = at - is_list, line_end(text, at, _REACH), ""
    while match := _ARGUMENT.match(text, at, limit):
        group = match.lastindex or 0
        word, at = match[group], match.end()
        if is_list and text.startswith(":", at):
            # It is a key. In a server's entry, the arguments follow under one.
            if not (word == "args" and (opening := _LIST.match(text, at))):
                return
            at = opening.end()
            continue
        spec, is_bare = word.rstrip(".,:"), group == 3
        if previous not in _TAKES_VALUE and not (is_list and is_bare):
            if _ENDS_COMMAND.match(word) or _NOT_A_NAME.fullmatch(spec.lower()):
                return
            if not word.startswith("-"):
                yield spec, match.start(group)
                if is_run or word.endswith((".", ",")) or spec.lower() in PROSE_WORDS:
                    return
        # A quote that touches a word closes the string that holds the command.
        if is_bare and text[at : at + 1] in ("'", '"') and not word.endswith("="):
            return
        previous = word
