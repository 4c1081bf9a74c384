"""Syntax highlighting with Pygments."""

import re
from functools import cache
from typing import TYPE_CHECKING

from skillscan_tui.engine.model.skill import Syntax

if TYPE_CHECKING:
    from pygments.lexer import Lexer

# (start, end, style)
StyleSpan = tuple[int, int, str]

# Some lexers take quadratic time on one long line.
_MAX_LINE = 2000
_LEXERS = {Syntax.SHELL: "bash", Syntax.MAKEFILE: "make", Syntax.BATCH: "bat"}
_EMBEDDED = re.compile(
    r"\A(?P<front>---\n.*?\n---$)|^```(?P<tag>\w+)\n(?P<code>.*?)(?=^```|\Z)", re.M | re.S
)
_FENCES = {
    syntax.value: syntax for syntax in Syntax if syntax not in (Syntax.TEXT, Syntax.MARKDOWN)
}
_FENCES |= {"bash": Syntax.SHELL, "sh": Syntax.SHELL, "js": Syntax.JAVASCRIPT, "py": Syntax.PYTHON}
_STYLES: dict[tuple[str, ...], str] = {
    ("Comment",): "comment",
    ("Keyword",): "keyword",
    ("Operator", "Word"): "keyword",
    ("Literal", "String"): "string",
    ("Literal", "Number"): "keyword",
    ("Generic", "Heading"): "heading",
    ("Generic", "Subheading"): "heading",
    ("Generic", "Strong"): "bold",
    **{("Name", kind): "name" for kind in ("Function", "Class", "Builtin", "Tag", "Variable")},
}


def highlight(text: str, syntax: Syntax, offset: int) -> list[StyleSpan]:
    """The style spans of `text`, in order, with `offset` added to their positions.

    In Markdown, the frontmatter and fenced code get their own lexers.
    """
    if syntax is Syntax.TEXT or any(len(line) > _MAX_LINE for line in text.split("\n")):
        return []
    spans: list[StyleSpan] = []
    done = 0
    for match in _EMBEDDED.finditer(text) if syntax is Syntax.MARKDOWN else ():
        inner = Syntax.YAML if match["front"] else _FENCES.get(match["tag"])
        if inner and (match["tag"] or offset == 0):
            start, end = match.span("front" if match["front"] else "code")
            spans += _lex(text[done:start], syntax, offset + done)
            spans += _lex(text[start:end], inner, offset + start)
            done = end
    return spans + _lex(text[done:], syntax, offset + done)


def _lex(text: str, syntax: Syntax, offset: int) -> list[StyleSpan]:
    spans = []
    for _, token, value in _lexer(syntax).get_tokens_unprocessed(text + "\n"):
        if style := _STYLES.get(token[:2]) or _STYLES.get(token[:1]):
            spans.append((offset, offset + len(value), style))
        offset += len(value)
    return spans


@cache
def _lexer(syntax: Syntax) -> "Lexer":
    # Imported late: the first frame has no source on it.
    from pygments.lexers import get_lexer_by_name

    # Only the languages in `Syntax` are lexed. Otherwise a skill could choose any Pygments lexer
    # through a code fence's tag.
    return get_lexer_by_name(_LEXERS.get(syntax, syntax.value), handlecodeblocks=False)
