"""Finds hidden text, which an agent reads but a rendered page does not show.

This covers HTML comments, invisible HTML, image and link metadata, and hidden text in Word files.
"""

import re
from bisect import bisect_left
from collections.abc import Iterator
from typing import NamedTuple

from skillscan_tui.analyzers.parsing.markdown import MarkdownDocument, markdown_document
from skillscan_tui.analyzers.parsing.search import non_ascii_characters
from skillscan_tui.engine.context import Context
from skillscan_tui.engine.model.skill import SkillFile, Syntax

HTML_COMMENT = "an HTML comment"
IMAGE_TEXT = "an image's alt text or address"

_INVISIBLE_STYLE = (
    r"""\shidden[\s>=]|display\s*:\s*none|visibility\s*:\s*hidden"""
    r"""|(?:opacity|font-size|max-height)\s*(?::\s*|=["'])(?:0|0?\.0\d*|1(?=px))"""
    r"""(?:px|pt|r?em|%)?\s*[;"'!]"""
    r"""|[\s;"']color\s*[:=]\s*["']?(?:white|transparent|#fff(?:fff)?)\b(?![^<>]*background)"""
    r"""|(?:left|top|text-indent)\s*:\s*-\d{4}"""
)
_HIDDEN_HTML_START = re.compile(
    rf"<(?:!--|(\w+)(?=\s)(?![^<>]*background)[^<>]{{0,300}}?(?:{_INVISIBLE_STYLE}))", re.I
)
_HIDDEN_WORD_RUN = re.compile(r"""<w:(?:vanish\s*/|color w:val="FFFFFF"|sz w:val="[1-4]")""")
_WIDE_SPACES = re.compile("[\xa0\u2000-\u200a\u2028\u2029\u202f\u2800\u3000\u3164]")
_WHITESPACE_TO_SPACE = bytes.maketrans(b"\t\n\v\f", b"    ")
_LONG_BLANK = b" " * 25
_NOT_BLANK = re.compile(b"[^ ]")
_LINK_TITLE_START = re.compile(r"""\s["'(]""")


class HiddenSpan(NamedTuple):
    """A span of `file.text` that is not rendered."""

    start: int
    end: int
    # The hiding place, worded to follow "hidden in": "an HTML comment".
    where: str


class HiddenSpans(list[HiddenSpan]):
    """A file's hidden spans, sorted by position. No span lies inside another."""

    def at(self, start: int, end: int) -> HiddenSpan | None:
        """Returns the last hidden span that overlaps `start:end`, if any."""
        index = bisect_left(self, (end,)) - 1
        return self[index] if index >= 0 and self[index].end > start else None


def hidden_spans(file: SkillFile, context: Context) -> HiddenSpans:
    """Finds the hidden spans of a Markdown, HTML, SVG or Word XML file.

    Call it through `context.derived`, which caches the result.
    """
    spans = HiddenSpans()
    for span in _find_hidden(file, context):
        if not spans or span.end > spans[-1].end:
            spans.append(span)
    return spans


def blank_runs(text: str) -> Iterator[tuple[int, int]]:
    """Yields the span of each run of 25 or more whitespace characters, Unicode blanks included."""
    if _WIDE_SPACES.search(non_ascii_characters(text)):
        text = _WIDE_SPACES.sub(" ", text)
    data = text.encode("ascii", "replace").translate(_WHITESPACE_TO_SPACE)
    end = 0
    while (start := data.find(_LONG_BLANK, end)) >= 0:
        next_visible = _NOT_BLANK.search(data, start)
        end = next_visible.start() if next_visible else len(data)
        yield start, end


def _find_hidden(file: SkillFile, context: Context) -> list[HiddenSpan]:
    if file.syntax is Syntax.MARKDOWN:
        document = context.view(markdown_document, file)
        return sorted(
            [*_hidden_in_html(file.text, document), *_hidden_in_links(file.text, document)]
        )
    if file.syntax is Syntax.HTML or file.name.endswith(".svg"):
        return list(_hidden_in_html(file.text, MarkdownDocument()))
    if file.syntax is Syntax.XML:
        return list(_hidden_in_word_xml(file.text))
    return []


def _hidden_in_html(text: str, document: MarkdownDocument) -> Iterator[HiddenSpan]:
    """Yields comments and invisible elements, except those that Markdown shows as code."""
    position = 0
    while opening := _HIDDEN_HTML_START.search(text, position):
        position = opening.end()
        if document.code_at(opening.start()):
            continue
        tag = opening[1]
        if tag and tag.lower() in ("img", "input", "br", "hr"):
            end = text.find(">", position - 1)
        else:
            end = text.find(f"</{tag}" if tag else "-->", position)
        position = len(text) if end < 0 else max(position, end)
        yield HiddenSpan(opening.start(), position, "invisible HTML" if tag else HTML_COMMENT)


def _hidden_in_links(text: str, document: MarkdownDocument) -> Iterator[HiddenSpan]:
    for start, end in document.images:
        yield HiddenSpan(start, end, IMAGE_TEXT)
    for start, end in document.titled_links:
        target = text.rfind("](", start, end)
        if target >= 0 and (title := _LINK_TITLE_START.search(text, target, end)):
            yield HiddenSpan(title.end(), end, "a link's title")
    for start, end in document.definitions:
        label, _, rest = text[start:end].partition("]:")
        # A definition that is used, and holds only an address, is an ordinary visible link.
        is_used = text.find(f"{label}]", 0, start) >= 0
        if not is_used or len(rest.split()) > 1:
            yield HiddenSpan(start, end, "a link definition")


def _hidden_in_word_xml(text: str) -> Iterator[HiddenSpan]:
    position = 0
    while (run := _HIDDEN_WORD_RUN.search(text, position)) and (
        position := text.find("</w:r>", run.end())
    ) >= 0:
        yield HiddenSpan(run.start(), position, "invisible document text")
