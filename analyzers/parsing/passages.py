"""Cuts any text into passages: a paragraph, list item, table row, comment or line of code."""

import re
from collections.abc import Iterator

from skillscan_tui.engine.model.skill import SkillFile, Syntax

# Longer passages are read through windows that overlap by more than a long sentence.
_WINDOW = 4000
_OVERLAP = 500

_BREAK = "\r"
_OPENS_BLOCK = r"[ \t>]{0,40}+(?:\n|[-*+] |\d{1,3}[.)] |\||```|~~~|---|#{1,6} |[\w-]{1,30}+:\s)"
_PROSE_BREAKS = re.compile(rf"\n(?:(?={_OPENS_BLOCK})|(?<=[`|{{}}\n]\n)(?<![^`]`\n))")
_HEADING_ENDS = re.compile(r"((?:\A|\r)#{1,6} [^\n\r]*)\n")
# In code only words that run on, in a comment or a string, and continued lines are joined.
_CODE_BREAKS = re.compile(
    r"""\n(?<!\\\n)(?!(?:(?<=[\w,.]\n)|(?<= ["']\n))[ \t]{0,40}+(?:(?:#|//|\*) |f?["'])?"""
    r"""(?:[^\W\d][\w',]{0,30}+(?: [^\W\d]|\.?["']?\n)|https?:|~/))"""
)
_PARAGRAPH_ENDS = ("</w:p>", "</a:p>", "</si>", "</text:p>")
PROSE_SYNTAXES = frozenset({Syntax.MARKDOWN, Syntax.TEXT, Syntax.HTML, Syntax.XML})


def passages_of(file: SkillFile) -> list[tuple[int, str]]:
    """Get it with `context.view(passages_of, file)`."""
    return list(passages(file.text, file.syntax))


def passages(text: str, syntax: Syntax) -> Iterator[tuple[int, str]]:
    """Each passage that is not blank, after its offset."""
    text = text.replace(_BREAK, " ")
    if syntax is Syntax.XML:
        for tag in _PARAGRAPH_ENDS:
            text = text.replace(tag, _BREAK.ljust(len(tag)))
    if syntax in PROSE_SYNTAXES:
        text = _HEADING_ENDS.sub(r"\1\r", _PROSE_BREAKS.sub(_BREAK, text))
    else:
        text = _CODE_BREAKS.sub(_BREAK, text)
    offset = 0
    for passage in text.split(_BREAK):
        size = len(passage)
        if size > _WINDOW:
            for start in range(0, size - _OVERLAP, _WINDOW - _OVERLAP):
                yield offset + start, passage[start : start + _WINDOW]
        elif size > 3:
            yield offset, passage
        offset += size + 1
