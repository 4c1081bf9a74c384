"""The structure of a Markdown file. Get it with `context.view(markdown, file)`.

Offsets count characters of `file.text`.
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
_TABLE_ROW = re.compile(r"^[ >]{0,20}\|[^`\n]*`.*", re.M)
_INLINE_CODE = re.compile(r"(`++)[^`]*+\1")
_START = attrgetter("start")


class BlockKind(StrEnum):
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


_KINDS = {kind.value: kind for kind in BlockKind}


class Block(NamedTuple):
    kind: BlockKind
    start: int
    end: int
    # Indexes into `Document.blocks`, or -1: what holds it, its elder sibling, its section's title.
    parent: int = -1
    previous: int = -1
    heading: int = -1


class Code(NamedTuple):
    """A code block's content, or inline code without its backticks."""

    start: int
    end: int
    # As long as the span, with the marks of an enclosing quote blanked, so offsets carry over.
    text: str
    # The fence's first word in lower case, such as "bash" or "!". Empty if it has none.
    language: str = ""
    inline: bool = False


@dataclass(frozen=True, slots=True)
class MarkdownDocument:
    # Where the text after the frontmatter starts.
    body: int = 0
    # Each list is in the order of the text.
    blocks: list[Block] = field(default_factory=list)
    code: list[Code] = field(default_factory=list)
    # Whole images, and whole links that have a title.
    images: list[Span] = field(default_factory=list)
    titled_links: list[Span] = field(default_factory=list)
    definitions: list[Span] = field(default_factory=list)

    def code_at(self, offset: int) -> Code | None:
        index = bisect_right(self.code, offset, key=_START) - 1
        return self.code[index] if index >= 0 and offset < self.code[index].end else None

    def code_within(self, start: int, end: int) -> list[Code]:
        """The code that overlaps a span."""
        first = max(0, bisect_right(self.code, start, key=_START) - 1)
        last = bisect_right(self.code, end - 1, key=_START)
        return [code for code in self.code[first:last] if code.end > start]

    def blocks_at(self, offset: int) -> list[Block]:
        """The blocks that hold an offset, innermost first."""
        found = []
        index = bisect_right(self.blocks, offset, key=_START) - 1
        while index >= 0:
            block = self.blocks[index]
            if offset < block.end:
                found.append(block)
            index = block.parent
        return found


def markdown(file: SkillFile) -> MarkdownDocument:
    return parse(file.text)


def parse(text: str) -> MarkdownDocument:
    # One byte a character makes the parser's offsets ours. An agent reads a fence inside HTML as
    # a fence, so the parser is shown no HTML.
    plain = text.encode("ascii", "replace").decode().replace("<", "?")
    # It also reads a pipe in a table's inline code as part of the command.
    plain = _TABLE_ROW.sub(_without_quoted_pipes, plain) if "|" in plain else plain
    front = _FRONTMATTER.match(plain)
    builder = _Builder(text, MarkdownDocument(front.end() if front else 0))
    if front:
        builder.document.blocks.append(Block(BlockKind.FRONTMATTER, 0, front.end()))
        plain = "\n" * front.end() + plain[front.end() :]
    builder.read(pyromark.events_with_range(plain, options=pyromark.Options.ENABLE_TABLES))
    if "]:" in plain:
        spans = (found["span"] for found in pyromark.reference_definitions(plain).values())
        builder.document.definitions.extend(sorted((s["start"], s["end"]) for s in spans))
    return builder.document


def _without_quoted_pipes(row: re.Match[str]) -> str:
    return _INLINE_CODE.sub(lambda code: code[0].replace("|", "?"), row[0])


class _Builder:
    def __init__(self, text: str, document: MarkdownDocument) -> None:
        self.document = document
        self._text = text
        self._open = [-1]
        self._previous = -1
        self._heading = -1
        self._language = ""
        # The pieces of the code block being read.
        self._pieces: list[Span] | None = None

    def read(self, events: Any) -> None:
        for event, span in events:
            if "Text" in event:
                if self._pieces is not None:
                    self._pieces.append((span["start"], span["end"]))
            elif isinstance(event, str):
                continue
            elif "Start" in event:
                self._start(event["Start"], span["start"], span["end"])
            elif "End" in event:
                self._end(event["End"])
            elif "Code" in event:
                self._inline(span["start"], span["end"])

    def _start(self, tag: Any, start: int, end: int) -> None:
        name = tag if isinstance(tag, str) else next(iter(tag))
        if kind := _KINDS.get(name):
            blocks = self.document.blocks
            blocks.append(Block(kind, start, end, self._open[-1], self._previous, self._heading))
            self._open.append(len(blocks) - 1)
            self._previous = -1
            if kind is BlockKind.HEADING:
                self._heading = len(blocks) - 1
            elif kind is BlockKind.CODE:
                info = "" if tag[name] == "Indented" else tag[name]["Fenced"]
                self._language = re.split(r"[\s,:}]", info.lstrip("{. "), maxsplit=1)[0].lower()
                self._pieces = []
        elif name == "Image":
            self.document.images.append((start, end))
        elif name == "Link" and tag[name]["title"]:
            self.document.titled_links.append((start, end))

    def _end(self, tag: Any) -> None:
        if (tag if isinstance(tag, str) else next(iter(tag))) in _KINDS:
            self._previous = self._open.pop()
            if self._pieces:
                self._block(self._pieces)
            self._pieces = None

    def _block(self, pieces: list[Span]) -> None:
        start = at = self._text.rfind("\n", 0, pieces[0][0]) + 1
        parts = []
        for first, last in pieces:
            parts += [" " * (first - at), self._text[max(first, at) : last]]
            at = max(at, last)
        self.document.code.append(Code(start, at, "".join(parts), self._language))

    def _inline(self, start: int, end: int) -> None:
        marked = self._text[start:end]
        ticks = len(marked) - len(marked.lstrip("`"))
        text = marked[ticks:-ticks].replace("\n", " ")
        self.document.code.append(Code(start + ticks, end - ticks, text, inline=True))
