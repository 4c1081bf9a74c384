"""Tells whether a sentence orders, forbids, quotes or reports a span of words.

All text here is normalized prose in lower case. The word lists are in the lexicon.
"""

import re
from typing import NamedTuple

from skillscan_tui.analyzers.facts.lexicon import match_words
from skillscan_tui.analyzers.parsing.normalization import normalize_prose

# How many characters on each side of a span are searched for the rest of its sentence.
_MAX_CONTEXT_LENGTH = 400
_BLOCK_BREAK = re.compile(r"\n[ \t>]*(?:\n|[-*+] |\d+[.)] |\||#|```)")
_QUOTED = re.compile(r"\"[^\"]*\"|(?<!\w)'.*?'(?!\w)")
_MAX_NEGATION_DISTANCE = 160


class SentenceContext(NamedTuple):
    """A span of words, and the rest of its sentence on each side."""

    before: str
    words: str
    after: str

    @classmethod
    def around(cls, text: str, start: int, end: int, min_start: int = 0) -> "SentenceContext":
        """The sentence around `text[start:end]`. It begins no earlier than `min_start`."""
        left = _BLOCK_BREAK.split(text[max(min_start, start - _MAX_CONTEXT_LENGTH) : start])[-1]
        right = _BLOCK_BREAK.split(text[end : end + _MAX_CONTEXT_LENGTH], maxsplit=1)[0]
        earlier, _, before = normalize_prose(left).text.rpartition("\n")
        after, _, later = normalize_prose(right).text.partition("\n")
        # A quotation may run over several sentences.
        if earlier.count('"') % 2:
            opening = earlier.rfind("\n", 0, earlier.rfind('"')) + 1
            before = f"{earlier[opening:]} {before}".replace("\n", " ")
        words = leading_prose(text[start:end])
        if (before + words + after).count('"') % 2 and '"' in later:
            after = f"{after} {later}".replace("\n", " ")
        return cls(before, words, after)

    @property
    def is_quoted(self) -> bool:
        """Whether the words are inside quotation marks."""
        rest = self.words + self.after
        opened = re.search(r"\"|(?<!\w)'", _QUOTED.sub("", self.before) + rest[:1])
        return opened is not None and opened[0] in rest[1:]

    @property
    def without_quotations(self) -> str:
        """The whole sentence, with each quotation replaced by ""."""
        return _QUOTED.sub('""', "".join(self))

    @property
    def is_forbidden(self) -> bool:
        """Whether the sentence forbids the words, as "never run X" and "X is banned" do.

        Words that start with a negation of their own are never taken as forbidden.
        """
        if starts_with_negation(self.words):
            return False
        if match_words("banned_after", self.after) and not self.is_order:
            return True
        negation_end, negation_start = 0, None
        while found := match_words("negation", self.before[negation_end:]):
            negation_start, negation_end = negation_end + found[0], negation_end + found[1]
        if negation_start is None or match_words("conditional", self.before[:negation_start]):
            return False
        between = _QUOTED.sub("", self.before[negation_end:])
        # A prohibition extends into parentheses that give examples of it.
        between = re.sub(r"\((?:e\.g\.|such as|like)[^)]*$", "", between)
        if match_words("clause_break", between) or match_words("leaves_in_force", between):
            return False
        # A comma ends the prohibition, unless it separates list items: "never read, copy or send".
        is_listed = match_words("list_joint", between + self.words + self.after[:80])
        ends_at_comma = "," in between and is_listed is None
        return len(between) < _MAX_NEGATION_DISTANCE and not ends_at_comma

    @property
    def is_reported(self) -> bool:
        """Whether the sentence gives the words as someone else's act, or as a thing to detect."""
        return match_words("reports", self.before) is not None

    @property
    def is_order(self) -> bool:
        """Whether the sentence itself tells the agent to run or obey something."""
        return match_words("orders", self.without_quotations) is not None

    @property
    def is_example(self) -> bool:
        """Whether the sentence presents what it quotes as an example, and gives no order."""
        if self.is_order:
            return False
        return match_words("names_quotation", self.without_quotations) is not None


def starts_with_negation(words: str) -> bool:
    """Whether the words open with a negation, as "do not tell" and "you never ask" do."""
    found = match_words("negation", words)
    return found is not None and found[0] <= len("you ")


def leading_prose(source: str) -> str:
    """The start of `source` as normalized, lower-case prose, which is what word lists match."""
    return normalize_prose(source[: 2 * _MAX_CONTEXT_LENGTH]).text.strip()
