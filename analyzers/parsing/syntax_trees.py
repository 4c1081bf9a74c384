"""Parses Python, shell, JavaScript and TypeScript into tree-sitter syntax trees.

The parser sees "_" for each non-ASCII character, so a node's byte offsets are character offsets.
"""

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
PARSED_SYNTAXES = frozenset(_GRAMMARS)
# English words that do not appear unquoted in a real command line.
_PROSE_WORD_LIST = """
    a about across after also although an and are as at be because been before being but by can
    cannot could did does doesn't don't during each either every for from had has have how if in
    instead into is isn't it its may me might must need needs never no not of on once only or our
    should since so than that the their them then there these they this those through to too until
    via was we were what when where whether while who will with without would you your
"""
PROSE_WORDS = frozenset(_PROSE_WORD_LIST.split())
_PIPE = re.compile(r"(?<!\|)\|[\s\\]*+(?=[\w./])")
_ERROR_KIND = 0xFFFF
_MAX_PIPES = 2000
# A tree takes 130 to 330 bytes for each token, so larger code is parsed in chunks or not at all.
MAX_TREE_TOKENS = 500_000
CHUNK_LENGTH = 250_000
# Maps each byte to "a" for part of a word, " " for a blank, or "." for a token of its own.
_BYTE_CLASSES = bytes(
    ord("a" if re.match(r"\w", chr(byte)) else " " if byte in b" \t" else ".")
    for byte in range(256)
)
_TOP_LEVEL_STATEMENT = re.compile(rb"\n(?<!\\\n)(?=def |class |\w{1,80} = )")


class TooLargeError(Exception):
    """The code cannot be parsed within the memory that one tree may take."""


def count_tokens(text: str) -> int:
    """Estimates the tokens in code: its words, punctuation marks and line ends."""
    return _count_source_tokens(to_source(text))


def _count_source_tokens(source: bytes) -> int:
    classes = source.translate(_BYTE_CLASSES)
    return classes.count(b".") + classes.count(b" a") + classes.count(b".a")


def fits_one_tree(source: bytes) -> bool:
    return len(source) <= MAX_TREE_TOKENS or _count_source_tokens(source) <= MAX_TREE_TOKENS


@cache
def _load_grammar(syntax: Syntax) -> Language:
    module, function = _GRAMMARS[syntax]
    return Language(getattr(import_module(module), function)())


def node_types(syntax: Syntax) -> Iterator[tuple[int, str]]:
    """Each `Node.kind_id` of the grammar, with its `Node.type`."""
    grammar = _load_grammar(syntax)
    for kind in (*range(grammar.node_kind_count), _ERROR_KIND):
        yield kind, grammar.node_kind_for_id(kind) or ""


@cache
def _shared_parser(syntax: Syntax) -> Parser:
    return Parser(_load_grammar(syntax))


def parse_tree(text: str, syntax: Syntax) -> Node:
    """Returns the root of the tree. A node's source is `text[node.start_byte : node.end_byte]`."""
    source = to_source(text)
    root = parse_source(source, syntax)
    is_piped = syntax is Syntax.SHELL and "|" in text
    if is_piped and (ends := list(_missed_command_ends(root, source.decode()))):
        del root
        corrected = bytearray(source)
        for end in ends:
            corrected[end] = ord(";")
        root = parse_source(bytes(corrected), syntax)
    return root


def to_source(text: str) -> bytes:
    """The text as the parser sees it: ASCII, with "_" for NUL and for any other character."""
    if text.isascii() and "\0" not in text:
        return text.encode("ascii")
    # The codec writes "?" for those characters, so NUL stands for a real "?" meanwhile.
    marked = text.replace("\0", "_").replace("?", "\0")
    return marked.encode("ascii", "replace").translate(bytes.maketrans(b"?\0", b"_?"))


def parse_source(source: bytes, syntax: Syntax, span: tuple[int, int] | None = None) -> Node:
    """Parses the result of `to_source`, or only one span of it."""
    if span is None or span == (0, len(source)):
        return _shared_parser(syntax).parse(source).root_node
    ranges = [Range((0, 0), (source.count(b"\n", *span), 0), *span)]
    return Parser(_load_grammar(syntax), included_ranges=ranges).parse(source).root_node


def python_trees(text: str) -> Iterator[Node]:
    """Parses a Python module in chunks of whole statements. Raises TooLargeError for a huge one."""
    source, start, size = to_source(text), 0, CHUNK_LENGTH
    while start < len(source):
        cut = _TOP_LEVEL_STATEMENT.search(source, start + size)
        end = cut.end() if cut else len(source)
        if not fits_one_tree(source[start:end]):
            raise TooLargeError
        root = parse_source(source, Syntax.PYTHON, (start, end))
        # The cut may have fallen inside a string or brackets, so retry with a larger chunk.
        if cut and root.has_error:
            size = 2 * (end - start)
        else:
            yield root
            start, size = end, CHUNK_LENGTH
        del root


def _missed_command_ends(root: Node, text: str) -> Iterator[int]:
    """Yields the offsets where a shell command ends but the parser did not end it.

    The Bash grammar lets the last command of a pipeline run on into the next lines if one of them
    has a redirection. A ";" at each offset corrects that.
    """
    for pipe in islice(_PIPE.finditer(text), _MAX_PIPES):
        word = root.descendant_for_byte_range(pipe.end(), pipe.end() + 1)
        name = word and word.parent
        command = name.parent if name and name.type == "command_name" else None
        if command is None or command.start_point[0] == command.end_point[0]:
            continue
        for before, after in pairwise(command.children):
            gap = text[before.end_byte : after.start_byte + 1]
            if gap[0].isspace() and (after.type == "comment" or "\n" in gap.replace("\\\n", "")):
                yield before.end_byte
                break
