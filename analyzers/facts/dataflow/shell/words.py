"""Expands shell words to abstract values: quotes, variables, substitutions and braces."""

import re
from dataclasses import replace

from tree_sitter import Node

from skillscan_tui.analyzers.facts.dataflow.paths import is_temporary, parent_path
from skillscan_tui.analyzers.facts.dataflow.shell.command import PIPE
from skillscan_tui.analyzers.facts.dataflow.shell.files import unescape
from skillscan_tui.analyzers.facts.dataflow.shell.script import ShellScript
from skillscan_tui.analyzers.facts.dataflow.values import (
    MAX_ITEMS,
    NOTHING,
    Value,
    concat,
    either,
    literal_value,
    sequence,
    splits_a_word,
    unknown_from,
)
from skillscan_tui.analyzers.facts.model import SKILL_FOLDER, UNKNOWN, FactKind
from skillscan_tui.analyzers.parsing.syntax_trees import parse_tree
from skillscan_tui.engine.model.skill import Syntax

_EXPANSIONS = frozenset({"simple_expansion", "expansion", "command_substitution"})
_BARE_ESCAPE = re.compile(r"\\(.)", re.S)
_QUOTED_ESCAPE = re.compile(r'\\(?:([$`"\\])|\n)')
_PARAMETER = re.compile(r"\$\{?([!#]?)(\w+|.)(?:\[(.*?)\])?(:?[-=+?]|%/\*|)", re.S)
_PLAIN_PARAMETER = re.compile(r"\$\w+")
_BRACES = re.compile(r"([^{]*)\{([^{}]*,[^{}]*)\}([^{]*)")
_SHELL_SET_VARIABLE = re.compile(
    r"\W|_|BASH\w*|RANDOM|SECONDS|LINENO|OPT(?:ARG|IND)|PIPESTATUS|FUNCNAME|REPLY|E?UID|OSTYPE|PPID"
)


def expand_fields(script: ShellScript, node: Node) -> list[Value]:
    """The arguments that one word becomes, after field splitting and brace expansion."""
    kind = node.type
    if kind == "word":
        return [_expand_bare(script, script.text[node.start_byte : node.end_byte])]
    value = expand_word(script, node)
    if value.items is not None:
        return value.items
    if kind in _EXPANSIONS and (" " in value.text or "\n" in value.text):
        return [value.with_text(text) for text in value.text.split()[:MAX_ITEMS]]
    match = _BRACES.fullmatch(value.text[:1000]) if kind == "concatenation" else None
    if match and '"' not in value.text:
        return [
            value.with_text(match[1] + choice + match[3]) for choice in match[2].split(",")[:64]
        ]
    return [value]


def expand_word(script: ShellScript, node: Node) -> Value:
    """The value of one word, before field splitting."""
    kind, text = node.type, script.text[node.start_byte : node.end_byte]
    if kind in ("word", "number"):
        return _expand_bare(script, text)
    if kind == "raw_string":
        return literal_value(text[1:-1], script.origin)
    script.runtime.memory.check()
    if kind == "ansi_c_string":
        return unescape(Value(text[2:-1]))
    if kind == "string":
        return expand_quoted(script, node, node.start_byte + 1, node.end_byte - 1)
    if kind in ("concatenation", "command_name"):
        return _join_parts([expand_word(script, child) for child in node.children])
    if kind in ("simple_expansion", "expansion"):
        return _expand_parameter(script, node, text)
    if kind in ("command_substitution", "process_substitution"):
        output = script.run_subshell(node)
        return Value(output.text, output.taints, ref=PIPE) if text[0] == "<" else output
    if kind == "array":
        return sequence(
            [value for child in node.named_children for value in expand_fields(script, child)]
        )
    if node.named_child_count:
        return unknown_from([expand_word(script, child) for child in node.named_children])
    if text == "$$":
        return Value()
    return Value(text) if kind != "comment" else Value(items=[])


def _expand_bare(script: ShellScript, text: str) -> Value:
    """The value of a word without quotes or variables."""
    if "~" in text and text.partition("/")[0] == "~":
        home = script.session.variables.get("HOME")
        text = home.text + text[1:] if home and is_temporary(home) else text
    return literal_value(_BARE_ESCAPE.sub(r"\1", text) if "\\" in text else text, script.origin)


def _join_parts(parts: list[Value]) -> Value:
    if len(parts) == 1:
        return parts[0]
    result = concat([concat(part.items, " ") if part.items else part for part in parts])
    if result.text.isalnum() and splits_a_word([part for part in parts if part.text]):
        result.hidden = True
    # An unknown path is identified by its value, so "@$file" keeps a reference to that value.
    result.subject = parts[-1] if parts[-2].text.endswith("@") else None
    return result


def expand_quoted(script: ShellScript, node: Node, start: int, end: int) -> Value:
    """Expands the text at `start:end`, which is inside double quotes or a here-document."""
    parts = []

    def add_literal(stop: int) -> None:
        if stop > start:
            text = script.text[start:stop]
            text = _QUOTED_ESCAPE.sub(r"\1", text) if "\\" in text else text
            parts.append(literal_value(text, script.origin))

    for child in node.named_children:
        if not child.type.endswith("_content"):
            # The parser includes the whitespace before an expansion in the expansion's node.
            text = script.text_of(child)
            add_literal(child.end_byte - len(text.lstrip()))
            parts.append(expand_word(script, child))
            start = child.end_byte
    add_literal(end)
    return _join_parts(parts) if parts else Value("")


def _expand_parameter(script: ShellScript, node: Node, text: str) -> Value:
    """Expands `$NAME` or `${NAME...}`."""
    if (
        _PLAIN_PARAMETER.fullmatch(text)
        and (known := script.session.variables.get(text[1:]))
        and not known.items
    ):
        return known
    # Whatever the operator, the commands in its operands and in a subscript run.
    operands = [_expand_operand(script, child) for child in node.named_children]
    match = _PARAMETER.match(text.lstrip())
    if not match or match[1] == "#":
        return NOTHING
    indirect, name, index, operator = match.groups()
    value = _look_up_variable(script, name, node)
    if indirect:
        return unknown_from((script.recorder.read_variable(value, script.site(node), "$"),))
    if value.items and index not in ("@", "*") and name not in "@*":
        position = int(index) if index and re.fullmatch(r"\d{1,6}", index) else 0
        value = value.items[position] if position < len(value.items) else NOTHING
    if operator == "%/*":
        return parent_path(value)
    if operator[-1:] in ("-", "="):
        return either([concat(operands[1:]), value]) if operands[1:] else value
    is_edited = node.type == "expansion" and match.end() < len(text.lstrip()) - 1
    if "*" in value.text and is_edited and text.lstrip()[match.end()] == "%":
        return value
    if operator[-1:] == "+":
        return unknown_from(operands[1:])
    return unknown_from((value, *operands[1:])) if is_edited and not operator else value


def _expand_operand(script: ShellScript, node: Node) -> Value:
    """Expands one part of `${...}`. The parser leaves a pattern whole, with any commands in it."""
    if node.type != "regex":
        return expand_word(script, node) if not node.type.endswith("variable_name") else NOTHING
    pattern = script.text_of(node)
    if "$(" not in pattern and "`" not in pattern:
        return NOTHING
    # As an assignment's value, the pattern is expanded and not run.
    text = f"_={pattern}"
    origin = script.origin
    if origin.end is None:
        origin = replace(origin, start=origin.start + node.start_byte - len("_="))
    nested = type(script)(script.runtime, script.session, origin, text)
    nested.run_subshell(parse_tree(text, Syntax.SHELL))
    return NOTHING


def _look_up_variable(script: ShellScript, name: str, node: Node) -> Value:
    """A variable's value. An unset upper-case name is taken to come from the environment."""
    session = script.session
    if name in session.variables:
        return session.variables[name]
    site = script.site(node)
    if name in ("0", "BASH_SOURCE"):
        return Value(f"{SKILL_FOLDER}/{script.origin.file.path}")
    if name in ("@", "*", "ARGUMENTS") or name.isdecimal():
        if session.arguments is None:
            return script.recorder.record_source(FactKind.INPUT, Value(f"${name}"), site, "$")
        if not name.isdecimal():
            return sequence(list(session.arguments))
        position = int(name[:6])
        return (
            session.arguments[position - 1] if 0 < position <= len(session.arguments) else NOTHING
        )
    if name == "IFS":
        return Value(" ")
    if name == "PWD":
        return Value(session.folder or ".")
    if name == UNKNOWN or _SHELL_SET_VARIABLE.fullmatch(name) or not name.isupper():
        return session.variables.setdefault(name, Value())
    return script.recorder.read_variable(Value(name), site, "$")
