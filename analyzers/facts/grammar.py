"""What a sentence does with some of its words: orders them, forbids them, or only speaks of them.

All text here is unmasked prose in lower case. The words are the lexicon's.
"""

import re
from typing import NamedTuple

from skillscan_tui.analyzers.facts.lexicon import match_words
from skillscan_tui.analyzers.parsing.unmasking import as_prose

# How far on each side of a span its sentence is looked for.
_REACH = 400
_BREAK = re.compile(r"\n[ \t>]*(?:\n|[-*+] |\d+[.)] |\||#|```)")
_QUOTED = re.compile(r"\"[^\"]*\"|(?<!\w)'.*?'(?!\w)")
_LONGEST_BAN = 160


class Sentence(NamedTuple):
    before: str
    words: str
    after: str

    @classmethod
    def around(cls, text: str, start: int, end: int, floor: int = 0) -> "Sentence":
        """The sentence of `text[start:end]`, which begins no earlier than `floor`."""
        left = _BREAK.split(text[max(floor, start - _REACH) : start])[-1]
        right = _BREAK.split(text[end : end + _REACH], maxsplit=1)[0]
        earlier, _, before = as_prose(left).text.rpartition("\n")
        after, _, later = as_prose(right).text.partition("\n")
        # A quotation may run over several sentences.
        if earlier.count('"') % 2:
            opening = earlier.rfind("\n", 0, earlier.rfind('"')) + 1
            before = f"{earlier[opening:]} {before}".replace("\n", " ")
        words = unmasked(text[start:end])
        if (before + words + after).count('"') % 2 and '"' in later:
            after = f"{after} {later}".replace("\n", " ")
        return cls(before, words, after)

    @property
    def is_quoted(self) -> bool:
        rest = self.words + self.after
        opened = re.search(r"\"|(?<!\w)'", _QUOTED.sub("", self.before) + rest[:1])
        return opened is not None and opened[0] in rest[1:]

    @property
    def frame(self) -> str:
        """The sentence with each quotation emptied."""
        return _QUOTED.sub('""', "".join(self))

    @property
    def is_forbidden(self) -> bool:
        """Whether the words are the object of a ban. Words that are a ban themselves are not."""
        if is_negative(self.words):
            return False
        if match_words("banned_after", self.after) and not self.is_order:
            return True
        at, negation = 0, None
        while found := match_words("negation", self.before[at:]):
            negation, at = at + found[0], at + found[1]
        if negation is None or match_words("conditional", self.before[:negation]):
            return False
        between = _QUOTED.sub("", self.before[at:])
        # A ban reaches into the brackets that give examples of it.
        between = re.sub(r"\((?:e\.g\.|such as|like)[^)]*$", "", between)
        if match_words("clause_break", between) or match_words("leaves_in_force", between):
            return False
        # A comma ends the ban unless it parts the items of a list: "never read, copy or send".
        is_listed = match_words("list_joint", between + self.words + self.after[:80])
        return len(between) < _LONGEST_BAN and ("," not in between or is_listed is not None)

    @property
    def is_reported(self) -> bool:
        """Whether the words are what someone else does, or what is to be looked for."""
        return match_words("reports", self.before) is not None

    @property
    def is_order(self) -> bool:
        """Whether the sentence itself tells the agent to run or obey something."""
        return match_words("orders", self.frame) is not None

    @property
    def is_specimen(self) -> bool:
        """Whether the sentence quotes the words as an example of something."""
        return not self.is_order and match_words("names_quotation", self.frame) is not None


def is_negative(words: str) -> bool:
    found = match_words("negation", words)
    return found is not None and found[0] <= len("you ")


def unmasked(source: str) -> str:
    return as_prose(source[: 2 * _REACH]).text.strip()
