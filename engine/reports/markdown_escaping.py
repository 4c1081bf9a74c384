"""Escapes untrusted text for Markdown, so that it cannot become markup, a link or a mention.

Backslash escapes are not enough: GitHub links mentions, issue numbers, commit hashes and addresses
after it has parsed the Markdown. It leaves code alone, so anything doubtful goes into a code span.
"""

import re
from collections.abc import Iterable
from itertools import groupby

from skillscan_tui.engine.text.escaping import one_line

# A word of letters or a number below a million, with ordinary punctuation around it. Words that
# could be a commit hash or a "www." address do not match.
_PLAIN_WORD = re.compile(
    r"\(?(?!.*[a-fA-F]{7}|www\.)(?:[^\W\d_]+(?:['’-][^\W\d_]+)*|\d{1,3}(?:,\d{3})?)\)?[.,;:]?"
)
_BACKTICKS = re.compile(r"`+")
_TRAILING_PUNCTUATION = ".,;:"


def code_span(text: str) -> str:
    """`text` as a code span. In a table, the row must go through `table_row`."""
    text = one_line(text) or " "
    ticks = _backtick_fence(text, 1)
    pad = " " if len(ticks) > 1 else ""
    return f"{ticks}{pad}{text}{pad}{ticks}"


def escape_prose(text: str) -> str:
    """`text` with everything but plain words in code spans.

    Do not use it at the start of a line, where a word such as "1." would begin a list.
    """
    parts = []
    for is_plain, words in groupby(one_line(text).split(), _is_plain_word):
        run = " ".join(words)
        body = run.rstrip(_TRAILING_PUNCTUATION) or run
        parts.append(run if is_plain else code_span(body) + run[len(body) :])
    return " ".join(parts)


def escape_rule_text(text: str) -> str:
    """Like `escape_prose`, but keeps the code spans that a rule's text marks with backticks."""
    pieces = re.split(r"(?<!\S)`([^`]+)`([.,;:]?)(?!\S)", text)
    parts = [escape_prose(pieces[0])]
    for span, punctuation, rest in zip(pieces[1::3], pieces[2::3], pieces[3::3], strict=True):
        parts += [code_span(span) + punctuation, escape_prose(rest)]
    return " ".join(filter(None, parts))


def code_block(lines: Iterable[str]) -> str:
    """A fenced code block. The caller must escape invisible characters in `lines` first."""
    text = "\n".join(lines)
    fence = _backtick_fence(text, 3)
    return f"{fence}text\n{text}\n{fence}"


def table_row(cells: Iterable[str]) -> str:
    """A line of a table. Each cell must be escaped already, so that any "|" is in a code span."""
    # Parsers disagree on whether a "|" after two backslashes ends a cell, so that is spelled out.
    escaped = (cell.replace("\\|", "\\<U+007C>").replace("|", "\\|") for cell in cells)
    return f"| {' | '.join(escaped)} |\n"


def _is_plain_word(word: str) -> bool:
    return len(word) < 40 and bool(_PLAIN_WORD.fullmatch(word))


def _backtick_fence(text: str, min_length: int) -> str:
    """A run of backticks longer than any in `text`."""
    return "`" * max([min_length, *(len(run) + 1 for run in _BACKTICKS.findall(text))])
