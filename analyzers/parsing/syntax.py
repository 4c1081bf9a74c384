"""Syntax trees, whose offsets count characters."""

import re
from collections.abc import Iterator
from functools import cache
from importlib import import_module
from itertools import islice, pairwise

from tree_sitter import Language, Node, Parser, Range

from skillscan_tui.engine.model.skill import Syntax

_GRAMMARS = {
    Syntax.PYTHON: ("tree_sitter_python", "language"),
    Syntax.SHELL: ("tree_sitter_bash", "language"),
    Syntax.JAVASCRIPT: ("tree_sitter_javascript", "language"),
    Syntax.TYPESCRIPT: ("tree_sitter_typescript", "language_typescript"),
}
PARSED = frozenset(_GRAMMARS)
# English words that a command line does not hold unquoted.
_PROSE = """
    a about across after also although an and are as at be because been before being but by can
    cannot could did does doesn't don't during each either every for from had has have how if in
    instead into is isn't it its may me might must need needs never no not of on once only or our
    should since so than that the their them then there these they this those through to too until
    via was we were what when where whether while who will with without would you your
"""
PROSE_WORDS = frozenset(_PROSE.split())
_NOT_ASCII = re.compile(r"[^\x01-\x7f]")
_STAGE = re.compile(r"(?<!\|)\|[\s\\]*+(?=[\w./])")
_MOST_STAGES = 2000
_PART = 250_000
_STATEMENT = re.compile(rb"\n(?<!\\\n)(?=def |class |\w{1,80} = )")


@cache
def _language(syntax: Syntax) -> Language:
    module, function = _GRAMMARS[syntax]
    return Language(getattr(import_module(module), function)())


def parse(text: str, syntax: Syntax) -> Node:
    """The tree of `text`. A node's source is `text[node.start_byte : node.end_byte]`.

    The parser is shown "_" for each character outside ASCII, so that a byte is a character.
    """
    plain = _plain(text)
    parser, source = Parser(_language(syntax)), bytearray(plain, "ascii")
    root = parser.parse(bytes(source)).root_node
    if syntax is Syntax.SHELL and (ends := list(_missed_ends(root, plain))):
        for end in ends:
            source[end] = ord(";")
        root = parser.parse(bytes(source)).root_node
    return root


def python_trees(text: str) -> Iterator[Node]:
    """The trees of a module's parts, one at a time, since a tree takes 80 bytes a character."""
    source, start, size = _plain(text).encode("ascii"), 0, _PART
    while start < len(source):
        cut = _STATEMENT.search(source, start + size)
        end = cut.end() if cut else len(source)
        part = Range((0, 0), (source.count(b"\n", start, end), 0), start, end)
        root = Parser(_language(Syntax.PYTHON), included_ranges=[part]).parse(source).root_node
        # The cut may have fallen within a string or brackets.
        if cut and root.has_error:
            size = 2 * (end - start)
        else:
            yield root
            start, size = end, _PART


def _plain(text: str) -> str:
    return text if text.isascii() and "\0" not in text else _NOT_ASCII.sub("_", text)


def _missed_ends(root: Node, text: str) -> Iterator[int]:
    """The grammar lets a pipeline's last command run on, if a later line has a redirection."""
    for stage in islice(_STAGE.finditer(text), _MOST_STAGES):
        word = root.descendant_for_byte_range(stage.end(), stage.end() + 1)
        name = word and word.parent
        command = name.parent if name and name.type == "command_name" else None
        if command is None or command.start_point[0] == command.end_point[0]:
            continue
        for before, after in pairwise(command.children):
            gap = text[before.end_byte : after.start_byte + 1]
            if gap[0].isspace() and (after.type == "comment" or "\n" in gap.replace("\\\n", "")):
                yield before.end_byte
                break
