"""Parses a large JavaScript or TypeScript file in chunks, to bound the size of any one tree.

A bundle is often a single statement, so the chunks are function bodies and other blocks. A rough
lexer proposes them, and the parser confirms each. A wrong guess cannot change how the code is read.
"""

import re
from collections.abc import Callable

from tree_sitter import Node

from skillscan_tui.analyzers.parsing.syntax_trees import (
    CHUNK_LENGTH,
    TooLargeError,
    fits_one_tree,
    parse_source,
    to_source,
)
from skillscan_tui.engine.model.skill import Syntax

Span = tuple[int, int]

# A brace or a backtick, after any strings, comments, regular expressions and other code.
_NEXT_IN_CODE = re.compile(
    rb"""(?:[^{}`"'/]++|"(?:[^"\\\n]++|\\.)*+"|'(?:[^'\\\n]++|\\.)*+'|//[^\n]*+|/\*.*?(?:\*/|\Z)"""
    rb"""|(?:(?<=[(,=:\[!&|?;{>])|(?<=[(,=:&|?] )|(?<=return)|(?<=return ))"""
    rb"""/(?:[^/\\\[\n]|\\.|\[(?:[^\]\\\n]|\\.){0,9999}+\]){1,9999}+/|["'/])*+([{}`])""",
    re.S,
)
_NEXT_IN_TEMPLATE = re.compile(rb"(?:[^`$\\]++|\\.|\$(?!\{))*+(`|\$\{)", re.S)
_COMMENTS = ("comment", "html_comment", "hash_bang_line")
_MIN_BLOCK_LENGTH = 40
_MAX_ATTEMPTS = 3


def javascript_tree(text: str, syntax: Syntax, on_block: Callable[[int, Node], None]) -> Node:
    """Parses the code. In a large file, some blocks are left empty and passed to `on_block`.

    It gets the offset of the block's "{", and its statements as a tree of their own. Raises
    TooLargeError if the rest is still too large.
    """
    source = to_source(text)
    if fits_one_tree(source):
        return parse_source(source, syntax)
    blocks = _find_blocks(source)
    for _ in range(_MAX_ATTEMPTS):
        rest = _with_blank_blocks(source, blocks)
        if not fits_one_tree(rest):
            break
        root = parse_source(rest, syntax)
        confirmed = [block for block in blocks if _is_block(root, block)]
        if len(confirmed) == len(blocks):
            confirmed = [each for each in blocks if _parse_block(source, syntax, each, on_block)]
        if len(confirmed) == len(blocks):
            return root
        blocks = confirmed
        del root
    raise TooLargeError


def _find_blocks(source: bytes) -> list[Span]:
    """The outermost braces that seem to hold a block of at most CHUNK_LENGTH."""
    blocks: list[Span] = []
    # The offset of each open "{", or None for the "${" of a template.
    opened: list[int | None] = []
    pattern, end = _NEXT_IN_CODE, 0
    while match := pattern.match(source, end):
        mark, end = match[1], match.end()
        if mark == b"`":
            pattern = _NEXT_IN_TEMPLATE if pattern is _NEXT_IN_CODE else _NEXT_IN_CODE
        elif mark != b"}":
            opened.append(end - 1 if mark == b"{" else None)
            pattern = _NEXT_IN_CODE
        elif opened:
            start = opened.pop()
            if start is None:
                pattern = _NEXT_IN_TEMPLATE
            elif _MIN_BLOCK_LENGTH <= end - start <= CHUNK_LENGTH and _opens_block(source, start):
                while blocks and blocks[-1][0] > start:
                    blocks.pop()
                blocks.append((start, end))
    return blocks


def _opens_block(source: bytes, start: int) -> bool:
    return source[max(0, start - 3) : start].rstrip().endswith((b")", b"=>"))


def _with_blank_blocks(source: bytes, blocks: list[Span]) -> bytes:
    rest = bytearray(source)
    for start, end in blocks:
        rest[start + 1 : end - 1] = b" " * (end - start - 2)
    return bytes(rest)


def _is_block(root: Node, block: Span) -> bool:
    node = root.descendant_for_byte_range(*block)
    return bool(node and node.type == "statement_block" and node.byte_range == block)


def _parse_block(
    source: bytes, syntax: Syntax, block: Span, on_block: Callable[[int, Node], None]
) -> bool:
    """Passes on the block's statements, if they are valid and its "}" is not in a comment."""
    start, end = block[0] + 1, block[1] - 1
    root = parse_source(source, syntax, (start, end))
    last = root.descendant_for_byte_range(end - 1, end)
    is_in_comment = (
        last and last.type in _COMMENTS and not source.startswith(b"/*", last.start_byte)
    )
    if root.has_error or is_in_comment:
        return False
    on_block(block[0], root)
    return True
