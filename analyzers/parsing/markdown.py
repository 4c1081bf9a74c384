"""Parses Markdown into blocks, code spans, images and links.

All offsets count characters of `file.text`.
"""

import re
from bisect import bisect_right
from dataclasses import dataclass, field
from enum import StrEnum
from operator import attrgetter
from typing import Any, NamedTuple

import pyromark

from skillscan_tui.engine.model.skill import SkillFile

Span = tuple[int, int]

_FRONTMATTER = re.compile(r"\s{0,200}---[ \t]*\n.{0,65536}?\n---[ \t]*$", re.S | re.M)
_TABLE_ROW = re.compile(r"\n[ >]{0,20}+\|[^`\n]*+`.*")
_INLINE_CODE = re.compile(r"(`++)[^`]*+\1")
_FENCE_WORD_END = re.compile(r"[\s,:}]")
_START = attrgetter("start")


class BlockKind(StrEnum):
    """The kinds of block. Apart from FRONTMATTER, the values are pyromark's tag names."""

    FRONTMATTER = "frontmatter"
    PARAGRAPH = "Paragraph"
    HEADING = "Heading"
    LIST = "List"
    ITEM = "Item"
    TABLE = "Table"
    TABLE_HEAD = "TableHead"
    ROW = "TableRow"
    QUOTE = "BlockQuote"
    CODE = "CodeBlock"


_KIND_BY_TAG = {kind.value: kind for kind in BlockKind}


class MarkdownBlock(NamedTuple):
    """A block-level element, such as a paragraph, a list item or a table row."""

    kind: BlockKind
    start: int
    end: int
    # Indexes into `MarkdownDocument.blocks`, or -1 for none: the enclosing block, the previous
    # sibling, and the heading of the section.
    parent: int = -1
    previous: int = -1
    heading: int = -1


class CodeSpan(NamedTuple):
    """A code block's content, or inline code without its backticks."""

    start: int
    end: int
    # The span's text with any blockquote markers replaced by spaces, so that offsets still match.
    text: str
    # The fence's first word in lower case, such as "bash" or "!". Empty if it has none.
    language: str = ""
    inline: bool = False


@dataclass(frozen=True, slots=True)
class MarkdownDocument:
    """The structure of one Markdown file."""

    # Where the text after the frontmatter starts.
    body: int = 0
    # Each list is sorted by position.
    blocks: list[MarkdownBlock] = field(default_factory=list)
    code: list[CodeSpan] = field(default_factory=list)
    # Whole images, and whole links that have a title.
    images: list[Span] = field(default_factory=list)
    titled_links: list[Span] = field(default_factory=list)
    # Link reference definitions: "[label]: address".
    definitions: list[Span] = field(default_factory=list)

    def code_at(self, offset: int) -> CodeSpan | None:
        index = bisect_right(self.code, offset, key=_START) - 1
        return self.code[index] if index >= 0 and offset < self.code[index].end else None

    def code_within(self, start: int, end: int) -> list[CodeSpan]:
        """Returns the code spans that overlap `start:end`."""
        first = max(0, bisect_right(self.code, start, key=_START) - 1)
        last = bisect_right(self.code, end - 1, key=_START)
        return [code for code in self.code[first:last] if code.end > start]

    def blocks_at(self, offset: int) -> list[MarkdownBlock]:
        """Returns the blocks that contain an offset, innermost first."""
        found = []
        index = bisect_right(self.blocks, offset, key=_START) - 1
        while index >= 0:
            block = self.blocks[index]
            if offset < block.end:
                found.append(block)
            index = block.parent
        return found


def markdown_document(file: SkillFile) -> MarkdownDocument:
    """Parses a Markdown file. Call it through `context.view`, which caches the result."""
    return parse_markdown(file.text)


def parse_markdown(text: str) -> MarkdownDocument:
    # The parser counts bytes, so it gets one byte per character. An agent reads a code fence inside
    # HTML as a fence, so the parser is shown no HTML.
    plain = text.encode("ascii", "replace").decode().replace("<", "?")
    # An agent also reads a pipe in a table's inline code as part of the command, not as a cell
    # border.
    plain = _TABLE_ROW.sub(_mask_pipes_in_code, f"\n{plain}")[1:] if "|" in plain else plain
    frontmatter = _FRONTMATTER.match(plain)
    builder = _DocumentBuilder(text, MarkdownDocument(frontmatter.end() if frontmatter else 0))
    if frontmatter:
        builder.document.blocks.append(MarkdownBlock(BlockKind.FRONTMATTER, 0, frontmatter.end()))
        plain = "\n" * frontmatter.end() + plain[frontmatter.end() :]
    builder.read(pyromark.events_with_range(plain, options=pyromark.Options.ENABLE_TABLES))
    if "]:" in plain:
        spans = (found["span"] for found in pyromark.reference_definitions(plain).values())
        builder.document.definitions.extend(sorted((s["start"], s["end"]) for s in spans))
    return builder.document


def _mask_pipes_in_code(row: re.Match[str]) -> str:
    return _INLINE_CODE.sub(lambda code: code[0].replace("|", "?"), row[0])


class _DocumentBuilder:
    """Fills a `MarkdownDocument` from pyromark's events."""

    def __init__(self, text: str, document: MarkdownDocument) -> None:
        self.document = document
        self._text = text
        # For each open tag, its kind if it is a block.
        self._open_tags: list[BlockKind | None] = []
        self._open_blocks = [-1]
        self._previous = -1
        self._heading = -1
        self._language = ""
        # The text spans of the code block being read, or None outside one.
        self._code_parts: list[Span] | None = None

    def read(self, events: Any) -> None:
        # pyromark gives an event or a tag as its name, or as a dict from its name to its details.
        for event, span in events:
            if "Text" in event:
                if self._code_parts is not None:
                    self._code_parts.append((span["start"], span["end"]))
            elif "End" in event:
                if not self._open_tags.pop():
                    continue
                self._previous = self._open_blocks.pop()
                if self._code_parts:
                    self._add_code_block(self._code_parts)
                self._code_parts = None
            elif "Start" in event:
                tag = event["Start"]
                (name,) = (tag,) if isinstance(tag, str) else tag
                self._open_tags.append(kind := _KIND_BY_TAG.get(name))
                if kind:
                    self._start_block(kind, tag, span["start"], span["end"])
                elif name == "Image":
                    self.document.images.append((span["start"], span["end"]))
                elif name == "Link" and tag[name]["title"]:
                    self.document.titled_links.append((span["start"], span["end"]))
            elif "Code" in event:
                self._add_inline_code(span["start"], span["end"])

    def _start_block(self, kind: BlockKind, tag: Any, start: int, end: int) -> None:
        blocks = self.document.blocks
        number, parent = len(blocks), self._open_blocks[-1]
        blocks.append(MarkdownBlock(kind, start, end, parent, self._previous, self._heading))
        self._open_blocks.append(number)
        self._previous = -1
        if kind == "Heading":
            self._heading = number
        elif kind == "CodeBlock":
            info = "" if tag[kind] == "Indented" else tag[kind]["Fenced"]
            self._language = _FENCE_WORD_END.split(info.lstrip("{. "), maxsplit=1)[0].lower()
            self._code_parts = []

    def _add_code_block(self, spans: list[Span]) -> None:
        start = position = self._text.rfind("\n", 0, spans[0][0]) + 1
        parts = []
        for first, last in spans:
            parts += [" " * (first - position), self._text[max(first, position) : last]]
            position = max(position, last)
        self.document.code.append(CodeSpan(start, position, "".join(parts), self._language))

    def _add_inline_code(self, start: int, end: int) -> None:
        source = self._text[start:end]
        ticks = len(source) - len(source.lstrip("`"))
        text = source[ticks:-ticks].replace("\n", " ")
        self.document.code.append(CodeSpan(start + ticks, end - ticks, text, inline=True))
