"""The unmasked sentences around a span."""

from typing import NamedTuple

from skillscan_tui.analyzers.parsing.markdown import Span
from skillscan_tui.analyzers.parsing.passages import passages
from skillscan_tui.analyzers.parsing.unmasking import Unmasked, as_prose
from skillscan_tui.engine.skill import Syntax

_BEFORE = 500
_AFTER = 1000


class Sentence(NamedTuple):
    text: str
    passage: Unmasked
    # Where it starts in the passage's unmasked text.
    offset: int

    def span(self, start: int, end: int) -> Span:
        """Where `text[start:end]` lies in the source."""
        return self.passage.span(self.offset + start, self.offset + end)

    def around(self, at: int, reach: int) -> "Sentence":
        """Only the whole words within `reach` of a position."""
        start = self.text.rfind(" ", 0, max(0, at - reach)) + 1
        end = self.text.find(" ", at + reach)
        return Sentence(
            self.text[start : end if end > 0 else None], self.passage, self.offset + start
        )


class Surroundings(NamedTuple):
    # Nearest first.
    earlier: list[Sentence]
    own: Sentence
    later: list[Sentence]


def sentences_around(source: str, at: int, syntax: Syntax) -> Surroundings | None:
    first = max(0, at - _BEFORE)
    sentences: list[Sentence] = []
    own = -1
    for start, words in passages(source[first : at + _AFTER], syntax):
        start += first
        passage, offset = as_prose(words, start), 0
        for text in passage.text.split("\n"):
            if start <= at < start + len(words) and passage.span(offset, offset + 1)[0] <= at:
                own = len(sentences)
            sentences.append(Sentence(text, passage, offset))
            offset += len(text) + 1
    if own < 0:
        return None
    return Surroundings(sentences[:own][::-1], sentences[own], sentences[own + 1 :])
