"""Syntax trees, whose offsets count characters."""

import re
from functools import cache
from importlib import import_module

from tree_sitter import Language, Node, Parser

from skillscan_tui.engine.skill import Syntax

_GRAMMARS = {
    Syntax.PYTHON: ("tree_sitter_python", "language"),
    Syntax.SHELL: ("tree_sitter_bash", "language"),
    Syntax.JAVASCRIPT: ("tree_sitter_javascript", "language"),
    Syntax.TYPESCRIPT: ("tree_sitter_typescript", "language_typescript"),
}
PARSED = frozenset(_GRAMMARS)
_NOT_ASCII = re.compile(r"[^\x01-\x7f]")


@cache
def _language(syntax: Syntax) -> Language:
    module, function = _GRAMMARS[syntax]
    return Language(getattr(import_module(module), function)())


def parse(text: str, syntax: Syntax) -> Node:
    """The tree of `text`. A node's source is `text[node.start_byte : node.end_byte]`.

    The parser is shown "_" for each character outside ASCII, so that a byte is a character.
    """
    plain = text if text.isascii() and "\0" not in text else _NOT_ASCII.sub("_", text)
    return Parser(_language(syntax)).parse(plain.encode("ascii")).root_node
