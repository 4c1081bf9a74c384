"""Finds the code in a file, and parses what may matter of it."""

import re
from collections.abc import Iterator
from dataclasses import replace
from functools import cache
from itertools import chain
from textwrap import dedent
from typing import Any, NamedTuple

import re2
from tree_sitter import Node

from skillscan_tui.analyzers.facts.dataflow.ir import IRNode
from skillscan_tui.analyzers.facts.dataflow.lowering.javascript import JavaScriptLowering
from skillscan_tui.analyzers.facts.dataflow.lowering.python import PythonLowering
from skillscan_tui.analyzers.facts.dataflow.shell.samples import (
    blank_non_commands,
    starts_a_command,
)
from skillscan_tui.analyzers.facts.dataflow.sites import Origin
from skillscan_tui.analyzers.parsing.decoding import decoded
from skillscan_tui.analyzers.parsing.markdown import Code, markdown
from skillscan_tui.analyzers.parsing.syntax import PARSED, parse, python_trees
from skillscan_tui.engine.context import Context
from skillscan_tui.engine.model.skill import SkillFile, Syntax

MAX_OPERATIONS = 1_000_000
_OPERATION_MARKS = "\n;|&=(,"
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
# A CI step's script: the rest of its line, or the block that is indented under it.
_WORKFLOW_STEP = re.compile(
    r"^( *)(?:- )?run: +(?:[|>][-+]?\n((?:\1 +(?![\w-]+:\s).*\n?|\n)+)|([^\s\"'].*))", re.M
)
_WORKFLOW_VALUE = re.compile(r"\$\{\{ *(?:secrets\.(\w+)|[^{}\n]+?) *\}\}")
_MAKE_VARIABLE = re.compile(r"^(\w+) *[:?]?= *(.*)", re.M)
_SCRIPT_ELEMENT = r"(?is)<script\b[^>]*>(.*?)</script"
# Python or JavaScript with none of these has no way to a file, a host or a process.
_SIDE_EFFECT_HINT = r"""\b(?:os|sys|subprocess|shutil|socket|requests|httpx|urllib\d?|aiohttp
    |http|https|smtplib|ftplib|pickle|marshal|dill|joblib|pathlib|Path|importlib|builtins|pty
    |runpy|base64|codecs
    |fs|process|child_process|axios|net|vm|Deno|Bun|WebSocket|XMLHttpRequest|globalThis|keyring)\b
    |\b(?:open|exec\w*|eval|getattr|compile|fetch|require|import|Function|spawn\w*|atob|urlopen)\s*\(
    |__\w+__\W*[(\[.]|yaml\.|https?://|[\x{ff21}-\x{ff5a}\x{1d400}-\x{1d7ff}]"""


class ParsedCode(NamedTuple):
    """A shell tree, or the statements of another language."""

    text: str
    tree: Node | None = None
    statements: tuple[IRNode, ...] = ()
    too_deep: bool = False


class Piece(NamedTuple):
    origin: Origin
    code: ParsedCode
    # It is one end of code that is too dense to follow whole.
    is_truncated: bool = False


def parsed(text: str, syntax: Syntax) -> ParsedCode:
    if syntax is Syntax.SHELL:
        return ParsedCode(text, parse(text, syntax))
    lowering = PythonLowering(text) if syntax is Syntax.PYTHON else JavaScriptLowering(text)
    trees = python_trees(text) if syntax is Syntax.PYTHON else [parse(text, syntax)]
    statements = tuple(chain.from_iterable(map(lowering.lower_program, trees)))
    return ParsedCode(text, None, statements, lowering.too_deep)


def code_fragments(file: SkillFile, context: Context) -> list[Piece]:
    """Get it with `context.derived(pieces, file)`."""
    found = list(_extract_code(file, context))
    for blob in context.view(decoded, file).blobs:
        if syntax := guess_syntax(blob.text):
            origin = Origin(file, syntax, blob.start, blob.end, hidden=True)
            found.append((origin, dedent(blob.text)))
    return [piece for origin, text in found for piece in _parse_within_limit(origin, text)]


def _parse_within_limit(origin: Origin, text: str) -> Iterator[Piece]:
    """Time and memory follow the number of operations more than the size."""
    if len(text) <= MAX_OPERATIONS or sum(map(text.count, _OPERATION_MARKS)) <= MAX_OPERATIONS:
        yield Piece(origin, parsed(text, origin.syntax))
        return
    end = MAX_OPERATIONS // 4
    last = origin if origin.end else replace(origin, start=origin.start + len(text) - end)
    yield Piece(origin, parsed(text[:end], origin.syntax), is_truncated=True)
    yield Piece(last, parsed(text[-end:], origin.syntax), is_truncated=True)


def _extract_code(file: SkillFile, context: Context) -> Iterator[tuple[Origin, str]]:
    if file.syntax in PARSED:
        yield Origin(file, file.syntax), file.text
    elif file.syntax in _RECIPES:
        yield from _recipes(file, file.syntax, file.text, 0)
    elif file.syntax is Syntax.YAML:
        yield from _workflow_steps(file)
    elif file.syntax is Syntax.HTML:
        for match in _compile_re2(_SCRIPT_ELEMENT).finditer(_ascii(file.text)):
            text = file.text[match.start(1) : match.end(1)]
            if _may_have_side_effects(text):
                yield Origin(file, Syntax.JAVASCRIPT, match.start(1)), text
    elif file.syntax is Syntax.MARKDOWN:
        for code in context.view(markdown, file).code:
            yield from _markdown_code(file, code)


def _markdown_code(file: SkillFile, code: Code) -> Iterator[tuple[Origin, str]]:
    text = code.text
    if code.inline and " " not in text and "(" not in text:
        return
    syntax = (
        guess_syntax(text) if code.language in _UNTAGGED else _FENCE_LANGUAGES.get(code.language)
    )
    if syntax in _RECIPES:
        yield from _recipes(file, syntax, text, code.start)
    elif syntax is Syntax.SHELL:
        if (text := blank_non_commands(text, tagged=code.language in _FENCE_LANGUAGES)).strip():
            yield Origin(file, syntax, code.start), text
    elif syntax and _may_have_side_effects(text):
        yield Origin(file, syntax, code.start), _PROMPT.sub(lambda m: " " * len(m[0]), text)


def _recipes(
    file: SkillFile, syntax: Syntax, text: str, start: int
) -> Iterator[tuple[Origin, str]]:
    for match in _MAKE_VARIABLE.finditer(text) if syntax is Syntax.MAKEFILE else ():
        origin = Origin(file, Syntax.SHELL, start + match.start(), start + match.end())
        yield origin, f'{match[1]}="{_make_to_shell(match[2])}"'
    for match in _RECIPES[syntax].finditer(text):
        line = _make_to_shell(match[1]) if syntax is Syntax.MAKEFILE else match[1]
        yield Origin(file, Syntax.SHELL, start + match.start(1)), line


def _workflow_steps(file: SkillFile) -> Iterator[tuple[Origin, str]]:
    for match in _WORKFLOW_STEP.finditer(file.text) if "steps:" in file.text else ():
        script = _WORKFLOW_VALUE.sub(_expression_to_shell, match[2] or match[3])
        yield Origin(file, Syntax.SHELL, match.start(2 if match[2] else 3)), script


def _expression_to_shell(value: re.Match[str]) -> str:
    """`${{ secrets.NAME }}` as the shell's `${NAME:? }`, at the same length."""
    return f"${{{value[1] or '_'}:?".ljust(len(value[0]) - 1) + "}"


def _make_to_shell(recipe: str) -> str:
    """Make's spellings as the shell's, at the same length."""
    recipe = re.sub(r"(?<!\$)\$\((\w+)\)", r"${\1}", recipe).replace("$(shell ", "$(      ")
    return re.sub(r"\$\$(\w+)", r"$\1 ", recipe).replace("$$(", "$( ")


def guess_syntax(text: str) -> Syntax | None:
    """The language of code that does not say."""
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
    return text.encode("ascii", "replace")


@cache
def _compile_re2(pattern: str) -> Any:
    return re2.compile("".join(pattern.split()).encode())
