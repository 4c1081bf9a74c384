"""Finds syntax errors in scripts, without running them.

tree-sitter rejects some valid code, so what it alone rejects is never an error. The language's own
parser decides, if it is installed.
"""

import re
from collections import defaultdict
from collections.abc import Iterator
from contextlib import suppress
from functools import cache
from typing import TYPE_CHECKING, NamedTuple

from skillscan_tui.analyzers.lint.invisible import STRAY_CHARACTERS, report_invisible
from skillscan_tui.analyzers.lint.parser_programs import ParserUnavailableError, run_parser
from skillscan_tui.analyzers.lint.python_syntax import python_error
from skillscan_tui.analyzers.lint.rules import LintRule
from skillscan_tui.analyzers.lint.run import LintRun, line_span, listed, shortened
from skillscan_tui.analyzers.parsing.syntax_trees import parse_tree
from skillscan_tui.engine.intake.formats.syntax import SCRIPT_SYNTAXES, suffix_of
from skillscan_tui.engine.model.skill import SkillFile, Syntax

if TYPE_CHECKING:
    from tree_sitter import Node

_OTHER_DIALECT = re.compile(r"zsh|fish|ksh|bats")
# A slot that is filled in before the file is used.
_TEMPLATE_SLOT = re.compile(r"\{\{\s*[\w#/.-]+[^{}\n]*\}\}|\{%|<%|<[A-Z][A-Z_]+>")
_SHEBANG = re.compile(f"[{STRAY_CHARACTERS}]*#[{STRAY_CHARACTERS}]*!.*")
_CLOSING = {"(": ")", "[": "]", "{": "}", "${": "}"}
_NO_PARSER = "lint has no parser for the language"


class SyntaxFault(NamedTuple):
    line: int = 0
    cause: str = ""
    # If this is set, `line` is only where an error may be.
    unchecked_because: str = ""


def check_scripts(run: LintRun) -> None:
    scripts = [file for file in run.own_texts if file.syntax in SCRIPT_SYNTAXES]
    not_checked = defaultdict(list)
    for done, file in enumerate(scripts):
        run.context.progress(done, len(scripts))
        is_build_file = file.syntax in (Syntax.DOCKERFILE, Syntax.MAKEFILE)
        if is_build_file or file.truncated or suffix_of(file.path) == "pth":
            continue
        if shebang := _SHEBANG.match(file.text):
            report_invisible(run, file, shebang.span(), "The shebang")
        if run.is_personal:
            not_checked["secrets were taken out as it was read"].append(file.path)
            continue
        fault = run.context.view(_find_fault, file)
        is_sample = run.is_sample(file)
        if not fault or (
            is_sample and (fault.unchecked_because or _TEMPLATE_SLOT.search(file.text))
        ):
            continue
        if fault.unchecked_because:
            not_checked[fault.unchecked_because].append(
                file.path + (f":{fault.line}" if fault.line else "")
            )
        else:
            cause = shortened(fault.cause)
            message = f"Syntax error: {cause}{'' if cause.endswith(('?', '.')) else '.'}"
            span = line_span(file.text, fault.line)
            run.report(LintRule.SYNTAX_ERROR, file, span, message, is_warning=is_sample)
    for reason, paths in not_checked.items():
        run.skip(f"The syntax of {listed(paths)} was not checked: {reason}.")


def _find_fault(file: SkillFile) -> SyntaxFault | None:
    if file.syntax is Syntax.PYTHON:
        try:
            error = python_error(file.text)
        except (RecursionError, MemoryError):
            return SyntaxFault(unchecked_because="it is nested too deeply")
        return SyntaxFault(*error) if error else None
    if file.syntax is Syntax.SHELL:
        return _shell_fault(file)
    if file.syntax in (Syntax.JAVASCRIPT, Syntax.TYPESCRIPT):
        return _javascript_fault(file)
    return SyntaxFault(unchecked_because=_NO_PARSER)


def _shell_fault(file: SkillFile) -> SyntaxFault | None:
    shebang = _SHEBANG.match(file.text)
    if _OTHER_DIALECT.search(shebang[0] if shebang else suffix_of(file.path)):
        return SyntaxFault(unchecked_because=_NO_PARSER)
    try:
        error = _run_bash(file.text)
        # macOS has Bash 3, which rejects newer syntax.
        if not error or (_is_bash_old() and not parse_tree(file.text, Syntax.SHELL).has_error):
            return None
    except ParserUnavailableError as cause:
        line = _first_error_line(parse_tree(file.text, Syntax.SHELL))
        return SyntaxFault(line, unchecked_because=str(cause))
    found = re.search(r"line (\d+): (?!warning)(?:syntax error:? )?(.*)", error)
    return (
        SyntaxFault(int(found[1]), found[2])
        if found
        else SyntaxFault(unchecked_because="Bash failed")
    )


def _run_bash(text: str) -> str:
    return run_parser(text, "bash", "--noprofile", "--norc", "-n", "-O", "extglob")


@cache
def _is_bash_old() -> bool:
    return bool(_run_bash("case a in a) ;;& esac\n"))


def _javascript_fault(file: SkillFile) -> SyntaxFault | None:
    root = parse_tree(file.text, file.syntax)
    if not (line := _first_error_line(root)):
        return None
    if suffix_of(file.path) in ("jsx", "tsx"):
        return SyntaxFault(unchecked_because=_NO_PARSER)
    if file.syntax is Syntax.JAVASCRIPT:
        with suppress(ParserUnavailableError):
            return _node_fault(file.text)
    if _has_unpaired_bracket(root):
        return SyntaxFault(line, "a bracket has no partner")
    return SyntaxFault(
        line, unchecked_because="it has an error there, or syntax that lint does not know"
    )


def _node_fault(text: str) -> SyntaxFault | None:
    faults = []
    for form in ("commonjs", "module"):
        if not (error := run_parser(text, "node", "--check", f"--input-type={form}")):
            return None
        if found := re.search(r"(?s)\[stdin\]:(\d+).*\nSyntaxError: ([^\n]*)", error):
            faults.append(SyntaxFault(int(found[1]), found[2]))
    # The right one of the two forms is read further.
    return max(faults, default=SyntaxFault(unchecked_because="node failed"))


def _first_error_line(node: "Node") -> int:
    """The line of the first error in a tree, or 0."""
    if not node.has_error:
        return 0
    while not node.is_error and (inner := next((c for c in node.children if c.has_error), None)):
        node = inner
    return node.start_point[0] + 1


def _has_unpaired_bracket(root: "Node") -> bool:
    expected = []
    for token in _tokens(root):
        if token in _CLOSING:
            expected.append(_CLOSING[token])
        elif token in _CLOSING.values() and (not expected or expected.pop() != token):
            return True
    return bool(expected)


def _tokens(root: "Node") -> Iterator[str]:
    pending = [root]
    while pending:
        node = pending.pop()
        if node.children:
            pending += reversed(node.children)
        elif not node.is_missing:
            yield node.type
