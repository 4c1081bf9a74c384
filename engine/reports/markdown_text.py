"""Puts untrusted text into Markdown as text.

Backslashes are not enough: GitHub finds mentions, issue numbers, commits and addresses after it
has parsed the Markdown. It looks for none of them in code.
"""

import re
from collections.abc import Iterable
from itertools import groupby

from skillscan_tui.engine.text.escaping import one_line

# Letters only, or a small number, with the punctuation of a sentence. Never a commit's hash.
_PLAIN_WORD = re.compile(
    r"\(?(?!.*[a-fA-F]{7}|www\.)(?:[^\W\d_]+(?:['’-][^\W\d_]+)*|\d{1,3}(?:,\d{3})?)\)?[.,;:]?"
)
_BACKTICKS = re.compile(r"`+")
_SENTENCE_END = ".,;:"


def code(text: str) -> str:
    """A code span. Not for a table's cell, where "|" would end it."""
    text = one_line(text) or " "
    ticks = _fence(text, 1)
    pad = " " * (len(ticks) > 1)
    return f"{ticks}{pad}{text}{pad}{ticks}"


def prose(text: str) -> str:
    """Plain words as they are, and all else as code. Not for the start of a line."""
    parts = []
    for is_plain, words in groupby(one_line(text).split(), _is_plain):
        run = " ".join(words)
        body = run.rstrip(_SENTENCE_END) or run
        parts.append(run if is_plain else code(body) + run[len(body) :])
    return " ".join(parts)


def advice(text: str) -> str:
    """`prose`, for a rule's text, which may mark code with backticks itself."""
    pieces = re.split(r"(?<!\S)`([^`]+)`([.,;:]?)(?!\S)", text)
    parts = [prose(pieces[0])]
    for span, stop, rest in zip(pieces[1::3], pieces[2::3], pieces[3::3], strict=True):
        parts += [code(span) + stop, prose(rest)]
    return " ".join(filter(None, parts))


def block(lines: Iterable[str]) -> str:
    """A fenced block of lines that are already `visible`."""
    text = "\n".join(lines)
    fence = _fence(text, 3)
    return f"{fence}text\n{text}\n{fence}"


def _is_plain(word: str) -> bool:
    return len(word) < 40 and bool(_PLAIN_WORD.fullmatch(word))


def _fence(text: str, shortest: int) -> str:
    return "`" * max([shortest, *(len(run) + 1 for run in _BACKTICKS.findall(text))])
