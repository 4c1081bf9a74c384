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
_ENDS_COMMAND = re.compile(r"[#<>\]}(]|\d>")
_PROSE = frozenset({
    "a", "an", "and", "or", "the", "to", "in", "if", "is", "it", "for", "from", "with", "on", "as",
    "then", "first", "command", "commands", "fails", "failed", "will", "can", "of", "that", "this",
})  # fmt: skip
_REACH = 2000


def installed(text: str) -> Iterator[Package]:
    for start, end in spans(_COMMAND, text):
        words = re.findall(r"[\w-]+", text[start:end])
        # "Go install the driver" is a sentence.
        if words[0].islower():
            ecosystem = _ECOSYSTEMS.get(words[0], words[0])
            # A list's next argument opens with the quote that the command's pattern took.
            yield from _arguments(
                text, end - (text[end - 1] != " "), ecosystem, words[-1] in _RUNNERS
            )


def _arguments(text: str, at: int, ecosystem: str, is_run: bool) -> Iterator[Package]:
    limit = line_end(text, at, _REACH)
    previous = ""
    while match := _ARGUMENT.match(text, at, limit):
        group = match.lastindex or 0
        word, at = match[group], match.end()
        if _ENDS_COMMAND.match(word) or word in _PROSE:
            return
        if not word.startswith("-") and previous not in _TAKES_VALUE:
            spec = word.rstrip(".,:")
            if package := parse(ecosystem, spec):
                start = match.start(group)
                yield package._replace(start=start, end=start + len(spec), is_run=is_run)
            if is_run or word.endswith((".", ",")):
                return
        previous = word
