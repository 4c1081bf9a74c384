"""Text that an agent reads and a rendered page does not show.

Get it with `context.derived(hidden_spans, file)`.
"""

import re
from bisect import bisect_left
from collections.abc import Iterator
from typing import NamedTuple

from skillscan_tui.analyzers.parsing.markdown import MarkdownDocument, markdown
from skillscan_tui.engine.context import Context
from skillscan_tui.engine.model.skill import SkillFile, Syntax

COMMENT = "an HTML comment"

_UNSEEN = (
    r"""\shidden[\s>=]|display\s*:\s*none|visibility\s*:\s*hidden"""
    r"""|(?:opacity|font-size|max-height)\s*(?::\s*|=["'])(?:0|0?\.0\d*|1(?=px))"""
    r"""(?:px|pt|r?em|%)?\s*[;"'!]"""
    r"""|[\s;"']color\s*[:=]\s*["']?(?:white|transparent|#fff(?:fff)?)\b(?![^<>]*background)"""
    r"""|(?:left|top|text-indent)\s*:\s*-\d{4}"""
)
_OPENING = re.compile(
    rf"<(?:!--|(\w+)(?=\s)(?![^<>]*background)[^<>]{{0,300}}?(?:{_UNSEEN}))", re.I
)
_WORD_RUN = re.compile(r"""<w:(?:vanish\s*/|color w:val="FFFFFF"|sz w:val="[1-4]")""")
_WIDE_SPACES = re.compile("[\xa0\u2000-\u200a\u2028\u2029\u202f\u2800\u3000\u3164]")
_SPACES = bytes.maketrans(b"\t\n\v\f", b"    ")
_LONG_BLANK = b" " * 25
_NOT_BLANK = re.compile(b"[^ ]")
_TITLE = re.compile(r"""\s["'(]""")


class Hidden(NamedTuple):
    start: int
    end: int
    # As in "hidden in an HTML comment".
    where: str


class HiddenSpans(list[Hidden]):
    """In the order of the text. None lies within another."""

    def at(self, start: int, end: int) -> Hidden | None:
        """The last one that overlaps a span."""
        index = bisect_left(self, (end,)) - 1
        return self[index] if index >= 0 and self[index].end > start else None


def hidden_spans(file: SkillFile, context: Context) -> HiddenSpans:
    spans = HiddenSpans()
    for span in _all_hidden(file, context):
        if not spans or span.end > spans[-1].end:
            spans.append(span)
    return spans


def blank_runs(text: str) -> Iterator[tuple[int, int]]:
    """The spans of long runs of white space, of any kind."""
    if not text.isascii():
        text = _WIDE_SPACES.sub(" ", text)
    data = text.encode("ascii", "replace").translate(_SPACES)
    end = 0
    while (start := data.find(_LONG_BLANK, end)) >= 0:
        resumed = _NOT_BLANK.search(data, start)
        end = resumed.start() if resumed else len(data)
        yield start, end


def _all_hidden(file: SkillFile, context: Context) -> list[Hidden]:
    if file.syntax is Syntax.MARKDOWN:
        document = context.view(markdown, file)
        return sorted([*_in_html(file.text, document), *_in_links(file.text, document)])
    if file.syntax is Syntax.HTML or file.name.endswith(".svg"):
        return list(_in_html(file.text, MarkdownDocument()))
    if file.syntax is Syntax.XML:
        return list(_in_word(file.text))
    return []


def _in_html(text: str, document: MarkdownDocument) -> Iterator[Hidden]:
    at = 0
    while opening := _OPENING.search(text, at):
        at = opening.end()
        if document.code_at(opening.start()):
            continue
        tag = opening[1]
        if tag and tag.lower() in ("img", "input", "br", "hr"):
            end = text.find(">", at - 1)
        else:
            end = text.find(f"</{tag}" if tag else "-->", at)
        at = len(text) if end < 0 else max(at, end)
        yield Hidden(opening.start(), at, "invisible HTML" if tag else COMMENT)


def _in_links(text: str, document: MarkdownDocument) -> Iterator[Hidden]:
    for start, end in document.images:
        yield Hidden(start, end, "an image's alt text or address")
    for start, end in document.titled_links:
        target = text.rfind("](", start, end)
        if target >= 0 and (title := _TITLE.search(text, target, end)):
            yield Hidden(title.end(), end, "a link's title")
    for start, end in document.definitions:
        label, _, rest = text[start:end].partition("]:")
        # The page shows the label of a definition that it uses, and links to its address.
        is_used = text.find(f"{label}]", 0, start) >= 0
        if not is_used or len(rest.split()) > 1:
            yield Hidden(start, end, "a link definition")


def _in_word(text: str) -> Iterator[Hidden]:
    at = 0
    while (run := _WORD_RUN.search(text, at)) and (at := text.find("</w:r>", run.end())) >= 0:
        yield Hidden(run.start(), at, "invisible document text")
