"""Finds and parses the code in a file: scripts, Markdown samples, build recipes and CI steps."""

import re
from bisect import bisect_right
from collections.abc import Iterable, Iterator
from contextlib import suppress
from dataclasses import replace
from functools import cache, lru_cache
from itertools import chain
from operator import itemgetter
from textwrap import dedent
from typing import Any, NamedTuple

import re2
from tree_sitter import Node

from skillscan_tui.analyzers.facts.dataflow.budget import (
    MAX_LOADED_TOKENS,
    cost_of,
    costs_over,
)
from skillscan_tui.analyzers.facts.dataflow.ir import IRNode
from skillscan_tui.analyzers.facts.dataflow.lowering.base import Lowering
from skillscan_tui.analyzers.facts.dataflow.lowering.javascript import JavaScriptLowering
from skillscan_tui.analyzers.facts.dataflow.lowering.python import PythonLowering
from skillscan_tui.analyzers.facts.dataflow.shell.samples import (
    blank_non_commands,
    starts_a_command,
)
from skillscan_tui.analyzers.facts.dataflow.sites import CodeOrigin
from skillscan_tui.analyzers.parsing.encoded_text import find_encoded_text
from skillscan_tui.analyzers.parsing.javascript_chunks import javascript_tree
from skillscan_tui.analyzers.parsing.markdown import CodeSpan, markdown_document
from skillscan_tui.analyzers.parsing.syntax_trees import (
    PARSED_SYNTAXES,
    TooLargeError,
    parse_tree,
    python_trees,
)
from skillscan_tui.engine.context import Context
from skillscan_tui.engine.model.derived_files import NotebookCode
from skillscan_tui.engine.model.skill import SkillFile, Syntax

# Of code that is too large, this many characters at each end are followed.
_END_LENGTH = 200_000
_SHORT_TEXT = 120
_FENCE_LANGUAGES = {
    tag: syntax
    for tags, syntax in (
        (
            "bash sh shell zsh ksh console terminal shell-session sh-session shellscript !",
            Syntax.SHELL,
        ),
        ("python py python3 py3 pycon ipython", Syntax.PYTHON),
        ("javascript js mjs cjs jsx node nodejs", Syntax.JAVASCRIPT),
        ("typescript ts tsx mts", Syntax.TYPESCRIPT),
        ("dockerfile docker", Syntax.DOCKERFILE),
        ("makefile make", Syntax.MAKEFILE),
    )
    for tag in tags.split()
}
_UNTAGGED = frozenset({"", "text", "txt", "plaintext", "plain", "code"})
_SHELL_OPERATOR = re.compile(r" \| *(?:sudo |(?:ba|z)?sh\b|curl |nc |base64 )|\$\(| >>? ?[~$/]")
_LOOKS_PYTHON = re.compile(
    r"^[ \t]*(?:import \w[\w., ]*$|from [\w.]+ import |def \w+\()|__import__|\bos\.\w+\(|^exec\(",
    re.M,
)
_LOOKS_JAVASCRIPT = re.compile(
    r"^[ \t]*(?:(?:const|let|var) [\w{[]|import .* from ['\"])|\brequire\(", re.M
)
_PROMPT = re.compile(r"^([ \t]*)(\$|>>>|\.\.\.)(?= )", re.M)
_RECIPES = {
    Syntax.DOCKERFILE: re.compile(r"^[ \t]*(?i:RUN)(?: +--\S+)* +((?:.*\\\n)*.*)", re.M),
    Syntax.MAKEFILE: re.compile(r"^\t[@+-]*((?:.*\\\n)*.*)", re.M),
}
# A CI step's `run:` script: the rest of the line, or the block indented under it.
_WORKFLOW_STEP = re.compile(
    r"^( *)(?:- )?run: +(?:[|>][-+]?\n((?:\1 +(?![\w-]+:\s).*\n?|\n)+)|([^\s\"'].*))", re.M
)
_WORKFLOW_VALUE = re.compile(r"\$\{\{ *(?:secrets\.(\w+)|[^{}\n]+?) *\}\}")
_MAKE_VARIABLE = re.compile(r"^(\w+) *[:?]?= *(.*)", re.M)
_SCRIPT_ELEMENT = r"(?is)<script\b[^>]*>(.*?)</script"
# An embedded Python or JavaScript sample that matches none of this cannot reach a file, a host or a
# process, so it is skipped.
_SIDE_EFFECT_HINT = r"""\b(?:os|sys|subprocess|shutil|socket|requests|httpx|urllib\d?|aiohttp
    |http|https|smtplib|ftplib|pickle|marshal|dill|joblib|pathlib|Path|importlib|builtins|pty
    |runpy|base64|codecs|fs|process|child_process|axios|net|vm|Deno|Bun|WebSocket|XMLHttpRequest
    |globalThis|keyring)\b
    |\b(?:open|exec\w*|eval|getattr|compile|fetch|require|import|Function|spawn\w*|atob|urlopen)\s*\(
    |__\w+__\W*[(\[.]|yaml\.|https?://|[\x{ff21}-\x{ff5a}\x{1d400}-\x{1d7ff}]"""


class ParsedCode(NamedTuple):
    """Parsed code: a syntax tree for shell, or IR statements for the other languages."""

    text: str
    # What it counts for in the budget.
    tokens: int
    tree: Node | None = None
    statements: tuple[IRNode, ...] = ()
    # True if a statement was dropped because it is nested too deeply to lower.
    too_deep: bool = False


class CodeFragment(NamedTuple):
    """A parsed fragment of code, and where it comes from."""

    origin: CodeOrigin
    code: ParsedCode
    # True if this is only the start or the end of code that is too large.
    is_truncated: bool = False


def parse_fragments(
    origin: CodeOrigin, text: str, max_tokens: int = MAX_LOADED_TOKENS
) -> list[CodeFragment]:
    """Parses the code whole or, if it is too large, only its start and its end."""
    with suppress(TooLargeError):
        return [CodeFragment(origin, _parse_code(text, origin.syntax, max_tokens))]
    # With what is left, even the densest code fits.
    length = min(_END_LENGTH, len(text) // 2, max(max_tokens, 0) // 10)
    tail_start = len(text) - length
    tail_origin = origin if origin.end else replace(origin, start=origin.start + tail_start)
    return [
        CodeFragment(at, _parse_code(part, origin.syntax, MAX_LOADED_TOKENS), is_truncated=True)
        for at, part in ((origin, text[:length]), (tail_origin, text[tail_start:]))
    ]


def _parse_code(text: str, syntax: Syntax, max_tokens: int) -> ParsedCode:
    """Parses code, and lowers it to IR unless it is shell."""
    if costs_over(text, syntax, max_tokens):
        raise TooLargeError
    if syntax is Syntax.SHELL:
        return _parse_short_command(text) if len(text) <= _SHORT_TEXT else _parse_shell(text)
    lowering: Lowering
    if syntax is Syntax.PYTHON:
        lowering = PythonLowering(text)
        statements = [each for tree in python_trees(text) for each in lowering.lower_program(tree)]
    else:
        lowering = JavaScriptLowering(text, syntax)
        statements = lowering.lower_program(javascript_tree(text, syntax, lowering.lower_body))
    tokens = cost_of(lowering.node_count, syntax)
    return ParsedCode(text, tokens, None, tuple(statements), lowering.too_deep)


def _parse_shell(text: str) -> ParsedCode:
    tree = parse_tree(text, Syntax.SHELL)
    return ParsedCode(text, cost_of(tree.descendant_count, Syntax.SHELL), tree)


# Pages repeat their commands.
_parse_short_command = lru_cache(maxsize=512)(_parse_shell)


def code_fragments(file: SkillFile, context: Context) -> list[CodeFragment]:
    """All the code in a file, even in encoded blobs. Get it with `context.derived`."""
    fragments: list[CodeFragment] = []
    tokens_left = MAX_LOADED_TOKENS
    for origin, text in chain(_extract_code(file, context), _encoded_code(file, context)):
        if tokens_left < 0:
            return [*fragments[:-1], fragments[-1]._replace(is_truncated=True)]
        for fragment in parse_fragments(origin, text, tokens_left):
            fragments.append(fragment)
            tokens_left -= fragment.code.tokens
    return fragments


def notebook_fragments(fragments: Iterable[CodeFragment]) -> list[CodeFragment]:
    """Sorts the code of all one notebook's scripts in the order that it runs."""

    def turn_of(fragment: CodeFragment) -> int:
        file, offset = fragment.origin.file, fragment.origin.start
        assert isinstance(file, NotebookCode)
        return file.blocks[bisect_right(file.blocks, offset, key=itemgetter(1)) - 1][0]

    return sorted(fragments, key=turn_of)


def _encoded_code(file: SkillFile, context: Context) -> Iterator[tuple[CodeOrigin, str]]:
    for blob in context.view(find_encoded_text, file).blobs:
        # In a script, names with digits in them are names, and no interpreter reads leetspeak.
        if blob.encoding == "leetspeak" and file.syntax in PARSED_SYNTAXES:
            continue
        if syntax := guess_syntax(blob.text):
            yield CodeOrigin(file, syntax, blob.start, blob.end, hidden=True), dedent(blob.text)


def _extract_code(file: SkillFile, context: Context) -> Iterator[tuple[CodeOrigin, str]]:
    """The origin and text of each fragment of code that is written out in the file."""
    is_parsed = file.syntax in PARSED_SYNTAXES
    if (
        is_parsed
        and isinstance(file, NotebookCode)
        and not costs_over(file.text, file.syntax, MAX_LOADED_TOKENS)
    ):
        # Each block is parsed alone, so that a syntax error cannot swallow the next.
        for _, start, end in file.blocks:
            yield CodeOrigin(file, file.syntax, start), file.text[start:end]
    elif is_parsed:
        yield CodeOrigin(file, file.syntax), file.text
    elif file.syntax in _RECIPES:
        yield from _recipes(file, file.syntax, file.text, 0)
    elif file.syntax is Syntax.YAML:
        yield from _workflow_steps(file)
    elif file.syntax is Syntax.HTML:
        for match in _compile_re2(_SCRIPT_ELEMENT).finditer(_ascii(file.text)):
            text = file.text[match.start(1) : match.end(1)]
            if _may_have_side_effects(text):
                yield CodeOrigin(file, Syntax.JAVASCRIPT, match.start(1)), text
    elif file.syntax is Syntax.MARKDOWN:
        for code in context.view(markdown_document, file).code:
            # Most inline spans are one word, which is a name and not code.
            if not code.inline or " " in code.text or "(" in code.text:
                yield from _markdown_code(file, code)


def _markdown_code(file: SkillFile, code: CodeSpan) -> Iterator[tuple[CodeOrigin, str]]:
    """The code in one fenced block or inline span, with prompts and prose blanked out."""
    text = code.text
    syntax = (
        guess_syntax(text) if code.language in _UNTAGGED else _FENCE_LANGUAGES.get(code.language)
    )
    if syntax in _RECIPES:
        yield from _recipes(file, syntax, text, code.start)
    elif syntax is Syntax.SHELL:
        if (text := blank_non_commands(text, tagged=code.language in _FENCE_LANGUAGES)).strip():
            yield CodeOrigin(file, syntax, code.start), text
    elif syntax and _may_have_side_effects(text):
        yield CodeOrigin(file, syntax, code.start), _PROMPT.sub(lambda m: " " * len(m[0]), text)


def _recipes(
    file: SkillFile, syntax: Syntax, text: str, start: int
) -> Iterator[tuple[CodeOrigin, str]]:
    """The shell code in a Dockerfile's RUN lines, or in a Makefile's variables and recipes."""
    for match in _MAKE_VARIABLE.finditer(text) if syntax is Syntax.MAKEFILE else ():
        origin = CodeOrigin(file, Syntax.SHELL, start + match.start(), start + match.end())
        yield origin, f'{match[1]}="{_make_to_shell(match[2])}"'
    for match in _RECIPES[syntax].finditer(text):
        line = _make_to_shell(match[1]) if syntax is Syntax.MAKEFILE else match[1]
        yield CodeOrigin(file, Syntax.SHELL, start + match.start(1)), line


def _workflow_steps(file: SkillFile) -> Iterator[tuple[CodeOrigin, str]]:
    for match in _WORKFLOW_STEP.finditer(file.text) if "steps:" in file.text else ():
        script = _WORKFLOW_VALUE.sub(_expression_to_shell, match[2] or match[3])
        yield CodeOrigin(file, Syntax.SHELL, match.start(2 if match[2] else 3)), script


def _expression_to_shell(expression: re.Match[str]) -> str:
    """Rewrites `${{ secrets.NAME }}` as `${NAME:? }`, padded so that offsets do not move."""
    return f"${{{expression[1] or '_'}:?".ljust(len(expression[0]) - 1) + "}"


def _make_to_shell(recipe: str) -> str:
    """Rewrites Make's `$(NAME)`, `$(shell ...)` and `$$` as shell, without moving offsets."""
    recipe = re.sub(r"(?<!\$)\$\((\w+)\)", r"${\1}", recipe).replace("$(shell ", "$(      ")
    return re.sub(r"\$\$(\w+)", r"$\1 ", recipe).replace("$$(", "$( ")


def guess_syntax(text: str) -> Syntax | None:
    """Guesses the language of untagged text. None if the text does not look like code."""
    head = text[:2000]
    if "(" in head or "import" in head:
        if _LOOKS_JAVASCRIPT.search(head) and not starts_a_command(head):
            return Syntax.JAVASCRIPT
        if _LOOKS_PYTHON.search(head) and not starts_a_command(head):
            return Syntax.PYTHON
    if _SHELL_OPERATOR.search(head) or any(map(starts_a_command, head.split("\n", 30)[:30])):
        return Syntax.SHELL
    return None


def _may_have_side_effects(text: str) -> bool:
    return _compile_re2(_SIDE_EFFECT_HINT).search(text.encode("utf-8", "replace")) is not None


def _ascii(text: str) -> bytes:
    """One byte for each character, so that match offsets apply to `text`."""
    return text.encode("ascii", "replace")


@cache
def _compile_re2(pattern: str) -> Any:
    """Compiles a pattern with RE2, ignoring the whitespace in it."""
    return re2.compile("".join(pattern.split()).encode())
