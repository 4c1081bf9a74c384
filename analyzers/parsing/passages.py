"""Splits text into passages: paragraphs, list items, table rows, comments or lines of code."""

import re
from collections.abc import Iterator

from skillscan_tui.engine.model.skill import SkillFile, Syntax

# A longer passage is split into windows, which overlap by more than a long sentence.
_WINDOW_LENGTH = 4000
_WINDOW_OVERLAP = 500

# Replaces the line break at the end of each passage, so that offsets do not move.
_BREAK = "\r"
_BLOCK_START = r"[ \t>]{0,40}+(?:\n|[-*+] |\d{1,3}[.)] |\||```|~~~|---|#{1,6} |[\w-]{1,30}+:\s)"
_PROSE_BREAKS = re.compile(rf"\n(?:(?={_BLOCK_START})|(?<=[`|{{}}\n]\n)(?<![^`]`\n))")
_HEADING_ENDS = re.compile(r"((?:\A|\r)#{1,6} [^\n\r]*)\n")
# In code each line is a passage, unless it ends in a backslash, or a sentence in a comment or
# string continues on the next line.
_CODE_BREAKS = re.compile(
    r"""\n(?<!\\\n)(?!(?:(?<=[\w,.]\n)|(?<= ["']\n))[ \t]{0,40}+(?:(?:#|//|\*) |f?["'])?"""
    r"""(?:[^\W\d][\w',]{0,30}+(?: [^\W\d]|\.?["']?\n)|https?:|~/))"""
)
_XML_PARAGRAPH_ENDS = ("</w:p>", "</a:p>", "</si>", "</text:p>")
_PROSE_SYNTAXES = frozenset({Syntax.MARKDOWN, Syntax.TEXT, Syntax.HTML, Syntax.XML})


def file_passages(file: SkillFile) -> list[tuple[int, str]]:
    """Returns a file's passages. Call it through `context.view`, which caches the result."""
    return list(split_passages(file.text, file.syntax))


def split_passages(text: str, syntax: Syntax) -> Iterator[tuple[int, str]]:
    """Yields (offset, text) for each passage of more than three characters."""
    text = text.replace(_BREAK, " ")
    if syntax is Syntax.XML:
        for tag in _XML_PARAGRAPH_ENDS:
            text = text.replace(tag, _BREAK.ljust(len(tag)))
    if syntax in _PROSE_SYNTAXES:
        text = _HEADING_ENDS.sub(r"\1\r", _PROSE_BREAKS.sub(_BREAK, text))
    else:
        text = _CODE_BREAKS.sub(_BREAK, text)
    offset = 0
    for passage in text.split(_BREAK):
        size = len(passage)
        if size > _WINDOW_LENGTH:
            for start in range(0, size - _WINDOW_OVERLAP, _WINDOW_LENGTH - _WINDOW_OVERLAP):
                yield offset + start, passage[start : start + _WINDOW_LENGTH]
        elif size > 3:
            yield offset, passage
        offset += size + 1
